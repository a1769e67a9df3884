"""The one thing about the others that a live table says, in place of its prompt."""

from collections.abc import Iterator

from ...engine import Say, Seat
from ...match.live import Wish
from ...match.live.chairs import Concession, LiveView
from ...match.live.presence import FAIR_WAIT
from ...teaching.explanations.voice import Voice
from ..parts.board_options import BoardOptions
from ..parts.calls import concede_button
from ..parts.controls import button, continue_button, note
from ..scenes.intents import Do
from ..scenes.parts import Button, Message, Notice
from ..table.state import TableState

INVITATION_PANEL = "invitation"


def live_note(seen: LiveView, state: TableState, voice: Voice, *, fleeting: bool) -> Message | None:
    return next(_most_pressing_first(seen, state, voice, fleeting), None)


def hold_up(seen: LiveView, state: TableState, voice: Voice) -> Message | None:
    """What keeps the game from going on: a wish to give up, or someone who does not play."""
    asked, away = seen.concession, most_missed(seen)
    if seen.own.bot:
        back = button(voice.say("live.replaced.back"), Do.RESUME_SEAT, tone="main")
        return None if seen.result else note(voice.say("live.replaced"), buttons=[back])
    if asked and not asked.declined and asked.seat != state.seat:
        return _question(asked, state, voice)
    if away is not None and not (asked and away != state.view.partner):
        return _absence(seen, away, voice)
    if asked and asked.seat == state.seat:
        return _awaiting(asked, state, voice)
    return None


def most_missed(seen: LiveView) -> Seat | None:
    """Of the others who are away or slow, one who is overdue, if any is."""
    missed = (seat for seat, other in enumerate(seen.occupants) if other.away or other.slow)
    others = [seat for seat in missed if seat != seen.view.seat]
    return max(others, key=lambda seat: seen.occupants[seat].overdue, default=None)


def hurry(seen: LiveView, voice: Voice, *, contest: bool) -> list[Notice]:
    """For whoever keeps the others waiting."""
    if not seen.own.slow:
        return []
    lines = [voice.say("live.hurry.now" if seen.own.overdue else "live.hurry")]
    if contest:
        lines.append(voice.say("live.hurry.forfeit"))
    return [{"text": " ".join(lines), "pressing": True}]


def rematch_offer(seen: LiveView, voice: Voice) -> list[Notice]:
    """For someone who is not looking at the table."""
    askers = [seat for seat, other in enumerate(seen.occupants) if Wish.REMATCH in other.wishes]
    if not askers or seen.view.seat in askers:
        return []
    answers = [
        button(voice.say("live.rematch"), Do.ANSWER_REMATCH, "yes", tone="main"),
        button(voice.say("live.rematch.no"), Do.ANSWER_REMATCH, "no"),
    ]
    text = voice.about(askers[0], "live.wants.rematch")
    return [{"text": text, "buttons": answers, "pressing": True}]


def free_button(seen: LiveView, seat: Seat, voice: Voice) -> list[Button]:
    """None, unless this player may free that seat now."""
    allowed = seen.may_free_seats and seen.occupants[seat].missing
    return [button(voice.say("live.free"), Do.FREE_SEAT, seat)] if allowed else []


def _most_pressing_first(
    seen: LiveView, state: TableState, voice: Voice, fleeting: bool
) -> Iterator[Message]:
    over, own = state.view.winner is not None, seen.own
    others = {seat: other for seat, other in enumerate(seen.occupants) if seat != state.seat}
    if phrase := seen.phrase:
        yield note(voice.label(phrase.seat), voice.say(f"live.phrase.{phrase.key}"))
    if Wish.REMATCH in own.wishes:
        slow = [s for s, other in others.items() if not (other.bot or Wish.REMATCH in other.wishes)]
        waits = (voice.about(seat, "live.their_turn") for seat in slow)
        yield note(voice.say("live.rematch.asked"), *waits)
    for seat, other in others.items():
        if Wish.REMATCH in other.wishes:
            decline = button(voice.say("live.rematch.no"), Do.ANSWER_REMATCH, "no")
            yield note(voice.about(seat, "live.wants.rematch"), buttons=[decline])
    for seat, other in others.items():
        if other.reopened and other.person:
            yield note(voice.about(seat, "live.joining"), voice.say("live.joining.text"))
        elif other.reopened:
            show = button(voice.say("live.freed.link"), Do.SHOW_PANEL, INVITATION_PANEL)
            yield note(
                voice.say("live.freed"), voice.about(seat, "live.freed.text"), buttons=[show]
            )
    if (state.has_moved and state.deciding) or (state.awaited and not state.hand_over):
        return  # The prompt matters more.
    for seat, other in others.items():
        for wish in () if other.bot else sorted(other.wishes - own.wishes):
            agree = button(voice.say("live.agree"), Do.WISH, f"{wish} yes")
            yield note(voice.about(seat, f"live.wants.{wish}"), buttons=[agree])
    for seat, other in others.items():
        free = free_button(seen, seat, voice)
        if other.bot and other.person and (free or not over):
            yield note(voice.about(seat, "live.stand_in"), buttons=free)
    lines = [voice.say("live.fleeting")] if fleeting else []
    naming = [] if own.name else [button(voice.say("live.name.give"), Do.SHOW_PANEL, "names")]
    if (lines or naming) and not (state.has_moved or over):
        yield note(voice.say("live.begun"), *lines, buttons=naming)


def _absence(seen: LiveView, seat: Seat, voice: Voice) -> Message:
    missed, free = seen.occupants[seat], free_button(seen, seat, voice)
    about = "live.away" if missed.away else "live.slow"
    title, over = voice.about(seat, about), seen.result is not None
    if over and not voice.rules.partners:  # Among four, the rest may still want a rematch.
        return note(title, buttons=free)
    lines = (
        [voice.say("live.concede.away")] if seen.concession == Concession(seen.view.seat) else []
    )
    if not missed.overdue:
        return note(title, *lines, voice.say(f"{about}.wait", seconds=FAIR_WAIT))
    hand_over = button(voice.say("live.away.bot"), Do.HAND_TO_BOT, tone="main")
    return note(title, *lines, buttons=[hand_over, *free])


def _question(asked: Concession, state: TableState, voice: Voice) -> Message:
    if state.hand_over:
        return note(voice.about(asked.seat, "live.concede.next"), voice.say("live.concede.look"))
    price = concede_button(state.view, voice, BoardOptions())["note"]
    agree = f"{voice.say('live.agree')} · {price}"
    play_on = continue_button(voice.say("live.concede.decline"), Do.SETTLE_CONCESSION)
    buttons: list[Button] = [
        {**play_on, "value": "no"},  # First, so that a stray Enter gives nothing away.
        button(agree, Do.SETTLE_CONCESSION, "yes", action=Say.CONCEDE),
    ]
    return note(voice.about(asked.seat, "live.concede.asks"), buttons=buttons)


def _awaiting(asked: Concession, state: TableState, voice: Voice) -> Message:
    partner = state.view.partner or 0
    if asked.declined:
        return note(voice.about(partner, "live.concede.declined"), voice.say("live.concede.move"))
    withdraw = button(voice.say("live.concede.withdraw"), Do.SETTLE_CONCESSION, "no")
    title = voice.about(partner, "live.concede.asked")
    return note(title, voice.say("live.concede.private"), buttons=[withdraw])
