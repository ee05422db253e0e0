"""The combined model as users get it: trained, stored, scored and exported."""

# ruff: noqa: F811  (the imported fixtures)
import math
import shutil

import duckdb_clients
import kenlm
import pytest
from speeches import speeches, speeches_path  # noqa: F401

import lexdb

SELECTORS = ("wordnet", "kl", "train_pp", "random")

RAW = "Mr. Li’s geese flew to New York (U.S.), costing $1,250.50!\r\n\r\n... Did they?\nYes--twice. <s>"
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
        lexdb.load_texts(path, [RAW], name="raw", punctuation=True)
        lexdb.load_texts(path, [RAW], name="lemmas", lemmatize=True, phrases=True)
        lexdb.train_lm(path, corpus="train", name="combined")
        for corpus in ("raw", "lemmas"):
            lexdb.train_lm(path, corpus=corpus, name=corpus, method="kneser_ney", order=2)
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


@pytest.mark.parametrize("name", ["raw", "lemmas"])
def test_text_is_cut_as_its_corpus_was(db, name):
    [sentences] = db.sql("SELECT corpus_tokens(?, corpus := ?) AS s", [RAW, name])["s"]
    rows = db.lm_word_scores(RAW, model=name)
    assert list(rows["word"]) == [word for sentence in sentences for word in (*sentence, "</s>")]
    assert rows["known"].all()


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
def test_a_bare_client_gives_the_same_answers(db, version):
    queries = [
        "SELECT word, lm_probability('and', word) AS p, lm_score(word) AS score FROM mine ORDER BY word",
        "SELECT next.* FROM mine, lm_next_words(word, k := 2) AS next ORDER BY ALL",
        "SELECT perplexity FROM lm_perplexity((SELECT list(word) FROM mine))",
        "SELECT lm_probability(word, 'the', model := 'plain') AS p FROM mine ORDER BY word",
        "SELECT next.* FROM mine AS renamed (text), lm_next_words(text, k := 2) AS next ORDER BY ALL",
        "SELECT scored.* FROM mine AS renamed (text), lm_word_scores(text) AS scored ORDER BY ALL",
        "FROM lm_word_scores('the drought ended')",
        "SELECT sentence_coherence(word || ' and wheat') AS score FROM mine ORDER BY word",
        "FROM simple_good_turing([1, 2, 4], [9, 3, 1])",
        *(f"FROM proxies('blizzard', selector := '{selector}')" for selector in SELECTORS),
    ]
    queries = [
        f"WITH mine(word) AS (VALUES ('drought'), ('the farms'), ('ship')) {query};" for query in queries
    ]
    for query, rows in zip(queries, duckdb_clients.run(version, db.path, "\n".join(queries)), strict=True):
        expected = db.sql(query).to_dict("records")
        assert expected and rows == [pytest.approx(row) for row in expected], query


@pytest.mark.parametrize("model", ["combined", "plain"])
def test_the_likeliest_words_are_the_first_of_all(db, model):
    """`lm_next_words` scores only some words, and `lm_probability` each that it is given."""
    found, expected = (
        db.sql(f"FROM unnest($contexts) AS mine(context), {rows} ORDER BY context, p DESC, word", values)
        for values in [{"contexts": ["", "the drought", "of qwzx", "the world"], "model": model}]
        for rows in (
            "lm_next_words(context, k := 40, model := $model) AS next(word, p)",
            """(SELECT word, lm_probability(word, context, model := $model) AS p
                FROM lx_lm_vocabulary SEMI JOIN lx_lm_model($model) USING (model_id)
                QUALIFY row_number() OVER (ORDER BY p DESC, word) <= 40)""",
        )
    )
    assert list(found["word"]) == list(expected["word"])
