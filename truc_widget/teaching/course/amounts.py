"""A level's points and score, in the game's own counters."""

from ...engine import InvalidText, Rules, Score
from ...engine.opening import checked_score
from ...engine.text.counters import in_points
from ...engine.text.everyday import vocabulary_for
from ...engine.text.tidying import words_of
from .fields import LessonFields, blaming


def read_points(fields: LessonFields, rules: Rules) -> int:
    if not rules.customs.scoring.has_longs or not fields.has("points"):
        return fields.take("points", int, 1)
    return _in_counters("points", fields.take("points", str), rules)


def read_score(fields: LessonFields, rules: Rules) -> Score:
    with blaming("score"):
        if not rules.customs.scoring.has_longs or not fields.has("score"):
            return checked_score(fields.take("score", list, [0, 0]), rules)
        texts = fields.texts("score")
        score = [_in_counters("score", text, rules) for text in texts]
        if len(score) != 2 or max(score) >= rules.target:
            limit = rules.amount(rules.target - 1)
            raise InvalidText("lesson_counters_score", text=", ".join(texts), limit=limit)
        return checked_score(score, rules)


def _in_counters(field: str, text: str, rules: Rules) -> int:
    """A bare number may be of longs or of petits, so only 0 will do."""
    words = words_of(text)
    if [word.key for word in words] == ["0"]:
        return 0
    read = in_points(words, vocabulary_for(words), rules.customs.scoring.bundle)
    if not read or len(read) > 1 or text.strip().startswith("-"):
        raise InvalidText("needs_counters", text=text, field=field)
    return int(read[0].key)
