"""The read API: a module a subject, each a part of `lexdb.Database`."""
