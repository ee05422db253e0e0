"""Users' taxonomies, and awkward shapes: cycles, many parents and great depth."""

import random
from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy.sparse.csgraph import shortest_path
from wordnet_fixtures import rows, without_measures

import lexdb

PETS = "child,parent,words\nanimal,,\ndog,animal,dog;Hound\ncat,animal,cat;house cat\npuppy,dog,\n"


def load(path, links):
    with without_measures():
        lexdb.load_taxonomy(path, pd.DataFrame(links, columns=["child", "parent"]), "mine")


def test_measures_work_on_a_table(path, tmp_path, cli):
    (tmp_path / "pets.csv").write_text(PETS)
    assert cli("load", "wordnet", tmp_path / "pets.csv", "--db", path).exit_code == 0
    with lexdb.open(path) as db:
        assert db.word_similarity("puppies", "house cats", measure="path", lexicon="pets") == 1 / 4
        assert db.synset_similarity("puppy", "dog", measure="wup") == pytest.approx(2 * 2 / (2 * 2 + 1))
        assert db.word_similarity("hound", "puppy", measure="res") > db.word_similarity(
            "hound", "cat", measure="res"
        )
        assert [each.name for each in db.synset("animal").hyponyms()] == ["dog", "cat"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffPets\r\n\r\nWords\tParent\tChild\r\n\t\tanimal\r\ndog|Hound\tAnimal\tdog\r\ncat|house cat\tanimal\tcat\r\n\tdog\tpuppy\r\n",  # noqa: E501
        'id,parent_id,lemmas\nanimal,NULL,\ndog,animal,"dog,Hound"\ncat,animal,"cat,house cat"\npuppy,dog,\n',
        "dog,animal,dog\ndog,animal,Hound\ncat,animal,cat;house cat\npuppy,dog,puppy\n",
    ],
    ids=["saved by a spreadsheet", "other headings", "no header or root"],
)
def test_tables_as_people_save_them(path, tmp_path, text):
    (tmp_path / "pets.txt").write_bytes(text.encode())
    with without_measures():
        lexdb.load_wordnet(path, tmp_path / "pets.txt")
    assert rows(path, "SELECT synset, lemmas, max_depth FROM synsets ORDER BY ALL") == [
        ("animal", ["animal"], 0),
        ("cat", ["cat", "house cat"], 1),
        ("dog", ["dog", "Hound"], 1),
        ("puppy", ["puppy"], 2),
    ]


def test_another_kind_of_table_is_not_taken_for_a_taxonomy(path, tmp_path):
    (tmp_path / "pairs.csv").write_text("car,bus\ndog,cat\n")
    with pytest.raises(lexdb.InputError, match="columns child, parent and words"):
        lexdb.load_wordnet(path, tmp_path / "pairs.csv")


def test_frames_may_hold_numbers_and_lists(path):
    frame = pd.DataFrame({"child": [1, 2], "parent": [None, 1], "words": [["a"], ["b", "c"]]})
    with without_measures():
        lexdb.load_taxonomy(path, frame, "mine")
    assert rows(path, "SELECT synset, lemmas, max_depth FROM synsets ORDER BY ALL") == [
        ("1", ["a"], 0),
        ("2", ["b", "c"], 1),
    ]


@pytest.mark.parametrize(
    ("links", "message"),
    [
        ([("a", ""), ("", "a")], "line 2: the child is empty"),
        ([("Turkey", "land"), ("turkey", "bird")], "line 2: 'Turkey' and 'turkey' differ only in case"),
        ([(f"n{place + 1}", f"n{place}") for place in range(5_000)], "over 1,000 levels deep"),
        (
            [*((f"leaf{n}", "hub") for n in range(11_000)), *(("hub", f"top{n}") for n in range(11_000))],
            "over 100,000,000 pairs",
        ),
    ],
    ids=["empty", "case", "deep", "broad"],
)
def test_unusable_tables_are_refused(path, links, message):
    with pytest.raises(lexdb.InputError, match=message):
        load(path, links)


def test_a_word_with_too_many_senses_is_refused(path):
    table = pd.DataFrame({"child": range(1, 5_002), "parent": 0, "words": "Other"})
    with pytest.raises(lexdb.InputError, match="'other' has over 5,000 senses"):
        lexdb.load_taxonomy(path, table, "mine")


def test_cycles_are_reported_and_all_keep_their_root(path, caplog):
    load(path, [("root", ""), ("c", "b"), ("b", "a"), ("a", "c"), ("a", "root"), ("self", "self")])
    assert "link from a up to c" in caplog.text
    assert "link from self up to self" in caplog.text
    assert rows(path, "FROM hypernym_paths('c')") == [(["root", "a", "b", "c"],)]
    assert rows(path, "FROM relation_closure('a', 'hypernym')") == [("root", 1), ("c", 1), ("b", 2)]
    with lexdb.open(path) as db:
        assert [each.name for each in db.synset("a").closure("hypernym")] == ["c", "root", "b"]


def test_many_parents_cost_links_not_paths(path, cli):
    levels, width = 12, 20
    load(
        path,
        [(f"n{n + 1}-{a}", f"n{n}-{b}") for n, a, b in product(range(levels), range(width), range(width))],
    )
    assert rows(path, "SELECT count(*) FROM hypernym_closure WHERE synset = 'n12-0'") == [
        (levels * width + 1,)
    ]
    with lexdb.open(path) as db:
        assert len(db.synset("n12-0").shortest_path(db.synset("n0-3"))) == levels + 1
        for ask in (db.synset("n12-0").hypernym_paths, lambda: db.sql("FROM hypernym_paths('n12-0')")):
            with pytest.raises(lexdb.LexdbError, match="over 100,000 paths"):
                ask()
    assert len(cli("show", "n12-0", "--db", path).stdout.splitlines()) < 2 * levels * width**2


def test_closure_of_a_random_graph_equals_scipy(path):
    rng, size = random.Random(7), 120
    links = {(child, rng.randrange(child)) for child in range(1, size) for _ in range(rng.randint(1, 3))}
    load(path, [(f"n{child}", f"n{parent}") for child, parent in sorted(links)])
    matrix = np.zeros((size, size))
    matrix[tuple(zip(*links, strict=True))] = 1
    distances = shortest_path(matrix)
    assert set(rows(path, "SELECT synset, ancestor, distance FROM hypernym_closure")) == {
        (f"n{a}", f"n{b}", distances[a, b]) for a, b in zip(*np.nonzero(np.isfinite(distances)), strict=True)
    }
