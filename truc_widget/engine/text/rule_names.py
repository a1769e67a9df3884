"""The rule set that a text names: by its id, or as people call the game."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..errors import InvalidText, TrucError
from ..rules import CATALAN, RULE_SETS, Rules, checked_rules
from ..rules.checks import HIGHEST_TARGET, checked_target
from ..rules.house import played_to
from ..shorthand import UNSHOWN
from .seating import names_in
from .sections import Section
from .terms import Kind, as_cards, terms_of
from .tidying import Word
from .vocabulary import PETIT, Vocabulary


def named_rules(section: Section, others: list[Section], known: Vocabulary) -> Rules:
    """A game may be played to a target of its own, as "truco a 15" is."""
    words = _without_flor(section.words, known)
    units = {*known.after_count, *known.counters}  # As in "15 puntos", or "5 longs".
    end = len(words) - (len(words) > 1 and words[-1].key in units)
    up_to = {*known.between, *known.game_fillers} if end < len(words) else known.between
    number = words[end - 1].key if end > 2 and words[end - 2].key in up_to else ""
    counts_seats = number in known.seat_counts and end == len(words)
    if not re.fullmatch("[0-9]{1,3}", number) or counts_seats:
        return _game(replace(section, words=words), others, known)
    game = _game(replace(section, words=words[: end - 2]), others, known)
    if words[-1].key in known.counters and not game.customs.scoring.has_longs:
        raise InvalidText("unexpected_word", text=words[-1].typed).on_line(words[-1].line)
    in_petits = known.counters.get(words[-1].key) == PETIT
    unit = 1 if in_petits else game.customs.scoring.bundle
    return played_to(checked_target(int(number), HIGHEST_TARGET // unit) * unit, game)


def _game(section: Section, others: list[Section], known: Vocabulary) -> Rules:
    """A game's name may leave the number of players to the deals, or to `players`."""
    keys = [part for word in section.words for part in word.key.split("-")]
    counts = {known.seat_counts[key] for key in keys if key in known.seat_counts}
    rest = [key for key in keys if key not in known.seat_counts and key not in known.game_fillers]
    names = {known.games.get(key, key) for key in rest}
    if len(names) > 1:  # As in "truco valenciano".
        names = {known.games.get(key, key) for key in rest if not key.startswith("truc")}
    named = [rules for rules in RULE_SETS.values() if {rules.customs.name} == names]
    if not named or len(counts) > 1:
        return _by_id(section)
    if len(named) > 1:
        counts = counts or seat_counts(others, known, named)
    fitting = [rules for rules in named if rules.seats in counts or not counts]
    if len(fitting) == 1:
        return fitting[0]
    if not fitting and named == [CATALAN]:
        raise _unknown(section)
    choices = ", ".join(rules.id for rules in named)
    raise InvalidText("unknown_rules", text=section.value, choices=choices).worded("how_many")


def _without_flor(words: list[Word], known: Vocabulary) -> list[Word]:
    """Ours is "truco sin flor", and any other mention of flor asks for what we lack."""
    for at, word in enumerate(words):
        if word.key in known.flor:
            if not at or words[at - 1].key not in known.without:
                raise InvalidText("no_flor", text=word.typed).on_line(word.line)
            return [*words[: at - 1], *words[at + 1 :]]
    return words


def _by_id(section: Section) -> Rules:
    name = section.words[0].key.partition("_")[0] if section.value else ""
    if not any(id.startswith(name) for id in RULE_SETS):
        raise _unknown(section)
    value = section.single_value()
    try:
        return checked_rules(value.lower())
    except TrucError as error:
        if error.cause == "unknown_rules":
            raise _unknown(section) from None
        raise InvalidText(error.cause, **error.facts) from None


def _unknown(section: Section) -> InvalidText:
    error = InvalidText("unknown_rules", text=section.value, choices=", ".join(RULE_SETS))
    return error.worded("which_rules")


def seat_counts(sections: list[Section], known: Vocabulary, named: Sequence[Rules]) -> set[int]:
    most = max(named, key=lambda rules: rules.seats)
    for section in sections:
        if section.heading == "deal":
            terms = as_cards(terms_of(section.words, known.of(most)), known.of(most))
            cards = sum(term.kind is Kind.CARD or term.text == UNSHOWN for term in terms)
            return {min(named, key=lambda rules: abs(rules.cards * rules.seats - cards)).seats}
    for section in sections:
        if section.heading == "players":
            return {len(names_in(section.words, known, most.seats))}
    return set()
