"""Taxonomies as they are published: OBO, SKOS, OWL, paths and tables of ids; and IC from their counts."""

import math
import shutil
from itertools import combinations

import ontologies
import pandas as pd
import pytest
from wordnet_fixtures import differences, rows, without_measures

import lexdb
from lexdb.loaders import sources
from lexdb.loaders.wordnet import formats

OBO = r"""format-version: 1.2
data-version: 2020-01
import: other.obo

[Term]
id: X:1
name: game
home_made_tag: ignored
[Term]
id: X:2
name: board game
alt_id: X:20
def: "Played on a \"board\" ! indoors." [someone's book, p. 3]
synonym: "pastime" []
exact_synonym: "table game" []
is_a: X:1 {source="me"} ! game

[Term]
id: X:3
name: chess
intersection_of: X:20
relationship: part_of X:1
is_a: X:4

[Term]
id: X:4
name: old game
is_obsolete: true

[Typedef]
id: part_of
"""
PREFIXES = """@prefix : <http://example.org/> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
"""
SKOS = f"""{PREFIXES}
:g a skos:Concept; skos:prefLabel "game"@en, "jeu"@fr; skos:narrower :b, :old .
:b skos:altLabel "table game"@en-GB; skos:prefLabel "board game"@en; skos:notation "B1";
   skos:definition "sur un plateau"@fr, "on a board"@en .
:c skos:broaderTransitive :b, :g; xl:prefLabel [xl:literalForm "chess"@en], [xl:literalForm "échecs"@fr] .
:b skos:broaderTransitive :g .
:old owl:deprecated true .
"""
OWL = f"""{PREFIXES}
<http://example.org/> a owl:Ontology; owl:imports <other.owl> .
:Game rdfs:subClassOf owl:Thing .
:BoardGame a owl:Class; rdfs:comment "on a board"; rdfs:subClassOf :Game, [owl:unionOf (:Chess :Game)] .
:Parlour owl:equivalentClass :BoardGame .
:Chess owl:equivalentClass
  [owl:intersectionOf (:BoardGame [owl:onProperty :needs; owl:someValuesFrom :Game])] .
"""
RDF_XML = """<?xml version="1.0"?><!DOCTYPE rdf:RDF [{}]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
  xmlns:s="http://www.w3.org/2000/01/rdf-schema#"><s:Class rdf:about="#a"><s:label>&e;</s:label></s:Class>
</rdf:RDF>"""
TREE = "SELECT synset, lemmas, max_depth FROM synsets WHERE lexicon = 'mine' ORDER BY 3, 1"


@pytest.fixture
def load(path, tmp_path):
    def write_and_load(name, text, **options):
        (tmp_path / name).write_text(text, encoding="utf-8")
        with without_measures():
            return lexdb.load_wordnet(path, tmp_path / name, "mine", **options)

    return write_and_load


@pytest.fixture(scope="module")
def generated(empty_path, tmp_path_factory):
    """The same 40 terms from each format, each lexicon named for its file."""
    folder = tmp_path_factory.mktemp("ontologies")
    path = shutil.copy(empty_path, folder)
    for name, text in ontologies.texts(ontologies.generate(40)):
        (folder / name).write_text(text)
        lexdb.load_wordnet(path, folder / name, name)
    return path


def test_every_format_gives_the_same_scores(generated):
    parents = ontologies.generate(40)
    above = []  # each term's distance to each ancestor
    for term, some in enumerate(parents):
        reached = sorted(((far + 1, it) for up in some for it, far in above[up].items()), reverse=True)
        above.append({it: far for far, it in reached} | {term: 0})
    pairs = list(combinations(range(0, 40, 3), 2))
    words = [(f"term {a}", f"term {b}") for a, b in pairs]
    paths = [
        1 / (1 + min(above[a][it] + above[b][it] for it in above[a].keys() & above[b])) for a, b in pairs
    ]
    with lexdb.open(generated) as db:
        names = db.sql("FROM lexicons")["lexicon"]
        scores = {
            name: [
                list(db.word_similarities(words, measure=each, lexicon=name)["score"])
                for each in ("path", "lin")
            ]
            for name in names
        }
    assert len(scores) == 7 and any(len(some) > 1 for some in parents)
    assert scores["terms.obo"][0] == pytest.approx(paths)
    assert all(each == scores["terms.obo"] for each in scores.values())
    assert rows(generated, "SELECT count(*) FROM synsets WHERE synset = 'T:7'") == [(7,)]


def test_ic_from_a_table_of_counts(generated, tmp_path, cli, caplog):
    path, parents = shutil.copy(generated, tmp_path), ontologies.generate(40)
    above = []
    for term, some in enumerate(parents):
        above.append({term}.union(*(above[up] for up in some)))
    lines = "".join(f"T:{n}\t{n % 4}\n" for n in range(40))
    (tmp_path / "counts.tsv").write_text(f"term\tgenes\n{lines}T:404\t2\n")
    done = cli("load", "ic", tmp_path / "counts.tsv", "--name", "genes", "--db", path)
    assert "left out 1 nodes that the lexicon lacks, such as 'T:404'" in done.stderr
    sums = [sum(n % 4 for n in range(40) if term in above[n]) for term in range(40)]
    with lexdb.open(path) as db:
        found = db.synset_similarities([(f"T:{n}",) * 2 for n in range(40)], measure="res", ic="genes")[
            "score"
        ]
    assert [it for it, count in zip(found, sums, strict=True) if count] == pytest.approx(
        [math.log(60 / count) for count in sums if count]
    )
    for table, message in [
        ({"id": ["no", "T:1"], "n": [2, 1]}, "67%"),
        ({"id": ["T:1"], "n": [-1]}, "line 1"),
    ]:
        with pytest.raises(lexdb.InputError, match=message):
            lexdb.load_ic(path, pd.DataFrame(table), name="other")


def test_obo(load, path, tmp_path, caplog):
    load("games.obo", OBO)
    assert rows(path, TREE) == [
        ("X:1", ["game"], 0),
        ("X:2", ["board game", "table game", "pastime"], 1),
        ("X:3", ["chess"], 2),
    ]
    assert "left out obsolete terms (1, such as X:4), and 1 links" in caplog.text
    assert "imports are not fetched (other.obo)" in caplog.text
    with lexdb.open(path) as db:
        assert db.synset("X:20").definition == 'Played on a "board" ! indoors.'
        assert db.synset("X:3").related("holo_part") == [db.synset("X:1")]
        db.export_wordnet(tmp_path / "out.xml")
    with without_measures():
        lexdb.load_wordnet(path, tmp_path / "out.xml", "again")
    assert differences(path, "mine", "again") == {}


def test_skos_gives_a_lexicon_for_each_language(load, path):
    assert load("games.ttl", SKOS) == ["mine", "mine:fr"]
    assert rows(path, TREE) == [
        ("g", ["game"], 0),
        ("b", ["board game", "table game"], 1),
        ("c", ["chess"], 2),
    ]
    with lexdb.open(path) as db:
        assert db.synset("B1") == db.synset("http://example.org/b")
        assert db.synset("b").definition == "on a board"
        assert db.translations("chess", "mine:fr") == ["échecs"]
        assert db.synsets("échecs", lexicon="mine:fr")[0].max_depth() == 2
    assert load("games.ttl", SKOS, replace=True) == ["mine", "mine:fr"]


def test_owl_reads_what_is_asserted_and_no_import(load, path, tmp_path, caplog):
    (tmp_path / "other.owl").write_text(f"{PREFIXES} :Other a owl:Class .")
    load("games.owl", OWL)
    assert rows(path, TREE) == [
        ("Game", ["Game"], 0),
        ("BoardGame", ["Board Game", "BoardGame"], 1),
        ("Parlour", ["Parlour"], 1),
        ("Chess", ["Chess"], 2),
    ]
    assert "imports are not fetched" in caplog.text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.txt",
            "# version 1\n1 - Games\n2 - Games > Chess, Go\n3 - Games > Cards\n4 - Games > Cards > Poker\n",
        ),
        ("a.txt", "Games>Chess, Go\r\nGames>Cards>Poker"),
        ("a.csv", 'Code,Category\n2,"Games > Chess, Go"\n4,Games > Cards > Poker\n'),
        ("a.csv", 'Ids,,\nUnique ID,Parent,Name\n1,,Games\n2,1,"Chess, Go"\n3,1,Cards\n4,3,Poker\n'),
        (
            "a.tsv",
            "Rang\tTitel\tOben\tNr\n2\tGames\t0\t1\n"
            "1\tChess, Go\t1.0\t2\n4\tCards\t1.0\t3\n3\tPoker\t3.0\t4\n",
        ),
        ("a.txt", "id,path\n1,Games\n2,Games > Chess, Go\n4,Games > Cards > Poker\n"),
        ("a.txt", "1\xa0–\xa0Games\n2 – Games\xa0>\xa0Chess, Go\n4 – Games > Cards > Poker\n"),
        ("a.csv", 'id,name,parent1,parent2\n1,Games,,\n2,"Chess, Go",1,\n3,Cards,,1\n4,Poker,1,3\n'),
        ("a.csv", 'id,name,parent\n7,Games,\n8,"Chess, Go",Games\n9,Cards,Games\n6,Poker,Cards\n'),
    ],
    ids=[
        "numbered paths",
        "bare paths",
        "column of paths",
        "IAB",
        "unknown headings",
        "ids before commas",
        "typeset",
        "two columns of parents",
        "parents by name",
    ],
)
def test_paths_and_tables(load, path, name, text):
    load(name, text)
    found = rows(path, "SELECT lemmas, max_depth FROM synsets ORDER BY ALL")
    assert found == [(["Cards"], 1), (["Chess, Go"], 1), (["Games"], 0), (["Poker"], 2)]


def test_parents_that_match_no_id_are_refused(load):
    with pytest.raises(lexdb.InputError, match="line 3: no column has the id 'c1'"):
        load("a.csv", "id,parent,name\n1,,Games\n2,c1,Cards\n3,c2,Poker\n")


def test_categories_of_one_name_stay_apart(load, path):
    load("a.txt", "Cars > Parts\nBoats > Parts\n")
    assert [name for name, *_ in rows(path, TREE)] == ["Boats", "Cars", "Boats > Parts", "Cars > Parts"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.obo", OBO.replace("name: chess", "chess"), "line 20: not OBO"),
        ("a.obo", "[Term]\nid: X:1\nis_obsolete: true", "no terms but obsolete ones"),
        ("a.ttl", SKOS[:-12], r"a.ttl, line \d+"),
        ("a.ttl", f"{PREFIXES} :a :b :c .", "no SKOS concepts"),
        ("a.rdf", RDF_XML.format('<!ENTITY e "x">')[:-10], "line [34]"),
        ("a.rdf", RDF_XML.format('<!ENTITY e SYSTEM "private.txt">'), "line 3"),
        ("a.owl", '<Ontology xmlns="http://www.w3.org/2002/07/owl#"/>', "is OWL/XML"),
        ("a.txt", "1 - A\n2 - A > B\nA > C\n", "line 3: it lacks the id"),
        ("a.txt", "A > B\nA >  > C\n", "line 2: a step of the path is empty"),
    ],
    ids=range(9),
)
def test_faults_are_named(tmp_path, monkeypatch, name, text, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / name).write_text(text)
    with sources.opened(name) as files, pytest.raises(lexdb.InputError, match=message):
        formats.read([name], files, "en")
