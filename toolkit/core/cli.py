"""The command groups, and the one place where an error becomes a line and an exit status."""

import logging
import os
import sys
from typing import Any

import click

from lexdb.schema.errors import LexdbError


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
            return super().invoke(ctx)
        except (BrokenPipeError, click.exceptions.NoArgsIsHelpError):
            raise
        except click.UsageError as error:
            hint = f" See `{error.ctx.command_path} --help`." if error.ctx else ""
            raise click.UsageError(error.format_message() + hint) from error
        except (LexdbError, OSError) as error:
            if debugging:
                raise
            raise click.ClickException(str(error)) from error
        finally:
            log.removeHandler(handler)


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
