import math
import shutil

import pandas as pd
import pytest
from scipy.stats import chi2_contingency

import lexdb

TEXTS = [
    "They see the polar bears.  The big bear sees a fox and the bear. They see the bank in the river water.",
    "They bear the loan. The bank gives money. They see the big bear. They give up the bank's money.",
]


@pytest.fixture(scope="module")
def tagged_path(build_once, tagger_path):
    def make(path):
        shutil.copy(tagger_path, path)
        lexdb.load_texts(path, pd.DataFrame({"text": TEXTS, "topic": ["wild", "money"]}), name="tales")
        lexdb.load_texts(path, TEXTS[:1], name="plain")
        lexdb.tag_corpus(path, "tales")

    return build_once("tagged", make)


@pytest.fixture(scope="module")
def tagged(tagged_path):
    with lexdb.open(tagged_path) as db:
        yield db


def stored(path, corpus="tales"):
    with lexdb.open(path) as db:
        return db.sql(f"""
            SELECT word, lemma, pos, synset, confidence, written || space AS text, form_id
            FROM lx_tokens JOIN lx_corpus_forms USING (corpus_id, form_id) JOIN lx_corpora USING (corpus_id)
            WHERE name = '{corpus}' ORDER BY position""")


def test_a_corpus_gets_the_tags_of_its_texts(tagged, tagged_path, cli):
    rows, wanted = stored(tagged_path), pd.concat(map(tagged.tag_text, TEXTS), ignore_index=True)
    pd.testing.assert_frame_equal(rows.loc[:, :"synset"], wanted.loc[:, "word":"synset"])
    assert list(rows["confidence"].fillna(0)) == pytest.approx(
        list(100 * wanted["confidence"].fillna(0)), abs=0.51
    )
    assert "".join(rows["text"]) == "".join(TEXTS)
    assert cli("check", "--db", tagged_path).exit_code == 0


def test_tagging_again_on_a_cluster_changes_nothing(tagged_path, tmp_path, cli):
    from distributed import LocalCluster

    path = shutil.copy(tagged_path, tmp_path / "again.duckdb")
    with LocalCluster(
        n_workers=1, processes=False, protocol="tcp://", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        done = cli("tag", "--corpus", "tales", "--cluster", cluster.scheduler_address, "--db", path)
    assert done.exit_code == 0, done.stderr
    pd.testing.assert_frame_equal(stored(path), stored(tagged_path))


def test_batches_do_not_change_the_tags(own):
    lexdb.load_texts(own, TEXTS * 4, name="tales")
    lexdb.tag_corpus(own, shard_words=100)
    rows = stored(own)
    assert rows[: len(rows) // 4].to_numpy(str).tolist() * 4 == rows.to_numpy(str).tolist()


def test_a_sources_tags_are_kept(own, tmp_path):
    lines = [f"{n}\t{word}\t_\t{pos}" + "\t_" * 6 for n, word, pos in [(1, "the", "_"), (2, "bear", "VERB")]]
    (tmp_path / "a.conllu").write_text("\n".join(lines) + "\n\n")
    lexdb.load_corpus(own, tmp_path / "a.conllu", name="tales")
    lexdb.tag_corpus(own)
    assert stored(own)[["pos", "synset"]].fillna("").to_numpy().tolist() == [
        ["DET", ""],
        ["VERB", "bear.v.01"],
    ]


def counts(rows):
    return dict(zip(rows["concept"], rows["count"], strict=True))


def test_frequencies_by_synset_file_and_hierarchy(tagged):
    plain, rolled = (
        counts(tagged.sense_frequencies(by=by, pos="noun", k=None)) for by in ("synset", "hypernym")
    )
    assert [plain[name] for name in ("bear.n.01", "polar_bear.n.01", "fox.n.01")] == [3, 1, 1]
    assert rolled == plain | {"bear.n.01": 4, "animal.n.01": 5}
    [row] = tagged.sense_frequencies(by="lexfile", pos="n", within="topic=wild", k=1).to_dict("records")
    assert row == {
        "concept": "noun.animal",
        "count": 4,
        "per_million": 1e6 * 4 / 22,
        "lemmas": "bear, fox, polar bear",
    }
    assert "bank.n.01" not in counts(tagged.sense_frequencies(min_confidence=1, k=None))


def test_key_concepts_equal_scipys_g_test(tagged):
    rows = tagged.key_concepts(within="topic=wild", by="hypernym", k=None).set_index("concept")
    g = chi2_contingency([[4, 22 - 4], [1, 19 - 1]], correction=False, lambda_="log-likelihood").statistic
    assert rows.loc["animal.n.01", :"log_ratio"].tolist() == pytest.approx([g, 4, 1, math.log2(4 / 22 * 19)])
    assert "money.n.01" not in rows.index


def test_a_words_profile(tagged, tagged_path, cli):
    senses = tagged.word_senses("Bear", k=1)
    assert senses[["synset", "count", "share"]].to_numpy().tolist() == [
        ["bear.n.01", 3, 0.75],
        ["bear.v.01", 1, 0.25],
    ]
    assert list(senses["examples"][0]) == ["The big bear sees a fox and the bear."]
    assert tagged.word_senses("sees")["synset"].tolist() == ["see.v.01"]
    sketch = tagged.word_sketch("bear", min_count=1)
    assert sketch.loc[:, :"count"].to_numpy().tolist() == [
        ["n", "and_or", "fox", 1],
        ["n", "modifier", "big", 2],
        ["n", "object_of", "see", 1],
        ["n", "subject_of", "see", 1],
        ["v", "object", "loan", 1],
    ]
    assert sketch["log_dice"][1] == pytest.approx(14 + math.log2(2 * 2 / (3 + 2)))
    shown = cli("show", "bear", "--corpus", "tales", "--db", tagged_path).stdout
    assert "bear.n.01  3 (75%)" in shown and "modifier: big 2" in shown


def test_a_corpus_gives_sense_frequencies(tagged_path, tmp_path, cli):
    path = shutil.copy(tagged_path, tmp_path / "counts.duckdb")
    assert cli("load", "senses", "--corpus", "tales", "--name", "mine", "--db", path).exit_code == 0
    with lexdb.open(path) as db:
        found = db.sql("SELECT probability FROM word_synsets('bank', counts := 'mine')")["probability"]
    assert found.tolist() == pytest.approx([(2 + 1) / 5, (1 + 1) / 5])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("sense_frequencies('plain')", "lexdb tag --corpus plain"),
        ("word_senses('bear', corpus := 'plain')", "lexdb tag --corpus plain"),
        ("word_sketch('bear', corpus := 'plain')", "lexdb tag --corpus plain"),
        ("key_concepts('tales', reference := 'plain')", "lexdb tag --corpus plain"),
        ("key_concepts('tales')", "Nothing is left"),
        ("sense_frequencies(by := 'word')", "synset, lexfile, hypernym"),
        ("sense_frequencies(min_confidence := 50)", "from 0 to 1"),
    ],
)
def test_errors(tagged, call, message):
    with pytest.raises(lexdb.LexdbError, match=message):
        tagged.sql(f"FROM {call}")


def test_queries_read_the_senses(tagged):
    hits = tagged.sql("""FROM concordance('[isa="bear.n.01"]', corpus := 'tales')""")
    assert hits["word"].tolist() == ["polar bears", "bear", "bear", "bear"]
