"""Similarity as users call it: from SQL, Python and the command line."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import duckdb_clients
import numpy as np
import pandas as pd
import pytest

import lexdb


def test_words_are_found_however_they_are_written(wordnet):
    pairs = [("ice_cream", "tooth"), ("Ice Cream", "TEETH"), (" ice cream ", "teeth")]
    assert wordnet.word_similarities(pairs, measure="path")["score"].nunique(dropna=False) == 1


def test_weighting_discounts_a_rare_sense(wordnet):
    best, mean = (
        wordnet.word_similarity("brazil", "pecan", measure="lin", senses=how) for how in ("max", "weighted")
    )
    assert best > 0.7 > 0.2 > mean


def test_a_batch_keeps_its_order_index_and_columns(wordnet):
    rows = {
        "id": [1, 2, 3, 4],
        "x": ["car", "qzx", None, "car"],
        "y": ["bus", "bus", "bus", "bus"],
        "score": [9] * 4,
    }
    found = wordnet.word_similarities(pd.DataFrame(rows, index=[7, 7, 3, 1]), measure="path")
    assert list(found.columns) == ["id", "x", "y", "score_input", "score"]
    assert list(found.index) == [7, 7, 3, 1]
    assert found["score"].fillna(-1).tolist() == [0.5, -1, -1, 0.5]


@pytest.mark.parametrize("measure", [None, "lin"])
def test_empty_input_gives_empty_output(wordnet, measure):
    assert wordnet.word_similarities([], measure=measure).shape == (0, 3)
    assert wordnet.similarity_matrix([], ["car"], measure=measure).shape == (0, 1)
    assert list(wordnet.nearest_words("qzx", measure=measure).columns) == ["word", "score"]


@pytest.mark.parametrize("measure", [None, "lin"])
def test_a_matrix_may_repeat_words_and_hold_unknown_ones(wordnet, measure):
    matrix = wordnet.similarity_matrix(["car", "qzx", "car"], ["bus", "Bus"], measure=measure)
    score = wordnet.word_similarity("car", "bus", measure=measure)
    assert matrix.fillna(-1).to_numpy().tolist() == [
        [pytest.approx(score)] * 2,
        [-1, -1],
        [pytest.approx(score)] * 2,
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"measure": "cosine"}, "Unknown measure 'cosine'. Choose from: .*wup"),
        ({"measure": "lin", "ic": "bnc"}, "Unknown IC model 'bnc'. Choose from: tags, seco"),
        ({"measure": "lin", "lexicon": "fr"}, "Unknown lexicon 'fr'. Choose from: wordnet"),
        ({"lexicon": "fr"}, "Unknown lexicon 'fr'"),
        ({"senses": "all"}, "Choose from: max, weighted"),
        ({"pos": "q"}, "Unknown part of speech"),
    ],
)
def test_an_unknown_option_lists_the_choices(wordnet, options, message):
    word = "qzx"  # which has no score, and so could let a wrong option pass
    named = ", ".join(f"{name} := ${name}" for name in options)
    with pytest.raises(lexdb.QueryError, match=message):
        wordnet.word_similarity(word, "bus", **options)
    for call in (
        f"SELECT word_similarity($word, 'bus', {named})",
        f"FROM nearest_words($word, {named})",
        f"FROM similarity_matrix([$word], {named})",
        f"FROM explain_similarity($word, 'bus', {named})",
        f"WITH mine (a, b) AS (SELECT $word, 'bus') FROM word_similarities('mine', {named})",
    ):
        with pytest.raises(lexdb.QueryError, match=message):
            wordnet.sql(call, options | {"word": word})


def test_a_measure_with_no_ic_ignores_the_model(wordnet):
    assert wordnet.word_similarity("car", "bus", measure="path", ic="none such") == 0.5


def test_callers_names_do_not_capture_the_macros(wordnet):
    """The columns, tables and aliases here are named like those inside the macros."""
    found = wordnet.sql("""
        WITH measures AS (SELECT 1), synsets AS (SELECT 1),
        senses (form, word, pos, measure, position, x) AS (
            VALUES ('car', 'bus', 'n', 'path', 5, 'dog.n.01'), ('run', 'walk', 'v', 'edge', 6, 'cat.n.01')
        )
        SELECT
            word_similarity(form, word, measure := measure, pos := pos) AS pair,
            synset_similarity(x, 'dog.n.01', measure := measure) AS synsets,
            (SELECT max(score) FROM nearest_words(form, k := 1, measure := 'res', pos := pos)) AS nearest
        FROM senses AS s
        ORDER BY position
    """)
    nearest = [
        wordnet.nearest_words(word, 1, measure="res", pos=pos)["score"][0]
        for word, pos in (("car", "n"), ("run", "v"))
    ]
    assert found.to_numpy().tolist() == [
        [0.5, 1, nearest[0]],
        [wordnet.word_similarity("run", "walk", measure="edge", pos="v"), 4, nearest[1]],
    ]


@pytest.mark.parametrize("measure", [None, "wup"])
def test_sql_and_python_find_the_same_nearest(wordnet, measure):
    words = wordnet.nearest_words("Geese", 5, measure=measure)
    assert not {"goose", "geese"} & set(words["word"])
    pd.testing.assert_frame_equal(
        wordnet.sql("FROM nearest_words('Geese', k := 5, measure := ?)", [measure]), words
    )
    pd.testing.assert_frame_equal(
        wordnet.sql("FROM nearest_synsets('dog.n.01', k := 5, measure := ?)", [measure]),
        wordnet.nearest_synsets("dog.n.01", 5, measure=measure),
    )


def test_eight_threads_get_the_single_thread_answers(wordnet):
    words = ["car", "bus", "tree", "run", "happy", "bank", "night", "saw"]

    def answers(word):
        batch = wordnet.word_similarities(
            [(word, other) for other in words], measure="lin", senses="weighted"
        )
        return wordnet.word_similarity(word, "dog"), batch["score"].fillna(-1).tolist()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(answers, words * 2)) == list(map(answers, words)) * 2


def test_sim_scores_a_file_of_words_and_synsets(cli, wordnet_path):
    table = "word1,word2,note\ncar,bus,=1+1\nnull,nan,x\ndog.n.01,cat.n.01,y\nqzx,bus,z\n"
    done = cli("sim", "--pairs", "-", "-m", "path", "--format", "json", "--db", wordnet_path, stdin=table)
    rows = json.loads(done.stdout)
    assert [row["score"] is None for row in rows] == [False, False, False, True]
    assert (rows[0], rows[2]["score"]) == (
        {"word1": "car", "word2": "bus", "note": "=1+1", "score": 0.5},
        0.2,
    )
    assert "1 of 4" in done.stderr


def test_shown_sql_gives_the_same_score(cli, wordnet, wordnet_path):
    done = cli("sim", "car", "bus", "-m", "lin", "--show-sql", "--format", "json", "--db", wordnet_path)
    assert wordnet.sql(done.stderr).iloc[0, 0] == json.loads(done.stdout)[0]["score"]


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
def test_shown_batches_run_in_a_bare_client(wordnet_path, version):
    shown, words = [], ["car", "qzx", "bus", "cat", "car"]
    with lexdb.open(wordnet_path, on_sql=shown.append) as db:
        pairs = db.word_similarities(pairwise(words), measure="path")
        matrix = db.similarity_matrix(words[:3], measure="path")
    scores, cells = duckdb_clients.run(version, wordnet_path, "\n".join(shown))
    assert [row["score"] for row in scores] == [None, None, *pairs["score"][2:]]
    assert {
        (row["word"], row["other_word"]): row["score"] for row in cells
    } == matrix.stack().dropna().to_dict()


def test_matrix_nearest_and_explain(cli, wordnet_path, tmp_path):
    (tmp_path / "words.txt").write_bytes(b"\xef\xbb\xbfcar\r\n\r\nbus\r\n")
    options = ["-m", "path", "--format", "csv", "--db", wordnet_path]
    assert cli("matrix", tmp_path / "words.txt", *options).stdout == ",car,bus\ncar,1.0,0.5\nbus,0.5,1.0\n"
    assert (
        cli("nearest", "car", "--among", tmp_path / "words.txt", *options).stdout == "word,score\nbus,0.5\n"
    )
    explained = cli("explain", "dog.n.01", "cat.n.01", "--picture", tmp_path / "why.svg", *options).stdout
    assert "dog.n.01 > canine.n.02 > carnivore.n.01 < feline.n.01 < cat.n.01" in explained
    assert "carnivore.n.01" in (tmp_path / "why.svg").read_text()


@pytest.mark.parametrize(
    "arguments",
    [
        ["sim", "car"],
        ["sim", "cat.n.01", "dog.n.01", "--pos", "n"],
        ["sim", "--pairs", "absent.csv"],
        ["matrix", "absent.txt"],
    ],
)
def test_a_mistake_gives_one_line(cli, wordnet_path, arguments):
    done = cli(*arguments, "--db", wordnet_path)
    assert done.exit_code != 0
    assert done.stderr.startswith("Error: ")
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize("measure", [None, "lin"])
def test_one_pair_takes_any_text(wordnet, measure):
    words = ["jack-o'-lantern", "rock 'n' roll", "null", 'a "b"', "a\\", "a\0b", "$text", "[", "", "Dogs"]
    batch = wordnet.word_similarities([(word, "time") for word in words], measure=measure)["score"]
    singly = pd.Series(
        [wordnet.word_similarity(word, "time", measure=measure) for word in words], dtype=float
    )
    assert singly.notna().tolist() == [True] * 3 + [False] * 6 + [True]
    assert singly.equals(batch)


def test_synset_names_are_found_however_they_are_written(wordnet):
    names = ["dog.n.01", "DOG.N.01", "domestic dog.n.01", "dog.n.99"]
    found = wordnet.synset_similarities([(name, "cat.n.01") for name in names], measure="edge")["score"]
    assert found.fillna(-1).tolist() == [4, 4, 4, -1]
    assert wordnet.sql("SELECT synset_similarity(7, 8, measure := 'edge') IS NULL").iloc[0, 0]


def test_a_column_of_measures_checks_the_model_of_those_that_use_one(wordnet):
    query = "SELECT word_similarity('car', 'bus', measure := m, ic := 'none such') FROM unnest(?) AS t (m)"
    assert wordnet.sql(query, [["path", "edge"]]).iloc[:, 0].sum() == 0.5 + 1
    with pytest.raises(lexdb.QueryError, match="Unknown IC model"):
        wordnet.sql(query, [["path", "lin"]])


@pytest.mark.parametrize("option", [{"pos": "n"}, {"senses": "max"}, {"counts": "mine"}])
def test_an_option_that_synsets_lack_is_an_error(wordnet, option):
    with pytest.raises(lexdb.InputError, match="has no option"):
        wordnet.synset_similarity("dog.n.01", "cat.n.01", **option)


@pytest.mark.parametrize("measure", [None, "lin"])
def test_synsets_may_stand_in_a_matrix(wordnet, measure):
    names = ["dog.n.01", "cat.n.01"]
    matrix = wordnet.similarity_matrix([wordnet.synset(names[0])], names, measure=measure)
    assert matrix.to_numpy().tolist() == [
        [1, pytest.approx(wordnet.synset_similarity(*names, measure=measure))]
    ]


def test_a_missing_word_has_no_score_and_a_number_is_an_error(wordnet):
    assert wordnet.word_similarity(float("nan"), "grandmother") is None
    with pytest.raises(lexdb.InputError, match="Expected text"):
        wordnet.word_similarity(7, "grandmother")


def test_k_and_pos_are_taken_as_people_give_them(wordnet):
    among = ["bus", "cat", "oak"]
    every = wordnet.nearest_words("car", None, among=among, measure="path", pos="noun")
    assert sorted(every["word"]) == among
    assert wordnet.nearest_words("car", np.int64(2), among=among, measure="path", pos="n").equals(every[:2])


@pytest.mark.parametrize("measure", ["default", "hso"])
def test_the_ancestor_that_a_reason_names_is_the_one_drawn(wordnet, measure):
    rows = wordnet.sql(
        """SELECT regexp_extract(reason, '(?:meet at|through) ([^;]+)', 1) AS named, subsumer
        FROM (VALUES ('bank', 'interest'), ('cat', 'man'), ('dog', 'fox'), ('oak', 'elm')) AS t (a, b),
            explain_similarity(a, b, measure := ?)
        WHERE named <> '' AND subsumer IS NOT NULL""",
        [measure],
    )
    assert len(rows) >= 3
    assert rows["named"].tolist() == rows["subsumer"].tolist()
