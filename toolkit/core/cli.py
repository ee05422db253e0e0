"""The command groups, and the one place where an error becomes a line and an exit status."""

import logging
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

import click

from lexdb.core.subjects import LADDER
from lexdb.schema.errors import LexdbError
from lexdb.schema.stopping import stoppable


class _Stderr(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        clear_any_bar = "\r\x1b[K" if sys.stderr.isatty() else ""
        click.echo(clear_any_bar + record.getMessage(), err=True)


class _Main(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        debugging = bool(os.environ.get("LEXDB_DEBUG"))
        log, handler = logging.getLogger("lexdb"), _Stderr()
        log.setLevel(logging.DEBUG if debugging else logging.INFO)
        log.addHandler(handler)
        try:
            with stoppable(signal.SIGINT), _whole_output():
                return super().invoke(ctx)
        except (BrokenPipeError, click.exceptions.NoArgsIsHelpError):
            raise
        except click.UsageError as error:
            hint = f" See `{error.ctx.command_path} --help`." if error.ctx else ""
            raise click.UsageError(error.format_message() + hint) from error
        except (LexdbError, OSError, UnicodeError) as error:
            if debugging:
                raise
            raise click.ClickException(_message(error)) from error
        finally:
            log.removeHandler(handler)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """A section for each subject, with the commands that its modules declare."""
        commands = dict(_leaves(self))
        width = max(map(len, commands))
        for subject in LADDER:
            rows = [
                (name.ljust(width), command.get_short_help_str(limit=200))
                for name, command in commands.items()
                if command.callback.__module__.split(".")[1] == subject
            ]
            if rows:
                with formatter.section(re.split(r"[:.]", sys.modules[f"lexdb.{subject}"].__doc__ or "")[0]):
                    formatter.write_dl(rows)


def _leaves(group: click.Group, prefix: str = "") -> Iterator[tuple[str, click.Command]]:
    for name, command in sorted(group.commands.items()):
        if isinstance(command, click.Group):
            yield from _leaves(command, f"{prefix}{name} ")
        elif not command.hidden:
            yield prefix + name, command


def _message(error: Exception) -> str:
    if isinstance(error, UnicodeEncodeError | UnicodeDecodeError):
        near = error.object[max(error.start - 20, 0) : error.end + 20]
        return f"The text {near!a} is not valid {error.encoding.upper()}. Convert it, as with iconv."
    return str(error)


@contextmanager
def _whole_output() -> Iterator[None]:
    """Make it an error if standard output takes only part of what is written. Unbuffered, it would not be."""
    if (real := sys.__stdout__) is None or sys.stdout is not real:
        yield
        return
    with open(real.fileno(), "w", encoding=real.encoding, closefd=False) as own, redirect_stdout(own):
        yield


@click.group(cls=_Main, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="lexdb")
def main() -> None:
    """WordNet and corpus counts in one DuckDB file. Start with `lexdb demo`."""


@main.group()
def load() -> None:
    """Add a wordnet, a corpus, an IC model or counts to the file."""


@main.group()
def evaluate() -> None:
    """Correlate scores with people's judgements."""


@main.group()
def export() -> None:
    """Write part of the file out in another format."""
