"""How common words are in everyday text, from the wordfreq package."""

from importlib.metadata import version

import numpy as np
import pyarrow as pa

from lexdb.loaders.languages import language_code

LICENCE = "CC BY-SA 4.0; by Robyn Speer, from the sources credited at https://github.com/rspeer/wordfreq"


def source() -> str:
    return f"wordfreq {version('wordfreq')}"


def read_commonness(language: str) -> pa.Table:
    """Rows of word and log10(uses per million), down to one use; none if wordfreq lacks the language."""
    import langcodes
    import wordfreq

    # The same language under another code, as arb is ar and hrv is sh. wordfreq itself would go on to give
    # Basque the words of Spanish.
    tag = language_code(language) or "und"
    code = langcodes.closest_supported_match(tag, list(wordfreq.available_languages("small")), 10)
    shares = wordfreq.get_frequency_dict(code, "small") if code else {}
    commonness = np.maximum(np.log10(np.fromiter(shares.values(), float)) + 6, 0)
    return pa.table({"word": pa.array(list(shares), pa.string()), "commonness": commonness})
