"""The options that commands share."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb.core.formats import WRITERS
from lexdb.core.options import Option, declared
from lexdb.core.output import Rows, check_target, format_of, whole_file
from lexdb.queries.stored import stored_objects
from lexdb.schema.file import default_path

Command = Callable[..., Any]


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """Several options as one decorator, shown in the order given."""
    return lambda command: functools.reduce(lambda inner, option: option(inner), reversed(options), command)


def macro_options(
    macro: str, options: type, *, without: tuple[str, ...] = ()
) -> Callable[[Command], Command]:
    """The command-line form of those of a subject's options that a macro takes, with the macro's defaults."""
    defaults = stored_objects()[macro].parameters
    return together(
        *(
            _click_option(name, option, defaults[name])
            for name, option in declared(options).items()
            if name in defaults and name not in without
        )
    )


def declared_options(options: type) -> Callable[[Command], Command]:
    """The command-line form of options that no macro takes. One that is not given is None."""
    return together(*(_click_option(name, option, "") for name, option in declared(options).items()))


def plot_option(what: str) -> Callable[[Command], Command]:
    return click.option("--plot", type=click.Path(dir_okay=False), help=f"Draw {what}: .png, .svg or .pdf.")


def _click_option(name: str, option: Option, default: str) -> Callable[[Command], Command]:
    flag = f"--{name.replace('_', '-')}"
    value = None if default in {"", "NULL"} else default.strip("'")
    if name == "k":
        return click.option(
            "-k",
            flag,
            type=click.IntRange(0),
            default=value or 20,  # where a macro gives all rows, a terminal still wants a page
            show_default=True,
            callback=lambda _context, _option, k: k or None,
            help=f"{option.help} 0 gives all.",
        )
    off = f"--no-{flag[2:]}" if option.off is None else option.off
    return click.option(
        *filter(None, [option.short, f"{flag}/{off}" if option.kind is bool and off else flag]),
        type=click.Choice(option.choices) if option.choices else option.kind,
        is_flag=option.kind is bool or None,
        metavar=option.metavar,
        default=value == "true" if value and option.kind is bool else value,
        show_default=True,
        help=option.help,
    )


db_option = click.option(
    "--db",
    type=click.Path(path_type=Path, readable=False),
    default=default_path,
    help="The database file.  [default: $LEXDB_PATH, else lexdb.duckdb]",
)
replace_option = click.option("--replace", is_flag=True, help="Drop what has this name, if anything does.")
lexicon_option = click.option("--lexicon", help="Which lexicon.  [default: the first loaded]")
corpus_option = click.option("--corpus", help="Which corpus.  [default: the first loaded]")
ic_option = click.option("--ic", help="Which IC model.  [default: tags]")

_output_options = together(
    db_option,
    click.option(
        "--format",
        "form",
        type=click.Choice(list(WRITERS)),
        help="How to write the rows.  [default: by the ending of --output, else table]",
    ),
    click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Write to a file."),
    click.option("--show-sql", is_flag=True, help="Print the SQL that is run, to standard error."),
)


_ENDINGS = {"table": "txt", "tsv": "tsv csv", "jsonl": "jsonl ndjson json"}
"""What a file of each format may be called, where that is not just the format's name."""


def prints_rows(command: Callable[..., Rows | None]) -> Command:
    """Give a command the open database as its first argument, and write out the rows that it returns."""

    @_output_options
    @functools.wraps(command)
    def run(db: Path, form: str | None, output: Path | None, show_sql: bool, **arguments: Any) -> None:
        ending = format_of(output).replace("ndjson", "jsonl") if output else None
        if output:
            endings = " ".join(_ENDINGS.get(each, each) for each in ([form] if form else WRITERS))
            check_target(output, *dict.fromkeys(endings.split()))
        form = form or (ending if ending in WRITERS else "table")
        if form in {"parquet", "xlsx"} and not output and sys.stdout.isatty():
            raise click.UsageError(f"{form} is not for a terminal; add --output FILE.")
        with lexdb.open(db, on_sql=functools.partial(click.echo, err=True) if show_sql else None) as database:
            rows = command(database, **arguments)
        if rows is None:
            return
        if output:
            with whole_file(output) as partial, partial.open("wb") as target:
                WRITERS[form](rows, target)
        else:
            sys.stdout.flush()
            WRITERS[form](rows, sys.stdout.buffer)

    return run
