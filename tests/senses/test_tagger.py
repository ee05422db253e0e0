import duckdb_clients
import numpy as np
import pandas as pd
import polars as pl
import pytest

import lexdb

LENDER, SHORE = "bank.n.01", "bank.n.02"
TEXT = "They bear the loan. They see the polar bears and Ann Fox in Paris. They give up the bank's money."


def tags(db, text, **options):
    return db.tag_text(text, **options).fillna({"synset": ""}).set_index("word")


def test_parts_of_speech_lemmas_and_names(db):
    rows = db.tag_text(TEXT).query("pos not in ['PUNCT', 'DET', 'PRON', 'CCONJ']").fillna({"synset": ""})
    assert rows[["sentence", "position", "lemma", "pos", "synset"]].to_numpy().tolist() == [
        [1, 2, "bear", "VERB", "bear.v.01"],
        [1, 4, "loan", "NOUN", "loan.n.01"],
        [2, 2, "see", "VERB", "see.v.01"],
        [2, 4, "polar bear", "ADJ", "polar_bear.n.01"],
        [2, 5, "polar bear", "NOUN", "polar_bear.n.01"],
        [2, 7, "Ann", "PROPN", ""],
        [2, 8, "Fox", "PROPN", ""],
        [2, 9, "in", "ADP", ""],
        [2, 10, "Paris", "PROPN", "paris.n.01"],
        [3, 2, "give up", "VERB", "give_up.v.01"],
        [3, 3, "give up", "ADP", "give_up.v.01"],
        [3, 5, "bank", "NOUN", LENDER],
        [3, 6, "money", "NOUN", "money.n.01"],
    ]


@pytest.mark.parametrize(
    ("text", "synset", "evidence"),
    [
        ("They see the bank in the river water.", SHORE, "in_sentence"),
        ("They see the bank and the money.", LENDER, "neighbours"),
        ("They see the steep bank.", SHORE, "collocations"),
    ],
)
def test_context_chooses_the_sense_and_explains_it(db, text, synset, evidence):
    rows = db.explain_senses(text).query("word == 'bank'")
    assert tags(db, text)["synset"]["bank"] == rows["synset"].iloc[0] == synset
    assert rows[evidence].iloc[0] > 0
    odds = np.exp(rows.loc[:, "frequency":"patterns"].sum(axis=1))
    assert rows["probability"].tolist() == pytest.approx(list(odds / odds.sum()), abs=0.02)


def test_the_rest_of_the_document_counts_and_other_documents_do_not(db, monkeypatch):
    words = ["the", "bank", "river", "water", "the", "bank", "money", "loan"]
    tokens = pd.DataFrame({"document": list("aaaabbbb"), "sentence": [1, 1, 2, 2] * 2, "word": words})
    found = db.tag_tokens(tokens)
    assert found["synset"][[1, 5]].tolist() == [SHORE, LENDER]
    pd.testing.assert_frame_equal(found[4:], db.tag_tokens(tokens[4:]))
    interleaved = tokens.iloc[[0, 4, 1, 5, 2, 6, 3, 7]]
    pd.testing.assert_frame_equal(db.tag_tokens(interleaved).sort_index(), found)
    monkeypatch.setattr("lexdb.senses.tagging._BATCH_TOKENS", 3)
    pd.testing.assert_frame_equal(db.tag_tokens(interleaved).sort_index(), found)


def test_given_lemmas_and_tags_are_kept_and_used(db):
    tokens = pl.DataFrame(
        {"word": ["the", "bear", None, "bore", "x"], "lemma": [None, None, None, "bear", "fox"]}
    ).with_columns(pos=pl.Series([None, "VERB", None, "VERB", "X"]))
    found = db.tag_tokens(tokens)
    assert found.columns == ["word", "lemma", "pos", "synset", "confidence"]
    assert found["pos"].to_list() == ["DET", "VERB", None, "VERB", "X"]
    assert found["lemma"].to_list() == ["the", "bear", None, "bear", "fox"]
    assert found["synset"].to_list() == [None, "bear.v.01", None, "bear.v.01", None]
    assert db.tag_tokens(tokens.head(0)).is_empty()


@pytest.mark.parametrize("version", duckdb_clients.VERSIONS)
def test_a_bare_client_gives_the_same_tags(db, tagger_path, version):
    [rows] = duckdb_clients.run(version, tagger_path, f"FROM tag_text($${TEXT}$$);")
    pd.testing.assert_frame_equal(pd.DataFrame(rows), db.tag_text(TEXT), check_dtype=False)


def test_another_lexicon_uses_what_it_has_and_says_what_it_lacks(own, cli):
    refused = cli("tag", "bank", "--lexicon", "foreign", "--db", own)
    assert refused.exit_code and "lexdb tagger train --lexicon foreign" in refused.stderr
    assert cli("tagger", "train", "--lexicon", "foreign", "--db", own).exit_code == 0
    with lexdb.open(own) as db:
        assert db.taggers()["lacks"].fillna("").tolist() == [
            "",
            "sense-tagged text, sense frequencies, text tagged with parts of speech",
        ]
        found = tags(db, "De bank van de river", lexicon="foreign")
    assert found.loc[["van", "bank"], ["pos", "synset"]].to_numpy().tolist() == [["X", ""], ["NOUN", SHORE]]
    lexdb.drop(own, "foreign")
    assert "foreign" not in cli("tagger", "list", "--db", own).stdout
    assert cli("check", "--db", own).exit_code == 0


def test_bad_input_is_refused(db, own, tmp_path):
    (tmp_path / "plain.txt").write_text("No tags are here at all.")
    with pytest.raises(lexdb.InputError, match="--replace"):
        lexdb.train_tagger(own)
    with pytest.raises(lexdb.InputError, match="no SemCor tag files"):
        lexdb.train_tagger(own, senses=tmp_path / "plain.txt", tagged=[], replace=True)
    with pytest.raises(lexdb.InputError, match="no word/tag"):
        lexdb.train_tagger(own, senses=[], tagged=tmp_path / "plain.txt", replace=True)
    with pytest.raises(lexdb.InputError, match="columns document, sentence and word"):
        db.tag_tokens(pd.DataFrame({"token": ["a"]}))
    with pytest.raises(lexdb.LexdbError, match="Load it as a corpus"):
        db.tag_text("a " * 1_600_000)
    assert db.tag_text("").empty


def test_evaluation(db, tmp_path):
    """We get both banks, and the first sense one. Nobody answers the third, so F1 is 2 right / (2 + 3)."""
    sentences = [("steep", "bank", "05"), ("money", "bank", "04"), ("a", "zebra", "00")]
    body = "".join(
        f'''<sentence><wf lemma="{before}" pos="X">{before}</wf>
        <instance id="t{number}" lemma="{word}" pos="NOUN">{word}</instance></sentence>'''
        for number, (before, word, _) in enumerate(sentences)
    )
    (data := tmp_path / "my.data.xml").write_text(f"<corpus><text>{body}</text></corpus>")
    keys = "".join(f"t{number} {word}%1:05:{sense}::\n" for number, (_, word, sense) in enumerate(sentences))
    (tmp_path / "my.gold.key.txt").write_text(keys)
    assert db.evaluate_senses(data).iloc[0].tolist() == ["my", 3, 200 * 2 / 5, 200 * 1 / 5, 200 * 1 / 5]
    bands = db.evaluate_senses(data, bands=True)
    assert bands["instances"].sum() == 2 and (bands["accuracy"] == 1).all()
    (tmp_path / "my.gold.key.txt").write_text("other bank%1:05:05::")
    with pytest.raises(lexdb.InputError, match="lacks the instance other"):
        db.evaluate_senses(data)
