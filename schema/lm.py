"""Tables: lm."""
