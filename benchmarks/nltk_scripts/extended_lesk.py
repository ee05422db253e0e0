"""Give each word the sense whose gloss, with its neighbours' glosses, shares most with the sentence."""

import sys
from pathlib import Path

from nltk.corpus import wordnet as wn


def signature(synset):
    related = synset.hypernyms() + synset.hyponyms() + synset.part_meronyms() + synset.similar_tos()
    words = set()
    for each in [synset, *related]:
        words.update(each.definition().lower().split(), each.lemma_names())
        for example in each.examples():
            words.update(example.lower().split())
    return {word for word in words if len(word) > 3}


for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
    context = set(line.split())
    for word in line.split():
        if len(word) > 3 and (senses := wn.synsets(word)):
            print(word, max(senses, key=lambda sense: len(signature(sense) & context)).name())
