"""Correlating text similarity with ratings, and fitting its weights to them."""

import random

import pandas as pd
import pytest
from scipy import stats

import lexdb

RATED = [
    (4.8, "A man plays a guitar.", "A man is playing the guitar."),
    (3.1, '"Prices rose, he said.', "Costs went up."),
    (0.2, "The cat sleeps.", 'Stocks "fell" today.'),
    (2.0, "A dog runs in a park.", "A child runs on a beach."),
    (4.0, "She bought a car.", "She purchased an automobile."),
]
LAYOUTS = {
    "semeval.tsv": ("\tNobody rated this.\tNor this.\n", "{gold}\t{a}\t{b}\n"),
    "SICK.txt": (
        "pair_ID\tsentence_A\tsentence_B\trelatedness_score\tentailment_judgment\n",
        "{line}\t{a}\t{b}\t{gold}\tNEUTRAL\n",
    ),
    "sts-dev.csv": ("", "main-captions\tMSRvid\t2012test\t{line:04}\t{gold}\t{a}\t{b}{extra}\n"),
}


def written(folder, name, rows):
    top, layout = LAYOUTS[name]
    lines = (
        layout.format(line=line, gold=gold, a=a, b=b, extra="\tsome source\tanother" * (line % 3 == 2))
        for line, (gold, a, b) in enumerate(rows)
    )
    (folder / name).write_text(top + "".join(lines))
    return folder / name


@pytest.mark.parametrize("name", LAYOUTS)
def test_published_layouts(wordnet, tmp_path, name):
    [row] = wordnet.evaluate_sentences(written(tmp_path, name, RATED)).itertuples()
    gold, scores = [each[0] for each in RATED], [wordnet.text_similarity(a, b) for _, a, b in RATED]
    assert row.pairs == 5
    assert row.pearson == pytest.approx(stats.pearsonr(gold, scores).statistic)
    assert row.spearman == pytest.approx(stats.spearmanr(gold, scores).statistic)


def test_every_method_and_the_weighted_mean(cli, wordnet_path, tmp_path):
    files = [written(tmp_path, "semeval.tsv", RATED), written(tmp_path, "SICK.txt", RATED[:3])]
    output, plot = tmp_path / "out.csv", tmp_path / "out.png"
    cli(
        "evaluate", "sentences", *files, "--method", "all", "-o", output, "--plot", plot, "--db", wordnet_path
    )
    rows = pd.read_csv(output)
    assert rows["method"].nunique() == 6
    first, second, mean = rows.query("method == 'idf'").itertuples()
    assert (mean.file, mean.pairs) == ("weighted mean", 8)
    assert mean.pearson == pytest.approx((5 * first.pearson + 3 * second.pearson) / 8)
    assert plot.read_bytes().startswith(b"\x89PNG")


def test_a_fit_learns_for_one_lexicon_and_can_be_undone(cli, path, tmp_path):
    taxonomy = pd.DataFrame({"child": ["dog"], "parent": ["animal"]})
    for name in ("first", "tiny"):
        lexdb.load_taxonomy(path, taxonomy, name, language="und")
    chance, rows = random.Random(0), []
    for turn in range(60):
        a, b = (chance.sample(["oak", "elm", "fir", "ash", "yew"], 3) for _ in range(2))
        rows.append(
            (len({*a} & {*b}) * (0.2 if turn % 2 else 1), " ".join(a), " ".join(b + ["not"] * (turn % 2)))
        )
    files = [written(tmp_path, "semeval.tsv", rows[:30]), written(tmp_path, "SICK.txt", rows[30:])]

    def correlations(lexicon):
        with lexdb.open(path) as db:
            return pytest.approx(db.evaluate_sentences(files, lexicon=lexicon)["pearson"][:2].tolist())

    report = lexdb.fit_sentences(path, files, lexicon="tiny")
    assert (report["held_out"] > report["before"] + 0.1).all()  # these raters mind negation
    lexdb.load_taxonomy(path, taxonomy, "later", language="und")
    assert report["after"].tolist() == correlations("tiny")
    assert report["before"].tolist() == correlations("first")
    assert report["before"].tolist() == correlations("later")
    assert cli("reset-sentences", "--lexicon", "tiny", "--db", path).exit_code == 0
    assert report["before"].tolist() == correlations("tiny")
    assert "Choose from: first" in cli("reset-sentences", "--lexicon", "nope", "--db", path).stderr


def test_fit_refuses_too_few_pairs(cli, path, tmp_path):
    refused = cli("fit-sentences", written(tmp_path, "semeval.tsv", RATED), "--db", path)
    assert "needs 20 pairs" in refused.stderr
