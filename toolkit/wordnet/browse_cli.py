"""Commands that look words up."""

from __future__ import annotations

from typing import Any

import click

from lexdb import Database, InputError, Synset
from lexdb.core.cli import main
from lexdb.core.cli_options import lexicon_option, prints_rows
from lexdb.core.output import Rows
from lexdb.wordnet.entry import entry

_pos_option = click.option("--pos", help="Only this part of speech: n, v, a or r.")


@main.command()
@click.argument("word")
@_pos_option
@click.option("--tree/--no-tree", default=True, help="Draw each sense's hypernyms.  [default: tree]")
@lexicon_option
@prints_rows
def show(db: Database, word: str, pos: str | None, tree: bool, lexicon: str | None) -> Rows | None:
    """Print a word's entry and its hypernym trees.

    WORD may also be a synset's name, offset, sense key or ILI id. With --format or --output, the entry is
    a row a synset.

    \b
    Examples:
      lexdb show geese --pos n
      lexdb show dog.n.01
    """
    synsets = db.synsets(word, pos, lexicon=lexicon) or [_by_key(db, word, pos, lexicon)]
    options = click.get_current_context().params
    if options["form"] or options["output"]:
        return [_row(synset) for synset in synsets]
    click.echo("\n".join(entry(synsets, db.senses(word, pos, lexicon=lexicon), tree=tree)), nl=False)
    return None


@main.command()
@click.argument("words", nargs=-1, required=True)
@_pos_option
@click.option("--examples", is_flag=True, help="Search the examples too.")
@lexicon_option
@prints_rows
def search(
    db: Database, words: tuple[str, ...], pos: str | None, examples: bool, lexicon: str | None
) -> Rows:
    """List the synsets whose definitions hold all the words.

    \b
    Example:
      lexdb search wild dog --pos n
    """
    found = db.search_glosses(" ".join(words), pos, examples=examples, lexicon=lexicon)
    if not found:
        click.echo("No gloss holds all those words.", err=True)
    return [{"synset": each.name, "pos": each.pos, "definition": each.definition} for each in found]


@main.command()
@click.argument("word")
@click.option("--to", "target", required=True, metavar="LEXICON", help="The lexicon to translate into.")
@_pos_option
@lexicon_option
@prints_rows
def translate(db: Database, word: str, target: str, pos: str | None, lexicon: str | None) -> Rows:
    """List another lexicon's words for each sense of a word.

    \b
    Example:
      lexdb translate dog --to french
    """
    synsets = db.synsets(word, pos, lexicon=lexicon) or [_by_key(db, word, pos, lexicon)]
    rows = [
        {"synset": each.name, "mapped": other.name, "translations": ", ".join(other.lemmas())}
        for each in synsets
        for other in each.translate(target)
    ]
    if not rows:
        click.echo(f"No synset of '{word}' is linked to '{target}'; see `lexdb load ili --help`.", err=True)
    return rows


def _by_key(db: Database, word: str, pos: str | None, lexicon: str | None) -> Synset:
    """The synset that something other than a word names; else an error that suggests what was meant."""
    if others := {each.pos for each in db.synsets(word, lexicon=lexicon)}:
        raise InputError(f"'{word}' has no sense with --pos {pos}, only with {', '.join(sorted(others))}.")
    try:
        return db.synset(word, lexicon=lexicon)
    except InputError:
        if any(map(str.isdigit, word)) and not word.isalnum():
            raise
    near = db.near_spellings(word, lexicon=lexicon)
    raise InputError(f"Unknown word '{word}'." + (f" Did you mean {', '.join(near)}?" if near else ""))


def _row(synset: Synset) -> dict[str, Any]:
    return {
        "synset": synset.name,
        "pos": synset.pos,
        "lemmas": ", ".join(synset.lemmas()),
        "definition": synset.definition,
        "examples": "; ".join(synset.examples()),
        "hypernyms": ", ".join(map(str, synset.hypernyms())),
    }
