"""The stake, the envit, and the buttons that call and answer. Each says its price."""

from typing import Unpack

from ...engine import Question, Say, View, other, side_of
from ...teaching.explanations.envit import count_sum, how_counted, winning_count
from ...teaching.explanations.voice import Voice
from ..scenes.intents import Do
from ..scenes.parts import Button, Look
from ..scenes.table import EnvitRow, Stake
from .board_options import BoardOptions
from .controls import button


def stake(view: View, voice: Voice, options: BoardOptions) -> Stake:
    hand = view.hand
    if options.asking_from:
        return {"worth": voice.say("level.worth_hidden"), "raising": "", "level": 0}
    if outcome := hand.outcome:
        # An envit that ends the game leaves nothing for the hand itself.
        points = outcome.points or (hand.envit.paid or outcome).points
        if outcome.winner is None:
            worth = voice.say("board.void")
        else:
            worth = voice.about_side(outcome.winner, "board.scored", points=points)
        raising, level = voice.say("board.target", target=view.rules.target), points
        if outcome.points and (paid := hand.envit.paid):
            raising = voice.about_side(paid.winner, "board.envit_scored", points=paid.points)
    else:
        key = "board.asked" if hand.truc_question else "board.worth"
        worth = voice.say(key, stake=view.stake, asked=hand.next_stake)
        raising, level = _who_may_raise(view, voice), hand.bets.level
    return {"worth": worth, "raising": raising if options.raising else "", "level": level}


def _who_may_raise(view: View, voice: Voice) -> str:
    hand, seats = view.hand, range(view.rules.seats)
    if hand.bets.closed:
        return voice.say("board.last_point", points=view.rules.target - 1)
    if hand.envit.caller is not None:
        return voice.say("board.envit_first")
    raisers = [seat for seat in seats if hand.may_raise(seat)]
    if len(raisers) == len(seats):
        return voice.say("board.may_call" if view.rules.partners else "board.may_open")
    if raisers:
        return voice.about_side(raisers[0], "board.may_raise")
    return voice.say("board.no_raise")


def truc_buttons(view: View, voice: Voice, options: BoardOptions) -> list[Button]:
    """The answers to any question, and the next call of the truc."""
    if view.turn is None:
        return []
    hand, buttons = view.hand, []
    if (question := hand.question) and view.turn == view.seat:
        buttons += _answers(view, question, voice, options)
        has_raises = len(view.rules.customs.calls) > 1
        if question.call not in view.rules.calls or not has_raises:
            return buttons
    # At the top of the ladder its last call stays in sight, so that a press can say why not.
    for call in [hand.next_call] if hand.next_call else view.rules.calls[-1:]:
        if call in options.says and not hand.bets.closed:
            note = _price("price.call", view.rules.price(call)[1], voice)
            buttons.append(_say(view, voice, options, call, note=note, tone="call", key="t"))
    return buttons


def _price(key: str, asked: int, voice: Voice) -> str:
    return voice.say(f"{key}.game" if voice.rules.stakes_the_game(asked) else key, asked=asked)


def _answers(view: View, question: Question, voice: Voice, options: BoardOptions) -> list[Button]:
    yes = _price("price.accept", question.asked, voice)
    no = voice.say("price.fold", stake=question.stake)
    if question.call in view.rules.envit_calls:
        yes = voice.say("price.envit.accept", asked=question.asked)
        no = voice.say("price.envit.fold", stake=question.stake)
    if not question.last_word:
        no = voice.about(question.asked_of[-1], "price.partner_decides")
    return [
        _say(view, voice, options, Say.ACCEPT, note=yes, tone="main", key="v"),
        _say(view, voice, options, Say.FOLD, note=no, key="n"),
    ]


def concede_button(view: View, voice: Voice, options: BoardOptions) -> Button:
    cost, them = view.hand.concession, other(view.side)
    if Say.CONCEDE in view.legal_actions:  # It also refuses an envit that waits.
        cost = view.after(view.seat, Say.CONCEDE).score[them] - view.score[them]
    note = voice.say("price.concede", stake=cost)
    return _say(view, voice, options, Say.CONCEDE, note=note)


def envit_row(view: View, voice: Voice, options: BoardOptions) -> EnvitRow | None:
    count, rules = view.envit, view.rules
    if count is None or not options.envit:
        return None
    shown = options.count and options.hand != "backs" and bool(count.cards)
    made_of = count_sum(count, rules) if count.cards[1:] else voice.say("board.envit.single")
    calls = [] if options.actions is not None else _envit_calls(view)
    offered = [call for call in calls if call in options.says]
    return {
        "count": voice.say("board.envit.count", count=count.value) if shown else "",
        "sum": made_of if shown else "",
        "how": how_counted(count, rules, voice.words) if shown else "",
        "state": "" if offered or options.asking_from else _envit_state(view, voice),
        "calls": [_envit_button(view, voice, options, call, offered) for call in offered],
    }


def _envit_calls(view: View) -> list[Say]:
    return [call for call in view.rules.envit_calls if call in view.legal_actions]


def _envit_button(
    view: View, voice: Voice, options: BoardOptions, call: Say, offered: list[Say]
) -> Button:
    look: Look = {"key": "e"} if call is offered[0] else {}
    look["note"] = voice.say("price.envit.call", asked=view.hand.envit_price(call)[1])
    return _say(view, voice, options, call, **look)


def _envit_state(view: View, voice: Voice) -> str:
    hand, envit = view.hand, view.hand.envit
    if paid := envit.paid:
        if paid.count is None:
            return voice.about_side(side_of(paid.seat), "board.envit.refused", points=paid.points)
        value = winning_count(paid, voice)
        return voice.about(paid.seat, "board.envit.won", points=paid.points, value=value)
    if envit.owed:
        return voice.say("board.envit.accepted", points=envit.owed)
    if envit.caller is not None and (question := hand.question):
        return voice.say("board.envit.asked", call=question.call, points=question.asked)
    return (
        "" if hand.may_open_envit(view.seat) and not hand.outcome else voice.say("board.envit.none")
    )


def _say(view: View, voice: Voice, options: BoardOptions, say: Say, **look: Unpack[Look]) -> Button:
    look |= options.offer(view, say)
    return button(voice.say(f"say.{say}"), Do.ACT, say, **look)
