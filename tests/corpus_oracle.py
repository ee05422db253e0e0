"""Corpus statistics by brute force and by SciPy and NLTK, and a small random corpus to try them on."""

import math
import random
from collections import Counter
from itertools import permutations

from nltk.metrics import BigramAssocMeasures as Nltk
from scipy import stats

import lexdb


def random_documents(seed, documents=30, words=60):
    """Documents of sentences of words, with Zipf's distribution."""
    draw = random.Random(seed)
    vocabulary = [f"w{rank}" for rank in range(words)]
    weights = [1 / (rank + 1) for rank in range(words)]
    return [
        [draw.choices(vocabulary, weights, k=draw.randint(1, 12)) for _ in range(draw.randint(1, 15))]
        for _ in range(documents)
    ]


def sentences_of(documents):
    return [sentence for document in documents for sentence in document]


def ngram_counts(sentences, order=3):
    marked = [["<s>", *sentence, "</s>"] for sentence in sentences]
    return Counter(
        " ".join(words[start : start + n])
        for words in marked
        for n in range(1, order + 1)
        for start in range(len(words) - n + 1)
    )


def shared_units(units):
    return Counter(pair for unit in units for pair in permutations(set(unit), 2))


def table_maker(documents, context, width=5):
    """A function from two words to the four cells of their table."""
    sentences = sentences_of(documents)
    if context in {"sentence", "document"}:
        units = [set(each) for each in (sentences if context == "sentence" else map(sentences_of, documents))]
        events = Counter((frozenset(unit), frozenset(unit)) for unit in units)
    else:
        gaps = {"adjacent": [1], "distance2": [2], "window": [g for g in range(-width, width + 1) if g]}[
            context
        ]
        events = Counter(
            ((words[place],), (words[place + gap],))
            for words in sentences
            for place in range(len(words))
            for gap in gaps
            if 0 <= place + gap < len(words)
        )

    def table(a, b):
        cells = Counter()
        for (first, second), count in events.items():
            cells[a in first, b in second] += count
        return cells[True, True], cells[True, False], cells[False, True], cells[False, False]

    return table


def yule_q(a, b, c, d):
    return (a * d - b * c) / (a * d + b * c) if a * d + b * c else None


def by_nltk(measure):
    return lambda a, b, c, d: measure(a, (a + b, a + c), a + b + c + d)


def expected(a, b, c, d):
    return stats.contingency.expected_freq([[a, b], [c, d]])[0, 0]


def pmi(*cells):
    return by_nltk(Nltk.pmi)(*cells) * math.log(2)


def chi2(a, b, c, d, **options):
    return stats.chi2_contingency([[a, b], [c, d]], correction=False, **options).statistic


REFERENCES = {
    "yule_q": yule_q,
    "yule_y": lambda a, b, c, d: 1 - 2 / (math.sqrt(a * d / b / c) + 1),
    "odds_ratio": lambda a, b, c, d: stats.contingency.odds_ratio([[a, b], [c, d]], kind="sample").statistic,
    "pmi": pmi,
    "npmi": lambda *cells: pmi(*cells) / -math.log(cells[0] / sum(cells)),
    "ppmi": lambda *cells: max(0, pmi(*cells)),
    "log_likelihood": lambda *cells: chi2(*cells, lambda_="log-likelihood"),
    "chi_squared": chi2,
    "phi": lambda a, b, c, d: math.copysign(math.sqrt(by_nltk(Nltk.phi_sq)(a, b, c, d)), a * d - b * c),
    "t_score": by_nltk(Nltk.student_t),
    "z_score": lambda *cells: (cells[0] - expected(*cells)) / math.sqrt(expected(*cells)),
    "dice": by_nltk(Nltk.dice),
    "log_dice": lambda *cells: 14 + math.log2(by_nltk(Nltk.dice)(*cells)),
    "jaccard": by_nltk(Nltk.jaccard),
    "fisher": lambda a, b, c, d: stats.fisher_exact([[a, b], [c, d]]).pvalue,
}


def contents(path, corpus):
    """All that a user can see of a corpus, apart from where it came from."""
    queries = {
        "ngrams": "SELECT ngram, count FROM ngrams WHERE corpus = $1 ORDER BY ALL",
        "pairs": "SELECT word1, word2, count FROM cooccurrences WHERE corpus = $1 ORDER BY ALL",
        "words": "SELECT word, rank, count, sentences, documents FROM word_frequencies "
        "WHERE corpus = $1 ORDER BY rank",
        "totals": "SELECT tokens, types, sentences, documents FROM corpora WHERE corpus = $1",
        "sentences": """SELECT sentence_id, document_id, list(word ORDER BY place) FROM (
            SELECT *, unnest(tokens) AS word_id, generate_subscripts(tokens, 1) AS place FROM lx_sentences
        ) JOIN lx_words USING (corpus_id, word_id) WHERE corpus_id = lx_corpus_id($1)
        GROUP BY ALL ORDER BY 1""",
        "tokens": "SELECT * EXCLUDE (corpus, document) FROM tokens WHERE corpus = $1 ORDER BY position",
    }
    with lexdb.open(path) as db:
        return {
            name: db.session.connection.execute(sql, [corpus]).fetchall() for name, sql in queries.items()
        }


def stored_sentences(path, corpus):
    return [" ".join(words) for *_, words in contents(path, corpus)["sentences"]]
