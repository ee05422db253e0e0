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


def run(version, path, script, *, attached=False, read_only=True, folder=None):
    """The rows of each statement of a script that gives any."""
    program = next((_folder(version) / "duckdb_cli").glob("duckdb*"))
    opening = f"ATTACH '{path}' AS lx (READ_ONLY); USE lx;\n" if attached else ""
    arguments = [] if attached else [*["-readonly"] * read_only, path]
    done = subprocess.run(
        [program, "-no-init", "-bail", "-json", *arguments],
        input=opening + script,
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return list(_json_values(done.stdout))


def _json_values(text):
    decoder = json.JSONDecoder()
    while text := text.lstrip():
        value, end = decoder.raw_decode(text)
        yield value
        text = text[end:]
