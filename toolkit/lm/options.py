"""The options of language models and of proxies."""

from typing import Annotated, TypedDict

from lexdb.core.options import Option


class ModelOptions(TypedDict, total=False):
    model: Annotated[str | None, Option("Which language model; by default the first trained.")]


class NextWordOptions(ModelOptions, total=False):
    k: Annotated[int | None, Option("How many words.", short="-k")]


class SqlOptions(TypedDict, total=False):
    """What Python and the command line take as arguments."""

    context: Annotated[str, Option("The words before. Begin with <s> for the start of a sentence.")]
    text_column: Annotated[str, Option("The table's column that holds the texts.")]


class NounOptions(TypedDict, total=False):
    """How two nouns are compared."""

    measure: Annotated[str, Option("The similarity: one of `measures`.", short="-m")]
    senses: Annotated[str, Option("max for the best pair of senses, or weighted for their mean.")]
    ic: Annotated[str | None, Option("Which IC model; by default tags.")]
    lexicon: Annotated[str | None, Option("Which lexicon; by default the first loaded.")]


class SelectorOptions(NounOptions, total=False):
    min_count: Annotated[int, Option("The least count of a proxy.")]
    selector: Annotated[str, Option("What rates the candidates: wordnet, kl, train_pp or random.")]
    counts: Annotated[str | None, Option("Which set of sense frequencies; by default the lexicon's own.")]
    seed: Annotated[int, Option("For the random selector.")]


class ProxyOptions(SelectorOptions, total=False):
    corpus: Annotated[str | None, Option("Which corpus; by default the first loaded.")]
    k: Annotated[int | None, Option("How many proxies.", short="-k")]
