"""What a live game shows before it starts, or to someone who has no seat at it."""

from urllib.parse import urlsplit

from ...engine import Seat, side_of
from ...match.live import LiveGame
from ...match.live.chairs import LiveView
from ...teaching.explanations.house_rules import house_line
from ...teaching.explanations.rule_book import game_name
from ...teaching.explanations.voice import Voice, prose
from ...words.catalog import Catalog
from ...words.names import shown
from ..dashboard.deployment import Deployment
from ..dashboard.share import code_section, link_section, previewed_in, reach_of
from ..parts.controls import button, choice
from ..parts.family import GAMES_PANEL
from ..scenes.intents import Do
from ..scenes.live import PairOfSeats, SeatingPlan, SeatRow, SheetScene
from ..scenes.parts import Button, Panel, Section
from ..table.names import own_name_section
from .notes import free_button


def name_section(seen: LiveView, words: Catalog) -> Section:
    name = seen.own.name
    title = words.say("live.name", name=shown(name)) if name else words.say("live.no_name")
    return own_name_section(title, Do.SET_NAMES, words)


def _entrance(deployment: Deployment, address: str) -> str:
    """`address` is the page's own, of which only the origin is used."""
    page = urlsplit(address)
    return f"{deployment.origin or f'{page.scheme}://{page.netloc}'}{deployment.live}"


def _link(live: LiveGame, entrance: str, words: Catalog) -> str:
    return f"{entrance}{live.key}?{previewed_in(words)}".rstrip("?")


def ways_in(live: LiveGame, deployment: Deployment, address: str, voice: Voice) -> list[Section]:
    join, words = _entrance(deployment, address), voice.words
    link, code = _link(live, join, words), f"{live.code[:3]} {live.code[3:]}"
    reach = "binder" if deployment.fleeting else reach_of(link)
    return [
        link_section(link, voice.say(f"live.reach.{reach}"), words, rows=2),
        code_section(link, words),
        {"title": words.say("live.code", code=code), "text": words.say("live.code.text", url=join)},
    ]


def invitation(
    live: LiveGame,
    deployment: Deployment,
    address: str,
    seen: LiveView,
    voice: Voice,
    panel: Panel | None,
) -> SheetScene:
    words = voice.words
    sections = [*ways_in(live, deployment, address, voice), name_section(seen, words)]
    waiting = voice.say("live.waiting", count=sum(each.free for each in seen.occupants))
    return {
        "kind": "sheet",
        "title": voice.say("live.invitation", game=game_name(voice.rules, words)),
        "text": prose(house_line(voice.rules, words), waiting),
        "buttons": _tools(seen, voice),
        "sections": sections,
        "invitation": _link(live, _entrance(deployment, address), words),
        "seating": _seating(seen, voice) if voice.rules.partners else None,
        "panel": panel,
    }


def _tools(seen: LiveView, voice: Voice) -> list[Button]:
    """The home screen has the bots and the rules of the game that goes without saying."""
    tools, named = [], voice.rules.needs_naming
    if named and seen.hosting:
        free = sum(occupant.free for occupant in seen.occupants)
        tools.append(button(voice.say("live.fill", count=free), Do.FILL_SEATS))
    if seen.may_choose_game:
        tools.append(button(voice.say("games.more"), Do.SHOW_PANEL, GAMES_PANEL))
    if named or voice.rules.by_the_house:
        tools.append(button(voice.say("table.rules"), Do.SHOW_PANEL, "rules", icon="book"))
    return tools


def _seating(seen: LiveView, voice: Voice) -> SeatingPlan:
    view = seen.view
    sides = {"ours": view.seat, "theirs": view.rules.next_seat(view.seat)}
    pairs: list[PairOfSeats] = [
        {
            "title": voice.say(f"live.pair.{name}"),
            "seats": [_row(seen, voice, seat) for seat in view.rules.side_from(first)],
        }
        for name, first in sides.items()
    ]
    partner, opponent = view.partner or 0, _opposing_seat(seen)
    if not (seen.hosting and seen.occupants[partner].free and seen.occupants[opponent].free):
        return {"pairs": pairs, "choices": []}
    places = {str(partner): "live.next.partner", str(opponent): "live.next.opponent"}
    options = {seat: voice.say(key) for seat, key in places.items()}
    chosen = partner if seen.next_seat == partner else opponent
    next_friend = choice(voice.say("live.next"), Do.KEEP_SEAT, options, str(chosen))
    return {"pairs": pairs, "choices": [next_friend]}


def _row(seen: LiveView, voice: Voice, seat: Seat) -> SeatRow:
    view, occupant = seen.view, seen.occupants[seat]
    if occupant.free:
        note = voice.say("live.seat.next") if seat == seen.next_seat else ""
        return {"name": voice.say("live.seat.free"), "note": note, "portrait": "", "buttons": []}
    buttons = []
    if seen.hosting and seat != view.seat:
        crossing = seat == view.partner
        place = _opposing_seat(seen) if crossing else view.partner
        label = voice.say(f"live.make.{'opponent' if crossing else 'partner'}")
        buttons.append(button(label, Do.SWAP_SEATS, f"{seat} {place}"))
    buttons += free_button(seen, seat, voice)
    note = voice.say("live.seat.away") if occupant.away else ""
    return {"name": voice.label(seat), "note": note, "portrait": "person", "buttons": buttons}


def _opposing_seat(seen: LiveView) -> Seat:
    """A free one, if there is one."""
    theirs = (seat for seat in range(len(seen.occupants)) if side_of(seat) != seen.view.side)
    return max(theirs, key=lambda seat: seen.occupants[seat].free)
