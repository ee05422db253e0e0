"""Running a user's statement so that it reaches the files that it names, and other SQL reaches none.

DuckDB fixes what a connection may reach when it opens. So the only place that lexdb's can reach is a file
system of our own, and each name that the parser finds in the statement is swapped for an address there.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, TypeVar

import duckdb

from lexdb.queries.transcript import Parameters, Token, by_name, edited, tokens, typed
from lexdb.schema.errors import QueryError
from lexdb.schema.file import identifier, literal, parser

Node = dict[str, Any]
Rows = TypeVar("Rows")

_DATA_FILE = re.compile(r".+\.(csv|tsv|parquet|json|jsonl|ndjson|duckdb|db)(\.gz|\.zst)?", re.IGNORECASE)
_READER = re.compile(r"read_(csv|json|ndjson|parquet|text|blob|duckdb)\w*|parquet_\w+|sniff_csv|glob")
_BEFORE_A_TABLE = {"from", "join", "using", "pivot", "unpivot", "describe", "summarize"}
_BEFORE_A_FILE = {"COPY": {"from", "to"}, "ATTACH": {"attach", "database", "exists"}}
_MARGIN = len("SELECT ")
_LASTING = {"ATTACH", "CREATE", "PREPARE"}
"""The statements that make something which may read its files later."""


@dataclass(frozen=True)
class _Place:
    """A stretch of SQL that names a file or a list of them, and its use: 'read' or 'write'.

    A 'table' or a macro's 'argument' only looks like a file, until DuckDB asks for that file.
    """

    start: int
    end: int
    names: str | tuple[str, ...]
    use: str = "read"
    parameter: str | None = None


@dataclass(frozen=True)
class _Listing:
    """A call that gives the names of its files in a column."""

    start: int
    end: int
    column: str
    alias: str | None


def execute(
    connection: duckdb.DuckDBPyConnection,
    statement: duckdb.Statement,
    parameters: Parameters,
    fetch: Callable[[duckdb.DuckDBPyConnection], Rows],
) -> Rows:
    found = set(_Search(statement, parameters).found())
    wanted = {each for each in found if isinstance(each, _Listing) or each.use in {"read", "write"}}
    while True:
        try:
            with _addressed(connection, statement, wanted) if wanted else nullcontext(statement) as sql:
                return fetch(connection.execute(sql, parameters))
        except duckdb.PermissionException as error:
            unused = (each for each in found - wanted if isinstance(each, _Place))
            if not (refused := {each for each in unused if f'file "{each.names}"' in str(error)}):
                raise
            wanted |= refused


@contextmanager
def _addressed(
    connection: duckdb.DuckDBPyConnection, statement: duckdb.Statement, found: set[_Place | _Listing]
) -> Iterator[str]:
    """Yield the statement with addresses in place of names. They hold until the block ends."""
    from lexdb.file.gateway import Gateway

    gateway, edits = Gateway.of(connection), []
    with ExitStack() as grants:

        def address(name: str, use: str) -> str:
            if use == "write":
                return grants.enter_context(gateway.writable(name))
            given = grants.enter_context(gateway.readable(name, lasting=statement.type.name in _LASTING))
            return identifier(given) if use == "argument" else given

        for each in found:
            if isinstance(each, _Listing):
                column = f"{Gateway.name_in_sql(each.column)} AS {each.column}"
                edits += [(each.start, each.start, f"(SELECT * REPLACE ({column}) FROM ")]
                edits += [(each.end, each.end, f") AS {identifier(each.alias)}" if each.alias else ")")]
                continue
            if isinstance(each.names, str):
                text = literal(address(each.names, each.use))
            else:
                text = typed([address(name, each.use) for name in each.names])
            if each.parameter:  # which must still be used
                text = f"(CASE WHEN {each.parameter} IS NOT NULL THEN {text} END)"
            edits.append((each.start, each.end, text))
        try:
            yield edited(statement.query.encode(), edits)
        except duckdb.Error as error:
            if refusal := re.search(r"^\w+Error: (.*)", str(error).partition("Traceback")[2], re.MULTILINE):
                raise QueryError(refusal[1]) from error  # the gateway's own
            raise type(error)(Gateway.with_names(str(error))) from None


class _Search:
    """DuckDB gives the parse tree only of a SELECT, so in other statements it is asked for each within."""

    def __init__(self, statement: duckdb.Statement, parameters: Parameters) -> None:
        self.sql, self.kind = statement.query.encode(), statement.type.name
        self.tokens = list(tokens(self.sql))
        self.places = {token.start: place for place, token in enumerate(self.tokens)}
        self.values = by_name(parameters)

    def found(self) -> Iterator[_Place | _Listing]:
        reached = 0
        for token, following in zip(self.tokens, self.tokens[1:], strict=False):
            word = token.text.lower()
            if token.start < reached and word not in {"describe", "summarize"}:  # their tables have no place
                continue
            if word in _BEFORE_A_FILE.get(self.kind, ()) and self._is_outermost(token):
                tree, _ = self._parsed("SELECT", following.start, following.end)
                for select in _nodes(tree, "SELECT_NODE"):
                    yield from self._named_by(select["select_list"][0], "write" if word == "to" else "read")
            elif word in {"select", "with", *_BEFORE_A_TABLE}:
                tree, end = self._parsed(
                    "FROM" if word in _BEFORE_A_TABLE else word, token.end, len(self.sql)
                )
                reached = max(reached, end)
                for table in _nodes(tree, "BASE_TABLE"):
                    yield from self._table(table)
                for call in _nodes(tree, "TABLE_FUNCTION"):
                    yield from self._call(call)

    def _parsed(self, keyword: str, start: int, end: int) -> tuple[Node, int]:
        """The tree of the longest query that a keyword and this stretch begin, and where it ends."""
        while end > start:
            # The keyword overwrites what precedes the stretch, so every place is off by the same margin.
            text = keyword.ljust(_MARGIN + start) + self.sql[start:end].decode()
            with parser().cursor() as cursor:
                [(serialized,)] = cursor.execute("SELECT json_serialize_sql(?)", [text]).fetchall()
            tree = json.loads(serialized)
            if not tree["error"]:
                return tree, end
            if "position" not in tree:  # a PIVOT that takes its columns from the data
                break
            fault = min(int(tree["position"]) - _MARGIN, end - 1)
            end = max((token.start for token in self.tokens if token.start <= fault), default=0)
        return {}, 0

    def _table(self, table: Node) -> Iterator[_Place]:
        parts = table["qualified_name"]["path"]
        if _DATA_FILE.fullmatch(name := ".".join(parts)) and (own := self._from(table)[: 2 * len(parts) - 1]):
            certain = own[0].text.endswith("'")  # mine.json may be a table in the schema mine
            yield _Place(own[0].start, own[-1].end, name, "read" if certain else "table")

    def _call(self, call: Node) -> Iterator[_Place | _Listing]:
        name = call["function"]["function_name"].lower()
        arguments = [each["expression"] for each in call["function"]["arguments"]]
        if not _READER.fullmatch(name):
            for argument in arguments:
                given = self._named_by(argument, "argument")
                yield from (each for each in given if _DATA_FILE.fullmatch(str(each.names)))
        elif arguments and (named := list(self._named_by(arguments[0], "read"))):
            yield from named
            own = self._from(call)
            end = next(place for place, depth in enumerate(_depths(own)) if place > 1 and not depth) + 1
            own = own[: end + 2 * (call["with_ordinality"] == "WITH_ORDINALITY")]
            if column := _column_of_names(name, [token.text.lower() for token in own]):
                yield _Listing(own[0].start, own[-1].end, column, None if call["alias"] else name)

    def _named_by(self, expression: Node, use: str) -> Iterator[_Place]:
        if expression.get("function_name") == "list_value":
            for each in expression["arguments"]:
                yield from self._named_by(each["expression"], use)
        elif expression["class"] in {"CONSTANT", "PARAMETER"} and (own := self._from(expression)):
            token = own[0]
            value = self.values.get(token.name) if token.name else expression["literal"].get("text")
            if isinstance(value, list) and all(isinstance(each, str) for each in value):
                value = tuple(value)
            if isinstance(value, str | tuple):
                yield _Place(token.start, token.end, value, use, token.text if token.name else None)

    def _from(self, node: Node) -> list[Token]:
        """The tokens from where a node begins."""
        place = self.places.get((node.get("query_location") or 0) - _MARGIN)
        return [] if place is None else self.tokens[place:]

    def _is_outermost(self, token: Token) -> bool:
        return not list(_depths(self.tokens))[self.places[token.start]]


def _column_of_names(reader: str, words: list[str]) -> str | None:
    if reader == "glob":
        return "file"
    if reader in {"parquet_metadata", "parquet_file_metadata", "parquet_kv_metadata", "parquet_schema"}:
        return "file_name"
    asked = re.search(r"\bfilename (:=|=>?) (true|1)\b", " ".join(words))
    return "filename" if asked or reader in {"read_text", "read_blob"} else None


def _depths(some: list[Token]) -> Iterator[int]:
    """How many brackets are open after each token."""
    return accumulate((token.text == "(") - (token.text == ")") for token in some)


def _nodes(tree: Any, kind: str) -> Iterator[Node]:
    if isinstance(tree, dict) and tree.get("type") == kind:
        yield tree
    for branch in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
        yield from _nodes(branch, kind)
