"""Writes the three reference pages from the file's own comments, the docstrings and the help texts."""

import inspect
import re
import tempfile
from pathlib import Path
from typing import is_typeddict

import click

import lexdb
from lexdb.cli import main
from lexdb.core import subjects
from lexdb.core.options import declared
from lexdb.core.writer import writing
from lexdb.queries.stored import stored_objects
from lexdb.schema.tables import metadata

FOLDER = Path(__file__).parent
NOTICE = "<!-- Written by `make docs`. Edit the source, not this page. -->"

COMMENTS = """
    SELECT view_name AS name, comment FROM duckdb_views() WHERE database_name = 'lx'
    UNION ALL SELECT function_name, comment FROM duckdb_functions() WHERE database_name = 'lx'
    UNION ALL SELECT table_name, comment FROM duckdb_tables()
"""
COLUMNS = "SELECT table_name, column_name, data_type, comment FROM duckdb_columns() ORDER BY column_index"


def prose(text):
    """Keeps Markdown from taking <s> for a tag, and sets a comment's example apart."""
    text = re.sub(r"(?<!`)(</?s>|<unk>)(?!`)", r"`\1`", text)
    return re.sub(r"\n(?:Example: )?((?:SELECT|FROM) .*)\Z", r"\n\n```sql\n\1\n```", text, flags=re.DOTALL)


def sql_page():
    with tempfile.TemporaryDirectory() as folder:
        with writing(Path(folder, "empty.duckdb")):
            pass
        with lexdb.open(Path(folder, "empty.duckdb")) as db:
            comments, columns = dict(db.sql(COMMENTS).to_numpy()), db.sql(COLUMNS)
    public = sorted(
        (each for each in stored_objects().values() if each.is_public), key=lambda each: each.name
    )
    yield "# SQL reference"
    yield (
        "Every view and macro stored in the file. Call a scalar macro in `SELECT`, and a table macro in "
        "`FROM`. An option left as NULL takes its default; for `lexicon`, `corpus`, `ic` and `model`, that "
        "is the first loaded. `k := NULL` gives all rows. "
        "Names that start with `lx_` are lexdb's own and may change."
    )
    yield "## Views"
    for view in (each for each in public if each.kind == "VIEW"):
        rows = columns[columns["table_name"] == view.name].to_numpy()
        yield f"### {view.name}\n\n{prose(comments[view.name])}"
        yield table(
            ["Column", "Type", "Meaning"], [(f"`{name}`", kind, text) for _, name, kind, text in rows]
        )
    for title, kind in (("Scalar macros", "MACRO"), ("Table macros", "MACRO TABLE")):
        yield f"## {title}"
        for macro in (each for each in public if each.kind == kind):
            yield f"### {macro.name}\n\n`{macro.name}({macro.signature})`\n\n{prose(comments[macro.name])}"
            yield option_table(options_of(macro))
    yield "## Base tables"
    yield "In the diagram, each box lists tables whose rows belong to a row of the table that points at it."
    yield diagram()
    yield table(["Table", "Holds"], [(f"`{name}`", comments[name]) for name in metadata.tables])


def options_of(macro):
    """Its options as declared by the set of its own subject that fits it best, or else by another's."""
    wanted = [name for name, default in macro.parameters.items() if default]
    sets = [
        (module.__name__.split(".")[1] == macro.subject, declared(each))
        for module in subjects.modules("*options")
        for each in vars(module).values()
        if is_typeddict(each)
    ]
    found = {}
    for _, each in sorted(sets, key=lambda it: (it[0], len(it[1].keys() & wanted), -len(it[1]))):
        found |= each
    return {name: found[name] for name in wanted if name in found}


def option_table(chosen):
    rows = [(f"`{name}`", option.help) for name, option in chosen.items()]
    return table(["Option", "Meaning"], rows) if rows else ""


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(
        "| " + " | ".join(prose(cell).replace("|", r"\|") for cell in line) + " |" for line in lines
    )


def diagram():
    owners = {}
    for each in metadata.tables.values():
        targets = [key.column.table.name for column in each.columns for key in column.foreign_keys]
        owners[each.name] = next((name for name in targets if name != each.name), None)
    lines = ["flowchart LR"]
    for owner in dict.fromkeys(filter(None, owners.values())):
        owned = [name for name in owners if owners[name] == owner]
        lines += [f"    {owner} --> {name}" for name in owned if name in owners.values()]
        if leaves := [name for name in owned if name not in owners.values()]:
            lines.append(f'    {owner} --> {owner}_parts["{"<br>".join(leaves)}"]')
    return "```mermaid\n" + "\n".join(lines) + "\n```"


def entry(prefix, name, function):
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    unpacked = re.search(r"Unpack\[([\w.]+)\]", str(parameters[-1].annotation)) if parameters else None
    kind = unpacked and vars(inspect.getmodule(function)).get(unpacked[1].rpartition(".")[2])
    parts = [f"### {name}", f"`{prefix}{name}{bare}`", prose(inspect.getdoc(function))]
    if kind and kind.__module__.split(".")[1] in subjects.LADDER:
        macro = stored_objects().get(name)
        taken = {key: it for key, it in declared(kind).items() if not macro or key in macro.parameters}
        parts.append(option_table(taken))
    return "\n\n".join(filter(None, parts))


def heading(owner):
    """A part of the database takes its title from its module, and another class has its own docstring."""
    if issubclass(lexdb.Database, owner):
        return "## " + re.split(r"[.:]", inspect.getmodule(owner).__doc__)[0]
    return f"## {owner.__name__}\n\n{inspect.getdoc(owner)}"


def python_page():
    yield "# Python reference"
    yield (
        "`lexdb.open` gives a read-only database, and each write is a function that takes the file's path. "
        "Any error that a user can put right is a `lexdb.LexdbError`. "
        'Progress goes to the logger "lexdb", at level INFO.'
    )
    yield entry("lexdb.", "open", lexdb.open)
    for owner in [*reversed(lexdb.Database.__mro__[1:-1]), lexdb.Synset, lexdb.Sense]:
        prefix = "db." if issubclass(lexdb.Database, owner) else f"{owner.__name__.lower()}."
        yield heading(owner)
        for name, method in vars(owner).items():
            if inspect.isfunction(method) and not name.startswith("_"):
                yield entry(prefix, name, method)
    yield "## Writing"
    for name, function in sorted(
        (name, getattr(each, name)) for each in subjects.modules("write") for name in each.__all__
    ):
        yield entry("lexdb.", name, function)


def cli_page():
    yield "# Command reference"
    yield "Rows go to standard output, progress and errors to standard error. A mistake exits with 1 or 2."
    yield table(
        ["Variable", "Sets"],
        [
            ("`LEXDB_PATH`", "The file, when there is no `--db`. The default is `lexdb.duckdb`."),
            (
                "`LEXDB_DATA_SOURCE`",
                "Where missing NLTK data comes from: `auto`, `nltk`, `conda-forge` or `local`.",
            ),
            ("`NLTK_DATA`", "Folders in which to look for NLTK data first."),
            ("`LEXDB_CACHE`", "Where fetched data is kept. The default is the user's cache folder."),
            (
                "`LEXDB_MEMORY_LIMIT`",
                "The memory that DuckDB may use before it spills to disk, such as `4GB`.",
            ),
            ("`LEXDB_DEBUG`", "If set, the time of each query and the traceback of an error are shown."),
        ],
    )
    shared = dict.fromkeys(("db", "form", "output", "show_sql"))
    yield "Every command that uses the file takes `--db`, and every one that prints rows takes all of these:"
    yield options(click.Context(main), [each for each in main.commands["sql"].params if each.name in shared])
    for context in commands(click.Context(main, info_name="lexdb")):
        command = context.command
        text, *examples = inspect.cleandoc(command.help).split("\b\n")
        usage = " ".join([context.command_path, *command.collect_usage_pieces(context)[1:]])
        yield f"## {context.command_path}\n\n`{usage}`\n\n{prose(text.strip())}"
        yield options(context, [each for each in command.params if each.name not in shared])
        for block in examples:
            yield "```sh\n" + inspect.cleandoc("\n" + re.sub(r"\AExamples?:\n", "", block)) + "\n```"


def commands(context):
    for name, command in sorted(context.command.commands.items()):
        inner = click.Context(command, context, name)
        yield from commands(inner) if isinstance(command, click.Group) else [inner]


def options(context, parameters):
    records = [each.get_help_record(context) for each in parameters if isinstance(each, click.Option)]
    rows = [(f"`{flags}`", " ".join(text.split())) for flags, text in filter(None, records)]
    return table(["Option", "Meaning"], rows) if rows else ""


def pages():
    makers = {"sql.md": sql_page, "python.md": python_page, "cli.md": cli_page}
    return {name: "\n\n".join([NOTICE, *filter(None, make())]) + "\n" for name, make in makers.items()}


if __name__ == "__main__":
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
