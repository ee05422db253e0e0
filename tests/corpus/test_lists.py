"""Lists for a part of a corpus, for a query, and by lemma or tag, against a reload or a count by hand."""

import math
import shutil
from collections import Counter

import pandas as pd
import pytest
from corpus_oracle import REFERENCES, random_documents, sentences_of

import lexdb

DOCUMENTS = random_documents(11, words=12)
PART = [each for number, each in enumerate(DOCUMENTS) if number % 3 == 0]
REST = [each for number, each in enumerate(DOCUMENTS) if number % 3]
TAGGED = [
    "lasting/last/ADJ peace/peace/NOUN lasts/last/VERB",
    "a/a/DET lasting/last/ADJ ,/,/PUNCT just/just/ADJ peace/peace/NOUN",
    "peace/peace/NOUN is/be/AUX lasting/last/VERB",
]


def text_of(document):
    return "\n".join(map(" ".join, document))


@pytest.fixture(scope="module")
def db(empty_path, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    path = shutil.copy(empty_path, folder / "test.duckdb")
    table = pd.DataFrame({"text": map(text_of, DOCUMENTS), "third": [n % 3 for n in range(len(DOCUMENTS))]})
    lexdb.load_texts(path, table, name="all", tokenized=True)
    lexdb.load_texts(path, PART, name="part", tokenized=True)
    (folder / "tagged.conllu").write_text(
        "".join(
            "".join(f"{n}\t{each}{'/_' * 6}\n" for n, each in enumerate(line.split(), 1)).replace("/", "\t")
            + "\n"
            for line in TAGGED
        )
    )
    lexdb.load_corpus(path, folder / "tagged.conllu", name="tagged", punctuation=False)
    text = (
        "Human rights law, human rights. Human rights law of the sea. The law of the sea. Bye bye bye, bye."
    )
    lexdb.load_texts(path, [text], name="law")
    with lexdb.open(path) as opened:
        yield opened


def assert_same(found, wanted):
    """The same rows, whichever of two words with equal counts is taken to be the commoner."""
    found, wanted = (each.round(9).sort_values(list(each), ignore_index=True) for each in (found, wanted))
    assert len(found) > 0
    pd.testing.assert_frame_equal(found, wanted)


@pytest.mark.parametrize("context", ["sentence", "document", "window", "adjacent", "distance2"])
def test_a_part_associates_as_if_it_were_loaded_alone(db, context):
    where = {"context": context, "width": 2, "measure": "log_dice" if context == "window" else "yule_q"}
    everything = where | {"k": None, "min_count": 1, "min_expected": 0}
    pairs = [(f"w{a}", f"w{b}") for a in range(13) for b in range(13)]
    assert_same(
        db.associations(pairs, within="third=0", **where), db.associations(pairs, corpus="part", **where)
    )
    alone = db.collocates("w2", corpus="part", **everything)
    assert_same(db.collocates("w2", within="third=0", **everything), alone)
    assert_same(db.collocates('"w[2]"', corpus="part", **everything), alone)
    assert_same(
        *(
            db.top_pairs(**everything, **how).iloc[:, 2:]
            for how in ({"within": "third=0"}, {"corpus": "part"})
        )
    )


def test_a_part_is_counted_as_if_it_were_loaded_alone(db):
    assert db.word_frequencies(within="third=0").equals(db.word_frequencies(corpus="part"))
    for n in (1, 2, 3):
        assert db.ngrams(n, within="third=0", k=None).equals(db.ngrams(n, corpus="part", k=None))
    assert db.yule_q("w1", "w4", within="third=0") == pytest.approx(db.yule_q("w1", "w4", corpus="part"))
    assert db.yule_q("w1", "w4", within="third=7") is None
    words = ["w3", "w1", "w2"]
    assert (
        db.cooccurrence_matrix(words, within="third=0")[0] != db.cooccurrence_matrix(words, corpus="part")[0]
    ).nnz == 0


def test_ngrams_longer_than_those_stored_and_without_stop_words(db):
    runs = [words[start : start + 5] for words in sentences_of(DOCUMENTS) for start in range(len(words) - 4)]
    wanted = Counter(" ".join(run) for run in runs if not {run[0], run[-1]} & {"w0", "w2"})
    assert dict(db.ngrams(5, k=None, stop_words={"W0", "w2"}).to_numpy()) == wanted
    assert "of" not in db.word_frequencies(corpus="law", stop_words="english").word.tolist()
    with pytest.raises(lexdb.QueryError, match="'english' or a list"):
        db.word_frequencies(stop_words="french")


def test_collocates_of_a_phrase_with_uneven_spans(db):
    near, margins = Counter(), Counter()
    for words in sentences_of(DOCUMENTS):
        for place, word in enumerate(words):
            margins[word] += min(place, 1) + min(len(words) - place - 1, 3)
            if words[place : place + 2] == ["w0", "w1"]:
                near.update(words[max(place - 3, 0) : place] + words[place + 2 : place + 3])
    found = db.collocates("w0 w1", left=3, right=1, min_count=1, k=None).set_index("collocate")
    assert found["count"].to_dict() == near
    assert found.expected["w2"] == pytest.approx(near.total() * margins["w2"] / margins.total())
    with pytest.raises(lexdb.QueryError, match="for the context window"):
        db.collocates("w0", left=2, context="document")


def test_log_dice_in_a_window_is_rychlys(db):
    counts = Counter(sentences_of(sentences_of(DOCUMENTS)))
    [row] = db.collocates("w3", context="window", measure="log_dice", k=1).itertuples()
    wanted = pytest.approx(14 + math.log2(2 * row.count / (counts["w3"] + counts[row.collocate])))
    assert row.score == wanted
    assert db.association("w3", row.collocate, context="window", measure="log_dice") == wanted


def test_each_token_has_its_own_tag(db):
    def near(**options):
        rows = db.collocates("peace", corpus="tagged", min_count=1, **options)
        return dict(zip(rows.collocate, rows["count"], strict=True))

    assert near(pos="a", width=2, context="window") == {"lasting": 2, "just": 1}
    assert near(pos="v", by="lemma") == {"last": 2, "be": 1}
    assert near(by="pos", left=1, right=0) == {"ADJ": 2}
    assert db.word_frequencies(corpus="tagged", pos="a").iloc[0, :3].tolist() == ["lasting", 1, 2]
    assert db.ngrams(2, corpus="tagged", by="pos", pos="n").to_numpy().tolist() == [["ADJ NOUN", 2]]
    with pytest.raises(lexdb.QueryError, match="no lemma layer"):
        db.word_frequencies(by="lemma")


def test_a_word_can_follow_itself(db):
    assert db.top_pairs(corpus="law", context="adjacent", k=None).query("word1 == word2").word1.tolist() == [
        "bye"
    ]
    assert db.collocates("bye", corpus="law", context="adjacent")["count"].tolist() == [3, 3]


@pytest.mark.parametrize(("n", "negative"), [(1, False), (1, True), (2, False)])
def test_keywords_are_against_the_rest(db, n, negative):
    here, there = (
        Counter(" ".join(words[i : i + n]) for words in sentences_of(each) for i in range(len(words) - n + 1))
        for each in (PART, REST)
    )
    options = {"n": n, "negative": negative, "k": None, "min_count": 1}
    found = db.keywords("all", within="third=0", **options)
    ratio = {
        word: math.log2((here[word] or 0.5) / here.total() / ((there[word] or 0.5) / there.total()))
        for word in here + there
        if (here[word] / here.total() < there[word] / there.total()) == negative
    }
    assert dict(zip(found.word, found.log_ratio, strict=True)) == pytest.approx(ratio)
    a, b = here[found.word[0]], there[found.word[0]]
    assert found.score[0] == pytest.approx(
        REFERENCES["log_likelihood"](a, b, here.total() - a, there.total() - b)
    )
    assert db.keywords("part", "all", **options).equals(found)
    assert db.keywords("all", within="third=0", reference_within="third=0,1,2", **options).equals(found)


def test_keywords_need_something_to_compare_with(db):
    with pytest.raises(lexdb.QueryError, match="Nothing is left"):
        db.keywords("all", "all")


def test_terms_have_their_c_values(db):
    assert db.terms(corpus="law", min_count=2).to_numpy().tolist() == [
        ["law of the sea", 4, 2, 4],
        ["human rights law", pytest.approx(2 * math.log2(3)), 2, 3],
        ["bye bye", 2, 2, 2],
        ["human rights", 3 - 2, 3, 2],
        ["rights law", 2 - 2, 2, 2],
    ]
