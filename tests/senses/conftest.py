"""A made-up wordnet, and a tagger trained on a few made-up sentences."""

import shutil

import pytest

import lexdb

SYNSETS = {  # lemmas, parent and definition
    "animal.n": ("animal", None, "a living thing"),
    "bear.n": ("bear", "animal.n", "a large animal with fur"),
    "fox.n": ("fox", "animal.n", "a small animal with fur"),
    "polar.n": ("polar bear", "bear.n", "a white bear"),
    "lender.n": ("bank", None, "a firm that keeps money and makes a loan"),
    "shore.n": ("bank", None, "land beside the water of a river"),
    "river.n": ("river", None, "water that flows over land"),
    "water.n": ("water", None, "what flows in a river"),
    "money.n": ("money", None, "what a firm pays or gives as a loan"),
    "loan.n": ("loan", None, "money that a firm lends"),
    "paris.n": ("Paris", None, "a city"),
    "carry.v": ("bear", None, "carry a load"),
    "see.v": ("see", None, "notice by eye"),
    "quit.v": ("give up", None, "stop"),
    "give.v": ("give", None, "hand over"),
    "big.a": ("big", None, "large"),
}
TAGGED = """The_DT big_JJ bear_NN sees_VBZ the_DT river_NN ._.
They_PRP bear_VBP the_DT loan_NN ._.
They_PRP see_VBP a_DT bear_NN and_CC a_DT fox_NN in_IN Paris_NNP ._.
They_PRP give_VBP up_RP the_DT money_NN ._.
They_PRP see_VBP the_DT bears_NNS and_CC the_DT banks_NNS in_IN the_DT water_NN ._.
They_PRP see_VBP Ann_NNP Fox_NNP and_CC the_DT polar_JJ bear_NN ._.
The_DT bank_NN gives_VBZ Bob_NNP money_NN ._.
"""


def key(lemma, synset):
    return f"{lemma.lower().replace(' ', '_')}%1:05:{list(SYNSETS).index(synset):02}::"


def wordnet_xml(name, language):
    entries, synsets = [], []
    for synset, (lemma, parent, definition) in SYNSETS.items():
        entries.append(
            f'''<LexicalEntry id="{name}-e-{synset}">
            <Lemma writtenForm="{lemma}" partOfSpeech="{synset[-1]}"/>
            <Sense id="{name}-s-{synset}" synset="{name}-{synset}" dc:identifier="{key(lemma, synset)}"/>
            </LexicalEntry>'''
        )
        link = f'<SynsetRelation relType="hypernym" target="{name}-{parent}"/>' if parent else ""
        field = "noun.animal" if parent or synset == "animal.n" else f"other.{synset[-1]}"
        synsets.append(
            f'''<Synset id="{name}-{synset}" ili="" partOfSpeech="{synset[-1]}" lexfile="{field}">
            <Definition>{definition}</Definition>{link}</Synset>'''
        )
    return f'''<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
        <Lexicon id="{name}" label="{name}" language="{language}" email="" license="MIT" version="1">
        {"".join(entries + synsets)}</Lexicon></LexicalResource>'''


def semcor_xml():
    """`steep` is no word of the lexicon, so only these examples tie it to the shore."""
    sentences = [
        f'''<s snum="1"><wf pos="DT">the</wf><wf pos="JJ">{before}</wf>
        <wf pos="NN" lemma="bank" lexsn="{key("bank", synset).partition("%")[2]}">bank</wf>
        <punc>.</punc></s>'''
        for before, synset in [("steep", "shore.n"), ("central", "lender.n")] * 4
    ]
    return f"<contextfile>{''.join(sentences)}</contextfile>"


@pytest.fixture(scope="session")
def tagger_path(build_once, empty_path, tmp_path_factory):
    """The lexicon `small` has a tagger, and `foreign` has none."""

    def make(path):
        shutil.copy(empty_path, path)
        folder = tmp_path_factory.mktemp("training")
        for name, language in (("small", "en"), ("foreign", "nl")):
            (folder / "wordnet.xml").write_text(wordnet_xml(name, language))
            lexdb.load_wordnet(path, folder / "wordnet.xml", name)
        (folder / "semcor.xml").write_text(semcor_xml())
        (folder / "tagged.txt").write_text(TAGGED * 8)
        lexdb.train_tagger(path, senses=folder / "semcor.xml", tagged=folder / "tagged.txt")

    return build_once("tagger", make)


@pytest.fixture(scope="session")
def db(tagger_path):
    with lexdb.open(tagger_path) as opened:
        yield opened


@pytest.fixture
def own(tagger_path, tmp_path):
    return shutil.copy(tagger_path, tmp_path / "own.duckdb")
