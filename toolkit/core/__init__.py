"""What every subject shares: the connection, the path of a write, frames, options and output."""
