"""A language's catalog, and the kinds of field that its messages take."""

from .errors import InvalidSetup
from .fields import Mention, Percent, Share, Twin
from .messages import DEFAULT_LANGUAGE, LOCALE, Catalog, language_names, languages, loaded

__all__ = [
    "DEFAULT_LANGUAGE", "LOCALE", "Catalog", "Mention", "Percent", "Share", "Twin",
    "catalog", "language_names", "languages",
]  # fmt: skip


def catalog(lang: str = DEFAULT_LANGUAGE) -> Catalog:
    if not isinstance(lang, str) or lang not in languages():
        raise InvalidSetup("unknown_language", text=lang, choices=", ".join(languages()))
    return loaded(lang)
