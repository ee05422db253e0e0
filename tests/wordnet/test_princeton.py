"""Princeton's database files, against NLTK's reading of them."""

import re
import shutil
import zipfile

import duckdb
import pytest
from wordnet_fixtures import rows, without_measures, write_database

import lexdb
from lexdb.loaders import nltk_data

SYMBOLS = {
    "!": "antonym", "@": "hypernym", "@i": "instance_hypernym", "~": "hyponym", "~i": "instance_hyponym",
    "#m": "holo_member", "#s": "holo_substance", "#p": "holo_part", "%m": "mero_member",
    "%s": "mero_substance", "%p": "mero_part", "=": "attribute", "+": "derivation", ";c": "domain_topic",
    "-c": "has_domain_topic", ";r": "domain_region", "-r": "has_domain_region", ";u": "exemplifies",
    "-u": "is_exemplified_by", "*": "entails", ">": "causes", "^": "also", "$": "similar", "&": "similar",
    "<": "participle", "\\": "pertainym",
}  # fmt: skip


@pytest.fixture(scope="module", params=["wordnet", "wordnet31", "wordnet2021"])
def edition(request, build_once, nltk_reader):
    """The package's name, its file, and NLTK's synsets by (pos, offset)."""
    package = request.param

    def make(path):
        with without_measures():
            lexdb.build(path, f"nltk:{package}")

    path = request.getfixturevalue("wordnet_path") if package == "wordnet" else build_once(package, make)
    reader = request.getfixturevalue("nltk_wordnet") if package == "wordnet" else nltk_reader(package)
    return package, path, {place(each.pos(), each.offset()): each for each in reader.all_synsets()}


def place(pos, offset):
    return pos.replace("s", "a"), offset


def test_synsets_equal_nltk(edition):
    _, path, theirs = edition
    ours = rows(path, "SELECT pos, byte_offset, synset, lexfile, lemmas, satellite FROM synsets")
    assert {row[:2]: row[2:] for row in ours} == {
        key: (each.name(), each.lexname(), each.lemma_names(), each.pos() == "s")
        for key, each in theirs.items()
    }


def test_senses_equal_nltk(edition):
    _, path, theirs = edition
    lemmas = [(each.name(), lemma) for each in theirs.values() for lemma in each.lemmas()]
    assert set(rows(path, "SELECT synset, lemma, sense_key, coalesce(adjposition, '') FROM senses")) == {
        (name, lemma.name(), lemma.key(), (lemma.syntactic_marker() or "").strip("()"))
        for name, lemma in lemmas
    }
    assert set(rows(path, "SELECT synset, lemma, identifier::INTEGER FROM verb_frames")) == {
        (name, lemma.name(), frame) for name, lemma in lemmas for frame in lemma.frame_ids()
    }


def test_relations_equal_nltk(edition):
    _, path, theirs = edition
    assert set(
        rows(path, "SELECT synset, relation, target FROM synset_relations WHERE origin = 'stated'")
    ) == {
        (each.name(), SYMBOLS[symbol], theirs[place(*target)].name())
        for each in theirs.values()
        for symbol, targets in each._pointers.items()
        for target in targets
    }
    assert set(rows(path, "SELECT synset, lemma, relation, target, target_lemma FROM sense_relations")) == {
        (each.name(), lemma, SYMBOLS[symbol], target.name(), target.lemma_names()[member])
        for each in theirs.values()
        for (lemma, symbol), targets in each._lemma_pointers.items()
        for pos, offset, member in targets
        for target in [theirs[place(pos, offset)]]
    }


def test_glosses_differ_from_nltk_only_where_it_mangles_them(edition):
    """NLTK cuts quotations out of definitions and leaves the authors of examples in."""
    _, path, theirs = edition
    ours = rows(path, "SELECT pos, byte_offset, coalesce(definition, '') FROM synsets")
    differing = [
        (text, theirs[pos, at].definition()) for pos, at, text in ours if text != theirs[pos, at].definition()
    ]
    assert len(differing) < 0.01 * len(ours)
    assert [pair for pair in differing if '"' not in pair[0] and not pair[1].startswith(pair[0])] == []


def test_every_key_in_the_sense_index_finds_its_synset(edition):
    package, path, _ = edition
    found = nltk_data.find(package)
    index = (zipfile.Path(found, f"{package}/") if found.is_file() else found) / "index.sense"
    expected = {
        (key, int(offset)) for key, offset, *_ in map(str.split, index.read_text("utf-8").splitlines())
    }
    ours = rows(path, "SELECT sense_key, byte_offset FROM lx_senses JOIN lx_synsets USING (synset_id)")
    assert expected - set(ours) == set()


def test_counts_and_depths_equal_nltk(wordnet, nltk_wordnet):
    for theirs in list(nltk_wordnet.all_synsets("n"))[::150] + list(nltk_wordnet.all_synsets("v"))[::50]:
        ours = wordnet.synset(theirs.name())
        assert [sense.tag_count for sense in ours.senses()] == [lemma.count() for lemma in theirs.lemmas()]
        assert (ours.min_depth(), ours.max_depth()) == (theirs.min_depth(), theirs.max_depth())


def test_closure_equals_nltk(wordnet_path, nltk_wordnet):
    sample = list(nltk_wordnet.all_synsets("n"))[::40]
    query = "SELECT synset, ancestor, distance FROM hypernym_closure WHERE synset IN (SELECT unnest(?))"
    assert set(rows(wordnet_path, query, [each.name() for each in sample])) == {
        (each.name(), ancestor.name(), distance)
        for each in sample
        for ancestor, distance in each._shortest_hypernym_paths(False).items()
    }


def test_case_variants_count_once_in_probabilities(wordnet_path):
    query = "SELECT DISTINCT synset, probability FROM senses WHERE lower(lemma) = 'earth' AND pos = 'n'"
    probabilities = dict(rows(wordnet_path, query))
    assert probabilities["earth.n.01"] == pytest.approx(52 / (52 + 21 + 21 + 4 + 1 + 1 + 1))
    assert sum(probabilities.values()) == pytest.approx(1)


def test_nouns_leave_out_function_words_and_verbs(wordnet_path):
    words = ["in", "are", "will", "may", "say", "oil", "prices", "children", "good"]
    nouns = rows(wordnet_path, "SELECT form FROM lx_nouns WHERE form IN ? ORDER BY form", words)
    assert nouns == [("children",), ("oil",), ("prices",)]


@pytest.mark.parametrize("packing", ["zip", "gztar", "crlf"])
def test_packing_does_not_matter(path, tmp_path, packing):
    source = write_database(tmp_path / "dict")
    if packing == "crlf":
        for file in source.iterdir():
            file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    else:
        source = shutil.make_archive(tmp_path / "packed", packing, tmp_path, "dict")
    with without_measures():
        lexdb.build(path, source)
    with lexdb.open(path) as db:
        dog = db.synset("hound.n.01")
        assert (dog.name, dog.lexfile, dog.definition) == ("dog.n.01", "noun.animal", 'it says "woof" a lot')
        assert db.lemmatize("mice") == "mouse"
    assert rows(path, "SELECT example, author FROM examples") == [("good dog", "Anon")]
    assert rows(path, "SELECT probability FROM word_synsets('dogs')") == [(4 / 5,), (1 / 5,)]


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("data.noun", lambda text: text[:-8], "data.noun, line 5: the file is cut short"),
        ("data.noun", lambda text: text[: text.index("00000400")], "index.noun, line 2: synset 00000400-n"),
        ("data.noun", lambda text: text.replace("n 02 dog", "n 03 dog"), "data.noun, line 3"),
        ("data.verb", lambda text: text.replace("01 + 02 00", "01 +"), "data.verb, line 2"),
        ("index.noun", lambda text: text[:-6], "index.noun, line 4"),
        ("index.noun", lambda text: text[: text.index("mouse")], "data.noun, line 4"),
        ("cntlist.rev", lambda text: text + "dog\n", "cntlist.rev, line 2"),
    ],
)
def test_damage_names_its_line_and_changes_nothing(path, tmp_path, name, damage, message):
    file = write_database(tmp_path / "dict") / name
    file.write_text(damage(file.read_text()))
    before = path.read_bytes()
    with pytest.raises(lexdb.InputError, match=re.escape(message)):
        lexdb.build(path, file.parent)
    assert path.read_bytes() == before


def test_building_again_loses_nothing(path, tmp_path, cli):
    first, second = write_database(tmp_path / "a"), write_database(tmp_path / "b", version="3.1")
    with without_measures():
        lexdb.build(path, first)
        lexdb.load_wordnet(path, second, "other")
        with duckdb.connect(path) as client:
            client.execute("CREATE TABLE mine AS SELECT 7")
        assert "nothing to do" in cli("build", "--db", path).stderr
        assert cli("build", "--wordnet", first, "--db", path).exit_code == 0
        assert "--replace" in cli("build", "--wordnet", second, "--db", path).stderr
        assert cli("build", "--wordnet", second, "--replace", "--db", path).exit_code == 0
    assert rows(path, "FROM mine") == [(7,)]
    assert rows(path, "SELECT lexicon, version, synsets FROM lexicons") == [
        ("wordnet", "3.1", 6),
        ("other", "3.1", 6),
    ]
