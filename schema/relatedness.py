"""Tables: relatedness."""
