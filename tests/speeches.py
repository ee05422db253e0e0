"""WordNet, real speeches and a made-up corpus, for the tests of proxies, the combined model and studies."""

import random
import shutil

import pytest

import lexdb

FOLLOWERS = {
    "storm": ["raged", "raged", "passed", "hit"],
    "storms": ["raged", "were"],
    "car": ["stopped", "passed", "hit", "stopped"],
    "apple": ["fell", "ripened"],
    "in": ["time"],
    "will": ["go"],
}


def weather_documents():
    """Twenty documents; number d is in fold d % 10. `blizzard` is rare, and behaves like `storm`."""
    chance = random.Random(0)
    documents = [
        [
            f"the {word} {chance.choice(after)} w{int(chance.paretovariate(0.6))}"
            for word, after in FOLLOWERS.items()
            for _ in range(3)
        ]
        for _ in range(20)
    ]
    for place, line in [
        (0, "a blizzard raged"),
        (1, "a blizzard raged"),
        (2, "a blizzard hit"),
        (11, "a blizzard"),
    ]:
        documents[place].append(line)
    return documents


@pytest.fixture(scope="session")
def speeches_path(build_once, wordnet_path):
    def make(path):
        shutil.copy(wordnet_path, path)
        lexdb.load_texts(path, map("\n".join, weather_documents()), name="weather", tokenized=True)
        lexdb.load_corpus(path, "nltk:state_union", name="speeches")

    return build_once("speeches", make)


@pytest.fixture(scope="session")
def speeches(speeches_path):
    with lexdb.open(speeches_path) as db:
        yield db
