"""From a level's fields to its question of chance."""

from collections.abc import Callable

from ....engine import Card, InvalidText, Rules
from ..fields import LessonFields
from ..positions import read_position
from .bluffing import Balance, LastCard, Respond
from .counting import AnyCard, FirstCard, SecondCard, Settle, Threat

_THREATS: dict[str, type[Threat]] = {
    "deal": Settle,
    "first": FirstCard,
    "second": SecondCard,
    "any": AnyCard,
}


def read_odds(
    fields: LessonFields, rules: Rules, hand: Callable[[], tuple[Card, ...]]
) -> Threat | LastCard:
    ask = fields.one_of("ask", (*_THREATS, "never", "always", "bluffs"))
    task: Threat | LastCard
    if ask in _THREATS:
        task = _THREATS[ask](hand(), rules=rules)
    elif rules.customs.ties.may_void:
        raise InvalidText("level_no_question", text=ask, field="ask").worded("void_balance")
    elif ask == "bluffs":
        task = Balance(read_position(fields, rules), rules=rules)
    else:
        task = Respond(read_position(fields, rules), always=ask == "always", rules=rules)
    if not task.is_posed:
        cause = "no_threat" if ask in _THREATS else "no_balance"
        raise InvalidText("level_no_question", text=ask, field="ask").worded(cause)
    return task
