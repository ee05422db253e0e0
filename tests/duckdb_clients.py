"""DuckDB's own command-line clients, old and new, for running the stored SQL with no lexdb in between."""

import json
import subprocess
import sys

from lexdb.loaders import conda

VERSIONS = ("1.5.6", "2.0.1")


def _folder(version):
    return conda.cache_folder() / "duckdb-cli" / version


def install():
    for version in VERSIONS:
        if not _folder(version).exists():
            options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--target", _folder(version)]
            subprocess.run(
                [sys.executable, "-m", "pip", "install", *options, f"duckdb-cli=={version}"], check=True
            )


def _client(version, arguments, script, folder=None):
    program = next((_folder(version) / "duckdb_cli").glob("duckdb*"))
    return subprocess.run(
        [program, "-no-init", "-json", *arguments],
        input=script,
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        check=False,
    )


def run(version, path, script, *, attached=False, read_only=True, folder=None):
    """The rows of each statement of a script that gives any."""
    opening = f"ATTACH '{path}' AS lx (READ_ONLY); USE lx;\n" if attached else ""
    arguments = [] if attached else [*["-readonly"] * read_only, path]
    done = _client(version, ["-bail", *arguments], opening + script, folder)
    assert done.returncode == 0, done.stderr
    return list(_json_values(done.stdout))


def attempt(version, path, setup, queries):
    """The rows of those queries that DuckDB accepts, by their keys, and its messages about the others."""
    lines = [
        ".bail on",
        *(f"{each};" for each in setup),
        "CREATE TEMP TABLE answers (key VARCHAR, rows JSON);",
        ".bail off",
        *(
            f"INSERT INTO answers SELECT '{key}', to_json(list(it)) FROM ({query}) AS it;"
            for key, query in queries.items()
        ),
        "FROM answers;",
    ]
    done = _client(version, ["-readonly", path], "\n".join(lines))
    assert done.stdout, done.stderr
    return {row["key"]: row["rows"] or [] for row in json.loads(done.stdout)}, done.stderr


def _json_values(text):
    decoder = json.JSONDecoder()
    while text := text.lstrip():
        value, end = decoder.raw_decode(text)
        yield value
        text = text[end:]
