"""Words that show a text to be of another game than the one that we took it for."""

from collections.abc import Iterator
from typing import NamedTuple

from ..errors import InvalidText, Phrase
from ..rules import CATALAN, FAMILY, Rules
from .asides.title import game_named
from .everyday import everyday_vocabulary
from .record import FAMILY_VERSION
from .rule_names import seat_counts
from .seating import Seating
from .sections import Script
from .terms import Kind, Term, terms_of
from .tidying import Word, as_typed
from .vocabulary import Vocabulary


class Clue(NamedTuple):
    words: list[Word]
    rules: Rules  # The game that they point to.
    plain: bool = False  # They leave little doubt, whatever the cards and moves show.
    is_card: bool = False

    def question(self) -> InvalidText:
        facts = {"text": as_typed(self.words), "other": _name(self.rules), "id": self.rules.id}
        return InvalidText("other_game", **facts).on_line(self.words[0].line)

    def refusal(self, assumed: Rules) -> InvalidText:
        error = self.question().worded("other_games_card" if self.is_card else "other_games_move")
        error.facts["game"] = _name(assumed)
        return error


def _name(rules: Rules) -> Phrase:
    return Phrase(f"game.name.{rules.customs.name}", {})


def clues_in(script: Script) -> list[Clue]:
    """In a text that names no rules: a game in its title, or a call as one game's players say it.

    The duel takes such a call for its own, so it may yet be the duel.
    """
    known, games = everyday_vocabulary(), _games(script)
    clues = []
    for line in script.title:
        named = [(word, name) for word in line if (name := game_named(word, known))]
        named = [(word, name) for word, name in named if not _is_verb(word, line, known)]
        for word, name in named[-1:]:  # As in "truco valenciano".
            is_named = any(each.key.startswith("truc") for each in line) or ":" in word.before
            if name not in games or _deals_cards_unknown_to(games[name], script):
                continue
            clues.append(Clue([word], games[name], plain=is_named or len(line) == 1))
    accents = {
        known.accents[word.key]: word
        for section in reversed(script.sections)
        for word in reversed(section.words)
        if section.heading == "moves" and word.key in known.accents and ":" not in word.after
    }
    is_relative = script.version == FAMILY_VERSION
    return clues + [Clue([word], games[name], is_relative) for name, word in accents.items()]


def _is_verb(word: Word, line: list[Word], known: Vocabulary) -> bool:
    """As "put" is, in a sentence and with no capital."""
    return word.key in known.verbs and word.typed.islower() and len(line) > 1


def _deals_cards_unknown_to(rules: Rules, script: Script) -> bool:
    """No title makes Put of a game in which the 3 of coins is dealt."""

    def card_words(game: Rules) -> set[Word]:
        known = everyday_vocabulary().of(game)
        deals = (section.words for section in script.sections if section.heading == "deal")
        terms = (term for words in deals for term in terms_of(words, known))
        return {word for term in terms if term.kind is Kind.CARD for word in term.words}

    return rules.pack != CATALAN.pack and not card_words(CATALAN) <= card_words(rules)


def foreign_words_in(script: Script, seating: Seating) -> Iterator[Clue]:
    """Each card or call that only other games know, once for each of them."""
    known, games = everyday_vocabulary(), _games(script).values()
    for section in script.sections:
        if section.in_play and (unknown := _unknown(section.words, seating)):
            found = [
                (unknown[word], not _is_own_call(term, rules, known), term, rules)
                for rules in games
                for term in terms_of(section.words, known.of(rules))
                for word in term.words
                if term.kind in (Kind.CARD, Kind.SAY) and word in unknown
                if term.kind is Kind.CARD or term.text in (*rules.calls, *rules.envit_calls)
            ]
            for *_, term, rules in sorted(found, key=lambda each: each[:2]):
                yield Clue([*term.words], rules, is_card=term.kind is Kind.CARD)


def _is_own_call(call: Term, rules: Rules, known: Vocabulary) -> bool:
    """Valencian takes "envido" for its envit, but the word is Truco's."""
    return known.says.get("".join(word.key for word in call.words)) in rules.says


def check_flor(script: Script, seating: Seating) -> None:
    named = [section for section in script.sections if section.heading in ("players", "deal")]
    names = {word.key for section in named for word in section.words}  # Flor is a name too.
    flor = everyday_vocabulary().flor - names
    for section in script.sections:
        unknown = _unknown(section.words, seating) if section.heading == "moves" else ()
        for word in section.words:
            if word.key in flor and word in unknown:
                raise InvalidText("no_flor", text=word.typed).on_line(word.line) from None


def _unknown(words: list[Word], seating: Seating) -> dict[Word, int]:
    """The words that mean nothing in this game and are no one's name, each with its place."""
    return {
        word: place
        for place, term in enumerate(seating.terms(words))
        for word in term.words
        if (term.kind is Kind.UNKNOWN and not term.has_colon)
        or (term.kind is Kind.SAY and term.text not in seating.rules.says)
    }


def _games(script: Script) -> dict[str, Rules]:
    """The duel's relatives by name, each for as many as the text seats."""
    seats = 4 if 4 in seat_counts(script.sections, everyday_vocabulary(), FAMILY) else 2
    return {rules.customs.name: rules for rules in FAMILY if rules.seats == seats}
