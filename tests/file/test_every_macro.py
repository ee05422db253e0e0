"""Every public macro, in every clause and with any argument from a column, answers as it does to constants.

A macro is found by itself, and its arguments are chosen by the names of its parameters.
"""

import json
import shutil

import duckdb_clients
import pandas as pd
import pytest

import lexdb
from lexdb.queries.stored import stored_objects

MACROS = [each for each in stored_objects().values() if each.is_public and each.kind != "VIEW"]
ROWS = 6

WORDS = ["'cat'", "'dogs'", "'bird'", "'pet'", "NULL", "'fish'"]
OTHERS = ["'dog'", "'cat'", "'cat'", "'bird'", "'dog'", "'zzz'"]
NAMED = ["'cat.n.01'", "'dog.n.01'", "'bird.n.01'", "NULL", "'fish.n.01'"]
TEXTS = ["'The cat saw a dog. A bird ran.'", "'A pet sat. The fish saw a cat.'", "'the bird'", "NULL"]
# By a parameter's name; 'macro.name' and 'subject.name' come first. Any other gets its default, or WORDS.
SAMPLES = {
    "b": OTHERS,
    "other": ["NULL", "'dog'"],
    "text": TEXTS,
    "synset": NAMED,
    "key": NAMED,
    "lexicon": ["NULL", "'zoo'", "'farm'"],
    "pos": ["NULL", "'n'", "'noun'", "'v'"],
    "inflect.tag": ["'NNS'", "'vbd'", "NULL"],
    "inflect_like.word": ["'dogs'", "'cat'", "NULL"],
    "k": ["2", "1", "NULL", "5"],
    "depth": ["NULL", "1"],
    "examples": ["false", "true"],
    "exact": ["false", "true"],
    "relation": ["'hypernym'", "'hyponym'"],
    "source": ["'zoo'", "'farm'"],
    "target": ["'farm'", "'zoo'", "'zoo'"],
    "measure": ["'lin'", "'path'", "NULL", "'res'", "'lesk'", "'wup'"],
    "senses": ["'weighted'", "'max'", "NULL"],
    "ic": ["NULL", "'seco'"],
    "counts": ["'mine'", "NULL", "NULL", "'mine'", "NULL", "NULL"],
    "among": ["NULL", "['dog', 'bird', 'cat']", "NULL", "NULL", "['fish']"],
    "words": ["['cat', 'dog']", "['pet', 'zzz', 'bird']"],
    "other_words": ["NULL", "['fish']", "['cat', 'bird']"],
    "corpus": ["'news'", "'tales'", "'news'"],
    "reference": ["'tales'", "'news'", "'tales'"],
    "min_count": ["1", "2"],
    "min_expected": ["0"],
    "width": ["2", "5"],
    "model": ["NULL", "'tales'", "'news'"],
    "context": ["'the'", "''", "'a cat'"],
    "seed": ["0", "1"],
    "selector": ["'wordnet'", "'kl'", "'random'", "'train_pp'", "'wordnet'"],
    "method": ["'idf'", "'conceptual'"],
    "threshold": ["0.5", "0.9"],
    "corpus.measure": ["'yule_q'", "'log_likelihood'", "'dice'"],
    "corpus.context": ["'sentence'", "'window'", "'adjacent'", "'document'", "'distance2'"],
    "corpus.query": ["'cat'", "'the *'", '\'"a"%c []? [word="d.*|cat"]\'', "NULL", "'zzz'"],
    "concordance.word": ["'cat'", "'the *'", '\'"a"%c []? [word="d.*|cat"]\'', "NULL", "'zzz'"],
    "concordance.context": ["'sentence'", "'document'"],
    "collocates.word": ["'cat'", "'the *'", "'bird'", "'a cat'", "NULL"],
    "corpus.within": ["'document!=x'", "NULL", "NULL", "''"],
    "keywords.within": ["NULL", "'document!=x'"],
    "sort": ["'left'", "NULL", "'right,document'"],
    "stop_words": ["NULL", "'english'", "'[a, saw]'"],
    "corpus.n": ["2", "1", "4"],
    "terms.stop_words": ["'[a]'", "'english'", "NULL"],
    "lm.measure": ["'res'", "'path'", "'lin'"],
    "word_sketch.word": ["'fish'", "'pet'", "NULL"],
    "senses.by": ["'synset'", "'hypernym'"],
    "senses.within": ["NULL", "'document!=x'"],
    "senses.min_confidence": ["0.1", "NULL", "0.9"],
    "studies.measure": ["'res'", "'path'", "'lin'"],
    "wordnet.a": NAMED,
    "wordnet.b": NAMED[1:],
    "synset_similarity.a": NAMED,
    "synset_similarity.b": NAMED[1:],
    "nearest_synsets.among": ["NULL", "['dog.n.01', 'bird.n.01', 'cat.n.01']", "NULL"],
    "text.a": TEXTS,
    "text.b": TEXTS[1:],
    "text.query": TEXTS,
    "text_similarities.method": ["'alignment'", "'idf'"],
    "search_glosses.query": ["'animal'", "'small animal'", "'zzz'"],
    "association_score.a": ["2", "7"],
    "association_score.b": ["2", "0", "5"],
    "association_score.c": ["3"],
    "association_score.d": ["14", "90"],
    "lm_perplexity.texts": ["['the cat sat', 'a bird']", "['A pet sat. The fish saw a cat.', NULL]", "[]"],
    "simple_good_turing.counts": ["[1, 2, 3, 5]", "[1, 2, 4]"],
    "simple_good_turing.frequencies": ["[9, 4, 2, 1]", "[7, 3, 1]"],
}
# DuckDB needs the names of tables and columns before it runs a query, so these alone are always constants.
NAMES = {"pairs": "'my_pairs'", "texts": "'my_texts'", "text_column": "'text'"}

# Each gives a row's id if the call, {mine}, is its `wanted` value there.
CLAUSES = {
    "select": """SELECT id FROM (SELECT id, wanted, {mine} AS found FROM mine)
        WHERE found IS NOT DISTINCT FROM wanted""",
    "where": "SELECT id FROM mine WHERE {mine} IS NOT DISTINCT FROM wanted",
    "where not": "SELECT id FROM mine EXCEPT SELECT id FROM mine WHERE {mine} IS DISTINCT FROM wanted",
    "alias": "SELECT id FROM (SELECT id, {mine} AS found FROM mine WHERE found IS NOT DISTINCT FROM wanted)",
    "join": """SELECT id FROM (SELECT * EXCLUDE (wanted) FROM mine)
        JOIN (SELECT id AS same, wanted FROM mine) ON id = same AND {mine} IS NOT DISTINCT FROM wanted""",
    "having": "SELECT id FROM mine GROUP BY {columns}, id, wanted HAVING {mine} IS NOT DISTINCT FROM wanted",
    "aggregate": "SELECT id FROM mine GROUP BY id HAVING first({mine}) IS NOT DISTINCT FROM first(wanted)",
    "order": """SELECT id FROM (SELECT id FROM mine ORDER BY {mine}, id DESC LIMIT 3)
        SEMI JOIN (SELECT id FROM mine ORDER BY wanted, id DESC LIMIT 3) USING (id)
        UNION ALL (SELECT id FROM mine ORDER BY wanted, id DESC OFFSET 3)""",
    "qualify": "SELECT id FROM mine QUALIFY rank() OVER (ORDER BY {mine}) = rank() OVER (ORDER BY wanted)",
    "view": "SELECT id FROM my_view WHERE found IS NOT DISTINCT FROM wanted AND id >= 0",
    "earlier names": "SELECT id FROM earlier WHERE {earlier} IS NOT DISTINCT FROM wanted",
    "later names": "SELECT id FROM later WHERE {later} IS NOT DISTINCT FROM wanted",
}
# DuckDB cannot do these, so an error is right too.
REFUSABLE = {
    "unnest": """SELECT id FROM (SELECT id, wanted, unnest([1, 2, 3]) AS place, {unnested} AS found FROM mine)
        WHERE place = 2 AND found IS NOT DISTINCT FROM wanted""",
    "window": """SELECT id FROM (SELECT id, wanted, {windowed} AS found FROM mine)
        WHERE found IS NOT DISTINCT FROM wanted""",
    "lambda": """SELECT id FROM mine
        WHERE list_transform([{first}], lambda x: {of_x})[1] IS NOT DISTINCT FROM wanted""",
}
LATERAL = {
    "comma": "SELECT id, to_json(found) AS row FROM mine, {mine} AS found",
    "left join": """SELECT id, row FROM mine
        LEFT JOIN LATERAL (SELECT to_json(found) AS row FROM {mine} AS found) ON true
        WHERE row IS NOT NULL""",
    "subquery": "SELECT id, unnest((SELECT list(to_json(found)) FROM {mine} AS found)) AS row FROM mine",
    "earlier names": "SELECT id, to_json(found) AS row FROM earlier, {earlier} AS found",
    "later names": "SELECT id, to_json(found) AS row FROM later, {later} AS found",
}
# Callers' columns that are no argument, named as the file's own are.
BYSTANDERS = ["name", "form", "score", "position", "count", "lemma", "synset_id", "lexicon_id", "corpus_id"]


SYNSETS = {  # parent, words and definition
    "animal": (None, ["animal"], "a living thing"),
    "mammal": ("animal", ["mammal"], "a furry animal"),
    "cat": ("mammal", ["cat", "pet"], "a small furry animal"),
    "dog": ("mammal", ["dog", "pet"], "a furry animal that barks"),
    "bird": ("animal", ["bird"], "a small animal that flies"),
    "fish": ("animal", ["fish", "pet"], "a thing that swims"),
}


def wordnet_xml(name, top=None):
    """With `top`, every parent is that one."""
    entries, synsets = [], []
    for number, (synset, (parent, words, definition)) in enumerate(SYNSETS.items(), 1):
        entries += [
            f'''<LexicalEntry id="{name}-{word}{number}">
            <Lemma writtenForm="{word}" partOfSpeech="n"/>
            <Sense id="{name}-{word}-{number}" synset="{name}-{synset}"
                dc:identifier="{word}%1:05:0{number}::"/>
            </LexicalEntry>'''
            for word in words
        ]
        links = {"hypernym": parent and (top or parent), "antonym": {"cat": "dog", "dog": "cat"}.get(synset)}
        related = "".join(
            f'<SynsetRelation relType="{kind}" target="{name}-{to}"/>' for kind, to in links.items() if to
        )
        synsets.append(
            f'''<Synset id="{name}-{synset}" ili="i{number}" partOfSpeech="n">
            <Definition>{definition}</Definition>{related}</Synset>'''
        )
    return f'''<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
        <Lexicon id="{name}" label="{name}" language="en" email="" license="MIT" version="1">
        {"".join(entries + synsets)}</Lexicon></LexicalResource>'''


@pytest.fixture(scope="module")
def full_path(build_once, empty_path, tmp_path_factory):
    """A small file with two of everything."""

    def make(path):
        shutil.copy(empty_path, path)
        for name, top in (("zoo", None), ("farm", "animal")):
            source = tmp_path_factory.mktemp(name) / "wordnet.xml"
            source.write_text(wordnet_xml(name, top))
            lexdb.load_wordnet(path, source, name)
            lexdb.train_tagger(path, lexicon=name, senses=[], tagged=[])
        counts = pd.DataFrame({"key": ["pet%1:05:06::", "pet%1:05:03::"], "count": [9, 2]})
        lexdb.load_senses(path, counts, "mine", lexicon="zoo")
        texts = {
            "news": [
                "The cat saw a dog. The dog ran. A cat sat by the bird.",
                "A pet fish saw the cat. Dogs ran.",
            ],
            "tales": [
                "The bird and the cat. A dog saw the bird.",
                "The fish is a pet. A cat and a dog and a cat.",
            ],
        }
        for name, documents in texts.items():
            lexdb.load_texts(path, documents, name=name)
            lexdb.tag_corpus(path, name)
            lexdb.train_lm(path, corpus=name, name=name, method="kneser_ney")
        lexdb.save_table(
            path,
            "my_pairs",
            pd.DataFrame({"a": ["cat", "bird", None, "cat.n.01"], "b": ["dog", "cat", "dog", "dog.n.01"]}),
        )
        lexdb.save_table(path, "my_texts", pd.DataFrame({"text": ["the cat sat", "a cat sat", "the bird"]}))

    return build_once("two-of-everything", make)


class Caller:
    """The calls of one macro, and a table with a column for each of its parameters."""

    def __init__(self, macro):
        self.macro, self.columns = macro, {}
        for name, default in macro.parameters.items():
            keys = [f"{macro.name}.{name}", f"{macro.subject}.{name}", name]
            samples = next((SAMPLES[key] for key in keys if key in SAMPLES), [default] if default else WORDS)
            if name not in NAMES or keys[0] in SAMPLES:
                self.columns[name] = [samples[row % len(samples)] for row in range(ROWS)]
        self.own = {name: f'"{name}"' for name in self.columns}
        names = list(self.own.values())
        # In two of the tables, each argument is in a column that is named like another parameter.
        self.namings = {
            table: dict(zip(self.own, names[turn:] + names[:turn], strict=True))
            for table, turn in {"mine": 0, "earlier": -1, "later": 1}.items()
        }

    def call(self, arguments):
        given = NAMES | arguments
        listed = [
            f"{name} := {given[name]}" if default else given[name]
            for name, default in self.macro.parameters.items()
        ]
        return f"{self.macro.name}({', '.join(listed)})"

    def constant_calls(self):
        return [
            self.call({name: values[row] for name, values in self.columns.items()}) for row in range(ROWS)
        ]

    def tables(self, wanted=("NULL",) * ROWS):
        rows = ", ".join(
            f"({row}, {', '.join(each)})"
            for row, each in enumerate(zip(wanted, *self.columns.values(), strict=True))
        )
        others = "".join(f", 'x' AS {name}" for name in BYSTANDERS if name not in self.columns)
        return [
            f"CREATE TEMP TABLE {table} AS SELECT *{others} "
            f"FROM (VALUES {rows}) AS given (id, wanted, {', '.join(names.values())})"
            for table, names in self.namings.items()
        ]


def rounded(value):
    """Without what the order of adding can change."""
    if isinstance(value, dict | list):
        return [rounded(each) for each in (value.values() if isinstance(value, dict) else value)]
    return round(float(value), 8) + 0 if isinstance(value, int | float) else value


def each_of(*kinds):
    chosen = [each for each in MACROS if each.kind in kinds]
    return pytest.mark.parametrize("macro", chosen, ids=lambda each: f"{each.subject}-{each.name}")


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
@each_of("MACRO")
def test_scalar(full_path, macro, version):
    caller = Caller(macro)
    [[kind]] = duckdb_clients.run(version, full_path, f"DESCRIBE SELECT {caller.constant_calls()[0]};")
    steady = "round({}, 8)" if kind["column_type"] in {"DOUBLE", "FLOAT"} else "{}"
    first = next(iter(caller.own))
    forms = caller.namings | {
        "unnested": caller.own | {first: f'unnest([NULL, "{first}", NULL])'},
        "windowed": caller.own | {first: f'(list("{first}") OVER (ORDER BY id))[id + 1]'},
        "of_x": caller.own | {first: "x"},
    }
    parts = {name: steady.format(caller.call(arguments)) for name, arguments in forms.items()}
    parts |= {"columns": ", ".join(caller.own.values()), "first": f'"{first}"'}
    setup = [
        *(
            f"SET VARIABLE wanted{row} = {steady.format(call)}"
            for row, call in enumerate(caller.constant_calls())
        ),
        *caller.tables([f"getvariable('wanted{row}')" for row in range(ROWS)]),
        f"CREATE TEMP VIEW my_view AS SELECT id, wanted, {parts['mine']} AS found FROM mine",
    ]
    queries = {name: query.format(**parts) for name, query in (CLAUSES | REFUSABLE).items()}
    queries["varied"] = "SELECT count(DISTINCT wanted) > 1 AS id FROM mine"
    results, errors = duckdb_clients.attempt(version, full_path, setup, queries)
    found = {name: sorted(row["id"] for row in rows) for name, rows in results.items()}
    expected = {name: list(range(ROWS)) for name in queries if name in CLAUSES or name in results}
    assert found == expected | {"varied": [True]}, errors


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
@each_of("MACRO TABLE")
def test_table(full_path, macro, version):
    caller = Caller(macro)
    setup = [
        *caller.tables(),
        "CREATE TEMP TABLE singly (id INTEGER, row JSON)",
        *(
            f"INSERT INTO singly SELECT {row}, to_json(found) FROM {call} AS found"
            for row, call in enumerate(caller.constant_calls())
        ),
    ]
    parts = {table: caller.call(arguments) for table, arguments in caller.namings.items()}
    queries = {"constants": "FROM singly"} | {name: query.format(**parts) for name, query in LATERAL.items()}
    as_text = {name: f"SELECT id, row::VARCHAR AS row FROM ({query})" for name, query in queries.items()}
    results, errors = duckdb_clients.attempt(version, full_path, setup, as_text)
    found = {
        name: sorted(str([row["id"], rounded(json.loads(row["row"]))]) for row in rows)
        for name, rows in results.items()
    }
    assert found == dict.fromkeys(queries, found["constants"]), errors
    assert found["constants"]


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
@each_of("MACRO", "MACRO TABLE")
def test_each_argument_alone_from_a_column(full_path, macro, version):
    """DuckDB plans a call anew for each mixture of columns and constants."""
    caller = Caller(macro)
    constants = {name: values[0] for name, values in caller.columns.items()}
    source = "(SELECT {}) AS found" if macro.kind == "MACRO" else "{} AS found"
    query = f"SELECT to_json(found)::VARCHAR AS row FROM (FROM mine WHERE id = 0), {source}"
    mixtures = {"none": constants} | {name: constants | {name: f'"{name}"'} for name in constants}
    queries = {name: query.format(caller.call(arguments)) for name, arguments in mixtures.items()}
    results, errors = duckdb_clients.attempt(version, full_path, caller.tables()[:1], queries)
    found = {
        name: sorted(str(rounded(json.loads(row["row"]))) for row in rows) for name, rows in results.items()
    }
    assert found == dict.fromkeys(queries, found["none"]), errors
