"""`python -m lexdb` is the `lexdb` command."""

from lexdb.cli import main

main(prog_name="lexdb")
