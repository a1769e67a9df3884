"""From a level's fields to a teacher's own question."""

from collections.abc import Sequence
from fractions import Fraction

from ...engine import Card, InvalidText, Rules
from ...engine.text.tidying import folded
from .fields import LONGEST_WORDING, LessonFields, blaming
from .own_questions import ChoiceQuestion, NumberQuestion, OwnQuestion
from .tasks import Position
from .typed_numbers import TypedNumber, read_number

MOST_CHOICES = 6
LONGEST_CHOICE = 80
MOST_REPLIES = 12


def read_own_question(
    fields: LessonFields, rules: Rules, cards: tuple[Card, ...], position: Position | None
) -> OwnQuestion:
    if not (question := fields.take("question", str).strip()):
        raise InvalidText("field_missing", text="question", field="question")
    replies = _replies(fields)
    if fields.has("choices"):
        choices = _choices(fields)
        right = _right_choices(fields, choices)
        wrong = tuple((_choice("wrong", text, choices), reply) for text, reply in replies.items())
        _check_apart([*right, *(choice for choice, _ in wrong)], [*right, *replies])
        return ChoiceQuestion(question, cards, position, choices, right, wrong, rules=rules)
    number = _number("answer", fields.take("answer", str))
    slips = tuple((_number("wrong", text), reply) for text, reply in replies.items())
    _check_apart([number.value, *(slip.value for slip, _ in slips)], [number.text, *replies])
    within = _tolerance(fields, number) if fields.has("within") else None
    return NumberQuestion(question, cards, position, number, within, slips, rules=rules)


def _replies(fields: LessonFields) -> dict[str, str]:
    table = fields.peek("wrong") if fields.has("wrong") else {}
    if not isinstance(table, dict) or not all(isinstance(text, str) for text in table.values()):
        raise InvalidText("wrong_shape", field="wrong")
    if len(table) > MOST_REPLIES:
        raise InvalidText("too_many_wrong", limit=MOST_REPLIES, field="wrong")
    if any(len(reply) > LONGEST_WORDING for reply in table.values()):
        raise InvalidText("field_long", text="wrong", limit=LONGEST_WORDING, field="wrong")
    return fields.take("wrong", dict, {})


def _choices(fields: LessonFields) -> tuple[str, ...]:
    choices = tuple(map(_on_one_line, fields.texts("choices")))
    fit = all(0 < len(choice) <= LONGEST_CHOICE for choice in choices)
    if not (fit and 1 < len(choices) == len({*choices}) <= MOST_CHOICES):
        limits = {"limit": MOST_CHOICES, "longest": LONGEST_CHOICE}
        raise InvalidText("choices_shape", field="choices", **limits)
    if fields.has("within"):
        raise InvalidText("within_choices", field="within")
    return choices


def _right_choices(fields: LessonFields, choices: Sequence[str]) -> frozenset[str]:
    several = isinstance(fields.peek("answer"), list)
    if not (texts := fields.texts("answer") if several else [fields.take("answer", str)]):
        raise InvalidText("field_missing", text="answer", field="answer")
    return frozenset(_choice("answer", text, choices) for text in texts)


def _choice(field: str, text: str, choices: Sequence[str]) -> str:
    """Case, accents and a full stop need not match, unless two choices differ only so."""
    if (text := _on_one_line(text)) in choices:
        return text
    alike = [choice for choice in choices if _loosely(choice) == _loosely(text)]
    if len(alike) != 1:
        raise InvalidText("not_a_choice", field=field, text=text, choices=" | ".join(choices))
    return alike[0]


def _on_one_line(text: str) -> str:
    """A no-break space stays, as before a French question mark."""
    return " ".join(filter(None, text.replace("\n", " ").replace("\t", " ").split(" ")))


def _loosely(text: str) -> str:
    return " ".join(folded(text).replace("\u2019", "'").split()).rstrip(".")


def _check_apart(answers: Sequence[object], texts: Sequence[str]) -> None:
    for place, answer in enumerate(answers):
        if answer in answers[:place]:
            raise InvalidText("answer_twice", text=texts[place], field="wrong")


def _number(field: str, text: str) -> TypedNumber:
    with blaming(field):
        try:
            return read_number(text)
        except InvalidText as problem:
            may_be_a_choice = problem.cause == "not_a_number" and field != "within"
            raise problem.worded("needs_choices") if may_be_a_choice else problem from None


def _tolerance(fields: LessonFields, right: TypedNumber) -> Fraction:
    text = fields.take("within", str).strip().removeprefix("±").removeprefix("+/-")
    within = _number("within", text)
    if right.is_share and abs(within.value) >= 1:
        raise InvalidText("within_a_share", text=text, field="within")
    if within.is_percent and abs(right.value) > 1 and not right.is_percent:
        raise InvalidText("within_a_count", text=text, field="within")
    return abs(within.value)
