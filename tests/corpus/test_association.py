"""Tables and lists of associated words, against brute force."""

import math
import shutil
from itertools import combinations, permutations, product

import duckdb
import duckdb_clients
import numpy as np
import pandas as pd
import pytest
from corpus_oracle import REFERENCES, expected, random_documents, sentences_of, table_maker, yule_q
from scipy import sparse

import lexdb

DOCUMENTS = random_documents(7, words=25)
WORDS = sorted(set(sentences_of(sentences_of(DOCUMENTS))))
CONTEXTS = ["sentence", "document", "window", "adjacent", "distance2"]


@pytest.fixture(scope="module")
def db(empty_path, tmp_path_factory):
    path = shutil.copy(empty_path, tmp_path_factory.mktemp("association") / "test.duckdb")
    lexdb.load_texts(path, DOCUMENTS, name="random", tokenized=True)
    lexdb.load_texts(path, ["X x x x"], name="xs")
    lexdb.load_texts(path, ["W0 W0 W0 W0 W0 W0 w1 odd odd odd."], name="odd", fold_case=False)
    with lexdb.open(path) as opened:
        yield opened


@pytest.mark.parametrize("measure", REFERENCES)
def test_every_measure_ranks_attraction_first(db, measure):
    [best] = db.collocates("w3", measure=measure, k=1).itertuples()
    assert best.score == pytest.approx(db.association("w3", best.collocate, measure=measure))
    assert best.count > best.expected or measure in {"dice", "log_dice", "jaccard"}


def test_adjacent_margins_come_from_the_pairs(db):
    assert list(db.contingency("x", "X", corpus="xs", context="adjacent").values()) == [
        3,
        0,
        0,
        0,
        3,
        0,
        0,
        0,
    ]


@pytest.mark.parametrize("context", CONTEXTS)
def test_every_route_gives_the_brute_force_table(db, context):
    table, where = table_maker(DOCUMENTS, context, width=3), {"context": context, "width": 3}
    tables = {pair: table(*pair) for pair in product(WORDS, repeat=2)}
    wanted = {pair: pytest.approx(yule_q(*cells)) for pair, cells in tables.items()}
    counts_places = context not in {"sentence", "document"}
    plain = lambda score: None if math.isnan(score) else score  # noqa: E731

    batch = db.associations(list(tables), **where)
    assert {(a, b): plain(score) for a, b, score in batch.to_numpy()} == wanted
    assert tuple(db.contingency("w5", "w2", **where).values())[:4] == tables["w5", "w2"]

    everything = {"measure": "yule_q", "k": None, "min_expected": 0, **where}
    top = db.top_pairs(min_count=0, **everything)
    assert (
        len(top)
        == len(list((permutations if context in {"adjacent", "distance2"} else combinations)(WORDS, 2)))
        + len(WORDS) * counts_places
    )
    assert all(plain(row.score) == wanted[row.word1, row.word2] for row in top.itertuples())
    assert top.score.dropna().is_monotonic_decreasing

    near = db.collocates("w5", min_count=1, **everything)
    met = {("w5", word) for word in WORDS if (word != "w5" or counts_places) and tables["w5", word][0]}
    assert {("w5", word) for word in near.collocate[near.side != "before"]} == met
    for row in near.itertuples():
        pair = (row.collocate, "w5") if row.side == "before" else ("w5", row.collocate)
        assert (row.count, plain(row.score)) == (tables[pair][0], wanted[pair])

    matrix, words = db.cooccurrence_matrix(**where)
    assert matrix.toarray().tolist() == [[tables[a, b][0] * (a != b) for b in words] for a in words]


def test_pairs_are_filtered_by_expected_count(db):
    table = table_maker(DOCUMENTS, "sentence")
    wanted = {frozenset(pair) for pair in combinations(WORDS, 2) if expected(*table(*pair)) >= 2}
    found = db.top_pairs(k=None, min_count=0, min_expected=2)
    assert set(map(frozenset, zip(found.word1, found.word2, strict=True))) == wanted
    by_default = db.top_pairs(measure="pmi", k=None)
    assert by_default["count"].min() >= 3
    assert by_default.expected.min() >= 1


@pytest.mark.parametrize("measure", REFERENCES)
def test_a_short_list_with_min_count_0_begins_the_whole_one(db, measure):
    options = {"measure": measure, "context": "adjacent", "min_count": 0, "min_expected": 0}
    whole = db.top_pairs(k=None, **options)
    attracting = int((whole["count"] > whole.expected).sum())
    assert 0 < attracting < (whole["count"] > 0).sum() < len(whole)
    for k in (attracting, attracting + 30):
        assert db.top_pairs(k=k, **options).equals(whole.head(k))


def test_too_many_pairs_that_never_meet_are_refused(path):
    lexdb.load_texts(path, [[[f"w{number}"] for number in range(15_000)]], name="wide", tokenized=True)
    with lexdb.open(path) as wide, pytest.raises(lexdb.QueryError, match="over 100 million pairs"):
        wide.top_pairs(min_count=0)


def test_k_is_any_whole_number_or_none(db):
    for ask in (
        lambda k: db.collocates("w0", k=k),
        lambda k: db.top_pairs(k=k),
        lambda k: db.keywords("random", "xs", k=k),
        lambda k: db.concordance("w0", k=k),
        lambda k: db.word_frequencies(k=k),
        lambda k: db.ngrams(np.int32(2), k=k),
    ):
        assert len(ask(None)) > 2
        assert ask(np.int64(2)).equals(ask(None).head(2))
        with pytest.raises(lexdb.QueryError, match="from 0 up"):
            ask(-1)


def test_the_batch_macro_keeps_every_row_in_order(db):
    pairs = pd.DataFrame({"b": ["w1", "absent", None, "w1"], "a": ["w0", "w0", "w2", "w0"]})
    found = db.sql("FROM associations('mine', measure := 'dice')", tables={"mine": pairs})
    assert list(found.columns) == ["pair", "a", "b", "score"]
    assert found.pair.tolist() == [1, 2, 3, 4]
    dice = pytest.approx(REFERENCES["dice"](*table_maker(DOCUMENTS, "sentence")("w0", "w1")))
    assert found.score.fillna(-1).tolist() == [dice, -1, -1, dice]


@pytest.mark.parametrize("cells", ["-1, 2, 3, 4", "0.5, 2, 3, 4"])
def test_cells_are_counts(db, cells):
    with pytest.raises(lexdb.QueryError, match="whole numbers"):
        db.sql(f"SELECT association_score('yule_q', {cells})")
    assert db.sql("SELECT association_score('ppmi', 1, 2, 3, NULL)").isna().all(axis=None)


@pytest.mark.parametrize(
    "call",
    [
        *("SELECT yule_q('a', 'b')", "SELECT association('a', 'b')", "SELECT corpus_tokens('a')"),
        *("FROM contingency('a', 'b')", "FROM collocates('a')", "FROM top_pairs()", "FROM concordance('a')"),
        "FROM keywords('a', 'b')",
    ],
)
def test_a_file_with_no_corpus_says_so(empty_path, call):
    with lexdb.open(empty_path) as empty, pytest.raises(lexdb.QueryError, match="has none yet"):
        empty.sql(call)


def test_unknown_words_have_no_score(db):
    assert db.yule_q("w0", "absent") is db.yule_q("W0", "w1") is db.yule_q("<s>", "w1") is None
    assert db.contingency("absent", "w0") is None
    assert db.associations([("w0", "absent"), (None, "w0"), ("w0", "w1")]).score.isna().tolist() == [
        True,
        True,
        False,
    ]
    assert db.collocates("absent").empty


@pytest.mark.parametrize(
    ("option", "choice"),
    [("measure", "log_dice"), ("corpus", "random"), ("context", "window"), ("width", "100")],
)
def test_a_wrong_option_lists_the_choices(db, option, choice):
    wrong = {option: 0 if option == "width" else "x'); --"}
    for ask in (
        lambda: db.association("absent", "w1", **wrong),
        lambda: db.associations([("absent", "w1")], **wrong),
        lambda: db.collocates("absent", **wrong),
        lambda: db.top_pairs(**wrong),
    ):
        with pytest.raises(lexdb.QueryError, match=choice):
            ask()


def test_a_bare_client_with_tables_named_like_ours(db):
    table = table_maker(DOCUMENTS, "sentence")
    with duckdb.connect(db.path, read_only=True) as client:
        client.execute("CREATE TEMP TABLE ngrams AS FROM (VALUES ('w0', 'w7'), ('w9', 'w3')) AS t (word, a)")
        query = """SELECT word, a, yule_q(a, word), association(word, ngrams.a, corpus := name)
            FROM ngrams, (SELECT 'random' AS name)"""
        for first, second, q, same in client.execute(query).fetchall():
            assert q == same == pytest.approx(yule_q(*table(first, second)))
        query = "SELECT word, a, o11, o12, o21, o22 FROM ngrams, contingency(word, a)"
        assert [row[2:] == table(*row[:2]) for row in client.execute(query).fetchall()] == [True, True]
        query = "SELECT t.word, c.collocate FROM ngrams AS t, collocates(word, k := 1) AS c ORDER BY 1"
        assert client.execute(query).fetchall() == [
            (word, db.collocates(word).collocate[0]) for word in ("w0", "w9")
        ]


def test_keywords_compare_rates(db):
    words = sentences_of(sentences_of(DOCUMENTS))
    found = db.keywords("odd", "random")
    assert found.word.tolist() == ["W0", "odd"]
    assert found.score[1] == pytest.approx(REFERENCES["log_likelihood"](3, 0, 7, len(words)))
    assert found.log_ratio[1] == pytest.approx(math.log2(0.3 / (0.5 / len(words))))


def test_keywords_fold_case_if_either_corpus_does(db):
    assert db.keywords("odd", "xs").word.tolist() == ["w0", "odd"]


def test_concordance_lists_each_occurrence_in_order(db):
    wanted = [
        [" ".join(words[max(place - 2, 0) : place]), "w9", " ".join(words[place + 1 : place + 3]), number]
        for number, words in enumerate(sentences_of(DOCUMENTS))
        for place, word in enumerate(words)
        if word == "w9" and "w1" in words
    ]
    assert (
        db.concordance("w9", "w1", k=None, width=2)[["before", "word", "after", "sentence"]]
        .to_numpy()
        .tolist()
        == wanted
    )
    assert db.concordance("w9", "w1", k=2, width=2).sentence.tolist() == [each[-1] for each in wanted[:2]]


def test_matrix_of_chosen_words_keeps_their_order(db):
    matrix, words = db.cooccurrence_matrix(["w4", "absent", "w1"], measure="dice")
    dice = db.association("w1", "w4", measure="dice")
    assert words == ["w4", "absent", "w1"]
    np.testing.assert_allclose(matrix.toarray(), [[0, 0, dice], [0, 0, 0], [dice, 0, 0]])


def test_commands_give_the_answers_of_the_api(db, cli, tmp_path):
    def rows(*arguments, **how):
        cli(*arguments, "--db", db.path, "-o", tmp_path / "rows.parquet", **how)
        return pd.read_parquet(tmp_path / "rows.parquet")

    assert rows("assoc", "w0", "w1").score[0] == db.yule_q("w0", "w1")
    assert rows("assoc", "--pairs", "-", stdin="w0\tw1\nw2\tw3\n").score[1] == db.yule_q("w2", "w3")
    assert rows("collocates", "w0").equals(db.collocates("w0").drop(columns="side"))
    assert rows("top-pairs", "-k", 0, "--measure", "phi").equals(db.top_pairs(k=None, measure="phi"))
    assert rows("keywords", "odd", "random").equals(db.keywords("odd", "random"))
    assert rows("concordance", "w0").equals(db.concordance("w0").iloc[:, :6])
    assert rows("contingency", "w0", "w1").observed.sum() == len(sentences_of(DOCUMENTS))
    assert "does not occur" in cli("collocates", "absent", "--db", db.path).output
    cli("export", "cooccurrences", tmp_path / "m.npz", "--db", db.path)
    matrix, words = db.cooccurrence_matrix()
    assert (sparse.load_npz(tmp_path / "m.npz") != matrix).nnz == 0
    assert (tmp_path / "m.npz.words").read_text().split() == words


def test_part_of_speech_needs_a_lexicon(db):
    with pytest.raises(lexdb.QueryError, match="no lexicon"):
        db.top_pairs(pos="n")


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
def test_old_and_new_clients_agree_row_by_row(db, version):
    pairs = list(combinations(WORDS[:6], 2))
    table = table_maker(DOCUMENTS, "sentence")
    query = f"""
        SELECT yule_q(a, b) AS q, association(a, b, measure := 'fisher') AS p,
            corpus_tokens(a)[1][1] AS token, (SELECT count(*) FROM collocates(a, k := 2)) AS collocates
        FROM (VALUES {", ".join(map(str, pairs))}) AS pairs (a, b) ORDER BY a, b;"""
    [rows] = duckdb_clients.run(version, db.path, query)
    for pair, row in zip(pairs, rows, strict=True):
        wanted = [pytest.approx(REFERENCES[measure](*table(*pair))) for measure in ("yule_q", "fisher")]
        assert list(row.values()) == [*wanted, pair[0], 2]
