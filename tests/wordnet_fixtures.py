"""Small wordnets for the tests of loading and browsing, and ways to compare lexicons."""

from contextlib import contextmanager
from unittest import mock

import lexdb
from lexdb.wordnet.index import index_lexicon

HEADER = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
"""


def lexicon(identifier, body, *, language="en", tag="Lexicon"):
    return (
        f'<{tag} id="{identifier}" label="{identifier}" language="{language}" email="a@example.org" '
        f'license="CC0" version="1">{body}</{tag}>\n'
    )


def document(*lexicons):
    return HEADER + "".join(lexicons) + "</LexicalResource>\n"


# vessel > boat > (punt, ark); a boat has an oar; row is derived from rowing boats; dry opposes wet.
BOATS = lexicon(
    "sea",
    """
<LexicalEntry id="sea-vessel"><Lemma writtenForm="vessel" partOfSpeech="n"/>
  <Sense id="sea-vessel__1.06.00.." synset="sea-1"/></LexicalEntry>
<LexicalEntry id="sea-boat" note="common">
  <Lemma writtenForm="boat" partOfSpeech="n" script="Latn">
    <Pronunciation variety="GB">bəʊt</Pronunciation><Tag category="number">singular</Tag></Lemma>
  <Sense id="sea-boat-1" synset="sea-2" dc:identifier="boat%1:06:00::">
    <SenseRelation relType="derivation" target="sea-row-1" confidenceScore="0.5"/>
    <SenseRelation relType="domain_topic" target="sea-1"/>
    <Example>a boat &amp; its "crew"</Example>
    <Count dc:source="logs">5</Count><Count>2</Count></Sense>
  <Sense id="sea-boat-2" synset="sea-1"/></LexicalEntry>
<LexicalEntry id="sea-craft"><Lemma writtenForm="small craft" partOfSpeech="n"/>
  <Form id="sea-craft-plural" writtenForm="small craftes"><Tag category="number">plural</Tag></Form>
  <Sense id="sea-craft-1" synset="sea-2"/></LexicalEntry>
<LexicalEntry id="sea-punt"><Lemma writtenForm="punt" partOfSpeech="n"/>
  <Sense id="sea-punt-1" synset="sea-3"/></LexicalEntry>
<LexicalEntry id="sea-ark"><Lemma writtenForm="Noah's Ark" partOfSpeech="n"/>
  <Sense id="sea-noah-ap-s_ark__1.06.00.." synset="sea-4"/></LexicalEntry>
<LexicalEntry id="sea-speed"><Lemma writtenForm="km/h" partOfSpeech="n"/>
  <Sense id="sea-km-sol-h__1.28.00.." synset="sea-5"/></LexicalEntry>
<LexicalEntry id="sea-row"><Lemma writtenForm="row" partOfSpeech="v"/>
  <Sense id="sea-row-1" synset="sea-6" subcat="sea-moves"/></LexicalEntry>
<LexicalEntry id="sea-afloat"><Lemma writtenForm="afloat" partOfSpeech="s"/>
  <Sense id="sea-afloat__5.00.00.at-sp-sea.00" synset="sea-7" adjposition="p"/></LexicalEntry>
<Synset id="sea-1" ili="i1" partOfSpeech="n" members="sea-vessel__1.06.00.. sea-boat-2"
  lexfile="noun.artifact">
  <Definition>a thing that
     floats</Definition>
  <SynsetRelation relType="hyponym" target="sea-2"/></Synset>
<Synset id="sea-2" ili="i2" partOfSpeech="n" members="sea-craft sea-boat">
  <Definition>a small vessel</Definition><Definition xml:space="preserve"> open  hull </Definition>
  <SynsetRelation relType="hypernym" target="sea-1"/>
  <SynsetRelation relType="hyponym" target="sea-3"/>
  <SynsetRelation relType="instance_hyponym" target="sea-4"/>
  <Example language="en">they took the boat</Example></Synset>
<Synset id="sea-3" ili="i3" partOfSpeech="n"><Definition>a flat boat &lt;b&gt;</Definition>
  <SynsetRelation relType="hypernym" target="sea-2"/></Synset>
<Synset id="sea-4" ili="in" partOfSpeech="n"><ILIDefinition>the boat that outlasted the flood</ILIDefinition>
  <SynsetRelation relType="instance_hypernym" target="sea-2"/></Synset>
<Synset id="sea-5" ili="" partOfSpeech="n" lexicalized="false"/>
<Synset id="sea-6" ili="i6" partOfSpeech="v"/>
<Synset id="sea-7" ili="" partOfSpeech="s"/>
<SyntacticBehaviour id="sea-moves" subcategorizationFrame="Somebody ----s"/>
""",
)

# It has no relations, and no word for boat.
GERMAN = lexicon(
    "see",
    """
<LexicalEntry id="see-a"><Lemma writtenForm="Gefäß" partOfSpeech="n"/>
  <Sense id="see-a-1" synset="see-1"/></LexicalEntry>
<LexicalEntry id="see-b"><Lemma writtenForm="Kahn" partOfSpeech="n"/>
  <Sense id="see-b-1" synset="see-3"/></LexicalEntry>
<LexicalEntry id="see-c"><Lemma writtenForm="Zille" partOfSpeech="n"/>
  <Sense id="see-c-1" synset="see-9"/></LexicalEntry>
<Synset id="see-1" ili="i1" partOfSpeech="n"/><Synset id="see-3" ili="i3" partOfSpeech="n"/>
<Synset id="see-9" ili="" partOfSpeech="n"/>
""",
    language="de",
)


def write_database(folder, *, version="3.0", shift=0):
    """Princeton files of four nouns and two verbs. `shift` moves the verbs' offsets, as in Debian's copy."""
    move, run = f"{100 + shift:08}", f"{200 + shift:08}"
    files = {
        "data.noun": [
            f"  1 WordNet {version} Copyright 2000 by nobody.",
            "00000100 05 n 01 animal 0 002 ~ 00000200 n 0000 ~ 00000300 n 0000 | a living thing",
            '00000200 05 n 02 dog 0 hound 0 001 @ 00000100 n 0000 | it says "woof" a lot; "good dog"- Anon',
            "00000300 05 n 01 mouse 0 001 @ 00000100 n 0000 | a rodent",
            "00000400 06 n 01 dog 0 000 | a clamp",
        ],
        "index.noun": [
            "animal n 1 1 ~ 1 0 00000100",
            "dog n 2 1 @ 2 1 00000200 00000400",
            "hound n 1 1 @ 1 0 00000200",
            "mouse n 1 1 @ 1 0 00000300",
        ],
        "data.verb": [
            f"{move} 38 v 01 move 0 001 ~ {run} v 0000 01 + 01 00 | change place",
            f"{run} 38 v 01 run 0 001 @ {move} v 0000 01 + 02 00 | move fast",
        ],
        "index.verb": [f"move v 1 1 ~ 1 0 {move}", f"run v 1 1 @ 1 0 {run}"],
        "noun.exc": ["mice mouse"],
        "cntlist.rev": ["dog%1:05:00:: 1 3"],
        **{f"{kind}.{part}": [] for kind in ("data", "index") for part in ("adj", "adv")},
    }
    folder.mkdir()
    for name, lines in files.items():
        (folder / name).write_text("".join(f"{line}  \n" for line in lines))
    return folder


@contextmanager
def without_measures():
    """Load without building the indexes of the measures, which takes most of the time."""
    with mock.patch("lexdb.core.subjects.index_lexicon", index_lexicon):
        yield


def rows(path, query, *parameters):
    with lexdb.open(path) as db:
        return db.session.connection.execute(query, parameters).fetchall()


def differences(path, first, second):
    """The views in which two lexicons differ, ids aside."""
    views = {
        "synsets": "* EXCLUDE (lexicon, identifier, synset_id)",
        "senses": "* EXCLUDE (lexicon, identifier, sense_id)",
        "verb_frames": "* EXCLUDE (lexicon, identifier)",
        "word_forms": "form, pos, lemma",
    }
    for view in ("synset_relations", "sense_relations", "examples", "pronunciations", "hypernym_closure"):
        views[view] = "* EXCLUDE (lexicon)"
    found = {}
    for view, columns in views.items():
        one, other = (f"SELECT {columns} FROM {view} WHERE lexicon = ${place}" for place in (1, 2))
        query = f"({one} EXCEPT ALL {other}) UNION ALL ({other} EXCEPT ALL {one}) LIMIT 20"
        if differing := rows(path, query, first, second):
            found[view] = differing
    return found
