"""What attaches to a lexicon from outside: OMW tab files, ILI maps, sense counts and other versions."""

import shutil
from xml.etree import ElementTree

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wordnet_fixtures import differences, document, lexicon, rows, without_measures, write_database

import lexdb
from lexdb.loaders import sources
from lexdb.loaders.wordnet import ili, omw, sense_counts

FRENCH = """# Petit\tfra\thttps://example.org\tCC0
00000200-n\tfra:lemma\tchien
00000200-n\tfra:def\t0\tun animal qui aboie
00000200-n\teng:def\t0\ta dog
00000200-n\tfra:exe\t0\tbon chien
00000300-n\tlemma\tsouris grise
00000100-n\tfra:lemma\tGAP!
00000200-v\tfra:lemma\tcourir
00000100-v	fra:lemma	bouger
"""
ILI_MAP = "i1\t00000100-n\ni2\t00000200-n\ni7\t00000200-n\ni3\t00000100-v\ni4\t00000200-v\n"


@pytest.fixture(autouse=True)
def quick():
    with without_measures():
        yield


@pytest.fixture(scope="module")
def editions(empty_path, tmp_path_factory):
    """'wordnet' is 3.0. In 'shifted', also 3.0, move has the offset of run. 'later' is 3.1."""
    folder = tmp_path_factory.mktemp("editions")
    path = shutil.copy(empty_path, folder)
    with without_measures():
        lexdb.build(path, write_database(folder / "a"))
        lexdb.load_wordnet(path, write_database(folder / "b", shift=100), "shifted")
        lexdb.load_wordnet(path, write_database(folder / "c", version="3.1", shift=7), "later")
    return path


@pytest.fixture
def copy(editions, tmp_path):
    return shutil.copy(editions, tmp_path)


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return save


@pytest.mark.parametrize("taxonomy", [None, "shifted", "later"])
def test_tab_file_attaches_to_the_right_synsets(copy, saved, taxonomy):
    lexdb.load_wordnet(copy, saved("fra.tab", "\ufeff" + FRENCH.replace("\n", "\r\n")), taxonomy=taxonomy)
    with lexdb.open(copy) as db:
        [dog] = db.synsets("Chien", lexicon="fra")
        assert (dog.name, dog.definition, dog.examples()) == (
            "dog.n.01",
            "un animal qui aboie",
            ["bon chien"],
        )
        assert db.translations("courir", "wordnet", lexicon="fra") == ["run"]
        assert db.translations("mice", "fra", lexicon="later") == ["souris grise"]
        assert db.synsets("GAP!", lexicon="fra") == db.synsets("chiens", lexicon="fra") == []


@pytest.mark.parametrize(
    ("edition", "reason"),
    [({"shift": 7}, "lacks 2 of its 4"), ({"version": "3.1"}, "is version 3.1, not 3.0")],
)
def test_offsets_of_another_edition_are_refused(path, tmp_path, saved, edition, reason):
    lexdb.build(path, write_database(tmp_path / "dict", **edition))
    with pytest.raises(lexdb.InputError, match=reason):
        lexdb.load_wordnet(path, saved("fra.tab", FRENCH))


def test_published_files_attach_to_wordnet(wordnet_path, nltk_wordnet, tmp_path):
    path = shutil.copy(wordnet_path, tmp_path)
    lexdb.load_wordnet(path, "nltk:omw-1.4/dan")
    with sources.opened(["nltk:omw-1.4/dan/wn-data-dan.tab"]) as [file]:
        lines = [line.split("\t") for line in file.text().splitlines() if "lemma\t" in line]
    assert set(rows(path, "SELECT synset, lemma FROM senses WHERE lexicon = 'dan'")) == {
        (nltk_wordnet.of2ss(synset).name(), lemma.strip()) for synset, _, lemma in lines
    }
    source = "nltk:semcor/brown1/tagfiles/br-a01.xml"
    with sources.opened([source]) as [file]:
        words = [(each.get("lemma"), each.get("lexsn")) for each in ElementTree.XML(file.text()).iter("wf")]
        assert sense_counts.read(source, [file])["jury%1:14:00::"] == words.count(("jury", "1:14:00::")) > 0


def test_tab_files_are_told_from_their_readme(copy, saved, tmp_path):
    (tmp_path / "omw").mkdir()
    saved("omw/README", "Rows look like this:\n00000200-n\tfra:lemma\tchien\nand so on.\n")
    saved("omw/wn-data-fra.tab", "A title\r" + FRENCH.replace("\n", "\r"))
    assert lexdb.load_wordnet(copy, tmp_path / "omw") == ["fra"]
    with pytest.raises(lexdb.InputError, match=r"line 2: expected .* separated by tabs"):
        lexdb.load_wordnet(copy, saved("fra.csv", FRENCH.replace("\t", ";")), "other")


def test_offsets_that_fit_two_copies_differently_are_refused(copy, saved):
    with pytest.raises(lexdb.InputError, match="fit both 'wordnet' and 'shifted'"):
        lexdb.load_wordnet(copy, saved("fra.tab", "00000200-v\tfra:lemma\tcourir\n"))


def test_borrower_without_ili_ids_survives_export(copy, saved, tmp_path):
    lexdb.load_wordnet(copy, saved("fra.tab", FRENCH))
    with lexdb.open(copy) as db:
        db.export_wordnet(tmp_path / "fra.xml", lexicon="fra")
    lexdb.load_wordnet(copy, tmp_path / "fra.xml", "again")
    assert differences(copy, "fra", "again") == {}


def test_ili_map_links_a_waiting_lexicon(copy, saved, cli):
    entry = '<LexicalEntry id="e"><Lemma writtenForm="Hund" partOfSpeech="n"/><Sense id="s" synset="y"/></LexicalEntry>'  # noqa: E501
    german = lexicon("de", entry + '<Synset id="y" ili="i7" partOfSpeech="n"/>', language="de")
    assert "load ili" in cli("load", "wordnet", saved("de.xml", document(german)), "--db", copy).stderr
    assert cli("load", "ili", saved("map.tab", ILI_MAP), "--name", "shifted", "--db", copy).exit_code == 0
    with lexdb.open(copy) as db:
        assert db.synset("i4", lexicon="shifted").name == "run.v.01"
        assert db.synset("i7", lexicon="shifted").ili == "i2"
        assert db.synset("hund.n.01", lexicon="de").hypernyms() == [
            db.synset("animal.n.01", lexicon="shifted")
        ]
    assert "dog, hound" in cli("translate", "Hund", "--lexicon", "de", "--to", "later", "--db", copy).stdout


def test_versions_map_by_sense_key(editions):
    with lexdb.open(editions) as db:
        mapping = db.synset_mapping("wordnet", "later")
        assert (len(mapping), set(mapping["via"])) == (6, {"sense_key"})
        assert mapping["synset"].tolist() == mapping["mapped"].tolist()
        assert db.synset("run.v.01").translate("later")[0].offset == 207


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cntlist", "4 dog%1:06:00:: 2\n1 cat%1:05:00:: 1\n"),
        ("cntlist.rev", "dog%1:06:00:: 2 4\n"),
        ("counts.csv", "Count;Sense key\r\n1;DOG%1:06:00::\r\n\r\n3;dog%1:06:00::\r\n"),
        (
            "br-a01",
            '<contextfile><wf lemma=dog lexsn=1:06:00::>dog</wf><wf cmd="ignore">the</wf>'
            + '<wf lemma="dog" lexsn="1:06:00::;1:99:00::">dogs</wf>' * 3
            + "</contextfile>",
        ),
    ],
    ids=["cntlist", "reversed", "table", "semcor"],
)
def test_sense_counts_give_probabilities(copy, saved, name, text):
    lexdb.load_senses(copy, saved(name, text), "mine")
    assert rows(copy, "SELECT counts, synset, count FROM sense_counts") == [("mine", "dog.n.02", 4)]
    assert rows(copy, "SELECT probability FROM word_synsets('dogs', counts := 'mine')") == [
        (1 / 6,),
        (5 / 6,),
    ]
    assert rows(copy, "SELECT probability FROM word_synsets('dogs')") == [(4 / 5,), (1 / 5,)]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"sense_key": ["dog%1:06:00::", "dog%1:05:00::"], "count": [1, -2]}, "line 2: '-2' is not a count"),
        ({"sense_key": ["cat%1:05:00::"], "count": [1]}, "has none of the sense keys"),
        ({"sense_key": ["dog%1:06:00::"], "a": [1], "b": [2]}, "one of counts"),
    ],
)
def test_unusable_counts_are_refused(copy, table, message):
    with pytest.raises(lexdb.InputError, match=message):
        lexdb.load_senses(copy, pd.DataFrame(table), "mine")


def test_a_lender_cannot_be_replaced_under_its_borrower(copy, saved, tmp_path):
    lexdb.load_wordnet(copy, saved("fra.tab", FRENCH))
    with pytest.raises(lexdb.InputError, match="'fra' depends on 'wordnet'"):
        lexdb.build(copy, write_database(tmp_path / "new"), replace=True)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([FRENCH, ILI_MAP, "4 dog%1:06:00:: 2\n1 cat%1:05:00:: 1\n"]),
    st.integers(0, 120),
    st.integers(0, 20),
    st.text("\t\n\r #%:-0n9é", max_size=4),
)
def test_damaged_lines_give_only_input_errors(tmp_path_factory, text, start, length, noise):
    file = tmp_path_factory.getbasetemp() / "damaged.tab"
    file.write_bytes((text[:start] + noise + text[start + length :]).encode())
    with sources.opened([file]) as members:
        for read in (omw.read, lambda some: ili.read(some[0]), lambda some: sense_counts.read(file, some)):
            try:
                assert read(members) is not None
            except lexdb.InputError as error:
                assert "damaged.tab" in str(error)


def test_tab_files_keep_what_they_can_and_say_what_not(copy, saved, tmp_path, caplog):
    (tmp_path / "omw").mkdir()
    saved("omw/fra-changes.tab", "2025-02-01\tREMOVED\t00000200-n\tfra:lemma\tclebs\n")
    more = [
        "00000200-n\tfra:count\tchien\t7",
        "00000200-n\tfra:pron\tchien\tʃjɛ̃\t\t\t",
        "00000300-n\tfra:def\t1\tgris",
        "00000300-n\tfra:def\t0\tun rongeur",
        "90000001-x\tfra:lemma\tah",
        "80000001-n\tfra:lemma\tflâneur",
    ]
    saved("omw/wn-data-fra.tab", (FRENCH + "\n".join(more)).replace("\tfra", "\t*fra"))
    assert lexdb.load_wordnet(copy, tmp_path / "omw") == ["fra"]
    assert "1 rows of the type pron" in caplog.text and "2 rows for synsets that WordNet lacks" in caplog.text
    assert rows(copy, "SELECT tag_count FROM senses WHERE lemma = 'chien'") == [(7,)]
    with lexdb.open(copy) as db:
        assert db.synset("mouse.n.01", lexicon="fra").definition == "un rongeur"
        db.export_wordnet(tmp_path / "fra.xml", lexicon="fra")
    assert 'language="fr"' in (tmp_path / "fra.xml").read_text()
    with pytest.raises(lexdb.InputError, match=r"would lose most of its words: .* other languages than deu"):
        lexdb.load_wordnet(copy, saved("deu.tab", FRENCH.replace("\tfra\t", "\tdeu\t")))


def test_the_surest_ili_id_wins(copy, saved):
    text = "i5\t00000200-n\t0.1\ni46360\t00000200-n\t0.9\ni46360\t00000300-n\t0.2\n"
    lexdb.load_ili(copy, saved("map.tab", text))
    query = "SELECT synset, ili FROM synsets WHERE lexicon = 'wordnet' AND ili IS NOT NULL"
    assert rows(copy, query) == [("dog.n.01", "i46360")]
