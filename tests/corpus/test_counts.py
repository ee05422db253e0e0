"""Counts against brute force, however the text arrives and however the work is divided."""

import gzip
import math
import random
import shutil
from functools import partial

import duckdb
import pytest
from corpus_oracle import (
    contents,
    ngram_counts,
    random_documents,
    sentences_of,
    shared_units,
    stored_sentences,
)

import lexdb
from lexdb.core.writer import writing
from lexdb.corpus.counting import ngrams, pairs
from lexdb.loaders.corpus import text
from lexdb.queries import Session

DOCUMENTS = random_documents(1)


@pytest.fixture(scope="module")
def whole_path(empty_path, tmp_path_factory):
    path = shutil.copy(empty_path, tmp_path_factory.mktemp("whole") / "whole.duckdb")
    lexdb.load_texts(path, DOCUMENTS, name="whole", tokenized=True)
    return path


@pytest.fixture
def loaded(whole_path, tmp_path):
    return shutil.copy(whole_path, tmp_path / "loaded.duckdb")


def write(path, document):
    path.write_text("".join(" ".join(sentence) + "\n" for sentence in document))
    return path


@pytest.mark.parametrize(("order", "shard_words"), [(3, None), (4, None), (5, 500)])
def test_counts_equal_brute_force(path, monkeypatch, order, shard_words):
    if order > 3:  # limits that only a large vocabulary would reach
        monkeypatch.setattr(ngrams, "_KEY_BITS", 17)
        monkeypatch.setattr(pairs, "COMMON_WORDS", 20)
        monkeypatch.setattr(pairs, "_MEETINGS_A_BLOCK", 500)
    documents = random_documents(order)
    sentences = sentences_of(documents)
    lexdb.load_texts(path, documents, name="c", tokenized=True, order=order, shard_words=shard_words)
    found = contents(path, "c")
    assert found["ngrams"] == sorted(ngram_counts(sentences, order).items())
    assert found["pairs"] == sorted((*pair, count) for pair, count in shared_units(sentences).items())
    for word, _, _, in_sentences, in_documents in found["words"]:
        assert in_sentences == sum(word in each for each in sentences)
        assert in_documents == sum(word in sentences_of(each) for each in documents)
    assert stored_sentences(path, "c") == [" ".join(each) for each in sentences]


def test_a_document_that_spans_shards_counts_once(path, monkeypatch):
    monkeypatch.setattr(text, "BLOCK", 200)
    documents = [sentences_of(DOCUMENTS[:10]), [], sentences_of(DOCUMENTS[10:20])]
    lexdb.load_texts(path, documents, name="one", tokenized=True)
    lexdb.load_texts(path, documents, name="many", tokenized=True, shard_words=250)
    assert contents(path, "many") == contents(path, "one")
    assert contents(path, "one")["totals"][0][-1] == 2


def test_idf_and_distance_2_bigrams(path):
    lexdb.load_texts(path, ["a b c\na x c", "a d"], name="c", tokenized=True)
    with lexdb.open(path) as db:
        assert db.word_frequencies().set_index("word").idf[["a", "c"]].tolist() == [0, math.log(2)]
        assert db.sql("SELECT count FROM distance2_bigrams WHERE word1 = 'a' AND word2 = 'c'").iat[0, 0] == 2
        assert db.ngrams(2, k=2).to_numpy().tolist() == [["<s> a", 3], ["c </s>", 2]]
        with pytest.raises(lexdb.QueryError, match="1 to 5 words"):
            db.ngrams(6)


def test_long_sentences_keep_exact_counts(loaded, monkeypatch):
    monkeypatch.setattr(pairs, "MOST_DISTINCT_WORDS", 6)
    lexdb.load_texts(loaded, DOCUMENTS, name="long", tokenized=True)
    assert contents(loaded, "long") == contents(loaded, "whole")
    with lexdb.open(loaded) as db:
        assert len(db.sql("FROM lx_long_sentences")) > 100
        for ask in (
            lambda corpus: db.associations([("w0", "w1"), ("w9", "w2"), ("w3", "w3")], corpus=corpus),
            lambda corpus: db.collocates("w4", corpus=corpus),
            lambda corpus: db.top_pairs(corpus=corpus),
        ):
            assert ask("long").equals(ask("whole"))


def test_one_enormous_line_stores_no_pairs(path):
    words = [f"w{number}" for number in range(50_000)]
    lexdb.load_texts(path, [" ".join(words * 2) + "\nw1\nother"], name="c", tokenized=True)
    with lexdb.open(path) as db:
        assert len(db.sql("FROM lx_word_pairs")) == 0
        assert [db.contingency("w1", "w49999")[cell] for cell in ("o11", "o12", "o21", "o22")] == [1, 1, 0, 1]
        assert db.sql("SELECT count FROM cooccurrences WHERE word1 = 'w9' AND word2 = 'w1'").iat[0, 0] == 1
        with pytest.raises(lexdb.QueryError, match="too long to pair"):
            db.top_pairs(min_count=1)
        assert db.concordance("w7", width=1).before.tolist() == ["w6", "w6"]


def test_appending_equals_loading_at_once(loaded):
    lexdb.load_texts(loaded, DOCUMENTS[:7], name="grown", tokenized=True, append=True)
    lexdb.load_texts(loaded, DOCUMENTS[7:], name="grown", append=True)
    assert contents(loaded, "grown") == contents(loaded, "whole")
    with lexdb.open(loaded) as db:  # word ids differ, and must not show
        assert db.top_pairs(corpus="grown", k=None).equals(db.top_pairs(corpus="whole", k=None))
        assert db.cooccurrence_matrix(corpus="grown")[1] == db.cooccurrence_matrix(corpus="whole")[1]


def test_a_file_is_not_added_twice(path, tmp_path, caplog):
    first, second = (write(tmp_path / f"{number}.txt", DOCUMENTS[number]) for number in (0, 1))
    lexdb.load_corpus(path, [first, first], name="c", tokenized=True)
    with pytest.raises(lexdb.InputError, match=r"Already in this corpus.*0\.txt"):
        lexdb.load_corpus(path, first, name="c", append=True)
    lexdb.load_corpus(path, [first, second], name="c", append=True)
    lexdb.load_corpus(path, [first, second], name="other", tokenized=True)
    assert contents(path, "c") == contents(path, "other")
    assert "named twice" in caplog.text
    assert "left out" in caplog.text


def test_a_copy_under_another_name_is_counted_with_a_warning(path, tmp_path, caplog):
    lexdb.load_corpus(path, [write(tmp_path / name, [["a", "b"]]) for name in "xy"], name="c")
    assert stored_sentences(path, "c") == ["a b", "a b"]
    assert "same content" in caplog.text


def test_a_name_in_use_is_kept_unless_replacing_is_asked(loaded):
    with pytest.raises(lexdb.InputError, match="--append or --replace"):
        lexdb.load_texts(loaded, ["new"], name="whole")
    with pytest.raises(lexdb.InputError, match="fold_case=False"):
        lexdb.load_texts(loaded, ["new"], name="whole", append=True, fold_case=True)
    lexdb.load_texts(loaded, ["later"], name="later")
    lexdb.load_texts(loaded, ["new"], name="whole", replace=True)
    with lexdb.open(loaded) as db:
        assert db.word_frequencies().word.tolist() == ["new"]  # it is still the default


def test_split_deals_whole_documents_repeatably(loaded):
    lexdb.split_corpus(loaded, "whole", {"train": 0.8, "test": 0.2}, seed=3)
    train, test = (stored_sentences(loaded, name) for name in ("train", "test"))
    assert sorted(train + test) == sorted(stored_sentences(loaded, "whole"))
    with lexdb.open(loaded) as db:
        sizes = db.sql("FROM corpora").set_index("corpus")
    assert sizes.documents["train"] + sizes.documents["test"] == len(DOCUMENTS)
    assert sizes.tokens["train"] / sizes.tokens["whole"] == pytest.approx(0.8, abs=0.05)
    assert dict(contents(loaded, "test")["ngrams"]) == ngram_counts([each.split() for each in test])
    for seed in (3, 4):
        lexdb.sample_corpus(loaded, "whole", name="sample", fraction=0.8, seed=seed, replace=True)
        assert (stored_sentences(loaded, "sample") == train) == (seed == 3)


def test_sample_of_so_many_words(loaded, cli):
    assert (
        cli("sample", "whole", "--name", "s", "--words", 300, "--by", "sentence", "--db", loaded).exit_code
        == 0
    )
    assert contents(loaded, "s")["totals"][0][0] == pytest.approx(300, abs=6)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (["a=0.7", "b=0.7"], "sum to 1"),
        (["a=0.999", "b=0.001"], "--by sentence"),
        (["whole=0.5", "--replace"], "cannot have the name"),
        (["a"], "NAME=SHARE"),
    ],
)
def test_impossible_splits(loaded, cli, parts, message):
    result = cli("split", "whole", *parts, "--db", loaded)
    assert result.exit_code != 0
    assert message in result.output


def test_srilm_counts_give_the_ngrams_of_their_text(loaded, tmp_path):
    lines = [f"{ngram}\t{count}\n" for ngram, count in contents(loaded, "whole")["ngrams"]]
    random.Random(0).shuffle(lines)
    for name, some in {"a": lines[:500], "b": lines[500:]}.items():
        (tmp_path / name).write_text("".join(some))
        lexdb.load_counts(loaded, tmp_path / name, name="counts", append=True)
    assert contents(loaded, "counts")["ngrams"] == contents(loaded, "whole")["ngrams"]
    with lexdb.open(loaded) as db:
        assert db.top_pairs(corpus="counts", context="adjacent").equals(db.top_pairs(context="adjacent"))
        for ask in (db.yule_q, db.concordance):
            with pytest.raises(lexdb.QueryError, match="only counts"):
                ask("w0", "w1", corpus="counts")
    with pytest.raises(lexdb.QueryError, match="only counts"):
        lexdb.load_texts(loaded, ["more"], name="counts", append=True)
    with pytest.raises(lexdb.InputError, match="only text"):
        lexdb.load_counts(loaded, tmp_path / "a", name="whole", append=True)


def test_google_counts_are_summed_over_years_and_not_over_tags(path, tmp_path, cli):
    (tmp_path / "books").write_text(
        "In 1990\t1990\t5\t2\nin 1990\t1991\t7\t3\t2\nin_ADP 1990\t1990\t5\t2\n_ADP_ 1990\t1990\t9\t2\n"
        "_START_ in\t1990,3000000000,1\t1991,4,1\n"
    )
    cli("load", "counts", tmp_path / "books", "--name", "books", "--fold-case", "--db", path)
    assert contents(path, "books")["ngrams"] == [("<s> in", 3_000_000_004), ("in 1990", 12)]


def test_a_bad_line_of_counts_is_named(path, tmp_path):
    (tmp_path / "counts").write_text("ngram\tcount\na b\t2\n\na c\tmany\n")
    with pytest.raises(lexdb.InputError, match="counts, line 4"):
        lexdb.load_counts(path, tmp_path / "counts", name="c")


def test_counts_outlive_the_text(loaded):
    with lexdb.open(loaded) as db:
        before = db.top_pairs()
    with writing(loaded) as writer:
        writer.run("corpus/build/forget_text")
    with lexdb.open(loaded) as db:
        assert db.top_pairs().equals(before)
        assert db.sql(
            "SELECT 1 FROM lx_tokens UNION SELECT 1 FROM lx_corpus_forms UNION SELECT 1 FROM documents"
        ).empty
        for ask in (db.concordance, partial(db.collocates, context="window")):
            with pytest.raises(lexdb.QueryError, match="needs its sentences"):
                ask("w0")


@pytest.mark.parametrize(
    ("check", "damage"),
    [
        ("words_sum_to_tokens", "DELETE FROM lx_words WHERE word_id = 9"),
        ("sentences_sum_to_tokens", "DELETE FROM lx_sentences"),
        ("tokens_fit_their_forms", "DELETE FROM lx_corpus_forms WHERE form_id = 9"),
        ("forms_sum_to_words", "UPDATE lx_corpus_forms SET word_id = 2 WHERE form_id = 9"),
        ("tokens_fill_their_documents", "DELETE FROM lx_tokens WHERE position = 9"),
        ("ngrams_sum_to_tokens", "DELETE FROM lx_ngrams WHERE word3_id = 9"),
        ("pairs_fit_their_words", "UPDATE lx_word_pairs SET count = 999 WHERE word2_id = 9"),
    ],
)
def test_checks_find_damage(loaded, check, damage):
    with duckdb.connect(loaded) as connection:
        assert not Session(connection).rows(f"corpus/checks/{check}")
        assert Session(connection.execute(damage)).rows(f"corpus/checks/{check}")


@pytest.mark.parametrize(
    "folder",
    ["count=1", "n=3/part=7", "word=oil", "word_id=2/piece=0", "form=x/lemma=y/phrase=z", "[x]", "a*b"],
)
def test_the_name_of_a_folder_changes_no_count(whole_path, empty_path, tmp_path, folder):
    (tmp_path / folder).mkdir(parents=True)
    path = shutil.copy(empty_path, tmp_path / folder / "test.duckdb")
    lexdb.load_texts(path, DOCUMENTS, name="c", tokenized=True, shard_words=1000)
    assert contents(path, "c") == contents(whole_path, "whole")


@pytest.mark.parametrize("folder", ["why?", "[x]"])
def test_the_shared_folder_is_not_a_pattern(whole_path, path, tmp_path, folder):
    for name in (folder, "whyx", "x"):
        (tmp_path / name).mkdir()
    lexdb.load_texts(path, DOCUMENTS, name="c", tokenized=True, shard_words=1000, shared=tmp_path / folder)
    assert contents(path, "c") == contents(whole_path, "whole")


def test_tiny_corpora_take_room_in_proportion(loaded):
    before, sizes = contents(loaded, "whole"), []
    for number in range(6):
        lexdb.load_texts(loaded, [f"A cat sat. Dog {number} ran."], name=f"tiny{number}")
        sizes.append(loaded.stat().st_size)
    assert sizes[-1] - sizes[1] < 600_000
    assert contents(loaded, "whole") == before
    assert stored_sentences(loaded, "tiny0") == ["a cat sat", "dog 0 ran"]


@pytest.mark.parametrize("pattern", ["", "*/*.gz"])
def test_web_1t_as_it_is_published(path, tmp_path, pattern):
    files = {
        "1gms/vocab.gz": "cat\t300\nthe\t1000\n",
        "1gms/vocab_cs.gz": "the\t1000\ncat\t300\n",
        "1gms/total": "1300\n",
        "2gms/2gm.idx": "2gm-0000.gz\tthe cat\n",
        "2gms/2gm-0000.gz": "the cat\t2e+02\n",
    }
    for name, lines in files.items():
        (file := tmp_path / "web" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(gzip.compress(lines.encode()) if name.endswith(".gz") else lines.encode())
    lexdb.load_counts(path, tmp_path / "web" / pattern, name="web")
    with lexdb.open(path) as db:
        found = db.sql("SELECT ngram, count FROM ngrams WHERE corpus = 'web'")
    assert dict(found.to_numpy()) == {"cat": 300, "the": 1000, "the cat": 200}


def test_fractional_counts_are_named_as_the_cause(path, tmp_path):
    (tmp_path / "float.txt").write_text("the\t3.0\ncat\t2.5\n")
    with pytest.raises(lexdb.InputError, match=r"line 2: .* has a fractional count"):
        lexdb.load_counts(path, tmp_path / "float.txt", name="web")
