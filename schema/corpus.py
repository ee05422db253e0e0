"""Tables: corpus."""
