"""The text as written, its layers and its metadata."""

import shutil

import pandas as pd
import pytest
from corpus_oracle import contents, stored_sentences
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import lexdb
from lexdb.core.writer import writing
from lexdb.loaders.corpus import text
from lexdb.loaders.corpus.scoring import read_texts

BITS = [
    *' \t\n\r\f\xa0\u200b\xad.,!?"’-。猫😀1Σ',
    " ",
    "\r\n",
    "\n\n",
    "e\u0301",
    "&amp;",
    "&#10;",
    "<s> ",
    "</s>",
]
BITS += ["Dr.", "12. ", "IV.", "l'eau", "@a", "word ", "The ", "http://a.b/c", "\ufe0f"]
TEXTS = st.lists(st.lists(st.sampled_from(BITS), max_size=30).map("".join), min_size=40, max_size=40)


def rows(path, query):
    with lexdb.open(path) as db:
        return db.session.connection.execute(query).fetchall()


def texts_of(path):
    query = (
        "SELECT string_agg(text, '' ORDER BY position) FROM tokens GROUP BY document ORDER BY min(position)"
    )
    return [each for (each,) in rows(path, query)]


@pytest.mark.parametrize("options", [{}, {"tokenized": True}, {"language": "fr", "punctuation": True}])
@settings(
    derandomize=True, max_examples=2, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
@given(TEXTS, TEXTS)
def test_every_text_comes_back_and_is_split_as_the_macro_does(path, options, starts, ends):
    texts = [f"{start} x {end}" for start, end in zip(starts, ends, strict=True)]
    lexdb.load_texts(path, texts, name="c", replace=True, **options)
    assert texts_of(path) == texts
    with lexdb.open(path) as db:
        split = db.sql(
            "SELECT corpus_tokens(t) AS s FROM unnest(?) WITH ORDINALITY AS u (t, n) ORDER BY n", [texts]
        ).s
    assert stored_sentences(path, "c") == [" ".join(words) for each in split for words in each]


def test_a_long_file_comes_back_whatever_the_shards(path, tmp_path, monkeypatch):
    monkeypatch.setattr(text, "BLOCK", 100)
    whole = " \r\n" + "It’s a long  text.\r\n\r\n \t12. Go on\n" * 40 + "* " * 200
    (tmp_path / "t.txt").write_bytes(whole.encode())
    lexdb.load_corpus(path, tmp_path / "t.txt", name="c", shard_words=100)
    assert texts_of(path) == [whole]


@pytest.fixture(scope="module")
def languages(empty_path, tmp_path_factory):
    path = shutil.copy(empty_path, tmp_path_factory.mktemp("languages") / "test.duckdb")
    for language in ("en", "deu", "fr-CA", "tr"):
        lexdb.load_texts(path, ["Işık"], name=language[:2], language=language)
    with lexdb.open(path) as db:
        yield db


@pytest.mark.parametrize(
    ("language", "sample", "wanted"),
    [
        ("en", "1. It is.\n2.\tSo.\n\n- 3 -\n\nIV. Go. 7.", "1 it is|2 so|3 iv go 7"),
        ("en", "@rail &amp; #rail, rail AT&amp;T don&#39;t caf&eacute;", "@rail #rail rail at&t don't café"),
        ("en", "ΔΡΟΜΟΣ δρομος", "δρομος δρομος"),
        ("tr", "Işık ışık İyi", "ışık ışık iyi"),
        ("fr", "L'eau, aujourd’hui. M. Li qu’il", "l' eau aujourd'hui|m li qu' il"),
        (
            "de",
            "Am 3. Mai kam z. B. der Arzt bzw. Otto. Er ging.",
            "am 3 mai kam z b der arzt bzw otto|er ging",
        ),
    ],
)
def test_words_follow_the_language(languages, language, sample, wanted):
    assert "|".join(map(" ".join, languages.corpus_tokens(sample, corpus=language))) == wanted
    assert languages.has_word("IŞIK", corpus="tr")


ANNOTATED = {
    "a.conllu": "#newdoc id = x\n# meta::year = 1990\n# sent_id = 1\n# text = Du  n’t!\n1-2\tDu"
    + "\t_" * 8
    + "\n1\tDe\tde\tADP\tP\t_\t_\t_\t_\t_\n2\tle\tle\tDET\tD\t_\t_\t_\t_\t_\n"
    "3\tn’t\tnot\t_\tRB\t_\t_\t_\t_\t_\n4\t!" + "\t_" * 8 + "\n",
    "b.vrt": '<text id="y" who="A &amp; B">\n<s>\nDogs\tNNS\tdog\n<g/>\n'
    "&lt;\tSYM\t<unknown>\n</s>\n</text>\n",
    "c.txt": "The_DT a_b_NN\nran_VBD\n",
}


def test_layers_and_metadata_of_annotated_files(path, tmp_path):
    for name, content in ANNOTATED.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    lexdb.load_corpus(path, [tmp_path / name for name in ANNOTATED], name="c", meta="{file}.*")
    assert texts_of(path) == ["Du  n’t!\n", "Dogs<\n", "The a_b\nran\n"]
    assert rows(path, "SELECT concat_ws(' ', word, lemma, pos, tag) FROM tokens ORDER BY position") == [
        *[("De de ADP P",), ("le le DET D",), ("n’t not ADV RB",), ("!",), ("Dogs dog NOUN NNS",)],
        *[("< SYM SYM",), ("The DET DT",), ("a_b NOUN NN",), ("ran VERB VBD",)],
    ]
    assert rows(path, "SELECT document, words, meta FROM documents") == [
        ("a.conllu:x", 3, {"file": "a", "id": "x", "year": "1990"}),
        ("b.vrt:y", 1, {"file": "b", "id": "y", "who": "A & B"}),
        ("c.txt", 3, {"file": "c"}),
    ]
    assert stored_sentences(path, "c") == ["de le n't", "dogs", "the a_b", "ran"]
    lexdb.sample_corpus(path, "c", name="all", fraction=1)
    assert contents(path, "all") == contents(path, "c")


def test_metadata_from_columns_and_a_side_table(path, tmp_path):
    frame = pd.DataFrame(
        {"text": ["a", "b"], "the year": [1990, None], "land": ["IN", "FR"], "tags": [["y", "x"], []]}
    )
    frame = frame.assign(picture=b"x", vector=[[0.5], [1.5]])
    (tmp_path / "side.csv").write_text("land,region\nIN,Asia\n")
    lexdb.load_texts(path, frame, name="c", meta_table=tmp_path / "side.csv")
    assert rows(path, "SELECT meta FROM documents") == [
        ({"land": "IN", "region": "Asia", "tags": "x,y", "the_year": "1990"},),
        ({"land": "FR"},),
    ]
    lexdb.sample_corpus(path, "c", name="india", within="tags=x")
    with lexdb.open(path) as db:
        assert db.documents(corpus="india", text=True).equals(db.documents(within="region=Asia", text=True))
        assert db.documents(corpus="india", text=True).text.tolist() == ["a"]
        assert db.tokens(within="land=FR").word.tolist() == ["b"]
    with pytest.raises(lexdb.InputError, match="No document"):
        lexdb.split_corpus(path, "c", {"a": 0.5}, within="land=DE")
    with pytest.raises(lexdb.InputError, match="matches no document"):
        lexdb.load_corpus(path, tmp_path / "side.csv", column="land", name="d", meta="{a}_{b}.txt")


def test_a_corpus_of_the_first_release_keeps_its_rules(path):
    lexdb.load_texts(path, ["Old."], name="c")
    with writing(path) as writer:  # as upgrading leaves it
        writer.connection.execute(
            """UPDATE lx_corpora
            SET language = NULL, settings = json_merge_patch(settings, '{"language": null}')"""
        )
    lexdb.load_texts(path, ["1. @a &amp; ΟΔΟΣ", ["n’t"]], name="c", append=True)
    assert stored_sentences(path, "c") == ["old", "1", "a amp οδοσ", "n’t"]
    with lexdb.open(path) as db:
        assert db.has_word("ΟΔΟΣ")
        assert db.documents().document.tolist() == ["1", "2", "3"]


def test_a_treebank_is_scored_by_its_own_tokens(languages, tmp_path):
    words = ["Ann", "’s", "e.g.", "Jo", "北京", "."]
    (tmp_path / "t.conllu").write_text("".join(f"1\t{word}" + "\t_" * 8 + "\n" for word in words), "utf-8")
    [marked] = read_texts([str(tmp_path / "t.conllu")], text.Reading())
    assert languages.corpus_tokens(marked) == [["ann", "'s", "e.g.", "jo", "北京"]]
