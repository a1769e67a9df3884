"""A finished trick in words: the cards that settled it, who leads, and what is left to win."""

from ...engine import Rules, Seat, side_of
from ...engine.events import TrickEnded
from ...engine.rules.customs import Lead
from ...engine.tricks import Play, Trick
from .voice import Voice

# Among two, these also say who leads.
_WITH_THE_LEAD = ("why.ahead", "why.level", "why.next_decides", "why.last_decides")


def top_plays(plays: tuple[Play, ...], rules: Rules) -> list[Play]:
    """The strongest first, and of equals the earliest."""
    return sorted(plays, key=lambda play: -rules.strength(play[1]))


def trick_fact(event: TrickEnded, voice: Voice) -> str:
    """It sets each side's best card against the other's."""
    (first, card), *rest = top_plays(event.trick.plays, event.rules)
    rival, against = next(play for play in rest if side_of(play[0]) != side_of(first))
    tied_suits = event.suits_matter and event.trick.winner is None
    key = "event.equal_strength" if tied_suits else f"event.{event.rule}"
    facts = {"trick": event.number + 1, "card": card, "against": against}
    if voice.you in (first, rival):
        return voice.about(first, key, **facts)
    return voice.say(key, name=voice.name(first), **facts)


def trick_why(event: TrickEnded, voice: Voice) -> str:
    trick, leader = event.trick, event.leader
    lines = [voice.say("why.equal_partners")] if _partners_equal(trick, event.rules) else []
    if leader is not None:
        outlook = _outlook(event)
        if event.rules.partners or outlook not in _WITH_THE_LEAD:
            side = leader if event.tie_favours is None else event.tie_favours
            lines += [voice.about(leader, _lead(event, leader)), voice.about_side(side, outlook)]
        else:
            lines.append(voice.about(leader, outlook))
    if event.forces_best_card:
        lines.append(voice.say("why.forced"))
    return " ".join(lines)


def _partners_equal(trick: Trick, rules: Rules) -> bool:
    (_, best), (_, second), *_ = top_plays(trick.plays, rules)
    return trick.winner is not None and rules.strength(best) == rules.strength(second)


def _outlook(event: TrickEnded) -> str:
    ties = event.rules.customs.ties
    if not ties.settle:
        return _outlook_by_most_tricks(event)
    if event.trick.winner is None:
        if event.number == 0:
            return "why.next_takes" if ties.lead is Lead.TIE_MAKER else "why.next_decides"
        return "why.last_or_void" if event.tie_favours is None else "why.last_decides"
    # A tie now favours the winner after one trick, and the other side after two.
    return "why.ahead" if event.tie_favours == side_of(event.trick.winner) else "why.level"


def _outlook_by_most_tricks(event: TrickEnded) -> str:
    if event.number == 0:
        return "why.tie_is_nobodys" if event.trick.winner is None else "why.one_more"
    return "why.last_or_void" if event.tie_favours is None else "why.trick_up"


def _lead(event: TrickEnded, leader: Seat) -> str:
    if event.trick.winner is not None:
        return "why.leads"
    if event.rules.customs.ties.lead is Lead.TIE_MAKER:
        return "why.tie_maker"
    return "why.first_to_tie" if leader != event.trick.plays[0][0] else "why.leads_again"
