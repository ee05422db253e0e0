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
    labelled = [
        f"SELECT '{key}' AS key, list(answer) AS rows FROM ({query}) AS answer"
        for key, query in queries.items()
    ]
    script = "".join(
        [".bail on\n", *(f"{each};\n" for each in setup), "SELECT 'ready' AS key, [] AS rows;\n.bail off\n"]
    )
    done = _client(version, ["-readonly", path], script + "".join(f"{each};\n" for each in labelled))
    results = {row["key"]: row["rows"] or [] for rows in _json_values(done.stdout) for row in rows}
    assert results.pop("ready", None) is not None, done.stderr
    return results, done.stderr


def _json_values(text):
    decoder = json.JSONDecoder()
    while text := text.lstrip():
        value, end = decoder.raw_decode(text)
        yield value
        text = text[end:]
