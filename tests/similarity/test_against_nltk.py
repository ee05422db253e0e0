"""On WordNet 3.0 the measures equal NLTK's, and differ where NLTK is wrong."""

import math
import random

import numpy as np
import pytest
from plain_measures import PlainTaxonomy

UNDEFINED = 1e299  # NLTK's IC of an unseen synset is 1e300


def sample_pairs(nltk_wordnet, pos, size):
    """Random pairs, which mostly meet at the top, and as many close relatives."""
    chance, synsets = random.Random(7), list(nltk_wordnet.all_synsets(pos))
    pairs = [(chance.choice(synsets), chance.choice(synsets)) for _ in range(size)]
    for x in chance.sample(synsets, size):
        relative = chance.choice(sorted(chance.choice(x.hypernym_paths())[-3:]))
        pairs.append((x, chance.choice([relative, *sorted(relative.hyponyms())])))
    return pairs


@pytest.fixture(scope="module")
def pairs(nltk_wordnet):
    return {pos: sample_pairs(nltk_wordnet, pos, 1500) for pos in "nv"}


def scores(db, pairs, measure):
    return db.synset_similarities([(x.name(), y.name()) for x, y in pairs], measure=measure, ic="brown")[
        "score"
    ]


@pytest.mark.parametrize("measure", ["path", "lch"])
def test_path_measures_on_nouns(brown, pairs, measure):
    expected = [getattr(x, f"{measure}_similarity")(y) for x, y in pairs["n"]]
    np.testing.assert_allclose(scores(brown, pairs["n"], measure), expected, atol=1e-9, rtol=0)


@pytest.mark.parametrize("pos", "nv")
@pytest.mark.parametrize("measure", ["res", "lin", "jcn"])
def test_ic_measures(brown, pairs, nltk_ic, pos, measure):
    from nltk.corpus.reader.wordnet import information_content

    ic, compared = nltk_ic(), 0
    for (x, y), found in zip(pairs[pos], scores(brown, pairs[pos], measure), strict=True):
        needed = x.common_hypernyms(y) if measure == "res" else [x, y]
        if any(information_content(synset, ic) > UNDEFINED for synset in needed):
            assert math.isnan(found), (x, y)
        else:
            expected = getattr(x, f"{measure}_similarity")(y, ic)
            assert found == (
                math.inf if expected > UNDEFINED else pytest.approx(expected, rel=1e-9, abs=1e-9)
            ), (x, y)
            compared += 1
    assert compared > 500


@pytest.fixture(scope="module")
def plain(nltk_wordnet):
    synsets = [*nltk_wordnet.all_synsets("n"), *nltk_wordnet.all_synsets("v")]
    parents = {
        each.name(): [up.name() for up in each.hypernyms() + each.instance_hypernyms()] for each in synsets
    }
    return PlainTaxonomy(parents, {each.name(): each.pos() for each in synsets})


@pytest.mark.parametrize("pos", "nv")
def test_wup_is_its_definition(brown, pairs, plain, pos):
    expected = [plain.similarity(x.name(), y.name(), "wup") for x, y in pairs[pos]]
    np.testing.assert_allclose(scores(brown, pairs[pos], "wup"), expected, atol=1e-12, rtol=0)


@pytest.mark.parametrize("senses", ["max", "weighted"])
@pytest.mark.parametrize("measure", ["res", "lin", "jcn", "wup"])
def test_words_from_nltks_senses_and_counts(brown, nltk_wordnet, plain, measure, senses):
    words = [
        "brazil",
        "pecan",
        "earth",
        "bank",
        "person",
        "virus",
        "water",
        "alcohol",
        "line",
        "doctor",
        "entity",
    ]
    ic = dict(brown.sql("SELECT synset, ic FROM information_content WHERE model = 'tags'").to_numpy())

    def weights(word):
        counts = {
            synset.name(): 1 + max(each.count() for each in synset.lemmas() if each.name().lower() == word)
            for synset in nltk_wordnet.synsets(word, "n")
        }
        return {name: count / sum(counts.values()) for name, count in counts.items()}

    expected = [
        [plain.word_similarity(weights(a), weights(b), measure, senses, ic) for b in words] for a in words
    ]
    found = brown.similarity_matrix(words, measure=measure, senses=senses, pos="n")
    np.testing.assert_allclose(found, np.array(expected, float), rtol=1e-9)


def test_a_synset_is_wholly_like_itself(wordnet):
    assert wordnet.synset_similarity("dog.n.01", "dog.n.01", measure="wup") == 1


def test_the_subsumer_of_policeman_and_chef_is_person(wordnet):
    assert (
        wordnet.explain_similarity("policeman.n.01", "chef.n.01", measure="wup")["subsumer"][0]
        == "person.n.01"
    )


def test_a_noun_and_a_verb_have_no_taxonomy_score(wordnet):
    found = wordnet.sql(
        "SELECT synset_similarity('dog.n.01', 'run.v.01', measure := measure) AS score "
        "FROM measures WHERE pos = 'n v'"
    )
    assert len(found) == 14
    assert found["score"].isna().all()


@pytest.mark.parametrize("measure", ["res", "lin", "jcn"])
def test_unseen_synsets_have_no_score(brown, measure):
    assert brown.synset_similarity("basenji.n.01", "basenji.n.01", measure=measure, ic="brown") is None


def test_a_satellite_beside_its_head_is_no_error(wordnet):
    assert wordnet.synset_similarity("huge.s.01", "large.a.01", measure="path") is None
    assert wordnet.synset_similarity("huge.a.01", "huge.s.01", measure="path") == 1


def test_swapping_the_words_changes_nothing(brown):
    words = brown.sql("SELECT DISTINCT lemma FROM senses WHERE tag_count > 150 ORDER BY 1")["lemma"][:40]
    for measure in brown.measures()["measure"]:
        matrix = brown.similarity_matrix(words, measure=measure, ic="brown").to_numpy()
        np.testing.assert_array_equal(matrix, matrix.T, measure)
