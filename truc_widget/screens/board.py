"""One moment of a hand as the page draws it. It is made from a view, so it holds no secret."""

from itertools import pairwise

from ..engine import CARDS_EACH, Card, Rules, Say, Seat, View, other
from ..engine.events import Acted, Played
from ..teaching.choices import card_result, next_call, prices
from ..teaching.explanations import tell, tell_step
from ..teaching.voice import Voice
from .screen import Scene, button, face


def board(view: View, voice: Voice, *, face_down: bool = False, tags: bool = True) -> Scene:
    """`face_down` hides the seat's own cards too, and `tags` says what each card would do."""
    me, them = view.seat, other(view.seat)
    return {
        "id": view.dealt.number,
        # Two people take turns at the near side, but their scores stay where they are.
        "swapped": voice.you is None and me != 0,
        "me": _side(view, voice, me),
        "them": _side(view, voice, them),
        "stake": _stake(view, voice),
        "theirs": [face(None, voice.words)] * view.hand.cards_left(them),
        "tricks": [_trick(view, voice, number) for number in range(CARDS_EACH)],
        "hand": [_held(view, voice, place, face_down, tags) for place in range(CARDS_EACH)],
        "held": [] if face_down else [card.rank for card in view.cards],
        "actions": _calls(view, voice),
        "concede": _say(view, voice, Say.CONCEDE, stake=view.stake),
        "prompt": [],
    }


def story(steps: list[View], voice: Voice) -> list[list[Scene]]:
    """What to say about each step of a hand."""
    told = [[tell(steps[0].dealt, voice)]]
    for before, after in pairwise(steps):
        told.append(tell_step(after.hand.events[len(before.hand.events) :], voice))
    if steps[-1].winner is not None:
        told[-1].append(tell(steps[-1].events[-1], voice))
    return [[line._asdict() for line in lines] for lines in told]


def ranking(rules: Rules, voice: Voice) -> Scene:
    ranks = []
    for rank in rules.ranking:
        name = voice.say(f"card.name.{rank}")
        ranks.append({"rank": rank, "name": "" if name == str(rank) else name})
    words = {key: voice.say(f"board.{key}") for key in ("ranking", "strong", "weak", "held")}
    return {"ranks": ranks, **words}


def _side(view: View, voice: Voice, seat: Seat) -> Scene:
    points = view.score[seat]
    return {
        "name": voice.label(seat),
        "points": points,
        "target": view.rules.target,
        "score": voice.about(seat, "board.score", points=points, target=view.rules.target),
        "role": voice.say("board.ma" if seat == view.ma else "board.dealer"),
        "ma": seat == view.ma,
        "turn": seat == view.turn,
        "says": _says(view, voice, seat),
    }


def _says(view: View, voice: Voice, seat: Seat) -> Scene | None:
    """What the seat has just said aloud, which hangs in the air until it plays a card."""
    for event in reversed(view.hand.events):
        if isinstance(event, Played) and (event.seat == seat or view.turn != view.seat):
            break
        if isinstance(event, Acted) and event.seat == seat:
            shout = event.action == view.open_call
            return {"text": voice.say(f"say.{event.action}"), "shout": shout}
    return None


def _stake(view: View, voice: Voice) -> Scene:
    bets = view.hand.bets
    if outcome := view.hand.outcome:
        scored = voice.about(outcome.winner, "board.scored", count=outcome.points)
        target = voice.say("board.target", target=view.rules.target)
        return {"worth": scored, "raising": target, "level": outcome.points}
    if bets.raiser is not None:
        raising = voice.about(bets.raiser, "board.may_retruc")
    else:
        raising = voice.say("board.no_raise" if bets.level else "board.may_truc")
    key = "board.asked" if view.open_call else "board.worth"
    worth = voice.say(key, count=view.stake, asked=view.hand.next_stake)
    return {"worth": worth, "raising": raising, "level": bets.level}


def _trick(view: View, voice: Voice, number: int) -> Scene:
    trick = view.tricks[number] if number < len(view.tricks) else None
    result, verdict = None, ""
    if trick and trick.complete:
        if trick.winner is None:
            result, verdict = "tied", voice.say("board.tied")
        else:
            result = "won" if trick.winner == view.seat else "lost"
            verdict = voice.about(trick.winner, "board.won")
    plays = [
        {
            "card": str(card),
            "label": voice.about(seat, "board.played", card=card),
            "mine": seat == view.seat,
        }
        for seat, card in (trick.plays if trick else ())
    ]
    return {
        "name": voice.say("board.trick", trick=number + 1),
        "plays": plays,
        "result": result,
        "verdict": verdict,
        "live": view.turn is not None and number == len(view.hand.winners),
    }


def _held(view: View, voice: Voice, place: int, face_down: bool, tags: bool) -> Scene | None:
    """Cards keep their places, so that the second half of a double click finds an empty one."""
    card: Card | None = view.dealt.cards[view.seat][place]
    if card is None or card not in view.cards:
        return None
    if face_down:
        return face(None, voice.words)
    result = card_result(view, card) if tags else None
    return face(card, voice.words) | {
        "do": "act",
        "value": str(card),
        "action": str(card),
        "key": str(place + 1),
        "off": card not in view.legal_actions,
        "note": voice.say(f"tag.{result}") if result else "",
        "tone": result or "",
    }


def _calls(view: View, voice: Voice) -> list[Scene]:
    call = next_call(view)
    if view.turn is None:
        return []
    raising = _say(view, voice, call, asked=prices(view, call)[1]) | {"tone": "call", "key": "t"}
    if not (view.open_call and view.turn == view.seat):
        return [raising]
    return [
        _say(view, voice, Say.ACCEPT, asked=view.hand.next_stake) | {"tone": "main", "key": "v"},
        _say(view, voice, Say.FOLD, stake=view.stake) | {"key": "n"},
        raising,
    ]


def _say(view: View, voice: Voice, say: Say, **price: int) -> Scene:
    return button(
        voice.say(f"say.{say}"),
        "act",
        say,
        action=say.value,
        note=voice.say(f"price.{say}", **price),
        off=say not in view.legal_actions,
    )


def frozen(frame: Scene) -> Scene:
    """The same frame with no move on offer, for a moment that is past."""

    def off(control: Scene | None) -> Scene | None:
        return control and (control | {"off": True} if "do" in control else control)

    return frame | {
        "hand": [off(card) for card in frame["hand"]],
        "actions": [off(action) for action in frame["actions"]],
        "concede": off(frame["concede"]),
    }
