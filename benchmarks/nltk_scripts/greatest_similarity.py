"""Give each noun the sense that is most like the senses of the two nouns on either side."""

import sys
from pathlib import Path

from nltk.corpus import wordnet as wn


def support(sense, neighbours):
    return sum(max(sense.wup_similarity(other) or 0 for other in senses) for senses in neighbours)


for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
    nouns = [senses for word in line.split() if len(word) > 3 and (senses := wn.synsets(word, wn.NOUN))]
    for place, senses in enumerate(nouns):
        neighbours = nouns[max(place - 2, 0) : place] + nouns[place + 1 : place + 3]
        print(max(senses, key=lambda sense: support(sense, neighbours)).name())
