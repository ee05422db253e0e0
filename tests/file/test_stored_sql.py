"""Rules that all stored SQL keeps."""

import re

import duckdb

from lexdb.queries.stored import FOLDER, stored_objects


def test_everything_has_a_comment(empty_path, ask):
    uncommented = """
        SELECT name
        FROM (
            SELECT database_name, table_name || '.' || column_name AS name, comment FROM duckdb_columns()
            UNION ALL SELECT database_name, table_name, comment FROM duckdb_tables()
            UNION ALL SELECT database_name, view_name, comment FROM duckdb_views()
            UNION ALL SELECT database_name, function_name, comment FROM duckdb_functions()
        )
        WHERE database_name = 'lx' AND coalesce(comment, '') = ''
    """
    assert ask(empty_path, uncommented) == []


def test_no_macro_reads_a_name_that_a_user_might_give_a_table():
    views = {each.name for each in stored_objects().values() if each.kind == "VIEW" and each.is_public}
    for each in stored_objects().values():
        if each.kind != "VIEW":
            code = re.sub(r"--.*|'[^']*'", "", each.sql)
            assert not views & set(re.findall(r"(?:FROM|JOIN)\s+(\w+)\b(?!\()", code)), each.name
            assert all(
                name.startswith("lx_")
                for name in re.findall(r"(\w+) AS (?:NOT )?(?:MATERIALIZED )?\(\s*(?:SELECT|FROM|WITH)", code)
            ), each.name


def test_the_file_is_in_the_storage_format_of_duckdb_1_5(team, ask):
    [[version]] = ask(
        team, "SELECT tags['storage_version'] FROM duckdb_databases() WHERE database_name = 'lx'"
    )
    assert version.startswith("v1.5")


def test_signatures_are_read_as_duckdb_reads_them(empty_path, ask):
    macros = "SELECT function_name, parameters FROM duckdb_functions() WHERE database_name = 'lx'"
    assert {name: list(parameters) for name, parameters in ask(empty_path, macros)} == {
        name: list(each.parameters) for name, each in stored_objects().items() if each.kind != "VIEW"
    }


def test_no_statement_of_a_stored_file_is_passed_over():
    files = FOLDER.glob("*/stored/**/*.sql")
    statements = [duckdb.extract_statements(file.read_text(encoding="utf-8")) for file in files]
    assert sum(map(len, statements)) == len(stored_objects())
