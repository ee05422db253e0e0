"""Checks that folders and subjects depend one way, in Python and in SQL, and that each query has a caller."""

import re
import sys
from pathlib import Path

import grimp

from lexdb.core.subjects import LADDER
from lexdb.queries.stored import names_used, stored_objects

ROOT = Path(__file__).parent.parent
QUERIES = ROOT / "queries"
LAYERS = ("schema", "queries", "loaders", "migrations", "core", *LADDER, "nltk", "cli", "__main__")
SOURCES = {
    file: file.read_text(encoding="utf-8")
    for folder in ("queries", "loaders", "toolkit")
    for file in (ROOT / folder).rglob("*.py")
}


def layer(module):
    return module.split(".")[1]


def python_faults():
    """`import lexdb` itself is the public API, which commands use as any program would."""
    graph = grimp.build_graph("lexdb", cache_dir=None)
    for module in sorted(graph.modules - {"lexdb"}):
        allowed = (
            {"schema", "migrations"}
            if layer(module) == "migrations"
            else LAYERS[: LAYERS.index(layer(module)) + 1]
        )
        for imported in graph.find_modules_directly_imported_by(module):
            if imported == "lexdb" and not re.search(r"cli|demo|lexdb\.nltk", module):
                yield f"{module} imports all of lexdb"
            elif imported != "lexdb" and layer(imported) not in allowed:
                yield f"{module} imports {imported}"


def sql_faults():
    owners = {
        name: file.stem
        for file in (ROOT / "schema").glob("*.py")
        for name in re.findall(r'table\(\s*"(\w+)"', file.read_text(encoding="utf-8"))
    }
    owners |= {name: each.subject for name, each in stored_objects().items()}
    for file in sorted(QUERIES.rglob("*.sql")):
        path = file.relative_to(QUERIES)
        later = LADDER[LADDER.index(path.parts[0]) + 1 :]
        for name in sorted(names_used(file.read_text(encoding="utf-8"))):
            if owners.get(name) in later:
                yield f"{path} uses {name}, which belongs to {owners[name]}"
        query = path.with_suffix("").as_posix()
        run_by_folder = path.parts[1] in {"stored", "checks"}
        if not run_by_folder and not any(f'"{query}"' in text for text in SOURCES.values()):
            yield f'no Python names "{query}"'


def query_faults():
    for subject in LADDER:
        later = "|".join(LADDER[LADDER.index(subject) + 1 :]) or "(?!)"
        for file in sorted((ROOT / "toolkit" / subject).rglob("*.py")):
            for query in re.findall(rf'"((?:{later})/(?:build|calls)/[\w/]+)"', SOURCES[file]):
                yield f"{file.relative_to(ROOT)} runs {query}"


if __name__ == "__main__":
    sys.exit("\n".join([*python_faults(), *sql_faults(), *query_faults()]) or None)
