"""Inflection, in SQL and in Python, against forms written out here."""

import pytest

import lexdb

VERBS = """
    be was been being is; have had had having has; go went gone going goes; buy bought bought buying buys;
    sing sang sung singing sings; win won won winning wins; run ran run running runs;
    put put put putting puts; hit hit hit hitting hits;
    show showed shown showing shows; work worked worked working works; die died died dying dies;
    see saw seen seeing sees; try tried tried trying tries; stop stopped stopped stopping stops;
    visit visited visited visiting visits; vlog vlogged vlogged vlogging vlogs; use used used using uses;
    take_off took_off taken_off taking_off takes_off; baby-sit baby-sat baby-sat baby-sitting baby-sits
"""
NOUNS = """
    child children; city cities; day days; box boxes; sheep sheep; fireman firemen; human humans; leaf leaves;
    camera cameras; analysis analyses; mother-in-law mothers-in-law; field_mouse field_mice; Goose Geese
"""
ADJECTIVES = "good better best; big bigger biggest; happy happier happiest; large larger largest"

FORMS = [
    (lemma, tag, form)
    for tags, listed in (("VBD VBN VBG VBZ", VERBS), ("NNS", NOUNS), ("JJR JJS", ADJECTIVES))
    for lemma, *forms in map(str.split, listed.split(";"))
    for tag, form in zip(tags.split(), forms, strict=True)
] + [
    ("famous", "JJS", "most famous"),
    ("dog", "nn", "dog"),
    ("", "VBD", ""),
    (None, "NNS", None),
    ("a", None, None),
]

LIKE = [
    ("purchase", "bought", "purchased"),
    ("devour", "eaten", "devoured"),
    ("steal", "taken", "stolen"),
    ("depart", "leaves", "departs"),
    ("foot", "Geese", "feet"),
    ("look up", "searching", "looking up"),
    ("large", "biggest", "largest"),
    ("take_off", "flew", "took_off"),
    ("quickly", "bought", "quickly"),
    ("purchase", "qzx", "purchase"),
    ("purchase", None, "purchase"),
    (None, "bought", None),
]


@pytest.mark.parametrize(("macro", "cases"), [("inflect", FORMS), ("inflect_like", LIKE)])
def test_forms(wordnet, macro, cases):
    firsts, seconds, expected = map(list, zip(*cases, strict=True))
    query = (
        f"SELECT {macro}(a, b) FROM (SELECT unnest(?) AS a, unnest(?) AS b, unnest(range(?)) AS i) ORDER BY i"
    )
    found = wordnet.session.connection.execute(query, [firsts, seconds, len(cases)]).fetchall()
    assert [form for (form,) in found] == expected
    assert list(map(getattr(wordnet, macro), firsts[::3], seconds[::3])) == expected[::3]


def test_a_part_of_speech_settles_the_reading(wordnet):
    assert [wordnet.inflect_like("cut", "saw", pos) for pos in "nv"] == ["cut", "cut"]
    assert [wordnet.inflect_like("watch", "saw", pos) for pos in "nv"] == ["watch", "watched"]


def test_an_unknown_tag_lists_the_choices(wordnet):
    with pytest.raises(lexdb.QueryError, match=r"Unknown tag 'PAST'\. Choose from: NN"):
        wordnet.inflect("buy", "past")


def test_the_command(cli, wordnet_path):
    done = cli("inflect", "purchase", "take", "--like", "bought", "--format", "csv", "--db", wordnet_path)
    assert done.stdout == "lemma,form\npurchase,purchased\ntake,took\n"
    assert cli("inflect", "take", "--db", wordnet_path).exit_code == 2
