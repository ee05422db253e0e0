"""The default and the relatedness measures on WordNet, and on small lexicons worked by hand."""

import math
from itertools import product

import pandas as pd
import pytest

import lexdb

MEASURES = ["default", "lesk", "vector", "hso"]


@pytest.mark.parametrize(
    ("word", "closer", "further"),
    [
        ("car", "automobile", "truck"),
        ("car", "truck", "gasoline"),
        ("dog", "puppy", "leash"),
        ("buy", "purchase", "sell"),
        ("huge", "enormous", "tiny"),
        ("happy", "cheerful", "wooden"),
        ("quickly", "rapidly", "slowly"),
        ("decide", "decision", "banana"),
        ("teeth", "molar", "comb"),
    ],
)
def test_the_default_ranks_similarity_above_association_in_every_part_of_speech(
    wordnet, word, closer, further
):
    assert wordnet.word_similarity(word, closer) > wordnet.word_similarity(word, further) + 0.1


def test_no_two_antonyms_of_wordnet_score_high(wordnet):
    antonyms = wordnet.sql(
        """SELECT DISTINCT one.word AS a, other.word AS b FROM lx_sense_relations
        JOIN lx_senses AS one ON one.sense_id = source_id
        JOIN lx_senses AS other ON other.sense_id = target_id
        WHERE relation = 'antonym' AND a <> b"""
    )
    scores = wordnet.word_similarities(antonyms)["score"]
    assert len(scores) > 7000
    assert scores.max() < 0.3


def test_the_default_is_symmetric_bounded_and_defined_for_all_known_words(wordnet):
    words = [
        "dust",
        "cleave",
        "entity",
        "Ice Cream",
        "ran",
        "be",
        "red",
        "very",
        "Einstein",
        "null",
        "dental",
    ]
    scores = wordnet.word_similarities(product(words, repeat=2))["score"].to_numpy().reshape(len(words), -1)
    assert (scores == scores.T).all()
    assert ((scores >= 0) & (scores <= 1)).all()
    assert (scores.diagonal() == 1).all()


@pytest.mark.parametrize("measure", MEASURES)
def test_unknown_words_and_absent_parts_of_speech_have_no_score(wordnet, measure):
    assert wordnet.word_similarity("car", "qqq", measure=measure) is None
    assert wordnet.word_similarity("car", "quickly", measure=measure, pos="n") is None
    assert wordnet.word_similarity("car", "quickly", measure=measure) >= 0


def test_a_part_of_speech_may_come_from_a_column_named_pos(wordnet):
    scores = wordnet.sql(
        """SELECT word_similarity('dog', 'chase', pos := pos) AS score,
            (SELECT word FROM nearest_words(w, k := 1, pos := pos))
        FROM (VALUES ('dog', 'n'), ('dog', 'v')) AS mine (w, pos) ORDER BY pos"""
    )
    expected = [
        [
            wordnet.word_similarity("dog", "chase", pos=pos),
            wordnet.nearest_words("dog", 1, pos=pos)["word"][0],
        ]
        for pos in "nv"
    ]
    assert scores.to_numpy().tolist() == expected


def test_explanations_name_the_ancestor_or_the_contrast(wordnet):
    assert "meet at carnivore.n.01" in wordnet.explain_similarity("dog.n.01", "cat.n.01")["reason"][0]
    opposed = wordnet.explain_similarity("hot", "cold").iloc[0]
    assert (opposed["synset_a"], opposed["synset_b"]) == ("hot.a.01", "cold.a.01")
    assert "opposed as hot.a.01 and cold.a.01" in opposed["reason"]


def test_the_nearest_words_leave_out_the_words_own_forms(wordnet):
    assert wordnet.nearest_words("blizzards", k=1)["word"].tolist() == ["snowstorm"]


@pytest.fixture(scope="module")
def larder(build_once):
    rows = [
        ("pear", "fruit", None),
        ("plum", "fruit", None),
        ("fruit", "food", None),
        ("cider", None, "a sweet fizzy drink of pressed apples"),
        ("perry", None, "the sweet fizzy drink from pears, pressed"),
    ]
    table = pd.DataFrame(rows, columns=["child", "parent", "definition"])
    with lexdb.open(build_once("larder", lambda path: lexdb.load_taxonomy(path, table, "larder"))) as db:
        yield db


def test_lesk_squares_the_length_of_each_shared_phrase(larder):
    assert larder.word_similarity("cider", "perry", measure="lesk") == 3**2 + 1**2


def test_hso_counts_links_and_turns(larder):
    pairs = [("pear", "pear"), ("pear", "fruit"), ("pear", "food"), ("pear", "plum"), ("pear", "cider")]
    assert larder.word_similarities(pairs, measure="hso")["score"].tolist() == [
        16,
        8 - 1,
        8 - 2,
        8 - 2 - 1,
        0,
    ]


def test_the_default_on_a_bare_taxonomy_is_as_worked_by_hand(path):
    lexdb.load_taxonomy(path, pd.DataFrame({"child": ["pear", "plum"], "parent": "fruit"}), "fruit")
    rarity = 1 - math.log(3) / math.log(3 + 1)  # of the root, which is above all three synsets
    closeness = (0.8 * rarity**0.25) ** 2
    shared = (0.8 * rarity) ** 2 + 0.5**2  # the root, and its lemma
    cosine = shared / (shared + 1 + 1)  # each has itself and its own lemma besides
    with lexdb.open(path) as db:
        assert db.word_similarity("pear", "plum") == pytest.approx(
            (closeness + 2 * cosine**0.5) / 3, abs=0.005
        )


LENDER = """<LexicalResource><Lexicon id="en" label="" language="en" email="" license="" version="1">
<LexicalEntry id="fruit"><Lemma writtenForm="fruit" partOfSpeech="n"/>
<Sense id="e1" synset="en1"/></LexicalEntry>
<LexicalEntry id="pear"><Lemma writtenForm="pear" partOfSpeech="n"/>
<Sense id="e2" synset="en2"/></LexicalEntry>
<LexicalEntry id="plum"><Lemma writtenForm="plum" partOfSpeech="n"/>
<Sense id="e3" synset="en3"/></LexicalEntry>
<Synset id="en1" ili="i1" partOfSpeech="n"/>
<Synset id="en2" ili="i2" partOfSpeech="n"><SynsetRelation relType="hypernym" target="en1"/></Synset>
<Synset id="en3" ili="i3" partOfSpeech="n"><SynsetRelation relType="hypernym" target="en1"/></Synset>
</Lexicon></LexicalResource>"""
BORROWER = """<LexicalResource><Lexicon id="de" label="" language="de" email="" license="" version="1">
<LexicalEntry id="b"><Lemma writtenForm="Birne" partOfSpeech="n"/>
<Sense id="d2" synset="de2"/></LexicalEntry>
<LexicalEntry id="p"><Lemma writtenForm="Pflaume" partOfSpeech="n"/>
<Sense id="d3" synset="de3"/></LexicalEntry>
<LexicalEntry id="h"><Lemma writtenForm="Hutzel" partOfSpeech="n"/>
<Sense id="d4" synset="de4"/></LexicalEntry>
<LexicalEntry id="k"><Lemma writtenForm="Kletze" partOfSpeech="n"/>
<Sense id="d5" synset="de2"/><Sense id="d6" synset="de4"/></LexicalEntry>
<Synset id="de2" ili="i2" partOfSpeech="n"/><Synset id="de3" ili="i3" partOfSpeech="n"/>
<Synset id="de4" ili="" partOfSpeech="n"/>
</Lexicon></LexicalResource>"""


def test_a_lexicon_that_borrows_a_taxonomy_is_scored_through_it(path, tmp_path):
    for name, text in {"en": LENDER, "de": BORROWER}.items():
        (tmp_path / f"{name}.xml").write_text(text, encoding="utf-8")
        lexdb.load_wordnet(path, tmp_path / f"{name}.xml")
    lexdb.upgrade(path)
    with lexdb.open(path) as db:
        for measure in MEASURES:
            english = db.word_similarity("pear", "plum", measure=measure)
            assert db.word_similarity("Birne", "Pflaume", measure=measure, lexicon="de") == english > 0
            assert db.word_similarity("pear", "Pflaume", measure=measure, other_lexicon="de") == english
        assert db.word_similarity("Hutzel", "Hutzel", lexicon="de") == 1
        assert db.word_similarity("Hutzel", "Birne", lexicon="de") == 0
        assert db.nearest_words("Birne", lexicon="de")["word"].tolist() == ["kletze", "pflaume", "hutzel"]
    lexdb.drop(path, "de")
    with lexdb.open(path) as db:
        assert db.sql("SELECT count(DISTINCT vector_id) FROM lx_postings").iloc[0, 0] == 3
