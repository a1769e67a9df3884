"""The one choice of language."""

import re
from collections.abc import Iterable

from .catalog import DEFAULT_LANGUAGE, Catalog, catalog, languages
from .preference import PREFERRED


def language(lang: str | None) -> None:
    """From now on, every widget, drawing and sentence that is given no `lang` is in this one.

    It is "en", "ca", "es" or "fr". With None, widgets follow the browser and the rest is English.
    """
    PREFERRED.lang = None if lang is None else catalog(lang).lang


def or_preferred(lang: str | None) -> str | None:
    """The `lang` that a caller gave, or else the one given to `language`."""
    return PREFERRED.lang if lang is None else lang


def caller_words(lang: str | None = None) -> Catalog:
    """The catalog for whatever goes back to a program or a notebook."""
    lang = or_preferred(lang)
    return catalog() if lang is None else catalog(lang)


def choose_language(wishes: Iterable[str]) -> str:
    """The first wish that we can meet. Each is a code, a tag such as `ca-ES`, or `ca;q=0.8`."""
    codes = (re.split("[-_;]", wish.strip().lower())[0] for wish in wishes)
    return next((code for code in codes if code in languages()), DEFAULT_LANGUAGE)
