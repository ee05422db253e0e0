"""The two studies, on the State of the Union speeches, with their figures worked out again another way."""

# ruff: noqa: F811  (the imported fixtures)
import itertools
import math
import re
import shutil

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.metrics import average_precision_score
from speeches import speeches, speeches_path  # noqa: F401

import lexdb
from lexdb.lm.estimate import Corpus, find_corpus
from lexdb.lm.workspace import shuffled_parts, split
from lexdb.studies.bootstrap import PairBootstrap, mean_interval
from lexdb.studies.proxy_plan import make_plan

SIZE = 100_000


@pytest.fixture(scope="module")
def proxy_study(speeches, tmp_path_factory):
    return speeches.study_proxies(tmp_path_factory.mktemp("proxies") / "new", corpus="speeches", sizes=[SIZE])


@pytest.fixture(scope="module")
def coherence_study(speeches, tmp_path_factory):
    return speeches.study_coherence(tmp_path_factory.mktemp("coherence"), corpus="speeches")


def reductions(study):
    return pd.read_csv(study.report.with_name("results.csv")).set_index(["baseline", "selector"])[
        "reduction_percent"
    ]


def test_results_have_a_row_per_size_baseline_and_selector(proxy_study):
    rows = pd.read_csv(proxy_study.report.with_name("results.csv"))
    assert list(rows) == ["train_words", "baseline", "selector", "reduction_percent"]
    assert set(rows["baseline"]) == {"good_turing", "kneser_ney"}
    assert set(rows["selector"]) > {"wordnet", "kl", "train_pp", "random", "pooled", "combined"}
    assert len(rows.dropna()) == 2 * rows["selector"].nunique()


def test_combined_beats_its_rivals(proxy_study):
    got = reductions(proxy_study)["good_turing"]
    assert got["combined"] > max(got["pooled"], got["plain_kneser_ney"], got["wordnet"])
    assert got["wordnet_top30"] > got["wordnet"] > got["random"]


def test_the_study_measures_what_stored_models_give(proxy_study, speeches, speeches_path, tmp_path):
    """Splits the documents again, loads the training text as a corpus, and scores the test text in Python."""
    corpus = find_corpus(speeches.session, "speeches")
    plan = make_plan(corpus, shuffled_parts(speeches.session, corpus.corpus_id, 0), [SIZE])
    assert set(plan.train["part"]).isdisjoint(plan.test["part"])
    words = dict(
        speeches.sql("SELECT word_id, word FROM lx_words WHERE corpus_id = ?", [corpus.corpus_id]).to_numpy()
    )
    rows = speeches.sql("FROM lx_sentences WHERE corpus_id = ? ORDER BY sentence_id", [corpus.corpus_id])
    rows["words"] = [[words[each] for each in tokens] for tokens in rows["tokens"]]
    allowed = rows["document_id"].map(split(plan.train, SIZE)[0].set_index("part")["words"])
    train = rows["words"][rows["words"].map(len).groupby(rows["document_id"]).cumsum() <= allowed]
    assert SIZE - 100 < train.map(len).sum() <= SIZE

    counts, targets = train.explode().value_counts(), set(proxy_study.tables["targets"]["target"])
    assert set(counts[list(targets)]) == {1, 2}
    test = rows["words"][rows["document_id"].isin(plan.test["part"])]
    pairs = [pair for line in test for pair in itertools.pairwise([*line, "</s>"]) if pair[0] in targets]
    pairs = [pair for pair in pairs if pair[1] in counts or pair[1] == "</s>"]

    path = shutil.copy(speeches_path, tmp_path)
    lexdb.load_texts(path, [list(train)], name="train", tokenized=True)
    for method in ("good_turing", "kneser_ney"):
        lexdb.train_lm(path, corpus="train", name=method, method=method, order=2)
    with lexdb.open(path) as db:
        gains = db.sql(
            "SELECT a, ln(lm_probability(b, a, 'kneser_ney') / lm_probability(b, a, 'good_turing')) AS gain"
            " FROM (SELECT unnest(?) AS a, unnest(?) AS b)",
            list(map(list, zip(*pairs, strict=True))),
        ).groupby("a")["gain"]
    expected = np.average(100 * (1 - np.exp(-gains.mean())), weights=gains.size())
    assert reductions(proxy_study)["good_turing", "plain_kneser_ney"] == pytest.approx(expected, abs=1e-3)


def test_the_first_rank_is_the_selector(proxy_study):
    first = proxy_study.tables["by_rank"].query("rank == 1").set_index("selector")["reduction_percent"]
    assert dict(first) == pytest.approx(dict(reductions(proxy_study)["good_turing"][first.index]))


@pytest.mark.parametrize(
    ("name", "options"), [("proxy_study", ["proxies", "--sizes", "100k"]), ("coherence_study", ["coherence"])]
)
def test_the_command_repeats_the_study_exactly(request, cli, speeches_path, tmp_path, name, options):
    first = request.getfixturevalue(name).report.parent
    assert (
        cli("study", *options, "--corpus", "speeches", "--out", tmp_path, "--db", speeches_path).exit_code
        == 0
    )
    for file in first.glob("*.csv"):
        assert (tmp_path / file.name).read_text() == file.read_text(), file.name


@pytest.mark.parametrize(
    ("name", "titles"),
    [
        ("proxy_study", ["Figure 1", "Figure 2", "Figure 3", "Table 1"]),
        ("coherence_study", ["Figure 5", "Figure 6", "Figure 7", "Table 2"]),
    ],
)
def test_reports_are_self_contained(request, name, titles):
    page = request.getfixturevalue(name).report.read_text()
    assert all(title in page for title in titles)
    assert all('<p class="here">' in section for section in page.split("<h2>") if "<img" in section)
    assert set(re.findall(r'(?:src|href)="(.{10})', page)) == {"data:image"}


@pytest.mark.parametrize(
    ("words", "sizes"),
    [
        (400_000, [70_000, 140_000, 280_000]),
        (1_200_000, [250_000, 500_000, 1_000_000]),
        (32_000_000, [1_000_000, 2_000_000, 4_000_000, 8_000_000, 16_000_000, 22_000_000]),
    ],
)
def test_default_sizes(words, sizes):
    parts = pd.DataFrame({"part": range(100), "words": words // 100})
    assert make_plan(Corpus(1, "c", 3, 100, 1000, words), parts, ()).sizes == sizes


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["proxies"], "needs at least 100,000"),
        (["proxies", "--corpus", "speeches", "--sizes", "1M"], "needs about 1,400,000"),
        (["proxies", "--sizes", "many"], "not a number of words"),
        (["coherence"], "it would take about"),
    ],
)
def test_too_little_text_is_told_how_much_is_needed(cli, speeches_path, tmp_path, options, message):
    result = cli("study", *options, "--out", tmp_path / "out", "--db", speeches_path)
    assert result.exit_code and message in result.stderr
    assert not (tmp_path / "out").exists()


def test_coherence_statistics_equal_scipys(coherence_study, speeches):
    pairs = speeches.sql("""
        SELECT score AS q,
            round(word_similarity(word1, word2, measure := 'lin', senses := 'max', pos := 'n'), 10) AS lin
        FROM top_pairs(corpus := 'speeches', measure := 'yule_q', k := NULL,
            min_count := 0, min_expected := 5)
        WHERE word1 IN (SELECT form FROM lx_nouns) AND word2 IN (SELECT form FROM lx_nouns)
    """)
    [row] = coherence_study.tables["results"].query("measure == 'lin' and senses == 'max'").itertuples()
    assert row.pairs == len(pairs)
    assert row.pearson == pytest.approx(stats.pearsonr(pairs["q"], pairs["lin"])[0], abs=1e-4)
    assert row.spearman == pytest.approx(stats.spearmanr(pairs["q"], pairs["lin"])[0], abs=1e-4)
    assert row.average_precision == pytest.approx(
        average_precision_score(pairs["q"] > 0.5, pairs["lin"]), abs=1e-4
    )
    assert row.pearson_low < row.pearson < row.pearson_high


def test_real_sentences_are_more_coherent_than_swapped_ones(coherence_study):
    rows = coherence_study.tables["discrimination"].set_index(["measure", "senses", "swapped"])
    assert rows["low"]["res", "weighted", "all"] > 50
    assert rows["accuracy_percent"]["yule_q", "", "all"] > rows["accuracy_percent"]["yule_q", "", "one"] > 50


@pytest.mark.parametrize(
    ("a", "b", "link"),
    [
        ("hospital", "hospitals", "inflection"),
        ("music", "musician", "derivation"),
        ("majority", "minority", "antonym"),
        ("finger", "hands", "part"),
        ("gun", "weapon", "is-a"),
        ("death", "tax", "phrase"),
        ("cat", "lion", "is-a"),
        ("lion", "tiger", "coordinate"),
        ("law", "plaintiff", "topic"),
        ("blizzard", "winds", "gloss"),
        ("evidence", "banana", None),
    ],
)
def test_links(speeches, a, b, link):
    found = speeches.sql(
        "WITH nouns AS (SELECT unnest([$a, $b]) AS form) "
        "FROM lx_noun_links('nouns', lx_lexicon_id(NULL)) WHERE form1 = $b",
        {"a": a, "b": b},
    )
    assert link in set(found["link"]) if link else found.empty


def test_coherence_is_the_mean_over_noun_pairs(speeches, speeches_path, cli):
    text, pairs = (
        "The Farmers will sell wheat, wheat and corn.",
        list(itertools.combinations(["farmers", "wheat", "corn"], 2)),
    )
    similar = [speeches.word_similarity(a, b, measure="res", senses="weighted", pos="n") for a, b in pairs]
    assert speeches.sentence_coherence(text) == pytest.approx(np.mean(similar))
    assert speeches.sql("SELECT sentence_coherence(?)", [text]).iloc[0, 0] == pytest.approx(np.mean(similar))
    assert speeches.sentence_coherence(
        "war and peace", measure="yule_q", corpus="speeches"
    ) == speeches.yule_q("war", "peace", corpus="speeches")
    scores = speeches.sentence_coherences(["wheat", text, None])["score"]
    assert list(scores) == pytest.approx([math.nan, np.mean(similar), math.nan], nan_ok=True)
    assert f"{np.mean(similar):.4f}" in cli("coherence", text, "--db", speeches_path).stdout


def test_long_paragraphs_take_memory_in_proportion(speeches_path):
    """A copy of its text for each of their 900,000 pairs would take 9 GB."""
    with duckdb.connect(config={"memory_limit": "1GB", "temp_directory": ""}) as bare:
        bare.execute(f"ATTACH '{speeches_path}' AS lx (READ_ONLY); USE lx")
        [(scored,)] = bare.execute("""
            WITH nouns AS (SELECT string_agg(form, ' and the ') AS text FROM (FROM lx_nouns LIMIT 300))
            SELECT count(sentence_coherence(repeat('of ', 2000 + range) || text)) FROM nouns, range(20)
        """).fetchall()
    assert scored == 20


def test_wrong_values_are_errors(speeches, tmp_path):
    assert speeches.sentence_coherence(math.nan) is None
    many = " ".join(
        speeches.sql("SELECT form FROM lx_nouns WHERE form SIMILAR TO '[a-z]+' LIMIT 501")["form"]
    )
    for call, message in [
        (lambda: speeches.sentence_coherence(7), "Expected text"),
        (lambda: speeches.sentence_coherence(many), "has 501"),
        (lambda: speeches.sentence_coherence("wheat", measure="zzz"), "Unknown measure"),
        (lambda: speeches.study_proxies(tmp_path, corpus="speeches", sizes="100k"), "whole numbers"),
        (lambda: speeches.study_coherence(tmp_path, seed=None), "whole number"),
    ]:
        with pytest.raises(lexdb.LexdbError, match=message):
            call()


def test_intervals_match_the_normal_theory():
    values = np.random.default_rng(0).normal(size=400)
    mean, low, high = mean_interval(values, seed=0)
    assert (low, high) == pytest.approx((mean - 1.96 / 20, mean + 1.96 / 20), abs=0.015)


def test_redrawing_words_keeps_the_number_of_pairs_on_average():
    a, b = (pd.Series(each) for each in zip(*itertools.combinations(range(50), 2), strict=True))
    sums = PairBootstrap(a, b, seed=0).sums(np.ones(len(a)))
    assert sums[0] == len(a)
    assert sums[1:].mean() == pytest.approx(len(a) * 49 / 50, rel=0.01)
