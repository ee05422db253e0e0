"""Proxy selection, against each selector's definition worked out in Python."""

# ruff: noqa: F811  (the imported fixtures)
import math
import shutil
from collections import Counter

import pytest
from speeches import speeches, speeches_path, weather_documents  # noqa: F401

import lexdb

SELECTORS = ("wordnet", "kl", "train_pp", "random")

NOUNS = {"storm", "storms", "car", "apple", "time"}


def followers(word, keep=lambda fold: True):
    lines = [
        [*line.split(), "</s>"]
        for place, document in enumerate(weather_documents())
        if keep(place % 10)
        for line in document
    ]
    return Counter(line[place + 1] for line in lines for place, each in enumerate(line) if each == word)


def shares(counts):
    return Counter({word: count / counts.total() for word, count in counts.items()})


@pytest.fixture(scope="module")
def katz(speeches_path, tmp_path_factory):
    """The weather corpus's Good-Turing distribution after a context."""
    path = shutil.copy(speeches_path, tmp_path_factory.mktemp("katz"))
    lexdb.train_lm(path, method="good_turing", order=2)
    with lexdb.open(path) as db:
        yield lambda context: dict(db.lm_next_words(context, k=None).to_numpy())


def test_candidates_are_common_nouns_ranked_by_weighted_resnik(speeches):
    rows = speeches.proxies("Blizzard", k=100)
    assert set(rows["proxy"]) == NOUNS  # not `in` or `will`, which have noun entries
    assert list(rows["proxy"][:2]) == ["storm", "storms"]  # a tie, broken by spelling
    assert list(rows["count"]) == [60] * 5
    assert list(rows["score"]) == pytest.approx(
        [
            speeches.word_similarity("blizzard", each, measure="res", senses="weighted", pos="n")
            for each in rows["proxy"]
        ]
    )


@pytest.mark.parametrize("selector", SELECTORS)
def test_a_word_and_its_inflections_are_not_its_proxies(speeches, selector):
    assert set(speeches.proxies("storms", k=100, selector=selector)["proxy"]) == NOUNS - {"storm", "storms"}


def test_options(speeches):
    assert len(speeches.proxies("blizzard", k=2)) == 2
    assert speeches.proxies("blizzard", min_count=61).empty
    assert "blizzard" in set(speeches.proxies("storm", min_count=4)["proxy"])
    assert speeches.proxies("truck")["proxy"][0] == "car"  # a word need not be in the corpus
    assert speeches.proxies("qwzx").empty
    assert speeches.proxies("truck", selector="kl").empty
    by_distance = speeches.proxies("truck", measure="jcn_distance", senses="max")
    assert by_distance["proxy"][0] == "car" and by_distance["score"].is_monotonic_increasing


def test_kl_is_the_skew_divergence(speeches, katz):
    target = katz("blizzard")
    expected = {}
    for noun in NOUNS:
        proxy = shares(followers(noun))
        expected[noun] = sum(p * math.log(p / (0.99 * proxy[word] + 0.01 * p)) for word, p in target.items())
    rows = speeches.proxies("blizzard", selector="kl")
    assert dict(rows[["proxy", "score"]].to_numpy()) == pytest.approx(expected)
    assert list(rows["proxy"]) == sorted(expected, key=expected.get)


def test_train_pp_is_the_cross_validated_reduction(speeches, katz):
    alone, whole = katz(""), katz("blizzard")
    kept = {1: 4 * whole["hit"], 2: 4 * whole["raged"]}

    def baseline(word, fold):
        seen = followers("blizzard", lambda other: other != fold)
        if word in seen:
            return kept[seen[word]] / seen.total()
        left = 1 - sum(kept[count] for count in seen.values()) / seen.total()
        return left * alone[word] / (1 - sum(alone[each] for each in seen))

    trials = [
        (word, baseline(word, fold))
        for fold in range(10)
        for word in followers("blizzard", fold.__eq__).elements()
    ]

    def reduction(noun):
        proxy = shares(followers(noun))

        def ratio(weight):
            return math.prod(p / ((1 - weight) * p + weight * proxy[word]) for word, p in trials) ** (1 / 4)

        best = min((step / 20 for step in range(20)), key=ratio)
        return 100 * (1 - ratio((4 * best + 10 * 0.2) / (4 + 10)))

    rows = speeches.proxies("blizzard", selector="train_pp")
    assert dict(rows[["proxy", "score"]].to_numpy()) == pytest.approx(
        {noun: reduction(noun) for noun in NOUNS}
    )
    assert rows["proxy"][0] == "storm"


def test_random_depends_on_the_seed_alone(speeches):
    first, again, other = (
        list(speeches.proxies("tax", "speeches", selector="random", seed=seed)["proxy"]) for seed in (1, 1, 2)
    )
    assert first == again != other


@pytest.mark.parametrize("option", ["corpus", "selector", "measure", "senses", "ic", "lexicon"])
def test_an_unknown_option_lists_the_choices(speeches, option):
    with pytest.raises(lexdb.QueryError, match=r"'nonesuch'.*Choose from"):
        speeches.proxies("blizzard", **{option: "nonesuch"})


def test_sql_gives_each_row_of_a_table_its_proxies(speeches):
    rows = speeches.sql("""
        WITH senses(word, count) AS (VALUES ('blizzard', 1), ('truck', 2))
        SELECT senses.word, proxy FROM senses, proxies(senses.word, k := 1) ORDER BY ALL
    """)
    assert rows.to_numpy().tolist() == [["blizzard", "storm"], ["truck", "car"]]


def test_command(cli, speeches, speeches_path):
    result = cli("proxies", "blizzard", "-k", 2, "--selector", "kl", "--db", speeches_path, "--format", "csv")
    assert [line.split(",")[0] for line in result.stdout.splitlines()[1:]] == list(
        speeches.proxies("blizzard", k=2, selector="kl")["proxy"]
    )
    assert "No proxies" in cli("proxies", "qwzx", "--db", speeches_path).stderr
