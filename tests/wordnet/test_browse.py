"""Browsing WordNet 3.0 in Python, in SQL and with `lexdb show`."""

import dataclasses
import json
import math
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import duckdb
import numpy as np
import pandas as pd
import pytest

import lexdb


@pytest.fixture(scope="module")
def client(wordnet_path):
    """A bare DuckDB client."""
    with duckdb.connect() as connection:
        connection.execute(f"ATTACH '{wordnet_path}' AS lx (READ_ONLY); USE lx")
        yield lambda query, *values: connection.execute(query, values).fetchall()


@pytest.fixture(scope="module")
def nouns(wordnet):
    return random.Random(3).sample(list(wordnet.all_synsets("n")), 200)


def names(synsets):
    return [each.name if isinstance(each, lexdb.Synset) else each.name() for each in synsets]


@pytest.mark.parametrize("word", ["dog", "Geese", "ran", "better", "ice cream", "churches", "axes", "xyzzy"])
def test_synsets_of_a_word_are_nltks(wordnet, nltk_wordnet, client, word):
    ours = names(wordnet.synsets(word))
    assert sorted(ours) == sorted(set(names(nltk_wordnet.synsets(word.replace(" ", "_")))))
    assert ours == [name for (name,) in client("SELECT synset FROM word_synsets(?)", word)]


@pytest.mark.parametrize(
    ("word", "pos", "bases"),
    [
        ("us", "n", ["us"]),
        ("discuss", "n", []),
        ("boss", "n", ["boss"]),
        ("was", "n", []),
        ("hoping", "v", ["hope"]),
        ("rates", "v", ["rate"]),
        ("teeth", "n", ["tooth", "teeth"]),
        ("saw", "v", ["see", "saw"]),
        ("took off", "verb", ["take_off"]),
        ("Attorneys General", "NNS", ["attorney_general"]),
        ("boxesful", "n", ["boxful"]),
        ("happier", "s", ["happy"]),
    ],
)
def test_morphology(wordnet, client, word, pos, bases):
    assert wordnet.base_forms(word, pos) == bases
    assert client("SELECT lemma FROM base_forms(?, pos := ?)", word, pos) == [(base,) for base in bases]
    lemma = bases[0] if bases else word
    assert wordnet.lemmatize(word, pos) == lemma
    assert wordnet.lemmatize_all([word, word], pos) == [lemma, lemma]


def test_lemmatizing_tagged_tokens(wordnet):
    words, tags = ["He", "saw", "saws", "as", None, "saw"], ["PRP", "VBD", "NOUN", "IN", "NN", "NN"]
    assert wordnet.lemmatize_all(words, tags) == ["He", "see", "saw", "as", None, "saw"]
    assert wordnet.lemmatize_all([]) == wordnet.lemmatize_all([], []) == []
    with pytest.raises(lexdb.InputError, match="6 words but 1 tags"):
        wordnet.lemmatize_all(words, ["NN"])


@pytest.mark.parametrize(
    ("key", "name"),
    [
        ("Domestic dog.n.01", "dog.n.01"),
        ("02084071-n", "dog.n.01"),
        ("2084071n", "dog.n.01"),
        ("DOG%1:05:00::", "dog.n.01"),
        ("handy.a.01", "handy.s.01"),
        ("00019731-s", "handy.s.01"),
        ("earth%1:17:02::", "earth.n.01"),
    ],
)
def test_look_up(wordnet, client, key, name):
    assert wordnet.synset(key).name == name
    assert client("SELECT find_synset(?)", key) == [(name,)]


def test_unknown_names_say_what_there_is(wordnet):
    with pytest.raises(lexdb.InputError, match=r"no synset 'dog.n.99'. Try dog.n.01"):
        wordnet.synset("dog.n.99")
    with pytest.raises(lexdb.LexdbError, match="Choose from: n, v, a, r"):
        wordnet.synsets("dog", "q")
    with pytest.raises(lexdb.LexdbError, match="Choose from: wordnet"):
        wordnet.synsets("dog", lexicon="elvish")
    with pytest.raises(lexdb.LexdbError, match=r"Unknown relation 'hyponyms'.* hyponym,"):
        wordnet.synset("dog.n.01").related("hyponyms")


def test_paths_and_subsumers_equal_nltk(nouns, nltk_wordnet):
    for ours, other in pairwise(nouns):
        theirs, their_other = nltk_wordnet.synset(ours.name), nltk_wordnet.synset(other.name)
        assert sorted(map(names, ours.hypernym_paths())) == sorted(map(names, theirs.hypernym_paths()))
        assert names(ours.lowest_common_hypernyms(other)) == names(
            theirs.lowest_common_hypernyms(their_other)
        )
        assert len(ours.shortest_path(other)) == theirs.shortest_path_distance(their_other) + 1


def test_sql_walks_as_python_does(nouns, client):
    """The caller's columns are named like those of the tables, which must not capture them."""
    pairs = list(pairwise(nouns))
    given = "(SELECT unnest($1) AS name, unnest($2) AS node_id, 'hypernym' AS relation) AS synsets"
    values = [a.name for a, _ in pairs], [b.name for _, b in pairs]

    def by_name(what, call):
        return dict(client(f"SELECT name, list({what}) FROM {given}, {call} GROUP BY name", *values))

    assert by_name("synset ORDER BY step", "shortest_path(name, node_id)") == {
        a.name: names(a.shortest_path(b)) for a, b in pairs
    }
    assert by_name("synset ORDER BY synset", "lowest_common_hypernyms(name, node_id)") == {
        a.name: names(a.lowest_common_hypernyms(b)) for a, b in pairs
    }
    assert by_name("path ORDER BY path", "hypernym_paths(name)") == {
        a.name: sorted(map(names, a.hypernym_paths())) for a, _ in pairs
    }
    assert by_name("synset ORDER BY synset", "relation_closure(name, relation)") == {
        a.name: sorted(names(a.closure("hypernym"))) for a, _ in pairs if a.related("hypernym")
    }
    assert client(
        "SELECT lemma FROM (SELECT 'geese' AS form, 'n' AS pos) t, base_forms(form, pos := t.pos)"
    ) == [("goose",)]


def test_cases_where_other_tools_go_wrong(wordnet):
    policeman, chef = wordnet.synset("policeman.n.01"), wordnet.synset("chef.n.01")
    assert names(policeman.lowest_common_hypernyms(chef)) == ["person.n.01"]
    assert wordnet.synset("entity.n.01") in wordnet.synset("einstein.n.01").ancestors()
    restrain = wordnet.synset("restrain.v.01")
    assert wordnet.synset("inhibit.v.04") in restrain.closure("hyponym")
    assert restrain.shortest_path(chef) == restrain.lowest_common_hypernyms(chef) == []
    assert wordnet.synset("handy.s.01") in wordnet.synsets("handy", "a")


def test_closure_stops_at_a_depth(wordnet, client):
    near = wordnet.synset("dog.n.01").closure("hypernym", depth=2)
    assert sorted(names(near)) == ["animal.n.01", "canine.n.02", "carnivore.n.01", "domestic_animal.n.01"]
    assert client("SELECT count(*) FROM relation_closure('dog.n.01', 'hypernym', depth := 2)") == [(4,)]


def test_synonyms_antonyms_and_senses(wordnet, client):
    assert wordnet.synonyms("cars")[:3] == ["auto", "automobile", "machine"]
    assert wordnet.synonyms("cars") == [word for (word,) in client("SELECT synonym FROM synonyms('cars')")]
    assert wordnet.antonyms("good", "a") == ["bad", "evil"]
    assert client("SELECT antonym FROM antonyms('good', pos := 'a')") == [("bad",), ("evil",)]
    sense = wordnet.sense("breathe%2:29:00::")
    assert (sense.lemma, sense.frames()) == ("breathe", ["Somebody ----s", "Somebody ----s something"])
    assert "breathing" in [each.lemma for each in sense.related("derivation")]


def test_search_matches_whole_words_and_treats_the_query_as_text(wordnet):
    assert names(wordnet.search_glosses("WOLF, domesticated")) == ["dog.n.01"]
    assert wordnet.search_glosses("domesticat wolf") == wordnet.search_glosses("%' OR '1' = '1 --xyzzy") == []
    assert wordnet.search_glosses("dog barked all night") == []
    assert "dog.n.01" in names(wordnet.search_glosses("dog barked all night", examples=True))


def test_synsets_are_immutable_values(wordnet):
    dog = wordnet.synset("dog.n.01")
    assert {dog, wordnet.synsets("dogs")[0]} == {dog}
    assert sorted([dog, *dog.hypernyms()])[0].name == "canine.n.02"
    assert dataclasses.asdict(dog)["offset"] == 2084071
    assert repr(dog.senses()[1]) == "Sense('domestic_dog', 'dog.n.01')"
    with pytest.raises(dataclasses.FrozenInstanceError):
        dog.name = "cat.n.01"
    assert "&lt;b&gt;" in dataclasses.replace(dog, definition="<b>")._repr_html_()


def test_threads_agree_while_the_cache_fills(wordnet_path, wordnet, nouns):
    def ask(db, synset):
        return [(each.name, names(each.hypernyms())) for each in db.synsets(synset.lemmas()[0])]

    with lexdb.open(wordnet_path) as db, ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda each: ask(db, each), nouns)) == [ask(wordnet, each) for each in nouns]


def test_show(cli, wordnet_path):
    shown = cli("show", "geese", "--db", wordnet_path).stdout
    assert shown.startswith("goose.n.01")
    assert "└─ entity.n.01" in shown
    as_rows = json.loads(cli("show", "dog%1:05:00::", "--format", "json", "--db", wordnet_path).stdout)
    assert as_rows[0]["hypernyms"] == "canine.n.02, domestic_animal.n.01"
    unknown = cli("show", "elefant", "--db", wordnet_path)
    assert (unknown.exit_code, "elephant" in unknown.stderr) == (1, True)


def test_options_are_taken_alike_in_every_call(wordnet):
    for name in ("synsets", "senses", "synonyms", "antonyms", "base_forms", "lemmatize", "search_glosses"):
        call = getattr(wordnet, name)
        assert call("good", "noun") == call("good", "n") != []
        assert call("good", math.nan) == call("good")
        with pytest.raises(lexdb.InputError, match="Expected text"):
            call(7)
        with pytest.raises(lexdb.InputError, match="Expected text"):
            call("good", ["n"])
        if name != "lemmatize":
            assert call(None) == call(math.nan) == []
    assert wordnet.lemmatize(None) is wordnet.lemmatize(math.nan) is None
    assert wordnet.lemmatize_all(pd.Series(["saw", None]), "verb") == ["see", None]
    every = wordnet.near_spellings("elefant", k=None)
    assert wordnet.near_spellings("elefant", k=np.int64(2)) == every[:2] != every
    dog = wordnet.synset("dog.n.01")
    assert dog.closure("hypernym", depth=np.int64(1)) == dog.hypernyms()


@pytest.mark.parametrize("limit", [-1, 2.5, "few"])
def test_a_limit_is_a_whole_number(wordnet, limit):
    with pytest.raises(lexdb.LexdbError, match="k must be a whole number"):
        wordnet.near_spellings("elefant", k=limit)
    with pytest.raises(lexdb.LexdbError, match="depth must be a whole number"):
        wordnet.synset("dog.n.01").closure("hypernym", depth=limit)
