"""From a level's fields to its task."""

from collections.abc import Collection
from dataclasses import replace

from ...engine import CARDS_EACH, CATALAN, Action, Card, Game, InvalidText, Rules, Say, Sign
from ...engine.actions import read_action
from ...engine.cards import Pack
from ...engine.errors import InvalidCard, InvalidSetup
from ...engine.opening import check_free, first_free
from ...engine.signals import ALOUD
from ...engine.text.everyday import everyday_vocabulary
from ...engine.text.terms import Spoken, plain_words
from ...engine.text.vocabulary import phrase
from ...players.roster import names_for, player
from ..adviser import adviser_for
from .amounts import read_points
from .fields import LONGEST_WORDING, LessonFields, blaming, chosen
from .playing import GOALS, FindMove, PlayOut, WholeGame
from .positions import POSITION_FIELDS, read_position
from .predictions import QUESTIONS, READING_QUESTIONS, Predict
from .question_fields import read_own_question
from .quizzes import CountEnvit, MakeSigns, ReadSign, Timeline
from .sound_call import SOUND, SoundCall
from .tasks import EXTREMES, MISSING, YOU, Order, Pick, Position, Task, Wording, says_shown
from .trap import TRAP, Trap

MOST_CARDS = 6
MOST_EVENTS = 4
TASKS = (
    *("pick", "order", "predict", "play", "move", "game", "count", "signal", "read", "timeline"),
    *("question", "odds"),
)


def read_task(
    fields: LessonFields, rules: Rules, shows: Collection[str], key: str
) -> Task | WholeGame:
    """`key` is where the catalogs keep the level's words."""
    is_her_own = fields.has("question") or fields.has("answer")
    kind = fields.one_of("task", TASKS, "question" if is_her_own else None)
    if kind == "count" and not rules.customs.envit:
        raise InvalidText("needs_envit", text=kind, game=rules.id, field="task")
    if kind in ("signal", "read") and not rules.signals:
        raise InvalidText("needs_partners", text=kind, game=rules.id, field="task")
    match kind:
        case "game":
            with blaming("opponent"):
                opponent = player(fields.take("opponent", str).strip()).id
            if adviser_for(rules).estimated and opponent not in (names := names_for(rules)):
                facts = {"field": "opponent", "text": opponent, "choices": ", ".join(names)}
                raise InvalidText("field_choice", **facts)
            return WholeGame(opponent, fields.take("must_win", bool, True), rules)
        case "order":
            return Order(_cards(fields, "cards", rules), rules=rules)
        case "pick":
            find = _find(fields, rules.pack)
            cards = _cards(fields, "cards", rules.pack if find == MISSING else rules)
            return Pick(cards, find, rules=rules)
        case "count":
            return CountEnvit(_hand(fields, rules), rules=rules)
        case "signal":
            return MakeSigns(_hand(fields, rules), fields.take("lie", bool, False), rules=rules)
        case "read":
            sign = fields.one_of("sign", [meaning.sign for meaning in rules.signals])
            return ReadSign(Sign(sign), rules=rules)
        case "odds":
            from .odds.fields import read_odds  # Few lessons have any.

            if adviser_for(rules).estimated:
                raise InvalidText("needs_duel", text=kind, field="task")
            return read_odds(fields, rules, lambda: _hand(fields, rules))
        case "timeline":
            return _timeline(fields, key)
        case "question":
            return read_own_question(fields, rules, *_in_sight(fields, rules))
    game = read_position(fields, rules)
    if kind == "predict":
        return _prediction(fields, game)
    if game.hand_number or game.winner is not None or (kind == "move" and game.turn != YOU):
        raise InvalidText("level_no_move", field="moves")
    if kind == "play":
        return _play(fields, game, says_shown(rules, shows))
    if not adviser_for(rules).grades:
        raise InvalidText("needs_duel", text=kind, field="task")
    return FindMove(game, says_shown(rules, shows))


def _find(fields: LessonFields, pack: Pack) -> str:
    """A suit or a number may go by its name, as cards do."""
    choices = (*EXTREMES, MISSING, *pack.suits, *map(str, pack.ranks))
    text = fields.peek("find")
    if not isinstance(text, str) or text in choices:
        return fields.one_of("find", choices)
    known, name = everyday_vocabulary().packs[pack], phrase(fields.take("find", str))
    meant = str(known.ranks.get(name) or known.suits.get(name, name))
    return meant if meant in choices else chosen("find", text, choices)


def _in_sight(fields: LessonFields, rules: Rules) -> tuple[tuple[Card, ...], Position | None]:
    if not any(map(fields.has, POSITION_FIELDS)):
        return _cards(fields, "cards", rules, least=1) if fields.has("cards") else (), None
    if fields.has("cards"):
        raise InvalidText("cards_or_position", field="cards")
    return (), Position(read_position(fields, rules))


def _prediction(fields: LessonFields, game: Game) -> Predict:
    ask, rules = fields.one_of("ask", (*QUESTIONS, SOUND)), game.rules
    if ask in (*READING_QUESTIONS, SOUND) and adviser_for(rules).estimated:
        raise InvalidText("needs_duel", text=ask, field="ask")
    about: Action | None = None
    if ask == "holds":
        about = _cards(fields, "about", rules, least=1)[0]
    elif ask == "allowed":
        text = fields.take("about", str)
        about = read_action(" ".join(plain_words(text, rules)), game.view(YOU).cards, rules.pack)
        if about is None:
            raise _not_a_move(text, rules, "about")
    question = SoundCall(game, ask) if ask == SOUND else Predict(game, ask, about)
    if not question.is_posed:
        raise InvalidText("level_no_question", text=ask, field="ask")
    return question


def _play(fields: LessonFields, game: Game, offered: tuple[Say, ...]) -> PlayOut:
    replies = tuple(plain_words(fields.take("replies", str, ""), game.rules))
    for reply in replies:
        if read_action(reply, (), game.rules.pack) is None:
            raise _not_a_move(reply, game.rules, "replies")
    tell = tuple(map(Sign, fields.some_of("tell", ALOUD)))
    if tell and not game.rules.partners:
        raise InvalidText("needs_partners", text="tell", game=game.rules.id, field="tell")
    goal, points = fields.one_of("goal", (*GOALS, TRAP)), read_points(fields, game.rules)
    calls = (*game.rules.calls, *game.rules.envit_calls)
    refuses = tuple(map(Say, fields.some_of("refuses", calls)))
    kind = Trap if goal == TRAP else PlayOut
    return kind(game, offered, goal, points, replies, tell, refuses)


def _not_a_move(text: str, rules: Rules, field: str) -> InvalidText:
    return InvalidText("unknown_action", text=text, rules=rules, says=Spoken(rules), field=field)


def _timeline(fields: LessonFields, key: str) -> Timeline:
    events = fields.take("events", dict)
    years = all(year.isascii() and year.isdecimal() and len(year) <= 4 for year in events)
    texts = all(isinstance(text, str) and len(text) <= LONGEST_WORDING for text in events.values())
    if not (years and texts and 1 < len({*map(int, events)}) == len(events) <= MOST_EVENTS):
        raise InvalidText("field_dict", text="events", field="events")
    return Timeline(
        tuple((int(year), Wording(f"{key}.{year}", text)) for year, text in events.items())
    )


def _hand(fields: LessonFields, rules: Rules) -> tuple[Card, ...]:
    text = fields.take("cards", str)
    with blaming("cards"):
        cards = _loose_cards(text, rules)
        if len(cards) != CARDS_EACH:
            raise InvalidSetup("card_count", text=text, found=len(cards))
    return cards


def _cards(
    fields: LessonFields, name: str, source: Rules | Pack, least: int = 2
) -> tuple[Card, ...]:
    text = fields.take(name, str)
    with blaming(name):
        cards = _loose_cards(text, source)
        if not least <= len(cards) <= MOST_CARDS:
            raise InvalidText("level_cards", least=least, limit=MOST_CARDS)
    return cards


def read_card(text: str, pack: Pack) -> Card:
    cards = _loose_cards(text, pack)
    if len(cards) != 1:
        raise InvalidCard("unknown_card", text=text)
    return cards[0]


def _loose_cards(text: str, source: Rules | Pack) -> tuple[Card, ...]:
    """Those of a whole pack may go by any game's names for them."""
    cards: list[Card] = []
    if isinstance(source, Pack):
        customs = replace(CATALAN.customs, pack=source)
        game = replace(CATALAN, customs=customs, ranking=source.ranks, deck=source.cards)
    else:
        game = source
    words = text.split()
    # Every language's names for the cards are slow to gather, and our own lessons need none.
    if not set(words) <= set(map(str, game.pack.cards)):
        by_any_name = source == everyday_vocabulary().pack
        words = plain_words(text, None if by_any_name else game)
    for word in words:
        if (name := game.pack.rank_and_suit(word)) is None:
            raise InvalidCard("unknown_card", text=word)
        card = Card(*name) if name[1] else first_free(name[0], cards, game)
        check_free(card, cards, game)
        cards.append(card)
    return tuple(cards)
