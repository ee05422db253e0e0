"""Queries, `within`, concordances and distributions, against a brute-force matcher."""

import random
import re
import shutil
import statistics
from pathlib import Path

import duckdb
import duckdb_clients
import pandas as pd
import pytest

import lexdb

TAGS = {"a": "DET", "b": "NOUN", "B": "PROPN", "ab": "ADJ", "bb": "NOUN", "é": "VERB", ",": "PUNCT"}
_draw = random.Random(3)
SENTENCES = [
    [
        {"word": word, "lemma": word[0].lower(), "pos": _draw.choice([TAGS[word]] * 3 + ["X"])}
        for word in ["a", *_draw.choices(list(TAGS), k=_draw.randint(0, 9))]
    ]
    for _ in range(40)
]
SPEECHES = pd.DataFrame(
    [
        ("We want peace, and security.  Lasting  Peace and security!", "IND", 1989, "1989-10-01"),
        ("The climate changes. Climatic “change” isn’t peace?", "IND", 1995, "1995-03-15"),
        ("War is not peace. Nor is an insecure world secure.", "Côte d'Ivoire", 1999, "1999-12-31"),
        ("Nothing to add.", None, 2004, None),
    ],
    columns=["text", "country", "year", "date"],
)


def conllu(sentences):
    return "".join(
        "".join(
            f"{number}\t{token['word']}\t{token['lemma']}\t{token['pos']}\t_\t_\t_\t_\t_\t_\n"
            for number, token in enumerate(sentence, 1)
        )
        + "\n"
        for sentence in sentences
    )


@pytest.fixture(scope="module")
def db(empty_path, tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    path = shutil.copy(empty_path, folder / "test.duckdb")
    (folder / "random.conllu").write_text(conllu(SENTENCES), encoding="utf-8")
    lexdb.load_texts(path, SPEECHES, name="un")
    lexdb.load_corpus(path, folder / "random.conllu", name="random")
    with lexdb.open(path) as opened:
        yield opened


def random_condition(draw, depth):
    """Its CQL, and its meaning as a function of a token."""
    if depth == 0 or draw.random() < 0.4:
        attribute = draw.choice(["word", "word", "lemma", "pos"])
        patterns = (
            ["NOUN", "ADJ|DET", "P.*", "x"]
            if attribute == "pos"
            else ["a", "b", "É", ".b", "[^a]+", "b*", ","]
        )
        pattern, wanted, flag = draw.choice(patterns), draw.random() < 0.8, draw.choice(["", "", "%c"])
        compiled = re.compile(pattern, re.IGNORECASE if flag else 0)
        return (
            f'{attribute}{"=" if wanted else " != "}"{pattern}"{flag}',
            lambda token: bool(compiled.fullmatch(token[attribute])) == wanted,
        )
    (a, first), (b, second), (c, third) = (random_condition(draw, depth - 1) for _ in range(3))
    return draw.choice(
        [
            (f"({a} & {b})", lambda token: first(token) and second(token)),
            (f"!({a}|{b})", lambda token: not (first(token) or second(token))),
            (f"({a} | {b} & !{c})", lambda token: first(token) or (second(token) and not third(token))),
        ]
    )


def random_query(draw):
    """Its CQL, and its elements as (test, least, most)."""
    texts, elements = [], []
    for _ in range(draw.randint(1, 4)):
        inside, test = random_condition(draw, draw.randint(0, 2)) if draw.random() < 0.8 else ("", bool)
        repeat, *bounds = draw.choice(
            [("", 1, 1)] * 4 + [("?", 0, 1), ("{2}", 2, 2), ("{0,3}", 0, 3), ("{1,2}", 1, 2)]
        )
        texts.append(f"[{inside}]{repeat}")
        elements.append((test, *bounds))
    return (" ".join(texts), elements) if any(least for _, least, _ in elements) else random_query(draw)


def ends(elements, tokens, start):
    if not elements:
        return [start]
    (test, least, most), *rest = elements
    return [
        end
        for stop in range(start + least, min(start + most, len(tokens)) + 1)
        if all(map(test, tokens[start:stop]))
        for end in ends(rest, tokens, stop)
    ]


def brute_force(elements):
    hits, before = [], 0
    for number, tokens in enumerate(SENTENCES):
        for start in range(len(tokens)):
            if found := ends(elements, tokens, start):
                hits.append((number, before + start, min(found) - start))
        before += len(tokens)
    return hits


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
def test_hits_equal_a_brute_force_matchers(db, version):
    draw = random.Random(version)
    queries = dict(random_query(draw) for _ in range(150))
    listed = ", ".join(f"('{query}')" for query in queries)
    script = f"""SELECT query, sentence, position, length
        FROM (VALUES {listed}) AS mine (query), query_hits(query, corpus := 'random') ORDER BY ALL;"""
    [rows] = duckdb_clients.run(version, db.path, script)
    found = {query: [] for query in queries}
    for row in rows:
        found[row.pop("query")].append(tuple(row.values()))
    assert found == {query: brute_force(elements) for query, elements in queries.items()}
    assert sum(map(bool, found.values())) > 60


@pytest.mark.parametrize(
    ("query", "hits"),
    [
        ("PEACE AND security", ["Peace and security"]),
        ("peace, and", ["peace, and"]),
        ("lasting peace", ["Lasting  Peace"]),
        ("*secur?", ["insecure", "secure"]),
        ("climat* chang*", ["climate changes"]),
        ("is * peace", ["is not peace"]),
        ("isn't", ["isn’t"]),
        ("security lasting", []),
        ('"Peace"', ["Peace"]),
        (r'"peace" "\?|\."', ["peace?", "peace."]),
        ('"peace"%c []{1,2} "security"', ["peace, and security", "Peace and security"]),
        (r'[word="\D*\W\D*t"]', ["isn’t"]),
    ],
)
def test_phrases_and_wildcards(db, query, hits):
    assert db.concordance(query).word.tolist() == hits


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("[word=peace]", r"character 7: \[word=⟨here⟩peace"),
        ('"a" [colour="red"]', "character 6"),
        ('"a"+', r"character 4.*\{m,n\}"),
        ('"a" "(b"', "character 5.*not a regular expression"),
        ('[word="a") & (word="b"]', "do not pair"),
        ('"a"{3,2}', "at least m"),
        ('"a"? []?', "optional"),
        ("", "no word"),
        ('[lemma="peace"]', "has no lemma layer"),
        ('[isa="dog.n.01"]', "lexdb tag"),
        ('"a" ' * 300, "1,000 characters"),
        ('"a" []{0,99999999999999999999999} "b"', "100 tokens"),
        ('"a"? ' * 40 + '"b"', "1,000 ways"),
        ("[" + "|".join(['word="a"'] * 11) + "]", "10 tests"),
    ],
)
def test_a_query_that_cannot_be_answered_says_why(db, query, message):
    with pytest.raises(lexdb.QueryError, match=message):
        db.query_hits(query)


@pytest.mark.parametrize(
    ("within", "years"),
    [
        ("country=IND", [1989, 1995]),
        ("country!=IND", [1999, 2004]),
        (""" country="Côte d'Ivoire",IND  year=1990.. """, [1995, 1999]),
        ("country='Côte d''Ivoire'", [1999]),
        ("year=..1989,2004", [1989, 2004]),
        ("year!=1990..1999 year=1900..", [1989, 2004]),
        ("date=1995-03-16..1999", [1999]),
        ("date=..1995-03", [1989, 1995]),
        ("country=ind", []),
        ("", [1989, 1995, 1999, 2004]),
    ],
)
def test_within_chooses_documents(db, within, years):
    assert db.distribution("peace", per="year", within=within).value.tolist() == list(map(str, years))


@pytest.mark.parametrize(
    ("within", "message"),
    [
        ("yr=1990", "Unknown metadata key 'yr'.*country, date, document, year"),
        ("country=IND year>1990", "character 13"),
        ("country=IND,year=1990", "character 1"),
        ("country=A..Z", "numbers or dates"),
        ("year=1990...1999", "numbers or dates"),
        ("year=1 " * 51, "50 conditions"),
    ],
)
def test_a_wrong_within_says_why(db, within, message):
    with pytest.raises(lexdb.QueryError, match=message):
        db.concordance("absent", within=within)


def test_any_text_gives_an_answer_or_a_message_of_ours(db):
    draw = random.Random(0)
    noise = [*"[]\"'\\(){}|&!=?*,.%# \n0é\0", "..", "{0}", "year", "word=", "\\Q", "(?i)", "1e999"]

    def spoilt(text):
        for _ in range(draw.randint(1, 2)):
            place = draw.randrange(len(text))
            text = text[:place] + draw.choice(noise) + text[place + draw.randint(0, 1) :]
        return text

    calls = [("query_hits(?, corpus := 'random')", spoilt(random_query(draw)[0])) for _ in range(30)]
    calls += [("query_hits(?)", spoilt("peace and s*")) for _ in range(10)]
    calls += [("lx_documents_within('un', ?)", spoilt("country!='IND',x year=1..2000")) for _ in range(80)]
    answered, messages = 0, []
    with duckdb.connect(db.path, read_only=True) as client:
        for call, text in calls:
            try:
                answered += len(client.execute(f"SELECT count(*) FROM {call}", [text]).fetchall())
            except duckdb.Error as error:
                messages.append((text, str(error)))
    assert [each for each in messages if "lexdb: " not in each[1]] == []
    assert 15 < answered < len(calls) - 15


def test_a_line_is_the_text_as_written(db):
    rows = db.concordance("peace", width=2, k=2)
    assert rows.drop(columns=["document", "meta"]).to_numpy().tolist() == [
        ["We want", "peace", ", and security", 0, 2, "We want peace, and security", 4],
        ["Lasting", "Peace", "and security", 1, 8, "Lasting  Peace and security", 4],
    ]
    assert rows.meta[0] == {"country": "IND", "date": "1989-10-01", "year": "1989"}
    assert db.concordance("lasting", width=99, context="document").line[0] == SPEECHES.text[0]
    assert db.concordance("peace", "is not").line.tolist() == ["War is not peace."]


def test_lines_are_sorted_and_sampled(db):
    assert db.concordance("peace", sort="left", width=1).before.tolist() == [
        "isn’t",
        "Lasting",
        "not",
        "want",
    ]
    assert db.concordance("peace", sort="country, right", k=2).sentence.tolist() == [4, 3]
    samples = [db.concordance("a", corpus="random", k=k, seed=seed) for k, seed in [(5, 1), (9, 1), (9, 2)]]
    small, large, other = (set(each.position) for each in samples)
    assert small < large != other
    assert samples[0].total[0] == sum(token["word"] == "a" for tokens in SENTENCES for token in tokens)
    with pytest.raises(lexdb.QueryError, match="left, match, right, country"):
        db.concordance("peace", sort="colour")


def test_distribution_and_dispersion(db):
    assert db.distribution("peace", per="date", step=10).fillna("none").to_numpy().tolist() == [
        ["1980", 2, 9, pytest.approx(2e6 / 9)],
        ["1990", 2, 17, pytest.approx(2e6 / 17)],
        ["none", 0, 3, 0],
    ]
    hits, words = [2, 1, 1, 0], [9, 7, 10, 3]
    dp = sum(abs(hit / 4 - size / 29) for hit, size in zip(hits, words, strict=True)) / 2
    rates = [hit / size for hit, size in zip(hits, words, strict=True)]
    d = 1 - statistics.pstdev(rates) / statistics.mean(rates) / 3**0.5
    assert list(db.dispersion("peace").values()) == pytest.approx([4, 4, 3, dp, dp / (1 - 3 / 29), d])
    assert list(db.dispersion("absent").values()) == [0, 4, 0, None, None, None]


def test_senses_have_a_floor_and_cover_a_whole_lemma(path, tmp_path):
    (tmp_path / "kinds.csv").write_text("child,parent\ngun,weapon\nmachine_gun,gun\nbear,animal\n")
    lexdb.load_wordnet(path, tmp_path / "kinds.csv", "kinds")
    lexdb.load_texts(path, ["The machine gun fired. A gun fired. We bear it."], name="arms")
    with duckdb.connect(path) as writer:
        writer.execute("""
            UPDATE lx_corpora SET layers = layers || ['synset'], sense_lexicon = 'kinds';
            INSERT INTO lx_corpus_forms SELECT * REPLACE (99 AS form_id, 0 AS span, 'machine_gun' AS synset)
                FROM lx_corpus_forms WHERE word = 'gun';
            UPDATE lx_corpus_forms SET span = 2, synset = 'machine_gun' WHERE word = 'machine';
            UPDATE lx_corpus_forms SET synset = word WHERE word IN ('gun', 'bear') AND span = 1;
            UPDATE lx_tokens SET form_id = 99 WHERE position = 2;
            UPDATE lx_tokens SET confidence = 30 WHERE position = 10;""")
    with lexdb.open(path) as arms:

        def hits(query, **options):
            return arms.concordance(query, **options).word.tolist()

        assert hits('[isa="weapon.n.01"]') == ["machine gun", "gun"]
        assert hits('[] [isa="weapon.n.01"] "fired"') == ["The machine gun fired", "A gun fired"]
        assert hits('[synset="gun|bear.*"]') == ["gun"]
        assert (
            hits('[isa="animal.n.01"]', min_confidence=0.3)
            == hits('"We" [isa!="animal.n.01"]')[0].split()[1:]
        )
        with pytest.raises(lexdb.QueryError, match="no synset 'wepon"):
            hits('[isa="wepon.n.01"]')


def test_commands_print_and_draw(db, cli, tmp_path):
    done = cli("concordance", "peace", "-k", 1, "--within", "year=1995..", "--format", "csv", "--db", db.path)
    assert "1 of 2 hits" in done.stderr
    assert done.stdout.splitlines()[1].endswith(",IND,1995-03-15,1995")
    assert "no double quotes" in cli("concordance", '"lasting peace"', "--db", db.path).output
    for command, shown in {
        ("distribution", "peace", "$a_$", "--per", "year"): "$a_$",
        ("distribution", "peace", "--per", "country"): "IND",
        ("dispersion", "peace", "war"): "war (1)",
        ("keywords", "un", "--within", "year=1989", "--min-count", 1): "security",
    }.items():
        assert cli(*command, "--plot", tmp_path / "plot.svg", "--db", db.path).exit_code == 0
        assert f"<!-- {shown} -->" in (tmp_path / "plot.svg").read_text(encoding="utf-8")


def test_a_corpus_that_never_stored_its_text_says_so(path):
    lexdb.load_texts(path, SPEECHES, name="un")
    with duckdb.connect(path) as writer:
        writer.execute("UPDATE lx_corpora SET layers = []")
    with lexdb.open(path) as old:
        assert len(old.query_hits('"peace"%c "and"')) == 1
        for query in ('"Peace"', '"peace" ","'):
            with pytest.raises(lexdb.QueryError, match="no capitals or punctuation"):
                old.query_hits(query)


def test_the_cookbooks_questions(path, tmp_path):
    for name, line in {"IND_1995": "A_DT just_JJ peace_NN", "FJI_2009": "Climate_NN change_NN"}.items():
        (tmp_path / f"{name}.txt").write_text(f"{line}\n" * 3)
    lexdb.load_corpus(path, tmp_path / "*.txt", name="un", meta="{country}_{year}.txt", tagged=True)
    page = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text(encoding="utf-8")
    script = "".join(re.findall(r"```sql un\n(.*?)```", page, re.DOTALL))
    decades, keywords, lines = duckdb_clients.run(duckdb_clients.VERSIONS[0], path, script)
    assert decades == [{"decade": 2000, "collocates": "change"}]
    assert [row["word"] for row in keywords] == ["a", "just", "peace"]
    assert [(row["word"], row["country"]) for row in lines] == [("just peace", "IND")] * 3
