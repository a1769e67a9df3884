"""Each seat as the board shows it: its name and part, what it has just said, and its cards."""

from itertools import takewhile

from ...engine import Card, Seat, View, side_of
from ...engine.events import Acted, Played, Signalled, TrickEnded
from ...engine.signals import ALOUD
from ...teaching.explanations.voice import Voice
from ..scenes.parts import Face
from ..scenes.table import OtherSeat, Place, Plate, Speech
from .controls import face
from .showing import Showing
from .signs import seen_signs

_PLACES: tuple[Place, ...] = ("near", "right", "far", "left")  # Play goes anticlockwise.


def place_of(view: View, seat: Seat) -> Place:
    seats = view.rules.seats
    return _PLACES[(seat - view.seat) % seats * len(_PLACES) // seats]


def last_move(view: View) -> Acted | None:
    return next((e for e in reversed(view.hand.events) if isinstance(e, Acted)), None)


def plate(view: View, voice: Voice, showing: Showing, seat: Seat) -> Plate:
    points, rules = (showing.asking_from or view).score[side_of(seat)], view.rules
    says = _says_among_four(view, voice, seat) if rules.partners else _says(view, voice, seat)
    question, turn = view.hand.question, seat == view.turn and not showing.asking_from
    if question and question.caller == seat:  # Even if an envit has come between.
        says = {"text": voice.say(f"say.{question.call}"), "shout": True}
    if seat != view.seat and not rules.partners:
        talking = showing.reaction and showing.reaction["talk"]
        stale = talking and (move := last_move(view)) and move.seat != seat
        says = showing.their_speech or (None if stale else says)
    role = "ma" if seat == view.ma else "dealer" if rules.next_seat(seat) == view.ma else ""
    refused = question is not None and seat in question.refused
    return {
        "name": voice.label(seat),
        "side": voice.side_label(seat),
        "points": points,
        "target": rules.target,
        "score": voice.about_side(seat, "board.score", points=points, target=rules.target),
        "role": voice.say(f"board.{role}") if role and showing.roles else "",
        "ma": seat == view.ma,
        "turn": turn,
        "acting": voice.about(seat, "board.acting") if turn and rules.partners else "",
        "refused": voice.say("board.refused") if refused else "",
        "says": None if refused else says,
    }


def cards_of(view: View, voice: Voice, showing: Showing, seat: Seat) -> list[Face]:
    backs: list[Card | None] = [None] * view.hand.cards_left(seat)
    return [face(card, voice.words) for card in showing.open_hands.get(seat, backs)]


def chairs(view: View, voice: Voice, showing: Showing) -> list[OtherSeat]:
    """The other three seats of a table for four, in playing order."""
    others = [(view.seat + step) % view.rules.seats for step in range(1, view.rules.seats)]
    return [_chair(view, voice, showing, seat) for seat in others if view.rules.partners]


def _chair(view: View, voice: Voice, showing: Showing, seat: Seat) -> OtherSeat:
    known = plate(view, voice, showing, seat)
    look = _look(view, showing, seat, known)
    said = known["says"]["text"] if known["says"] else ""
    spoken = (voice.about(seat, "board.chair"), known["acting"], said)
    return {
        **known,
        "place": place_of(view, seat),
        "tie": voice.say("board.partner" if seat == view.partner else "board.opponent"),
        "spoken": ", ".join(filter(None, spoken)),
        "portrait": "-".join(filter(None, (showing.faces.get(seat, "person"), look))),
        "cards": cards_of(view, voice, showing, seat),
        "open": seat in showing.open_hands,
        "signs": seen_signs(view, voice, showing, seat),
    }


def _look(view: View, showing: Showing, seat: Seat, known: Plate) -> str:
    """A sign stays on the face until its next move. No look depends on a hidden card."""
    events = view.hand.events
    for signal in reversed(view.signals if showing.hand != "backs" else ()):
        moved = any(isinstance(e, Acted) and e.seat == seat for e in events[signal.at :])
        if signal.seat == seat and signal.sign not in ALOUD and not (moved or view.hand.outcome):
            return signal.sign
    if showing.asking_from:
        return ""
    if outcome := view.hand.outcome:
        return "glad" if outcome.winner == side_of(seat) else "glum"
    if known["says"] and known["says"]["shout"]:
        return "shout"
    if events and isinstance(events[-1], TrickEnded) and events[-1].trick.winner == seat:
        return "glad"
    return "ponder" if view.open_call and known["turn"] else ""


def _says(view: View, voice: Voice, seat: Seat) -> Speech | None:
    """What the seat has just said aloud, which hangs in the air until it plays a card."""
    if seat == view.turn and view.open_call and view.hand.envit.calls:
        return None  # A yes to the envit would pass for the answer to this call.
    for event in reversed(view.hand.events):
        if isinstance(event, Played) and (event.seat == seat or view.turn != view.seat):
            break
        if isinstance(event, Acted) and event.seat == seat:
            return _speech(voice, event)
    return None


def _says_among_four(view: View, voice: Voice, seat: Seat) -> Speech | None:
    """A call or an answer hangs until the next card, and a word to a partner until theirs."""
    events, partner = view.hand.events, view.rules.partner(seat)
    aloud = [s for s in view.signals if s.seat == seat and s.sign in ALOUD]
    if aloud and _still_heard(view, aloud[-1], partner):
        return {"text": voice.say(f"sign.name.{aloud[-1].sign}"), "shout": False}
    if seat == view.seat == view.turn:
        return None  # It would lie over the cards from which you must choose.
    since_card = takewhile(lambda event: not isinstance(event, Played), reversed(events))
    said = (event for event in since_card if isinstance(event, Acted) and event.seat == seat)
    return next((_speech(voice, move) for move in said), None)


def _still_heard(view: View, signal: Signalled, partner: Seat | None) -> bool:
    for event in view.hand.events[signal.at :]:
        if isinstance(event, Played) and event.seat == signal.seat:
            continue
        if isinstance(event, Acted) and event.seat in (partner, signal.seat):
            return False
    return view.hand.outcome is None


def _speech(voice: Voice, move: Acted) -> Speech:
    return {"text": voice.say(f"say.{move.action}"), "shout": False}
