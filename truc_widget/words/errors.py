"""An error that can say what is wrong, in any language."""

from pathlib import Path
from typing import Any, Self

from .dialect import Dialect
from .messages import DEFAULT_LANGUAGE, Catalog, loaded
from .preference import PREFERRED

LONGEST_QUOTE = 60


class TrucError(ValueError):
    """Any refusal of ours. `cause` names it, and `line` places it in a text, if there is one.

    The `facts` are its message's fields. With `rules` among them, it speaks that game's dialect.
    """

    def __init__(self, cause: str, **facts: Any) -> None:
        super().__init__(cause)
        self.cause = cause
        self.wording = cause  # Which message says it. Whoever knows more may pick a fuller one.
        self.facts = facts
        self.line: int | None = None
        if "text" in facts:
            facts["text"] = _quote(facts["text"])

    def worded(self, wording: str) -> Self:
        self.wording = wording
        return self

    def on_line(self, line: int) -> Self:
        """Place the error, unless it has its place already."""
        self.line = self.line or line
        return self

    def in_words(self, words: Catalog, *, on_screen: bool = True) -> str:
        """On a screen, it leaves out what only a programmer can use, such as ids."""
        key, rules = f"error.{self.wording}", self.facts.get("rules")
        if on_screen:
            key = words.narrowed(key, "on_screen")
        dialect = rules.dialect if rules else Dialect(partners=self.facts.get("seats") == 4)
        message = dialect.say(words, dialect.form(words, key), **self.facts)
        if self.line is None:
            return message
        return words.say("error.on_line", line=self.line, message=message)

    def __str__(self) -> str:
        return self.in_words(loaded(PREFERRED.lang or DEFAULT_LANGUAGE), on_screen=False)


def _quote(value: object) -> str:
    """Enough of a bad input to recognise it, however large or strange it is."""
    try:
        text = str(value)
    except ValueError:  # An integer with too many digits to print.
        text = "…"
    text = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in text)


class InvalidInput(TrucError):
    """A slip in what somebody wrote, who may be no programmer."""

    def _render_traceback_(self) -> list[str]:
        """A notebook shows the writer's own lines and the message, and no library's code."""
        from sysconfig import get_path
        from traceback import extract_tb

        libraries = {Path(__file__).parents[1], Path(get_path("stdlib")), Path(get_path("purelib"))}
        calls = extract_tb(self.__traceback__)[1:]  # The first runs the cell.
        written = (call for call in calls if call.line)
        theirs = (call for call in written if libraries.isdisjoint(Path(call.filename).parents))
        return [*(f"→ {call.line}" for call in theirs), str(self)]


class InvalidSetup(InvalidInput):
    """A deal, score, seat, seed or option that no game can have."""


class InvalidText(InvalidInput):
    """Text that does not follow its format."""
