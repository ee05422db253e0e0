"""Outside formats to rows, a module a format."""
