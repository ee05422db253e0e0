"""The combined model as users get it: trained, stored, scored and exported."""

# ruff: noqa: F811  (the imported fixtures)
import math
import shutil

import kenlm
import pytest
from speeches import speeches, speeches_path  # noqa: F401

import lexdb

CONTEXTS = ["", "<s>", "the", "the drought", "drought", "qwzx farms", "<s> tariffs", "of qwzx", "the world"]


@pytest.fixture(scope="module")
def held_out(speeches):
    """The sentences of every sixth speech, and the other speeches."""
    rows = speeches.sql("""
        WITH running AS (
            SELECT * EXCLUDE (corpus_id), unnest(tokens) AS word_id, generate_subscripts(tokens, 1) AS place
            FROM lx_sentences WHERE corpus_id = lx_corpus_id('speeches')
        )
        SELECT document_id, string_agg(word, ' ' ORDER BY place) AS text
        FROM running JOIN lx_words USING (word_id) WHERE corpus_id = lx_corpus_id('speeches')
        GROUP BY document_id, sentence_id ORDER BY sentence_id
    """)
    testing = rows["document_id"] % 6 == 0
    return list(rows["text"][testing]), list(rows[~testing].groupby("document_id")["text"].agg("\n".join))


@pytest.fixture(scope="module")
def db(build_once, speeches_path, held_out):
    def make(path):
        shutil.copy(speeches_path, path)
        lexdb.load_texts(path, held_out[1], name="train", tokenized=True)
        lexdb.load_texts(path, ["the cat sat\nthe dog sat\nthe cat ran\na dog"], name="tiny", tokenized=True)
        lexdb.load_texts(path, ["of"], name="word", tokenized=True)
        lexdb.train_lm(path, corpus="train", name="combined")
        lexdb.train_lm(path, corpus="train", name="plain", method="kneser_ney")
        lexdb.train_lm(path, corpus="weather", name="weather", order=2)
        lexdb.train_lm(path, corpus="tiny", name="tiny")
        lexdb.train_lm(path, corpus="word", name="word")

    with lexdb.open(build_once("combined", make)) as db:
        yield db


@pytest.mark.parametrize(
    ("model", "context"),
    [
        *(("combined", each) for each in CONTEXTS),
        ("weather", "a blizzard"),
        ("tiny", "the cat"),
        ("tiny", "dog"),
        ("word", "of"),
    ],
)
def test_every_distribution_sums_to_one(db, model, context):
    probabilities = db.lm_next_words(context, k=None, model=model)["probability"]
    assert probabilities.sum() == pytest.approx(1, abs=1e-9)
    assert probabilities.min() > 0


def test_a_rare_noun_borrows_from_the_nouns_like_it(db):
    rows = db.sql("FROM lm_proxies WHERE model = 'weather' AND noun = 'blizzard' ORDER BY share DESC")
    assert rows["proxy"][0] == "storm"
    assert rows["share"].sum() == pytest.approx(1)
    # Neither word ever follows `blizzard`. The second is the commoner, but only the first follows `storm`.
    assert db.lm_probability("passed", "blizzard", model="weather") > db.lm_probability(
        "stopped", "blizzard", model="weather"
    )


def test_it_beats_kneser_ney_on_other_documents_and_only_after_nouns(db, held_out):
    combined, plain = (
        db.lm_perplexity(held_out[0], model=model).perplexity for model in ("combined", "plain")
    )
    assert combined < 0.98 * plain
    assert db.lm_probability("world", "of the") == pytest.approx(
        db.lm_probability("world", "of the", model="plain")
    )


def test_the_arpa_file_is_normalised_and_keeps_most_of_the_gain(db, held_out, tmp_path):
    summary = db.export_arpa(tmp_path / "combined.arpa")
    pruned = kenlm.Model(str(tmp_path / "combined.arpa"))
    vocabulary = list(db.lm_next_words(k=None)["word"])
    for context in CONTEXTS:
        state = kenlm.State()
        pruned.NullContextWrite(state)
        for word in context.split():
            before, state = state, kenlm.State()
            pruned.BaseScore(before, word, state)
        assert sum(
            10 ** pruned.BaseScore(state, word, kenlm.State()) for word in vocabulary
        ) == pytest.approx(1, abs=1e-5)

    exact, plain = (db.lm_scores(held_out[0], model=model)["score"].sum() for model in ("combined", "plain"))
    assert (exact + plain) / 2 < sum(map(pruned.score, held_out[0])) * math.log(10) < exact
    assert 0 < summary.loss_percent < db.export_arpa(tmp_path / "small.arpa", threshold=0.1).loss_percent


def test_a_model_with_no_nouns_exports_without_loss(db, tmp_path):
    assert db.export_arpa(tmp_path / "word.arpa", model="word").loss_percent == 0
    assert kenlm.Model(str(tmp_path / "word.arpa")).score("of") * math.log(10) == pytest.approx(
        db.lm_score("of", model="word"), rel=1e-5
    )
