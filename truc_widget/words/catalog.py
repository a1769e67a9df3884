"""The gettext catalogs. A msgid is a dotted key, so English is a translation like any other."""

import gettext
import io
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import polib

from ..engine import CALLS, ENVIT_CALLS, Card, InvalidSetup, Say

LOCALE = Path(__file__).parent / "locale"
DEFAULT_LANGUAGE = "en"


@cache
def languages() -> tuple[str, ...]:
    found = {path.parent.name for path in LOCALE.glob("*/cards.po")}
    return (DEFAULT_LANGUAGE, *sorted(found - {DEFAULT_LANGUAGE}))


@cache
def language_names() -> dict[str, str]:
    """Each language in its own words, without loading its whole catalog."""
    entries = {lang: polib.pofile(str(LOCALE / lang / "cards.po")) for lang in languages()}
    return {
        lang: next(entry.msgstr for entry in found if entry.msgid == "language.name")
        for lang, found in entries.items()
    }


class Percent(NamedTuple):
    """A field that a message shows as "41.5%"."""

    fraction: float
    digits: int = 1


class Share(NamedTuple):
    """A field that a message shows as "8 in 10". Only a certainty is 0 or 10 in 10."""

    fraction: float


class Twin(NamedTuple):
    """A card field for the second of a pair: its `your` form reads "your other 3"."""

    card: Card


class Suited(NamedTuple):
    """A card field whose every form names the suit too, for rules in which suits matter."""

    card: Card


class Named(NamedTuple):
    """A card field as one game's players name it: "the ace of swords", or "l’amo"."""

    card: Card
    game: str


class Mention(str):
    """A field that may open a sentence: `{call}`, or `{call:Name}` with a capital."""

    def __format__(self, form: str) -> str:
        return self[:1].upper() + self[1:] if form else str(self)


class Catalog:
    """Everything that we can say in one language."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        merged = polib.POFile()
        for path in sorted((LOCALE / lang).glob("*.po")):
            part = polib.pofile(str(path), encoding="utf-8")
            merged.metadata |= part.metadata
            merged.extend(part.translated_entries())
        self._singulars = {entry.msgid: entry.msgstr for entry in merged if not entry.msgid_plural}
        self._keys = {entry.msgid for entry in merged}
        merged[:] = [entry for entry in merged if entry.msgid_plural]
        self._plurals = gettext.GNUTranslations(io.BytesIO(merged.to_binary()))

    def has(self, key: str) -> bool:
        return key in self._keys or (self.lang != DEFAULT_LANGUAGE and catalog().has(key))

    def template(self, key: str) -> str:
        """A message with its fields unfilled, or "" if this language has none."""
        return self._singulars.get(key, "")

    def say(self, key: str, /, **fields: Any) -> str:
        """A message with its fields filled in. `count` picks the plural form."""
        if key in self._singulars:
            text = self._singulars[key]
        elif key in self._keys:
            text = self._plurals.ngettext(key, key, fields["count"])
        elif self.lang != DEFAULT_LANGUAGE:
            return catalog().say(key, **fields)
        else:
            raise KeyError(key)
        if "{" not in text:
            return text
        for name, value in fields.items():
            if type(value) not in (str, int):
                fields[name] = self._worded(value)
        return text.format_map(fields)

    def percent(self, fraction: float, digits: int = 1) -> str:
        number = f"{100 * fraction:.{digits}f}".replace(".", self.say("number.decimal_mark"))
        return self.say("number.percent", number=number)

    def _worded(self, value: object) -> object:
        if isinstance(value, Card):
            return _CardName(self, value)
        if isinstance(value, Twin):
            return _CardName(self, value.card, twin=True)
        if isinstance(value, Suited):
            return _CardName(self, value.card, suited=True)
        if isinstance(value, Named):
            return _OwnName(self, *value)
        if isinstance(value, Say) and (value in CALLS or value in ENVIT_CALLS):
            return Mention(self.say(f"call.{value}"))
        if isinstance(value, Percent):
            return self.percent(value.fraction, value.digits)
        if isinstance(value, Share):
            return self._in_ten(value)
        return value

    def _in_ten(self, share: Share) -> str:
        tenths = round(10 * share.fraction)
        if tenths in (0, 10) and abs(share.fraction - tenths / 10) > 1e-6:
            return self.say("number.most" if tenths else "number.few")
        return self.say("number.in_ten", tenths=tenths)


@dataclass(frozen=True)
class _CardName:
    """A card in a sentence: `{card:the}`, `{card:Your}`, `{card:a}`, `{card:full}` or `{card}`.

    Each form is a whole entry for each rank, since articles follow the card's gender.
    """

    words: Catalog
    card: Card
    twin: bool = False
    suited: bool = False

    def __format__(self, form: str) -> str:
        if form.lower() == "full":
            text = self.words.say(f"card.full.{self.card.suit}", card=self.card)
        else:
            kind = "other" if self.twin and form.lower() == "your" else form.lower() or "name"
            text = self.words.say(f"card.{kind}.{self.card.rank}")
            if self.suited:
                text = self.words.say(f"card.full.{self.card.suit}", card=text)
        return text[0].upper() + text[1:] if form[:1].isupper() else text


@dataclass(frozen=True)
class _OwnName:
    """With its suit a card is the only one of its kind, so `{card:a}` too reads "the"."""

    words: Catalog
    card: Card
    game: str

    def __format__(self, form: str) -> str:
        words, card = self.words, self.card
        kind = {"the": "the", "a": "the", "your": "your"}.get(form.lower(), "name")
        if words.has(own := f"card.{kind}.{card}.{self.game}"):
            text = words.say(own)
        else:
            key = f"card.{kind}.{card.rank}"
            rank = next(filter(words.has, (f"{key}.{self.game}", f"{key}.suited", key)))
            text = words.say(f"card.full.{card.suit}", card=words.say(rank))
        return text[0].upper() + text[1:] if form[:1].isupper() else text


_loaded = cache(Catalog)


def catalog(lang: str = DEFAULT_LANGUAGE) -> Catalog:
    if not isinstance(lang, str) or lang not in languages():
        raise InvalidSetup("unknown_language", text=lang, choices=", ".join(languages()))
    return _loaded(lang)
