"""Tokenisers, word keys, phrases, function words and parts of speech, in a file with nothing loaded."""

import pytest

import lexdb
from lexdb.words.spelling import PARTS_OF_SPEECH, word_key


@pytest.fixture(scope="module")
def db(empty_path):
    with lexdb.open(empty_path) as database:
        yield database


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("She can’t, won't and doesn't.", "she can not will not and does not"),
        ("The U.S. paid $1,250.50 on Ann's 3rd", "the us paid $ 1250.50 on ann 3rd"),
        ("Café, cafe\u0301 e-mail", "cafe cafe e mail"),
        ("猫が好き👍 किताब", "猫 が 好 き 👍 किताब"),
    ],
)
def test_normalised_words(db, text, words):
    assert db.session.value("lx_normalised_words", text) == words.split()


def test_plain_words(db):
    text = "My Mother‑in-law's ice_cream, cafe\u0301 किताब B12"
    assert db.session.value("lx_spaced_words", text) == " my mother in law s ice cream café किताब b12 "
    whole = db.session.value("lx_plain_words", text, lx_compounds=True)
    assert whole == ["my", "mother-in-law", "s", "ice_cream", "café", "किताब", "b12"]


@pytest.mark.parametrize(
    ("chunk", "words"),
    [
        ("(Can’t)", "can't"),
        ("U.S.-made,", "u.s.-made"),
        ("$1,250.50", "1,250.50"),
        ("<ann@example.org>", "ann@example.org"),
        ("猫。狗", "猫 </s> 狗"),
    ],
)
def test_words_of_a_corpus(db, chunk, words):
    assert db.session.value("lx_chunk_words", chunk, False, True, False) == words.split()


@pytest.mark.parametrize("typed", ["co\u00adoperate", "\ufeffCooperate", "COOPERATE!"])
def test_every_tokeniser_ignores_what_cannot_be_seen(db, typed):
    assert db.session.value("lx_plain_words", typed) == ["cooperate"]
    assert db.session.value("lx_normalised_words", typed) == ["cooperate"]
    assert db.session.value("lx_chunk_words", typed, False, True, False) == ["cooperate"]


@pytest.mark.parametrize("word", ["Dog", " Ice  Cream ", "\tA.B-c_'", "", "CAFE\u0301 noir"])
def test_python_has_the_same_word_key(db, word):
    assert word_key(word, lambda: db.session) == db.session.value("lx_word_key", word)


def test_the_longest_earliest_phrase_is_joined(db):
    joined = db.sql("""
        WITH stream (word, position) AS (FROM unnest(['New', 'York', 'City', 'hall', 'x']) WITH ORDINALITY),
        known (phrase) AS (VALUES ('new_york'), ('new_york_city'), ('city_hall'))
        FROM lx_join_phrases('stream', 'known') ORDER BY position
    """)
    assert joined["word"].tolist() == ["New_York_City", "hall", "x"]


def test_function_words_need_no_lexicon(db):
    words = db.sql("FROM lx_function_words")["word"]
    assert words.is_unique
    assert {"the", "n't", "whom"} <= set(words)
    assert not {"", "dog"} & set(words)


def test_parts_of_speech(db):
    spellings = {name: letter for letter, name in PARTS_OF_SPEECH.items()}
    for spelling, letter in (spellings | {"NNS": "n", "AUX": "v", "s": "a", "ADV": "r", None: None}).items():
        assert db.session.value("lx_wanted_pos", spelling) == letter
    with pytest.raises(lexdb.QueryError, match="Choose from: n, v, a, r"):
        db.session.value("lx_wanted_pos", "thing")
