"""Write four variants of each sentence, with a third of its longer words swapped for synonyms."""

import random
import sys
from pathlib import Path

from nltk.corpus import wordnet as wn


def swapped(word):
    synonyms = {lemma.name() for synset in wn.synsets(word) for lemma in synset.lemmas()} - {word}
    return random.choice(sorted(synonyms)).replace("_", " ") if synonyms else word


random.seed(1)
for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
    for _ in range(4):
        print(
            *(swapped(word) if len(word) > 3 and random.random() < 1 / 3 else word for word in line.split())
        )
