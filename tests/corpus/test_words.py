"""Sentences and words of raw text, with and without a lexicon."""

import shutil

import pytest
from corpus_oracle import stored_sentences

import lexdb
from lexdb.loaders.corpus import text

SENTENCES = {
    "Dr. Smith paid $1,250.50 on Jan. 5. He left.": ["dr smith paid 1,250.50 on jan 5", "he left"],
    "J. R. Hartley met the U.S. Senate. It sat in the U.S. The end.": [
        "j r hartley met the u.s. senate",
        "it sat in the u.s.",
        "the end",
    ],
    '"Why?" she asked. "Go home." He went!': ["why she asked", "go home", "he went"],
    "A hard-wrapped\nline goes\r\non. See No. 5, e.g. This.": [
        "a hard-wrapped line goes on",
        "see no 5 e.g. this",
    ],
    "A heading\n \nIts text": ["a heading", "its text"],
    "no capitals here. none at all? none.": ["no capitals here", "none at all", "none"],
    "Wait... what is it… Nothing.": ["wait what is it", "nothing"],
    "CAFE\u0301 café Straße don’t co\u00adoperate": ["café café straße don't cooperate"],
    "Привет, мир! हिन्दी भाषा। 你好。再见": ["привет мир", "हिन्दी भाषा", "你 好", "再 见"],
    "Mail a.b@example.org (or https://example.org/a?b=1).": [
        "mail a.b@example.org or https://example.org/a?b=1"
    ],
    "one--two—three/four\u00a0five": ["one two three four five"],
    "...": [],
}

SHOPPING = (
    "She bought credit cards in New York City. His teeth were in New\nYork. "
    "The dog will bark loudly at a cat. Dogs are in a car with the cat."
)
NAMES = "AIDS aids the States. It's given; is well. Security Council's dog's PRICES. Credit, cards in Wales."


@pytest.fixture(scope="module")
def raw(empty_path, tmp_path_factory):
    path = shutil.copy(empty_path, tmp_path_factory.mktemp("raw") / "test.duckdb")
    lexdb.load_texts(path, list(SENTENCES), name="raw")
    with lexdb.open(path) as db:
        yield db


@pytest.fixture(scope="module")
def with_wordnet(wordnet_path, tmp_path_factory):
    path = shutil.copy(wordnet_path, tmp_path_factory.mktemp("lemmas") / "test.duckdb")
    lexdb.load_texts(path, [SHOPPING], name="phrases", phrases=True, fold_case=False)
    lexdb.load_texts(path, ["Geese."], name="lemmas", lemmatize=True, phrases=True)
    lexdb.load_texts(path, [SHOPPING], name="lemmas", append=True)
    lexdb.load_texts(path, [NAMES], name="names", lemmatize=True, phrases=True)
    with lexdb.open(path) as db:
        yield db


@pytest.mark.parametrize("sample", SENTENCES)
def test_sentences_and_words(raw, sample):
    assert [" ".join(words) for words in raw.corpus_tokens(sample)] == SENTENCES[sample]


def test_the_loader_splits_as_the_macro_does(raw):
    assert stored_sentences(raw.path, "raw") == [each for found in SENTENCES.values() for each in found]


def test_query_words_are_spelt_as_the_corpus_was(raw):
    assert all(raw.has_word(word) for word in ("CAFE\u0301", "Don’t", " U.S. "))


def test_long_raw_text_is_cut_between_sentences(path, monkeypatch):
    monkeypatch.setattr(text, "BLOCK", 120)
    lexdb.load_texts(path, ["Mr. Brown is\nspeaking. " * 50], name="c")
    assert stored_sentences(path, "c") == ["mr brown is speaking"] * 50


def test_case_and_punctuation_can_be_kept(path):
    lexdb.load_texts(path, ['Oh, "no"... Yes.'], name="c", fold_case=False, punctuation=True)
    assert stored_sentences(path, "c") == ['Oh , " no " ...', "Yes ."]


def test_tokenized_text_is_kept_as_it_is(path):
    lexdb.load_texts(path, ["The  U.S. ,\tNULL it’s . So\r\n\n<s> a'b\"c </s>"], name="c", tokenized=True)
    assert stored_sentences(path, "c") == ["The U.S. , NULL it’s . So", "a'b\"c"]


def test_lemmas_and_phrases(with_wordnet):
    wanted = ["she buy credit_card in new_york_city", "his tooth be in new_york"]
    assert stored_sentences(with_wordnet.path, "lemmas")[:3] == ["goose", *wanted]
    assert with_wordnet.corpus_tokens(SHOPPING, corpus="lemmas")[:2] == [each.split() for each in wanted]
    assert stored_sentences(with_wordnet.path, "phrases")[0] == "She bought credit_cards in New_York_City"


def test_names_possessives_and_false_phrases(with_wordnet):
    wanted = ["aids aid the state", "it's give be well", "security_council dog price", "credit card in wales"]
    assert stored_sentences(with_wordnet.path, "names") == wanted
    assert with_wordnet.corpus_tokens(NAMES, corpus="names") == [each.split() for each in wanted]
    assert with_wordnet.has_word("Wales", corpus="names")
    assert with_wordnet.contingency("AIDS", "Wales", corpus="names")["o12"] == 1


def test_query_words_are_lemmatised_and_joined(with_wordnet):
    assert with_wordnet.contingency("Credit Cards", "buying", corpus="lemmas")["o11"] == 1
    assert with_wordnet.concordance("Teeth", "New York", corpus="lemmas").word.tolist() == ["teeth"]
    assert with_wordnet.collocates("dogs", corpus="lemmas", min_count=2, pos="n").collocate[0] == "cat"


def test_nouns_are_not_function_words(with_wordnet):
    def near_cat(pos):
        return set(with_wordnet.collocates("cat", corpus="phrases", pos=pos, min_count=1).collocate)

    assert near_cat("n") - {"bark"} == {"dog", "Dogs", "car"}
    assert near_cat("r") == near_cat("ADV") == {"loudly"}
    assert near_cat("noun") == near_cat("n")
    for ask in (
        lambda pos: with_wordnet.top_pairs(corpus="lemmas", pos=pos, min_count=1).word1.tolist(),
        lambda pos: with_wordnet.keywords("lemmas", "phrases", pos=pos, min_count=1).word.tolist(),
        lambda pos: with_wordnet.cooccurrence_matrix(pos=pos)[1],
    ):
        assert ask("noun") == ask("n") != []
    pairs = with_wordnet.top_pairs(corpus="lemmas", pos="n", min_count=2)
    assert pairs[["word1", "word2", "count"]].to_numpy().tolist() == [["cat", "dog", 2]]
    with pytest.raises(lexdb.QueryError, match="n, v, a, r"):
        near_cat("nown")


def test_lemmas_need_a_lexicon(path):
    with pytest.raises(lexdb.InputError, match="lexdb build"):
        lexdb.load_texts(path, ["Geese."], name="c", lemmatize=True)


def test_an_untagged_word_has_every_class_that_it_often_has(with_wordnet):
    words = "SELECT unnest(['lasting', 'change', 'developing', 'said', 'oil', 'the']) AS lx_word"
    for pos, wanted in {"a": {"lasting", "developing"}, "n": {"change", "oil"}}.items():
        found = with_wordnet.sql(f"""WITH words AS ({words}),
            settings AS (FROM lx_counting(NULL, NULL, 'word', '{pos}'))
            FROM lx_filtered('words', 'settings', '{pos}', NULL, NULL) WHERE lx_fits""")
        assert set(found.lx_word) == wanted
