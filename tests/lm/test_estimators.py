"""The n-gram estimators and the scorer, against hand-worked fractions, NLTK and KenLM."""

import gzip
import itertools
import lzma
import math
import random
import shutil
import subprocess
from collections import Counter

import kenlm
import lmplz
import numpy as np
import pyarrow as pa
import pytest
from nltk.probability import FreqDist, SimpleGoodTuringProbDist

import lexdb
from lexdb.lm.estimate import Design, estimate, find_corpus
from lexdb.lm.workspace import workspace

PLAIN = ["kneser_ney", "good_turing", "simple_good_turing", "ml"]


def zipf_lines(seed, lines, words):
    """Text in which each word has its own favourite followers, so that every order has a spread of counts."""
    chance = random.Random(seed)
    result = []
    for _ in range(lines):
        line = [0]
        for _ in range(chance.randint(1, 12)):
            line.append((int(chance.paretovariate(0.5)) + line[-1] % 3) % words)
        result.append(" ".join(f"w{word}" for word in line[1:]))
    return result


CORPORA = {
    "tiny": ["the cat sat", "the dog sat", "the cat ran", "a dog"],
    "zipf": zipf_lines(1, 4000, 5000),
    "once": ["a b c d e f"],
    "gap": ["a b"] * 7 + ["a c"] * 3 + ["d"],
    "often": ["a b"] * 9,
    "closed": ["<unk> <unk> a a", "a <unk>", "a"],
    **{f"random{seed}": zipf_lines(seed, 10 * seed**2, 5 * seed) for seed in (2, 5)},
}
HELD_OUT = zipf_lines(9, 300, 5000)


@pytest.fixture(scope="module")
def lm_path(build_once):
    def make(path):
        for name, lines in CORPORA.items():
            lexdb.load_texts(path, ["\n".join(lines)], name=name, tokenized=True)
        lexdb.load_texts(path, ["The cat sat. The dog sat!"], name="raw")
        for corpus, method, order in [
            ("tiny", "kneser_ney", 2),
            ("tiny", "ml", 3),
            ("raw", "kneser_ney", 3),
            ("zipf", "kneser_ney", 2),
            ("zipf", "kneser_ney", 3),
            ("zipf", "good_turing", 2),
            ("zipf", "good_turing", 3),
        ]:
            lexdb.train_lm(path, corpus=corpus, method=method, order=order)

    return build_once("lm", make)


@pytest.fixture(scope="module")
def db(lm_path):
    with lexdb.open(lm_path) as db:
        yield db


def test_maximum_likelihood_is_the_share_of_counts(db):
    assert db.lm_probability("cat", "<s> the", model="tiny_ml_3") == pytest.approx(2 / 3)
    assert db.lm_probability("sat", "the cat", model="tiny_ml_3") == pytest.approx(1 / 2)
    assert db.lm_probability("the", model="tiny_ml_3") == pytest.approx(3 / 15)
    assert db.lm_probability("ran", "the dog", model="tiny_ml_3") == 0
    assert db.lm_score("the dog ran", model="tiny_ml_3") == -math.inf


def test_kneser_ney_by_hand(db):
    ended = Counter(b for _, b in {pair for line in CORPORA["tiny"] for pair in bigrams(line)})
    assert ended == {"the": 1, "a": 1, "cat": 1, "ran": 1, "dog": 2, "sat": 2, "</s>": 3}
    # Y = 1/2 gives the discounts 1/2, 5/4 and 3. The uniform distribution is over those words and <unk>.
    left = (4 * 1 / 2 + 2 * 5 / 4 + 3) / 11
    cat = (1 - 1 / 2) / 11 + left / 8
    assert db.lm_probability("cat") == pytest.approx(cat)
    assert db.lm_probability("zebra") == pytest.approx(left / 8)
    # Eight bigrams occur once, two twice and one three times: Y = 2/3, and the discounts are 2/3 and 1.
    assert db.lm_probability("cat", "the") == pytest.approx((2 - 1) / 3 + (1 + 2 / 3) / 3 * cat)


def bigrams(line):
    words = ["<s>", *line.split(), "</s>"]
    return list(itertools.pairwise(words))


def test_katz_follows_its_definition(db):
    counts = Counter(pair for line in CORPORA["zipf"] for pair in bigrams(line))
    n = Counter(counts.values())
    common = 6 * n[6] / n[1]
    seen = {b: r for (a, b), r in counts.items() if a == "w9"}
    kept = {
        b: r if r > 5 else ((r + 1) * n[r + 1] / n[r] - r * common) / (1 - common) for b, r in seen.items()
    }
    got, alone = (
        dict(db.lm_next_words(context, k=None, model="zipf_good_turing_2").to_numpy())
        for context in ("w9", "")
    )
    total = sum(seen.values())
    backoff = (1 - sum(kept.values()) / total) / (1 - sum(alone[b] for b in seen))
    assert {1, 2, 3} < set(seen.values())
    assert got == pytest.approx({b: kept[b] / total if b in seen else backoff * p for b, p in alone.items()})


def simple_good_turing(db, frequencies):
    rows = db.sql("FROM simple_good_turing(?, ?)", [list(frequencies), list(frequencies.values())])
    return dict(rows.to_numpy())


def test_simple_good_turing_worked_example(db):
    got = simple_good_turing(db, dict(enumerate([2, 1, 1, 3, 2, 3, 2, 1, 1, 1], 1)))
    assert (got[0], got[1], got[10]) == pytest.approx((0.02273, 0.01765, 0.1033), rel=5e-4)


def test_simple_good_turing_equals_nltk(db):
    counts = FreqDist(pair for line in CORPORA["zipf"] for pair in bigrams(line))
    theirs = SimpleGoodTuringProbDist(counts)
    got = simple_good_turing(db, Counter(counts.values()))
    examples = {r: pair for pair, r in counts.items()}
    assert got == pytest.approx(
        {0: len(counts.hapaxes()) / counts.N()} | {r: theirs.prob(pair) for r, pair in examples.items()},
        rel=1e-6,
    )


EVERY_DISTRIBUTION = """
    WITH words AS (SELECT word_id FROM lx_lm_ngrams WHERE model_id = $model AND n = 1),
    some_words AS (SELECT word_id FROM words ORDER BY lx_shuffled(0, word_id) LIMIT 6),
    ids AS (FROM some_words UNION VALUES (0), (2), (3), (4), (-1), (NULL)),
    events(model_id, far_id, near_id, word_id) AS (SELECT $model, * FROM ids AS far, ids AS near, words)
    SELECT sum(probability) AS total, min(probability) AS least
    FROM lx_lm_probabilities('events') GROUP BY far_id, near_id
"""


@pytest.mark.parametrize("method", PLAIN)
@pytest.mark.parametrize("corpus", CORPORA)
def test_every_distribution_sums_to_one(db, corpus, method):
    with workspace(db.session) as space:
        for order in (2, 3):
            model = estimate(space, find_corpus(space, corpus).corpus_id, "m", Design(method, order))
            sums = space.connection.execute(EVERY_DISTRIBUTION, {"model": model.model_id}).df()
            assert list(sums["total"]) == pytest.approx([1] * len(sums), abs=1e-9)
            assert sums["least"].min() > 0 or method == "ml"


@pytest.mark.parametrize("order", [2, 3])
def test_kneser_ney_equals_lmplz(db, tmp_path, order):
    program = lmplz.find() or pytest.fail("lmplz is missing. Build it with `python tests/lmplz.py`.")
    arpa = tmp_path / "theirs.arpa"
    command = [program, "-o", str(order), "-S", "50M", "-T", tmp_path, "--arpa", arpa]
    subprocess.run(
        command, input="\n".join(CORPORA["zipf"]) + "\n", text=True, check=True, capture_output=True
    )
    theirs, model = kenlm.Model(str(arpa)), f"zipf_kneser_ney_{order}"
    logs = [theirs.score(line) * math.log(10) for line in HELD_OUT]
    ours = db.lm_perplexity(HELD_OUT, model=model)
    assert ours.perplexity == pytest.approx(math.exp(-sum(logs) / (ours.words + ours.sentences)), rel=1e-3)
    assert list(db.lm_scores(HELD_OUT, model=model)["score"]) == pytest.approx(logs, rel=2e-3)


@pytest.mark.parametrize("model", ["zipf_kneser_ney_3", "zipf_good_turing_2", "zipf_good_turing_3"])
def test_kenlm_gives_the_same_scores_from_the_arpa_file(db, tmp_path, model):
    db.export_arpa(tmp_path / "m.arpa", model=model)
    theirs = kenlm.Model(str(tmp_path / "m.arpa"))
    logs = [theirs.score(line) * math.log(10) for line in HELD_OUT]
    assert list(db.lm_scores(HELD_OUT, model=model)["score"]) == pytest.approx(logs, rel=1e-5)


def test_a_model_made_on_the_spot_is_the_stored_one(db, tmp_path):
    stored = db.export_arpa(tmp_path / "stored.arpa", model="zipf_kneser_ney_3")
    assert db.export_arpa(tmp_path / "new.arpa", corpus="zipf", method="kneser_ney") == stored
    assert (tmp_path / "new.arpa").read_text() == (tmp_path / "stored.arpa").read_text()
    assert "unsaved" not in set(db.language_models()["model"])


def test_unknown_words_give_a_finite_perplexity_and_their_rate(db):
    result = db.lm_perplexity(["the zebra sat", "", None, "a cat"])
    assert (result.words, result.sentences, result.unknown_rate) == (5, 2, 1 / 5)
    assert 1 < result.known_perplexity < result.perplexity < math.inf


def test_a_score_is_the_sum_over_words_and_sentences(db):
    model = "raw_kneser_ney_3"
    words = db.lm_word_scores("THE cat sat. The yak!", model=model)
    assert list(words["word"]) == ["the", "cat", "sat", "</s>", "the", "yak", "</s>"]
    assert list(words["known"]) == [True] * 5 + [False, True]
    assert words["probability"][2] == db.lm_probability("Sat", "The Cat", model=model)
    assert words["probability"][4] == db.lm_probability("the", "<s>", model=model)
    assert db.lm_score("THE cat sat. The yak!", model=model) == pytest.approx(
        sum(map(math.log, words["probability"]))
    )
    assert db.lm_score(" ", model=model) is None


def test_scores_keep_their_order_and_their_gaps(db):
    rows = db.lm_scores(["a dog", "", "the cat sat", "a dog"])
    assert list(rows["words"]) == [2, 0, 3, 2]
    assert list(rows["score"].isna()) == [False, True, False, False]
    assert rows["score"][2] == pytest.approx(db.lm_score("the cat sat"))


def test_sql_scores_columns_named_like_its_own(db):
    rows = db.sql("""
        WITH events(word, context, text, model) AS (
            VALUES ('cat', 'the', 'a dog', 'tiny_ml_3'), ('sat', 'dog', 'the cat sat', 'tiny_kneser_ney_2'),
                (NULL, NULL, NULL, NULL)
        )
        SELECT lm_probability(word, context, model := model) AS p, lm_score(text, model := model) AS score
        FROM events ORDER BY word
    """)
    assert list(rows["p"][:2]) == pytest.approx([2 / 3, db.lm_probability("sat", "dog")])
    assert list(rows["score"][:2]) == pytest.approx([math.log(1 / 4), db.lm_score("the cat sat")])
    assert rows.iloc[2].isna().all()
    [row] = db.sql("FROM lm_perplexity(['a dog', NULL, 'The zebra. A cat sat.'])").to_dict("records")
    assert row == pytest.approx(vars(db.lm_perplexity(["a dog", None, "The zebra. A cat sat."])))


@pytest.mark.parametrize(
    "call",
    [
        "SELECT lm_score('a', {})",
        "SELECT lm_probability('a', {})",
        "FROM lm_next_words('a', {})",
        "FROM lm_perplexity(['a'], {})",
    ],
)
def test_a_missing_model_is_an_error(db, empty_path, call):
    with pytest.raises(lexdb.QueryError, match=r"model 'x'\. Choose from: tiny_kneser_ney_2"):
        db.sql(call.format("model := 'x'"))
    with lexdb.open(empty_path) as empty, pytest.raises(lexdb.QueryError, match="lexdb lm train"):
        empty.sql(call.format("model := NULL"))


def test_training_refuses_what_it_cannot_do(lm_path, tmp_path):
    path = shutil.copy(lm_path, tmp_path)
    for options, message in [
        ({"method": "witten_bell"}, "Choose from: combined"),
        ({"order": 4}, "1, 2 or 3"),
        ({"corpus": "x"}, "Unknown corpus"),
        ({}, "needs a wordnet"),
        ({"method": "ml"}, "in use"),
    ]:
        with pytest.raises(lexdb.LexdbError, match=message):
            lexdb.train_lm(path, **options)
    assert lexdb.train_lm(path, method="ml", replace=True) == "tiny_ml_3"


def test_a_corpus_cannot_change_under_its_model(lm_path, tmp_path):
    with pytest.raises(lexdb.InputError, match="depends on 'tiny'"):
        lexdb.load_texts(shutil.copy(lm_path, tmp_path), ["new words"], name="tiny", replace=True)


def test_commands(cli, db, lm_path, tmp_path):
    def output(*arguments, **options):
        return cli("lm", *arguments, "--db", lm_path, "--format", "csv", **options).stdout.splitlines()

    (tmp_path / "text.txt").write_bytes(b"\xef\xbb\xbfthe cat sat\r\n\r\na zebra\r\n")
    expected = db.lm_perplexity(["the cat sat", "a zebra"])
    assert float(output("perplexity", tmp_path / "text.txt")[1].split(",")[0]) == pytest.approx(
        expected.perplexity
    )
    assert output("score", "--file", tmp_path / "text.txt") == output("score", "the cat sat", "a zebra")
    assert output("score", "--file", "-", stdin="a dog\n") == output("score", "a dog")
    assert len(output("score", "a dog", "--words")) == 4
    assert output("prob", "cat", "the")[1] == f"the,cat,{db.lm_probability('cat', 'the')}"
    assert output("next", "the", "-k", "1")[1].startswith("cat,")
    assert output("list")[1] == "tiny_kneser_ney_2,tiny,kneser_ney,2,19"
    assert output("export", tmp_path / "m.arpa")[1] == "9,11,0,0.0"
    refused = cli("lm", "export", lm_path, "--db", lm_path)
    assert refused.exit_code == 1 and "will not be overwritten" in refused.stderr


def test_an_export_is_what_its_ending_says(db, tmp_path):
    db.export_arpa(tmp_path / "m.arpa")
    for ending, module in {"gz": gzip, "xz": lzma}.items():
        db.export_arpa(packed := tmp_path / f"m.arpa.{ending}")
        assert module.decompress(packed.read_bytes()) == (tmp_path / "m.arpa").read_bytes()
    for name in ("m.arpa.zip", "m.csv"):
        with pytest.raises(lexdb.InputError):
            db.export_arpa(tmp_path / name)
        assert not (tmp_path / name).exists()


def test_missing_values_stay_missing_and_wrong_ones_are_errors(db):
    assert db.lm_score(math.nan) is db.lm_probability(math.nan) is db.lm_probability("cat", None) is None
    scores = db.lm_scores(pa.array(["a dog", None, ""]))
    assert scores["score"].to_pylist() == [pytest.approx(db.lm_score("a dog")), None, None]
    every = db.lm_next_words("the", k=None)
    assert db.lm_next_words("the", k=np.int64(2)).equals(every[:2])
    for call in (
        db.lm_score,
        db.lm_probability,
        db.lm_next_words,
        db.lm_word_scores,
        db.lm_scores,
        db.proxies,
    ):
        with pytest.raises(lexdb.InputError, match="Expected text"):
            call([7])
    with pytest.raises(lexdb.LexdbError, match="k must be a whole number"):
        db.lm_next_words("the", k=-1)
    with pytest.raises(lexdb.LexdbError, match="3 counts but 1 frequencies"):
        db.sql("FROM simple_good_turing([1, 2, 3], [5])")
