"""The rule for finding a word and the rule for naming a synset, in every kind of call."""

import math
from string import ascii_letters

import pandas as pd
import pytest
from wordnet_fixtures import document, lexicon

import lexdb
from lexdb.loaders.word_frequencies import read_commonness

# A lemma, with any :part of speech or =plural. Each gets its own synset, with the ids a, A, b, B and so on.
LEMMAS = {
    "fr": "cote côte côté côter:v déjà:r cœur aujourd’hui:r élève:v eleve:a raim_(fruit) [se]_taire:v ł",
    "el": "οδός της",
    "arb": "كِتاب كتاب كلْب كُتُب كَتَبَ:v أَسَد !סִפֵּק שָׁלוֹם ёж عرب:a عربي=عرب",
    "cmn": "漂亮的:a 目的 慢慢地:r",
    "ja": "嘱託+する:v かぎ ＤＮＡ ジョン・デューイ น้ำ",
}
FOUND = {
    "fr": {
        "cote": "cote côte côté",
        "CÔTE": "côte",
        "co\u0302te\u0301": "côté",
        "cotè": "cote côte côté",
        "côté.": "côté",
        "deja": "déjà",
        "coeur": "cœur",
        "aujourd'hui": "aujourd’hui",
        "aujourdhui": "aujourd’hui",
        "eleve": "eleve élève",
        "raim": "raim_(fruit)",
        "taire": "[se]_taire",
        "se taire": "[se]_taire",
        "l": "ł",
        "cotes": "",
    },
    "el": {"ΟΔΟΣ": "οδός", "οδος": "οδός"},
    "arb": {
        "كتاب": "كتاب كِتاب",
        "كِتاب": "كِتاب",
        "كِتَابٌ": "كِتاب",
        "كلب": "كلْب",
        "كَلْب": "كلْب",
        "كـلـب": "كلْب",
        "ﻛﻠﺐ": "كلْب",
        "كتب": "كُتُب كَتَبَ",
        "كَتب": "كَتَبَ",
        "اسد": "أَسَد",
        "أسد": "أَسَد",
        "ספק": "!סִפֵּק",
        "שלום\u200f": "שָׁלוֹם",
        "е\u0301ж": "ёж",
    },
    "cmn": {"漂亮": "漂亮的", "慢慢": "慢慢地", "目": ""},
    "ja": {
        "嘱託": "嘱託+する",
        "嘱託する": "嘱託+する",
        "かき": "",
        "dna": "ＤＮＡ",
        "ｼﾞｮﾝ･ﾃﾞｭｰｲ": "ジョン・デューイ",
        "นำ": "",
        "น\u0e4d\u0e49\u0e32": "น้ำ",
    },
}
ENGLISH = {
    "ice-cream": "ice cream",
    "icecream": "icecream",
    "mother in law": "mother-in-law",
    "mothers in law": "mother-in-law",
    "well known": "well-known",
    "Oct.": "oct",
    "Alzheimer’s disease": "Alzheimer's disease",
    "mothers day": "Mother's Day",
    "café": "cafe",
    "st louis": "St. Louis",
    "x–ray": "x-ray",
    "\tdog\u00a0": "dog",
    "ﬁsh": "fish",
    "ｄｏｇｓ": "dogs",
    "co\u00adoperate": "cooperate",
}
UNKNOWN = ["he'll", "she’d", "1.5", "-1", "...", "-", "", "zzz", "der", "lest"]
NAMES = {
    "dog.n.01": "dog.n.1 DOG.N.001 dog#n#1 domestic_dog#n#01 dog.n.01.domestic_dog Synset('dog.n.01') "
    "02084071-n 2084071n n02084071 wn:02084071n dog%1:05:00::",
    "handy.s.01": "handy.a.1 handy#a#1 handy.s.1 00019731-s a00019731 "
    "handy%5:00:00:accessible:00 handy%3:00:00:accessible:00",
    "tend.v.01": "run#v#12 run.v.012",
}


def lexicon_of(language, lemmas):
    body = ""
    for place, (lemma, _, pos) in enumerate(each.partition(":") for each in lemmas.split()):
        lemma, _, plural = lemma.partition("=")
        form = plural and f'<Form writtenForm="{plural}"/>'
        name = f"{language}-{ascii_letters[place // 2 + place % 2 * 26]}"
        body += (
            f'<LexicalEntry id="{name}-e"><Lemma writtenForm="{lemma}" partOfSpeech="{pos or "n"}"/>'
            f'{form}<Sense id="{name}-s" synset="{name}"/></LexicalEntry>'
            f'<Synset id="{name}" ili="" partOfSpeech="{pos or "n"}"/>'
        )
    return lexicon(language, body, language=language)


@pytest.fixture(scope="module")
def world(build_once, tmp_path_factory):
    def make(path):
        source = tmp_path_factory.mktemp("finding") / "world.xml"
        source.write_text(document(*(lexicon_of(*each) for each in LEMMAS.items())), encoding="utf-8")
        lexdb.load_wordnet(path, source)

    with lexdb.open(build_once("finding", make)) as db:
        yield db


def test_words_of_many_languages(world):
    cases = [(name, word, found.split()) for name, words in FOUND.items() for word, found in words.items()]
    typed = pd.DataFrame([case[:2] for case in cases], columns=["name", "typed"])
    in_sql = world.sql(
        "SELECT name, typed, synset FROM typed, word_synsets(typed, lexicon := name)", tables={"typed": typed}
    )
    for name, word, lemmas in cases:
        synsets = world.synsets(word, lexicon=name)
        assert [each.lemmas()[0] for each in synsets] == lemmas, word
        rows = in_sql[(in_sql["name"] == name) & (in_sql["typed"] == word)]
        assert set(rows["synset"]) == {each.name for each in synsets}, word


def test_the_exact_spelling_comes_first_whatever_its_part_of_speech(world):
    assert world.sql("FROM word_synsets('eleve')")["pos"].tolist() == ["a", "v"]
    assert world.sql("FROM base_forms('cote')")["lemma"].tolist() == ["cote", "côte", "côté"]
    assert world.sql("FROM word_synsets('cote', exact := true)")["synset"].tolist() == ["cote.n.01"]
    assert "deja" not in set(world.sql("FROM word_forms")["form"])


def test_english_as_typed_is_found_by_every_call(wordnet):
    pairs = [(typed, "cake") for typed in [*ENGLISH, *UNKNOWN]]
    meant = [(word, "cake") for word in ENGLISH.values()]
    for options in ({}, {"measure": "path"}):
        scores = wordnet.word_similarities(pairs + meant, **options)["score"].tolist()
        singly = [wordnet.word_similarity(*pair, **options) for pair in pairs]
        expected = scores[len(pairs) :] + [math.nan] * len(UNKNOWN)
        assert scores[: len(pairs)] == pytest.approx(expected, nan_ok=True)
        assert [math.nan if each is None else each for each in singly] == pytest.approx(expected, nan_ok=True)
    for typed, word in ENGLISH.items():
        assert wordnet.synsets(typed) == wordnet.synsets(word) != []
    assert wordnet.lemmatize_all([*ENGLISH, *UNKNOWN]) == [
        *map(wordnet.lemmatize, ENGLISH.values()),
        *UNKNOWN,
    ]
    assert wordnet.nearest_words("café", k=3).equals(wordnet.nearest_words("cafe", k=3))


def test_separators_count_where_the_lexicon_has_the_typed_spelling(wordnet):
    assert {each.pos for each in wordnet.synsets("make-up")} == {"n"}
    assert {each.pos for each in wordnet.synsets("make up")} == {"v"}
    assert wordnet.synsets("make–up") == wordnet.synsets("make-up")


def test_lemmas_that_only_look_inflected(wordnet):
    kept = ["lest", "der", "stamina", "cola", "bing"]
    assert wordnet.lemmatize_all(kept) == kept
    assert wordnet.base_forms("vest", "a") == wordnet.base_forms("xier") == []
    assert wordnet.lemmatize_all(["teeth", "memoranda", "bigger", "being"]) == [
        "tooth",
        "memorandum",
        "big",
        "be",
    ]


def test_exact_and_satellites(wordnet, cli):
    assert [each.name for each in wordnet.synsets("eyeglasses", exact=True)] == ["spectacles.n.01"]
    assert len(wordnet.synsets("eyeglasses")) == 2
    assert wordnet.synsets("ice-cream", exact=True) == wordnet.synsets("dogs", exact=True) == []
    own = wordnet.sql("FROM synonyms('eyeglasses', exact := true)")["synonym"].tolist()
    assert own == wordnet.synonyms("eyeglasses", exact=True) == ["spectacles", "specs", "glasses"]
    assert "monocle" not in cli("show", "eyeglasses", "--exact", "--db", wordnet.path).output
    satellites = [each.name for each in wordnet.synsets("good", "a") if each.satellite]
    assert [each.name for each in wordnet.synsets("good", "s")] == satellites
    assert wordnet.sql("FROM word_synsets('good', pos := 's')")["synset"].tolist() == satellites
    assert {each.satellite for each in wordnet.search_glosses("lacking color", "s")} == {True}
    assert sum(1 for _ in wordnet.all_synsets("s")) == 10_693


def test_every_way_to_name_a_synset_works_in_every_call(wordnet, cli):
    pairs = [(key, name) for name, keys in NAMES.items() for key in keys.split()]
    named = wordnet.sql(
        "SELECT b, find_synset(a) AS found, (SELECT count(*) FROM shortest_path(a, b)) AS steps FROM pairs",
        tables={"pairs": pd.DataFrame(pairs, columns=["a", "b"])},
    )
    assert named["found"].equals(named["b"])
    assert set(named["steps"]) == {1}
    for batch in (wordnet.synset_similarities, wordnet.word_similarities):
        assert set(batch(pairs, measure="edge")["score"]) == {0}
    for key, name in pairs:
        assert wordnet.synset(key).name == name
        assert wordnet.synset_similarity(key, name, measure="edge") == 0
        assert wordnet.word_similarity(key, name, measure="edge") == 0
    assert wordnet.sense("handy%3:00:00:accessible:00").sense_key == "handy%5:00:00:accessible:00"
    nearest = cli("nearest", "n02084071", "-m", "path", "--db", wordnet.path).output
    assert "canine.n.02" in nearest
    assert "dog.n.01" not in nearest.split()
    for wrong in ("dog.n.99", "n02084072", "02084071-v", "dog%3:05:00::", "dog.n.01.5"):
        with pytest.raises(lexdb.InputError, match="has no synset"):
            wordnet.synset(wrong)


def test_ids_that_differ_only_in_case_stay_apart(world):
    for each in ("fr-A", "fr-a"):
        assert world.synset(each).identifier == each
        assert world.session.value("find_synset", each) == world.synset(each).name
    assert world.synset("CMN-B", lexicon="cmn").identifier == "cmn-b"


def test_the_ranges_of_lch_and_zhou(wordnet):
    assert wordnet.synset_similarity("good.a.01", "good.a.01", measure="lch") == pytest.approx(math.log(2))
    assert wordnet.synset_similarity("good.a.01", "good.a.01", measure="zhou") == 1
    low = wordnet.measures().set_index("measure")["low"]
    # Two leaves under one root: two links at height 1, and each has the greatest IC.
    assert low["lch"] == pytest.approx(-math.log(3 / 2))
    assert low["zhou"] == pytest.approx(1 - math.log(3) / (2 * math.log(2)) - 2 / 4)


def test_common_words_are_common_in_any_code_and_spelling(world):
    known = {code: len(read_commonness(code)) > 0 for code in ("zsm", "hrv", "eus", "als", "x!")}
    assert known == {"zsm": True, "hrv": True, "eus": False, "als": False, "x!": False}
    for name, text in {"fr": "déjà zyxw", "el": "της ζψξω", "arb": "في ظغضث", "cmn": "的 龘"}.items():
        common, rare, *_ = world.explain_texts(text, text, lexicon=name)["weight"]
        assert common < rare / 2, text


def test_a_lemma_comes_before_a_listed_form_of_another(world):
    assert [each.pos for each in world.synsets("عرب", lexicon="arb")] == ["a", "n"]
    assert world.sql("FROM word_synsets('عرب', lexicon := 'arb')")["pos"].tolist() == ["a", "n"]
