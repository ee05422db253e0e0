"""The default text similarity and its explanation."""

import itertools
import math
import random

import duckdb
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lexdb

SENTENCES = [
    "A man plays a guitar.",
    "Someone is playing an instrument.",
    "The old man kicked the bucket two days ago.",
    "An elderly guy died 3 days ago, not today.",
    "Prices rose by 1,000% in the U.S.",
    "Prices fell in the United States.",
    "She isn't happy with the colour of the take-off.",
    "the the the",
    "",
]
ODD = [
    "",
    " ",
    "?!",
    "the of and",
    "😀😀🎉",
    "Привет, мир",
    "我喜欢猫",
    "مرحبا بالعالم",
    "'; DROP TABLE x; --",
]


@pytest.fixture(scope="module")
def pets(build_once):
    """A lexicon in a language that has no word frequencies, so that every word weighs 1."""
    rows = [("animal", "", "animal"), ("dog", "animal", "dog, hound"), ("cat", "animal", "cat")]
    table = pd.DataFrame(rows, columns=["child", "parent", "words"])
    path = build_once("pets", lambda path: lexdb.load_taxonomy(path, table, "pets", language="und"))
    with lexdb.open(path) as db:
        yield db


@pytest.mark.parametrize(
    ("a", "b", "relation"), [("dog", "hound", "synonym"), ("animal", "cat", "hypernym"), ("dog", "cat", None)]
)
def test_score_by_hand(pets, a, b, relation):
    weights = pets.sql("FROM lx_text_weights").iloc[0]
    matched = 2 + (2 * math.tanh(weights[relation]) if relation else 0)  # zzz twice, then a and b
    exponent = math.exp(weights.exponent + weights.information * math.log((1 + matched) / 6))
    assert pets.text_similarity(f"zzz {a} qqq", f"{b} zzz") == pytest.approx((matched / 5) ** exponent)


@pytest.mark.parametrize(
    ("a", "b", "relation"),
    [
        ("mice", "mouse", "inflection"),
        ("twelve", "12", "number"),
        ("95", "100", "number"),
        ("buy", "purchased", "synonym"),
        ("colour", "color", "synonym"),
        ("destroy", "destruction", "derivation"),
        ("huge", "large", "similar"),
        ("poodle", "dog", "hypernym"),
        ("dog", "animal", "hypernym"),
        ("kennel", "dog", "gloss"),
        ("Gaddafi", "Gadhafi", "spelling"),
        ("died", "kicked the bucket", "synonym"),
    ],
)
def test_relations(wordnet, a, b, relation):
    first = wordnet.explain_texts(a, b).iloc[0]
    assert (first.match, first.relation) == (b.lower(), relation)
    assert first.strength > 0.2


@pytest.mark.parametrize(
    ("text", "nearer", "farther"),
    [
        ("A man bought a car.", "A man purchased an automobile.", "A man painted a fence."),
        ("The door is open.", "The door is open now.", "The door is not open."),
        ("Prices will rise.", "Prices will change.", "Prices will fall."),
        ("She is happy.", "She is cheerful.", "She is unhappy."),
        ("She is unhappy.", "She is not happy.", "She is happy."),
        ("Five dead in a crash", "5 dead in a crash", "90 dead in a crash"),
    ],
)
def test_order(wordnet, text, nearer, farther):
    assert wordnet.text_similarity(text, nearer) > wordnet.text_similarity(text, farther)


def test_symmetric_bounded_and_one_for_equal_texts(wordnet):
    words = " ".join(SENTENCES + ODD).split()
    chance = random.Random(0)
    texts = SENTENCES + ODD + [" ".join(chance.choices(words, k=chance.randint(1, 15))) for _ in range(30)]
    scores = wordnet.text_similarities([(a, b) for a in texts for b in texts])["score"]
    grid = scores.to_numpy().reshape(len(texts), -1)
    assert grid == pytest.approx(grid.T, abs=2e-9)
    assert scores.between(0, 1).all()
    assert (grid.diagonal() == 1).all()


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.text(), st.text("0123456789.,e'% ٣²")), min_size=20, max_size=20))
def test_any_text_has_a_score(pets, pairs):
    pairs += [(b, b[::-1]) for _, b in pairs]
    assert pets.text_similarities(pairs)["score"].between(0, 1).all()


def test_texts_with_little_in_them(wordnet):
    pairs = [("", "a dog"), ("?", "!"), ("😀", "🎉"), ("A DOG!", "a dog"), ("😀 🎉", "🎉😀"), (None, "a dog")]
    scores = wordnet.text_similarities(pairs)["score"]
    assert scores.tolist() == pytest.approx([0, 0, 0, 1, 1, math.nan], nan_ok=True)
    assert wordnet.text_similarity("a dog", None) is None
    assert wordnet.text_similarities([]).empty
    assert 0 < wordnet.text_similarity("我喜欢猫", "我喜欢狗") < 1


def test_long_texts(wordnet):
    words = " ".join(
        wordnet.sql("SELECT definition FROM synsets ORDER BY synset LIMIT 3000").definition
    ).split()
    text, edited, other = (" ".join(words[start : start + 10_000]) for start in (0, 200, 15_000))
    assert 1 > wordnet.text_similarity(text, edited) > wordnet.text_similarity(text, other)
    assert wordnet.text_similarity(other, text) == pytest.approx(wordnet.text_similarity(text, other))
    rows = wordnet.explain_texts(text, other)
    assert rows.weight @ rows.strength == pytest.approx(rows.overlap[0])


@pytest.mark.parametrize(("a", "b"), list(itertools.pairwise(SENTENCES)))
def test_explanation_adds_up(wordnet, a, b):
    rows = wordnet.explain_texts(a, b)
    assert rows.weight.sum() == pytest.approx(1)
    worked = (rows.weight @ rows.strength) ** rows.exponent[0] * rows.penalty[0]
    assert worked == pytest.approx(wordnet.text_similarity(a, b), abs=1e-7)


def test_batches_keep_their_order(wordnet, monkeypatch):
    monkeypatch.setattr("lexdb.text.tables._BYTES", 150)
    frame = pd.DataFrame({"id": range(8), "x": SENTENCES[:-1], "y": SENTENCES[1:]}, index=list("abcdefgh"))
    for method in ("alignment", "conceptual"):
        singly = [
            wordnet.text_similarity(a, b, method=method) for a, b in zip(frame.x[:4], frame.y, strict=False)
        ]
        scored = wordnet.text_similarities(frame, method=method)
        assert scored["score"].tolist()[:4] == singly
        assert scored.drop(columns="score").equals(frame)


@pytest.mark.parametrize(
    ("a", "b"), [("a", "b"), ("b", "a"), ("form", "tokens"), ("name", "word"), ("side", "x")]
)
def test_bare_client_with_columns_named_like_ours(wordnet, wordnet_path, a, b):
    pairs = list(itertools.pairwise(SENTENCES[:4]))
    with duckdb.connect(wordnet_path, read_only=True) as client:
        client.execute(f"CREATE TEMP TABLE senses ({a} VARCHAR, {b} VARCHAR)")
        client.executemany("INSERT INTO senses VALUES (?, ?)", pairs)
        scores = client.execute(f"SELECT text_similarity({a}, {b}) FROM senses ORDER BY rowid").fetchall()
    assert [score for (score,) in scores] == wordnet.text_similarities(pairs)["score"].tolist()


def test_unknown_names_list_the_choices(wordnet):
    with pytest.raises(lexdb.LexdbError, match="Choose from: wordnet"):
        wordnet.text_similarity("a dog", "a cat", lexicon="nope")
    with pytest.raises(lexdb.LexdbError, match="Choose from: alignment, conceptual"):
        wordnet.text_similarity("a dog", "a cat", method="nope")


def test_frequencies_carry_their_licence(wordnet, pets):
    assert "CC BY-SA" in wordnet.sql("FROM lx_text_frequencies").licence[0]
    assert pets.sql("FROM lx_text_frequencies").empty


def test_textsim_command(cli, wordnet, wordnet_path, tmp_path):
    a, b = SENTENCES[:2]
    assert f"{wordnet.text_similarity(a, b):.4f}" in cli("textsim", a, b, "--db", wordnet_path).stdout
    batch = cli("textsim", "--pairs", "-", "--format", "csv", "--db", wordnet_path, stdin=f"a\tb\n{a}\t{b}\n")
    assert float(batch.stdout.split(",")[-1]) == wordnet.text_similarity(a, b)
    explained = cli("textsim", a, "It costs $5 or $6_", "--plot", tmp_path / "why.svg", "--db", wordnet_path)
    assert "guitar" in explained.stdout
    assert "overlap" in explained.stderr
    assert "guitar" in (tmp_path / "why.svg").read_text()
    assert cli("textsim", "--explain", "--pairs", "-", "--db", wordnet_path).exit_code == 2


def test_picture_refuses_what_it_cannot_show(wordnet, tmp_path):
    for a, message in (("", "nothing to draw"), ("dog " * 200, "holds 120 rows")):
        with pytest.raises(lexdb.InputError, match=message):
            wordnet.explain_texts(a, "", plot=tmp_path / "why.png")
