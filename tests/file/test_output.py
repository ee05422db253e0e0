"""Users' text stays text, whatever it is written as."""

import csv
import io
import json

import openpyxl
import pandas as pd
import pytest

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
