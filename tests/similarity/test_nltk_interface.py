"""lexdb.nltk, by NLTK's own doctest and beside NLTK's own reader."""

import doctest
import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import nltk
import pytest
from nltk.corpus.reader.wordnet import WordNetCorpusReader, WordNetError
from wordnet_fixtures import write_database

import lexdb
import lexdb.nltk
from lexdb.nltk import WordNet, WordNetIC

NOT_LOADED = (
    r"""lang='|lang="|langs\(\)\)|\('(jpn|ita|dan|por)'\)|dog_lemma|semcor_ic|wn31\.|WordNetLemmatizer"""
)
LISTED_DIFFERENCES = {
    "wn.ic": r"genesis_ic|fake_ic",
    "the order of frames": r"'stretch.v.02'\).lemmas",
    "wup takes the best ancestor": r"t.wup_similarity\(m\)",
    "a noun with a verb": r"t.wup_similarity\(s\)",
    "jcn at distance 0": r"tow.jcn_similarity",
}


@pytest.fixture(scope="module")
def wn(brown):
    return WordNet(brown)


def test_nltks_own_doctest(wn, brown, monkeypatch):
    monkeypatch.setattr(lexdb.nltk, "wordnet", wn)
    monkeypatch.setattr(lexdb.nltk, "wordnet_ic", WordNetIC(brown))
    text = (Path(nltk.__file__).parent / "test" / "wordnet.doctest").read_text(encoding="utf-8")
    text = re.sub(r"from nltk\.corpus\S* import (wordnet|information)", r"from lexdb.nltk import \1", text)
    test, report = doctest.DocTestParser().get_doctest(text, {}, "wordnet", None, 0), []
    left_out = "|".join([NOT_LOADED, *LISTED_DIFFERENCES.values()])
    test.examples = [each for each in test.examples if not re.search(left_out, each.source)]
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    done = doctest.DocTestRunner(verbose=False, optionflags=flags).run(test, out=report.append)
    assert not done.failed, "".join(report)
    assert done.attempted > 150


@pytest.mark.parametrize("word", ["dog", "run", "good", "quickly", "paris", "galore", "water"])
def test_methods_answer_as_nltks(wn, nltk_wordnet, word):
    def answer(thing, method):
        found = getattr(thing, method)()
        return sorted(map(repr, found)) if isinstance(found, list) else repr(found)

    links = [name for name in vars(nltk.corpus.reader.wordnet._WordNetObject) if name[0] != "_"]
    for ours, theirs in zip(wn.synsets(word), nltk_wordnet.synsets(word), strict=True):
        assert ours == theirs
        for method in *links, "pos", "offset", "lexname", "lemma_names", "max_depth", "root_hypernyms":
            assert answer(ours, method) == answer(theirs, method), (ours, method)
        for one, other in zip(ours.lemmas(), theirs.lemmas(), strict=True):
            for method in *links, "key", "syntactic_marker", "antonyms", "pertainyms", "frame_strings":
                assert answer(one, method) == answer(other, method), (one, method)


def test_every_method_of_nltks_is_there_or_names_another_way(wn):
    theirs = nltk.corpus.reader.wordnet
    for ours, kind in (
        (wn, WordNetCorpusReader),
        (lexdb.nltk.Synset, theirs.Synset),
        (lexdb.nltk.Lemma, theirs.Lemma),
    ):
        public = {name for name, value in vars(kind).items() if callable(value) and name[0] != "_"}
        assert public <= set(dir(ours))
    with pytest.raises(lexdb.LexdbError, match="count_ic"):
        wn.ic(["dog"])
    with pytest.raises(lexdb.LexdbError, match=r"load ic nltk:wordnet_ic/ic-bnc\.dat --name bnc"):
        WordNetIC(wn.db).ic("ic-bnc.dat")
    with pytest.raises(WordNetError, match=r"Try dog\.n\.01"):
        wn.synset("dog.n.99")


def test_nltks_lesk_takes_its_synsets(wn):
    sentence = ["I", "went", "to", "the", "bank", "to", "deposit", "money"]
    found = nltk.wsd.lesk(sentence, "bank", "n", synsets=wn.synsets("bank"))
    assert found is wn.synset("depository_financial_institution.n.01")


def test_a_caller_may_change_the_lists_that_it_gets(wn):
    dog = wn.synsets("dog").pop(0)
    dog.hypernyms().clear(), dog.lemmas().clear()
    assert [wn.synsets("dog")[0], len(dog.hypernyms()), len(dog.lemmas())] == [dog, 2, 3]


def test_a_synset_scores_itself_against_another(wn, brown):
    dog, cat = brown.synset("dog.n.01"), brown.synset("cat.n.01")
    assert dog.similarity(cat, measure="path") == dog.similarity("cat.n.01", measure="path") == 1 / 5
    assert dog.similarity(cat) == brown.synset_similarity(wn.synset("dog.n.01"), cat)
    assert pickle.loads(pickle.dumps(dog)).similarity(cat, measure="res", ic="brown") == pytest.approx(
        7.9117, 1e-4
    )


def test_other_languages(path, tmp_path):
    lexdb.load_wordnet(path, write_database(tmp_path / "dict"), name="wordnet")
    with lexdb.open(path) as db:
        offset = db.synset("dog.n.01").offset
    rows = [
        f"{offset:08d}-n\tfra:{kind}" for kind in ("lemma\tchien", "lemma\tbon toutou", "def\t0\tun animal")
    ]
    (tmp_path / "fra.tab").write_text("\n".join(["# WOLF\tfra\t\tfree", *rows]), encoding="utf-8")
    lexdb.load_wordnet(path, tmp_path / "fra.tab", taxonomy="wordnet")
    with lexdb.open(path) as db:
        wn = WordNet(db)
        dog = wn.synset("dog.n.01")
        assert wn.langs() == ["eng", "fra"]
        assert wn.synsets("Chien", lang="fra") == list(wn.all_synsets(lang="fra")) == [dog]
        assert [dog.lemma_names("fra"), dog.definition("fra")] == [["chien", "bon_toutou"], ["un animal"]]
        [lemma] = pickle.loads(pickle.dumps(wn.lemmas("chien", lang="fra")))
        assert [repr(lemma), lemma.lang(), lemma.synset()] == ["Lemma('dog.n.01.chien')", "fra", dog]
        assert db.synsets("chien", lexicon="fra")[0].similarity(dog.lexdb, measure="path") == 1
        with pytest.raises(WordNetError, match=r"load wordnet nltk:omw-1\.4/jpn"):
            dog.lemmas("jpn")
        with pytest.raises(lexdb.QueryError, match="Only English"):
            db.inflect("chien", "NNS", lexicon="fra")


def test_a_script_runs_on_the_default_file_without_nltk(wordnet_path, tmp_path):
    script = Path(__file__).parents[2] / "benchmarks" / "nltk_scripts" / "greatest_similarity.py"
    ported = script.read_text().replace("nltk.corpus", "lexdb.nltk") + "assert 'nltk' not in sys.modules"
    (tmp_path / "text").write_text("bass trout")
    printed = subprocess.check_output(
        [sys.executable, "-c", ported, tmp_path / "text"], env=os.environ | {"LEXDB_PATH": str(wordnet_path)}
    )
    assert printed.split() == [b"bass.n.08", b"trout.n.02"]  # both the animals
