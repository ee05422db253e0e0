"""WN-LMF in and out, against the wn library and answers worked by hand."""

import gzip
import re
import shutil
import tarfile

import pytest
import wn
from hypothesis import given, settings
from hypothesis import strategies as st
from wordnet_fixtures import (
    BOATS,
    GERMAN,
    HEADER,
    differences,
    document,
    lexicon,
    rows,
    without_measures,
    write_database,
)

import lexdb
from lexdb.loaders import sources
from lexdb.loaders.wordnet import lmf

EXTENSION = lexicon(
    "lake",
    """<Extends ref="sea" version="1"/>
<ExternalLexicalEntry id="sea-punt"><ExternalLemma><Pronunciation>pʌnt</Pronunciation></ExternalLemma>
  <Sense id="lake-punt" synset="lake-1"/></ExternalLexicalEntry>
<LexicalEntry id="lake-skiff"><Lemma writtenForm="skiff" partOfSpeech="n"/>
  <Sense id="lake-skiff-1" synset="sea-3"/></LexicalEntry>
<ExternalSynset id="sea-3"><Example>a punt on the lake</Example></ExternalSynset>
<Synset id="lake-1" ili="" partOfSpeech="n"><SynsetRelation relType="hypernym" target="sea-3"/></Synset>""",
    tag="LexiconExtension",
)


@pytest.fixture(autouse=True)
def quick():
    with without_measures():
        yield


@pytest.fixture(scope="module")
def boats_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("lmf") / "boats.xml"
    file.write_text(document(BOATS, GERMAN), encoding="utf-8")
    return file


@pytest.fixture(scope="module")
def boats(empty_path, boats_file):
    path = shutil.copy(empty_path, boats_file.with_suffix(".duckdb"))
    with without_measures():
        assert lexdb.load_wordnet(path, boats_file) == ["sea", "see"]
    return path


@pytest.fixture
def load(path, tmp_path):
    def write_and_load(text, **options):
        (tmp_path / "given.xml").write_text(text, encoding="utf-8")
        return lexdb.load_wordnet(path, tmp_path / "given.xml", **options)

    return write_and_load


def read_by_wn(file, folder, identifier):
    """All that wn says of a lexicon's synsets and senses."""
    folder.mkdir()
    wn.config.data_directory = folder
    wn.add(file, progress_handler=None)
    wordnet = wn.Wordnet(identifier, expand="")
    synsets = {
        each.id: (each.lemmas(), each.definition(), each.examples(), ids(each.relations()), each.lexfile())
        for each in wordnet.synsets()
    }
    senses = {
        each.id: (
            each.word().lemma(),
            each.examples(),
            sum(each.counts()),
            ids(each.relations()),
            each.frames(),
        )
        for each in wordnet.senses()
    }
    return synsets, senses


def ids(relations):
    return {
        name: {getattr(each, "identifier", None) or each.id for each in some}
        for name, some in relations.items()
    }


def test_lexicon_equals_wn(boats, boats_file, tmp_path):
    synsets, senses = read_by_wn(boats_file, tmp_path / "wn", "sea")
    senses["sea-boat-1"][3]["domain_topic"] = {"sea-vessel__1.06.00..", "sea-boat-2"}  # wn lists it apart
    with lexdb.open(boats) as db:
        assert synsets == {
            each.identifier: (
                each.lemmas(),
                each.definition,
                each.examples(),
                ids(each.relations()),
                each.lexfile,
            )
            for each in db.all_synsets()
        }
        assert senses == {
            each.identifier: (
                each.lemma,
                each.examples(),
                each.tag_count,
                ids(each.relations()),
                each.frames(),
            )
            for synset in db.all_synsets()
            for each in synset.senses()
        }
        assert db.senses("boats")[0].pronunciations() == ["bəʊt"]
        assert db.lemmatize("small craftes") == "small_craft"


def test_sense_keys_are_unescaped(boats):
    assert rows(boats, "SELECT sense_key FROM senses WHERE sense_key IS NOT NULL ORDER BY ALL") == [
        ("afloat%5:00:00:at_sea:00",),
        ("boat%1:06:00::",),
        ("km/h%1:28:00::",),
        ("noah's_ark%1:06:00::",),
        ("vessel%1:06:00::",),
    ]


def test_borrower_walks_through_the_gaps_in_its_words(boats):
    with lexdb.open(boats) as db:
        [kahn], [zille] = db.synsets("KAHN", lexicon="see"), db.synsets("Zille", lexicon="see")
        steps = [(each.lexicon, each.name) for each in kahn.closure("hypernym")]
        assert steps == [("sea", "small_craft.n.01"), ("see", "gefäß.n.01")]
        assert db.translations("punts", "see") == ["Kahn"]
        assert (zille.hypernyms(), zille.max_depth(), zille.translate("sea")) == ([], None, [])
    assert rows(boats, "FROM hypernym_paths('kahn.n.01', lexicon := 'see')") == [
        (["gefäß.n.01", "small_craft.n.01", "kahn.n.01"],)
    ]


def test_a_synset_links_only_within_its_part_of_speech(load, path):
    load(document(BOATS, GERMAN.replace('ili="i3" partOfSpeech="n"', 'ili="i3" partOfSpeech="a"')))
    with lexdb.open(path) as db:
        assert [
            each.max_depth() for word in ("Gefäß", "Kahn") for each in db.synsets(word, lexicon="see")
        ] == [0, None]


def test_order_of_loading_does_not_matter(load, path):
    load(document(GERMAN))
    load(document(BOATS))
    assert rows(path, "SELECT lexicon, taxonomy FROM lexicons") == [("see", "sea"), ("sea", "sea")]
    query = "SELECT ancestor FROM hypernym_closure WHERE synset = 'kahn.n.01' ORDER BY distance"
    assert rows(path, query) == [("kahn.n.01",), ("small_craft.n.01",), ("vessel.n.01",)]


def test_round_trip_keeps_every_element(boats, boats_file, tmp_path, cli):
    exported = tmp_path / "out.xml.gz"
    assert cli("export", "wordnet", exported, "--db", boats).exit_code == 0
    path = shutil.copy(boats, tmp_path)
    lexdb.load_wordnet(path, exported, "again")
    assert differences(path, "sea", "again") == {}
    assert read_by_wn(exported, tmp_path / "a", "sea") == read_by_wn(boats_file, tmp_path / "b", "sea")
    text = gzip.decompress(exported.read_bytes()).decode()
    for detail in (
        'note="common"',
        'script="Latn"',
        ">singular<",
        'dc:source="logs">5<',
        "> open  hull <",
        'ili="in"',
    ):
        assert detail in text


def test_round_trip_from_princeton_files(path, tmp_path):
    source = write_database(tmp_path / "dict")
    (source / "verb.exc").write_text("ran run\nmoves shift\n")
    lexdb.build(path, source)
    with lexdb.open(path) as db:
        db.export_wordnet(tmp_path / "out.xml")
    lexdb.load_wordnet(path, tmp_path / "out.xml", "again")
    assert differences(path, "wordnet", "again") == {}


def test_extension_adds_to_a_copy_of_its_base(boats, tmp_path):
    path = shutil.copy(boats, tmp_path)
    (tmp_path / "lake.xml").write_text(document(EXTENSION), encoding="utf-8")
    lexdb.load_wordnet(path, tmp_path / "lake.xml")
    with lexdb.open(path) as db:
        old, new = db.synsets("punt", lexicon="lake")
        assert (old.lemmas(), old.examples()) == (["punt", "skiff"], ["a punt on the lake"])
        assert (old.hyponyms(), new.max_depth(), new.senses()[0].pronunciations()) == ([new], 3, ["pʌnt"])
        assert db.synsets("skiff") == []


def test_extension_needs_its_base(load):
    with pytest.raises(lexdb.InputError, match="extends sea:1, which is not in the file"):
        load(document(EXTENSION))


def test_one_lexicon_in_several_packed_files(path, tmp_path, caplog):
    entry = '<LexicalEntry id="e"><Lemma writtenForm="go" partOfSpeech="v"/><Sense id="s{0}" n="{1}" synset="y{0}"/></LexicalEntry>'  # noqa: E501
    synset = '<Synset id="y{0}" ili="" partOfSpeech="v"><SynsetRelation relType="hypernym" target="y{1}"/></Synset>'  # noqa: E501
    with tarfile.open(tmp_path / "package.tar.xz", "w:xz") as package:
        for name, text in {
            "a.xml": document(lexicon("go", entry.format(1, 2) + synset.format(1, 2))),
            "b.xml": document(lexicon("go", entry.format(2, 1) + synset.format(2, 404))),
            "README.md": "<!-- not a wordnet -->",
        }.items():
            (tmp_path / name).write_text(text)
            package.add(tmp_path / name, f"package/{name}")
    lexdb.load_wordnet(path, tmp_path / "package.tar.xz")
    assert rows(path, "SELECT synset, identifier, max_depth FROM synsets ORDER BY ALL") == [
        ("go.v.01", "y2", 0),
        ("go.v.02", "y1", 1),
    ]
    assert (
        "left out 1 of its 2 taxonomy links, whose targets are absent, such as y2 hypernym y404"
        in caplog.text
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (document(BOATS)[:-400], r"line \d\d: the file is cut short"),
        (document(BOATS).replace("</Tag></Lemma>", "</Lemma>"), "line 9: malformed XML"),
        (document(BOATS).replace("vessel", "v&eacute;", 2), "line 5: malformed XML .undefined entity"),
        (document(BOATS).replace(' synset="sea-1"', "", 1), "line 6: <Sense> needs id and synset"),
        (document(BOATS).replace(">5<", ">five<"), "line 14: 'five' is not a count"),
        (document(BOATS).replace('id="sea-7"', 'id="sea-6"'), "the id sea-6 is used twice"),
        (HEADER + lexicon("deep", "<a>" * 10_000), "line 4: WN-LMF has no <a> here"),
        ("<html/>", "line 1: WN-LMF has no <html> here"),
    ],
    ids=["cut", "unclosed", "entity", "attribute", "count", "twice", "deep", "other"],
)
def test_faults_name_their_line_and_change_nothing(load, path, text, message):
    before = path.read_bytes()
    with pytest.raises(lexdb.InputError, match=message):
        load(text)
    assert path.read_bytes() == before


def test_outside_entities_are_refused(load, tmp_path):
    (tmp_path / "private.txt").write_text("private")
    doctype = f'<!DOCTYPE LexicalResource [<!ENTITY x SYSTEM "{tmp_path / "private.txt"}">]>'
    with pytest.raises(lexdb.InputError, match="defines an entity"):
        load(f"{doctype}<LexicalResource>{BOATS.replace('floats', '&x;')}</LexicalResource>")


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 4000), st.integers(0, 60), st.binary(max_size=6))
def test_damaged_xml_gives_only_input_errors(tmp_path_factory, start, length, noise):
    content = document(BOATS, GERMAN).encode()
    file = tmp_path_factory.getbasetemp() / "damaged.xml"
    file.write_bytes(content[:start] + noise + content[start + length :])
    try:
        with sources.opened([file]) as members:
            assert lmf.read(members)
    except lexdb.InputError as error:
        assert "damaged.xml, line " in str(error)


def test_no_two_synsets_share_a_name(path, tmp_path):
    body = "".join(f'<Synset id="{name}" ili="" partOfSpeech="n"/>' for name in ("bare-A", "bare-a"))
    (tmp_path / "bare.xml").write_text(document(lexicon("bare", body)), encoding="utf-8")
    lexdb.load_wordnet(path, tmp_path / "bare.xml")
    assert rows(path, "SELECT synset FROM synsets ORDER BY synset") == [("bare-A",), ("bare-a#2",)]


def small(identifier, words, synsets="", *, start="", version="1", language="en"):
    """`words` are like 'dog=a-1 cat=a-2', and `synsets` like 'a-1>a-0 a-2<a-3 a-0': > hypernym, < hyponym."""
    entries = "".join(
        f'<LexicalEntry id="{identifier}-w-{word}"><Lemma writtenForm="{word}" partOfSpeech="n"/>'
        f'<Sense id="{identifier}-s-{word}" synset="{synset}"/></LexicalEntry>'
        for word, synset in (each.split("=") for each in words.split())
    )
    for own, *links in (re.split("(?=[<>])", each) for each in synsets.split()):
        kinds = {">": "hypernym", "<": "hyponym"}
        stated = "".join(f'<SynsetRelation relType="{kinds[it[0]]}" target="{it[1:]}"/>' for it in links)
        entries += f'<Synset id="{own}" ili="" dc:identifier="urn:{own}">{stated}</Synset>'
    return lexicon(identifier, start + entries, language=language).replace(
        'version="1">', f'version="{version}">'
    )


def ancestors(path, synset, name):
    query = (
        "SELECT ancestor FROM hypernym_closure WHERE synset = $1 AND lexicon = $2 ORDER BY distance, ancestor"
    )
    return [ancestor for (ancestor,) in rows(path, query, synset, name)][1:]


def test_links_count_through_gaps_and_in_either_direction(load, path):
    load(document(small("a", "dog=d pet=p animal=n", "d>gap gap>gap2 gap2>n n p<d")))
    assert ancestors(path, "dog.n.01", "a") == ["gap", "pet.n.01", "gap2", "animal.n.01"]


def test_synsets_of_other_lexicons_are_found_in_any_order(load, path):
    swedish, breeds = small("sv", "hund=d", language="sv"), small("dom", "pug=p", "p>d")
    assert load(document(swedish, breeds, small("en", "dog=d animal=n", "d>n n"))) == ["sv", "dom", "en"]
    assert ancestors(path, "hund.n.01", "sv") == ["animal.n.01"]
    assert ancestors(path, "pug.n.01", "dom") == ["dog.n.01", "animal.n.01"]


def test_a_required_version_is_the_one_used(load, path):
    load(document(small("b", "bank=y firm=t", "y>t t"), small("b", "shore=y land=t", "y>t t", version="2")))
    load(document(small("de", "Bank=y", start='<Requires ref="b" version="1"/>')))
    assert ancestors(path, "bank.n.01", "de") == ["firm.n.01"]
    with pytest.raises(lexdb.InputError, match=r"would lose 1 of its 1 senses.*Load b:3 first"):
        load(document(small("nl", "bank=y", start='<Requires ref="b" version="3"/>')))
    with pytest.raises(lexdb.InputError, match="would lose 2 of its 3 taxonomy links"):
        load(document(small("c", "pug=p", "p>q>absent q>gone")))
