"""A table macro gives the same rows for a caller's bare column, whatever its name, as for a constant."""

import duckdb_clients
import pytest

import lexdb

NAMES = ["word", "name", "form", "synset", "text", "source", "pos", "lemma", "position", "count", "a"]

CALLS = {
    "base_forms({})": "cats",
    "collocates({}, min_count := 1)": "cat",
    "concordance({})": "cat",
    "contingency({}, 'dog')": "cat",
    "explain_similarity({}, 'dog', measure := 'lin')": "cat",
    "explain_similarity({}, 'dog')": "cat",
    "hypernym_paths({})": "cat",
    "keywords({}, 'private', min_count := 1)": "news",
    "lowest_common_hypernyms({}, 'dog')": "cat",
    "near_spellings({})": "cot",
    "nearest_synsets({}, measure := 'path')": "cat",
    "nearest_synsets({}, measure := 'lin', among := ['dog'])": "cat",
    "nearest_synsets({})": "cat",
    "nearest_words({}, measure := 'lin')": "cat",
    "nearest_words({})": "cat",
    "nearest_words('cat', measure := 'path', lexicon := {})": "animals",
    "proxies({}, min_count := 1)": "cat",
    "proxies('cat', corpus := {}, min_count := 1)": "news",
    "relation_closure({}, 'hypernym')": "cat",
    "shortest_path({}, 'dog')": "cat",
    "similarity_matrix([{}, 'dog'], measure := 'wup')": "cat",
    "synonyms({})": "cat",
    "text_alignment({}, 'a dog')": "the cat",
    "top_pairs(corpus := {}, min_count := 1)": "news",
    "word_synsets({})": "pet",
}


@pytest.mark.parametrize("call", CALLS)
def test_lateral_call(team_path, call):
    value = f"'{CALLS[call]}'"
    rows = "SELECT found::VARCHAR AS row FROM {} AS found ORDER BY 1"
    lateral = [rows.format(f"(VALUES ({value})) AS mine ({name}), {call.format(name)}") for name in NAMES]
    with lexdb.open(team_path) as db:
        expected = db.sql(rows.format(call.format(value)))["row"].tolist()
        assert {
            name: db.sql(query)["row"].tolist() for name, query in zip(NAMES, lateral, strict=True)
        } == dict.fromkeys(NAMES, expected)
    [old] = duckdb_clients.run(
        duckdb_clients.VERSIONS[0], team_path, f"SELECT count(*) AS n FROM ({lateral[0]})"
    )
    assert old == [{"n": len(expected)}]
