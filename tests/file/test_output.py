"""Users' text stays text, whatever it is written as."""

import bz2
import csv
import gzip
import io
import json
import lzma
import os
import resource
import subprocess
import sys

import openpyxl
import pandas as pd
import pytest

from lexdb.core import progress

TEXTS = ["=1+1", "+SUM(A1)", "@cmd", "-2+3", "it's", '"quoted"', "100%", "<script>", "null", "-3.5", "-"]
QUERY = "SELECT unnest([{}]) AS text, 'inf'::DOUBLE AS score".format(
    ", ".join("'" + text.replace("'", "''") + "'" for text in TEXTS)
)


def test_csv_defuses_formulas_and_nothing_else(cli, empty_path):
    rows = csv.DictReader(io.StringIO(cli("sql", QUERY, "--format", "csv", "--db", empty_path).stdout))
    assert [row["text"] for row in rows] == [f"'{text}" for text in TEXTS[:4]] + TEXTS[4:]


def test_json_is_strict_and_exact(cli, empty_path):
    rows = json.loads(
        cli("sql", QUERY, "--format", "json", "--db", empty_path).stdout, parse_constant=pytest.fail
    )
    assert rows == [{"text": text, "score": "Infinity"} for text in TEXTS]


def test_the_ending_picks_the_format(cli, empty_path, tmp_path):
    for name in ("out.xlsx", "out.parquet"):
        cli("sql", QUERY, "-o", tmp_path / name, "--db", empty_path)
    cells = openpyxl.load_workbook(tmp_path / "out.xlsx").active["A"][1:]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in TEXTS]
    assert pd.read_parquet(tmp_path / "out.parquet")["text"].tolist() == TEXTS


def test_a_table_passes_no_control_codes_to_the_terminal(cli, empty_path):
    done = cli("sql", "SELECT chr(27) || '[2J' AS a, NULL AS b, [[1], [2]] AS c", "--db", empty_path)
    assert done.stdout.splitlines()[2].split(maxsplit=2) == ["[2J", "NULL", "[[1], [2]]"]


def test_output_never_overwrites_a_database(cli, team):
    before = team.read_bytes()
    assert "will not be overwritten" in cli("sql", "SELECT 1", "-o", team, "--db", team).stderr
    assert team.read_bytes() == before


def test_a_sum_of_integers_is_an_integer(cli, empty_path):
    assert (
        cli("sql", "SELECT sum(range) AS n FROM range(4)", "--format", "csv", "--db", empty_path).stdout
        == "n\n6\n"
    )


@pytest.mark.parametrize("form", ["csv", "tsv"])
@pytest.mark.parametrize("text", ["a\r=1+1", "a\r\n@b", "a\n", "a\tb,c"])
def test_a_line_end_stays_within_its_cell(cli, empty_path, form, text):
    done = cli("sql", f"SELECT '{text}' AS \"{text}\", 1 AS n", "--format", form, "--db", empty_path)
    written = io.StringIO(done.stdout_bytes.decode(), newline="")
    assert list(csv.reader(written, delimiter="," if form == "csv" else "\t")) == [[text, "n"], [text, "1"]]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("repeat('a', 40000)", "over 32,767 characters"),
        ("repeat('😀', 20000)", "over 32,767 characters"),
        ("chr(65535)", "U+FFFF"),
        ("chr(3)", "U+0003"),
    ],
)
def test_what_a_spreadsheet_cannot_hold_is_refused(cli, empty_path, tmp_path, value, message):
    done = cli("sql", f"SELECT {value} AS text", "-o", tmp_path / "out.xlsx", "--db", empty_path)
    assert "Row 1 of 'text'" in done.stderr
    assert message in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("form", ["txt", "csv", "json", "xlsx"])
def test_values_are_exact_and_readable(cli, empty_path, tmp_path, form):
    exact = {
        "sum(9007199254740993)": "9007199254740993",
        "[sum(9007199254740995)]": "[9007199254740995]",
        "9007199254740997": "9007199254740997",
        "340282366920938463463374607431768211455::UHUGEINT": "340282366920938463463374607431768211455",
        "12345678901234567890.123": "12345678901234567890.123",
        "'ab\\xFF'::BLOB": "xFF",
        "range(2000)": "1000, 1001",
    }
    out = tmp_path / f"out.{form}"
    listed = ", ".join(f"{value} AS c{place}" for place, value in enumerate(exact))
    cli("sql", f"SELECT {listed}", "-o", out, "--db", empty_path)
    written = str(list(openpyxl.load_workbook(out).active.values)) if form == "xlsx" else out.read_text()
    assert [text for text in exact.values() if text not in written] == []
    assert "bytearray" not in written


@pytest.mark.parametrize(("ending", "module"), [("gz", gzip), ("XZ", lzma), ("bz2", bz2)])
def test_the_ending_picks_the_compression(cli, empty_path, tmp_path, ending, module):
    cli("sql", "SELECT 1 AS n", "-o", tmp_path / f"out.csv.{ending}", "--db", empty_path)
    assert [module.decompress(each.read_bytes()) for each in tmp_path.iterdir()] == [b"n\n1\n"]


@pytest.mark.parametrize("words", ["hits.html", "hits.xls", "hits.csv.zip", "hits.xlsx --format csv"])
def test_an_ending_that_would_mislead_is_refused(cli, empty_path, tmp_path, words):
    name, *options = words.split()
    assert cli("sql", "SELECT 1", "-o", tmp_path / name, *options, "--db", empty_path).exit_code == 1
    assert not list(tmp_path.iterdir())


def test_output_that_is_cut_short_is_an_error(empty_path, tmp_path):
    with (tmp_path / "out").open("wb") as out:
        done = subprocess.run(
            [sys.executable, "-m", "lexdb", "sql", "FROM range(500)", "--db", empty_path],
            stdout=out,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        )
    assert (done.returncode, done.stderr) == (1, b"Error: [Errno 27] File too large\n")


def test_help_lists_each_command_under_its_subject(cli):
    sections = {part.split(":")[0]: part for part in cli("--help").stdout.split("\n\n")}
    assert "  load corpus " in sections["Corpora"]
    assert "  sim " in sections["Similarity"]
    assert "  export file " in sections["The file as a whole"]


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_is_a_bar_on_a_terminal_and_lines_elsewhere(capsys, caplog, monkeypatch, terminal):
    monkeypatch.setattr(progress, "SECONDS_BEFORE_A_BAR", 0)
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    with caplog.at_level("INFO", "lexdb"):
        assert list(progress.tracked("ab", "Counting", "parts")) == ["a", "b"]
    assert ("Counting:   0%|" in capsys.readouterr().err) == terminal
    assert caplog.messages == ([] if terminal else ["Counting: 1 of 2 parts", "Counting: 2 of 2 parts"])
