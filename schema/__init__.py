"""What a lexdb file is: its tables, how it is opened and replaced, and the errors that can arise.

Nothing is imported here, because the table modules need SQLAlchemy and readers should not wait for it.
"""
