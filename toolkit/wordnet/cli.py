"""Commands that load, export and browse wordnets."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

import lexdb
from lexdb import Database, InputError, Synset
from lexdb.core.cli import export, load, main
from lexdb.core.cli_options import db_option, lexicon_option, macro_options, prints_rows, replace_option
from lexdb.core.cli_tables import encoding_option, given_reading, table_options
from lexdb.core.output import Rows
from lexdb.wordnet.entry import entry
from lexdb.wordnet.options import LookupOptions

_sources = click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
_word_options = macro_options("synonyms", LookupOptions)


@main.command()
@click.option("--wordnet", metavar="SOURCE", help="What to load.  [default: nltk:wordnet, which is 3.0]")
@click.option("--replace", is_flag=True, help="Load the lexicon 'wordnet' afresh if the file has it.")
@db_option
def build(wordnet: str | None, replace: bool, db: Path) -> None:
    """Make the file and load WordNet into it.

    An existing file keeps all that it holds.

    \b
    Example:
      lexdb build --wordnet nltk:wordnet31
    """
    lexdb.build(db, wordnet, replace=replace)


@load.command("wordnet")
@_sources
@click.option("--name", help="What to call it; further lexicons become NAME:ID.  [default: its own id]")
@click.option("--taxonomy", metavar="LEXICON", help="Whose hypernyms to borrow, if it has none.")
@click.option("--language", default="en", show_default=True, help="The language of a taxonomy's words.")
@table_options
@replace_option
@db_option
def load_wordnet(
    sources: tuple[str, ...], name: str | None, taxonomy: str | None, language: str, replace: bool, db: Path
) -> None:
    """Add a wordnet, or a taxonomy of your own.

    A SOURCE is Princeton's database files, WN-LMF or OMW tab files, plain, compressed, in a folder or in an
    archive; OBO, SKOS or OWL; a list of paths like A > B > C; or a table with
    the columns child, parent and words.

    \b
    Examples:
      lexdb load wordnet nltk:wordnet31 --name wn31
      lexdb load wordnet english-wordnet-2024.xml.gz --name oewn
      lexdb load wordnet nltk:omw-1.4/fra --name french
      lexdb load wordnet go-basic.obo --name go
      lexdb load wordnet products.csv --name products
    """
    lexdb.load_wordnet(
        db, sources, name, taxonomy=taxonomy, language=language, replace=replace, **given_reading()
    )


@load.command("ili")
@_sources
@click.option("--name", "--lexicon", help="The lexicon that gets the ids.  [default: the first loaded]")
@encoding_option
@db_option
def load_ili(sources: tuple[str, ...], name: str | None, db: Path) -> None:
    """Give a lexicon its ILI ids, so that others can link to it.

    \b
    Example:
      lexdb load ili ili-map-pwn30.tab --name wordnet
    """
    lexdb.load_ili(db, sources, name, **given_reading())


@load.command("senses")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@click.option("--corpus", help="Count the senses of this tagged corpus.")
@click.option("--name", required=True, help="What to call this set of counts.")
@lexicon_option
@table_options
@replace_option
@db_option
def load_senses(
    sources: tuple[str, ...], corpus: str | None, lexicon: str | None, db: Path, **naming: Any
) -> None:
    """Add sense frequencies, for the weighted measures, IC and proxies.

    A SOURCE is SemCor, a cntlist or index.sense file, or a table of sense keys and counts.

    \b
    Examples:
      lexdb load senses nltk:semcor --name semcor
      lexdb load senses --corpus news --name news
    """
    if corpus is None and sources:
        lexdb.load_senses(db, sources, lexicon=lexicon, **naming, **given_reading())
    elif corpus is not None and not (sources or lexicon or given_reading()):
        lexdb.count_senses(db, corpus, **naming)
    else:
        raise click.UsageError(
            "Give either a SOURCE, or --corpus NAME, whose tags say which lexicon is meant."
        )


@export.command("wordnet")
@click.argument("output", type=click.Path(dir_okay=False, path_type=Path))
@lexicon_option
@db_option
def export_wordnet(output: Path, lexicon: str | None, db: Path) -> None:
    """Write a lexicon as WN-LMF 1.4, compressed if OUTPUT ends in .gz, .xz or .bz2.

    \b
    Example:
      lexdb export wordnet wordnet.xml.gz --lexicon wordnet
    """
    with lexdb.open(db) as database:
        database.export_wordnet(output, lexicon=lexicon)


@main.command()
@click.argument("word")
@_word_options
@click.option("--tree/--no-tree", default=True, help="Draw each sense's hypernyms.  [default: tree]")
@click.option("--corpus", help="Print instead the word's profile in this tagged corpus.")
@prints_rows
def show(db: Database, word: str, tree: bool, corpus: str | None, **options: Any) -> Rows | None:
    """Print a word's entry and its hypernym trees.

    WORD may also be a synset's name, offset, sense key or ILI id. With --format or --output, the entry is
    a row a synset.

    \b
    Examples:
      lexdb show geese --pos n
      lexdb show dog.n.01
      lexdb show bank --corpus news
    """
    given = click.get_current_context().params
    as_rows = given["form"] or given["output"]
    if corpus is not None:
        if any(value for name, value in options.items() if name != "pos"):
            raise click.UsageError("Of the options for finding a word, only --pos goes with --corpus.")
        if as_rows:
            return db.word_senses(word, corpus=corpus, pos=options["pos"])
        click.echo(str(db.word_profile(word, corpus=corpus, pos=options["pos"])))
        return None
    synsets = db.synsets(word, **options) or [_by_key(db, word, **options)]
    if as_rows:
        return [_row(synset) for synset in synsets]
    click.echo("\n".join(entry(synsets, db.senses(word, **options), tree=tree)), nl=False)
    return None


@main.command()
@click.argument("words", nargs=-1, required=True)
@macro_options("search_glosses", LookupOptions)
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
@_word_options
@prints_rows
def translate(db: Database, word: str, target: str, **options: Any) -> Rows:
    """List another lexicon's words for each sense of a word.

    \b
    Example:
      lexdb translate dog --to french
    """
    synsets = db.synsets(word, **options) or [_by_key(db, word, **options)]
    rows = [
        {"synset": each.name, "mapped": other.name, "translations": ", ".join(other.lemmas())}
        for each in synsets
        for other in each.translate(target)
    ]
    if not rows:
        click.echo(f"No synset of '{word}' is linked to '{target}'; see `lexdb load ili --help`.", err=True)
    return rows


@main.command()
@click.argument("lemmas", metavar="LEMMA...", nargs=-1, required=True)
@click.option("--tag", help="A Penn tag, such as VBD, NNS or JJR.")
@click.option("--like", metavar="WORD", help="Inflect them as this word is.")
@macro_options("inflect_like", LookupOptions)
@prints_rows
def inflect(
    db: Database,
    lemmas: tuple[str, ...],
    tag: str | None,
    like: str | None,
    pos: str | None,
    lexicon: str | None,
) -> Rows:
    """Inflect English lemmas, by a tag or like another word.

    \b
    Examples:
      lexdb inflect buy sing --tag VBN
      lexdb inflect purchase --like bought
    """
    if tag and not (like or pos):
        return [{"lemma": lemma, "form": db.inflect(lemma, tag, lexicon=lexicon)} for lemma in lemmas]
    if like and not tag:
        return [
            {"lemma": lemma, "form": db.inflect_like(lemma, like, pos, lexicon=lexicon)} for lemma in lemmas
        ]
    raise click.UsageError("Give either --tag, or --like with any --pos.")


def _by_key(db: Database, word: str, pos: str | None, lexicon: str | None, exact: bool) -> Synset:
    """The synset that something other than a word names; else an error that suggests what was meant."""
    if others := {each.pos for each in db.synsets(word, lexicon=lexicon, exact=exact)}:
        raise InputError(f"'{word}' has no sense with --pos {pos}, only with {', '.join(sorted(others))}.")
    try:
        return db.synset(word, lexicon=lexicon)
    except InputError:
        if any(map(str.isdigit, word)) and not word.isalnum():
            raise
    near = db.base_forms(word, lexicon=lexicon) or db.near_spellings(word, lexicon=lexicon)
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
