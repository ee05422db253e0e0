"""Language tags, as sources and users write them."""

from functools import cache


@cache
def language_code(tag: str | None, otherwise: str | None = None) -> str | None:
    """A tag's language without its region or script: en for eng and en-GB. `otherwise` if it is no tag."""
    import langcodes

    return langcodes.Language.get(tag).language if tag and langcodes.tag_is_valid(tag) else otherwise
