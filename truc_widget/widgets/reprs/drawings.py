"""Still pictures in plain HTML. Cards are images with names, which an untrusted notebook keeps."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape

from ...art import card_svg
from ...engine import Card, Game, Seat, View, side_of
from ...players.contests import MatchResult
from ...screens.explorer.position import on_table
from ...screens.parts.opponents import names_in
from ...teaching.adviser.remarks import move_name
from ...teaching.adviser.solved.advice import Advice
from ...teaching.adviser.solved.numbers import number_heads, number_rows
from ...teaching.explanations.voice import Voice
from ...teaching.laboratory.leaks import Leaks
from ...words.catalog import Catalog, Percent, catalog
from .captions import caption

_LEAKS_SHOWN = 5


def draw(thing: object) -> str:
    match thing:
        case Card():
            return cards_html([thing], width=90)
        case View():
            return _table(thing, thing.seat)
        case Game():  # As an onlooker sees it, so that showing a game in play spoils nothing.
            return _table(thing.view(0), None, names_in(thing, catalog()))
        case Advice():
            heads = [*number_heads(thing.opponent, catalog()), catalog().say("numbers.why")]
            return table_html("", heads, (map(escape, row) for row in _advice_rows(thing)))
        case MatchResult():
            return _match(thing)
        case Leaks():
            return _leaks(thing)
    raise TypeError(type(thing))


def write(thing: Advice | Leaks) -> str:
    """Rounded like the table, so that a stored notebook reads the same on every platform."""
    if isinstance(thing, Advice):
        return "\n".join(map(" | ".join, _advice_rows(thing)))
    return "\n".join([_leaks_caption(thing), *map(" | ".join, _leak_rows(thing))])


def _advice_rows(advice: Advice) -> list[list[str]]:
    words = catalog()
    why = {move_name(item.action, words): item.reasons[0] for item in reversed(advice)}
    return [[name, *figures, why[name]] for name, *figures in number_rows(advice, words)]


def _match(result: MatchResult) -> str:
    (name, against), (low, high) = result.names, map(Percent, result.interval)
    facts = {"rate": Percent(result.win_rate), "count": result.games, "low": low, "high": high}
    return f"<p>{escape(catalog().say('drawing.match', name=name, other=against, **facts))}</p>"


def _leaks(leaks: Leaks) -> str:
    words = catalog(leaks.lang)
    if not leaks.found:
        return f"<p>{escape(_leaks_caption(leaks))}</p>"
    columns = ("position", "fault", "loss", "example", "played")
    heads = [words.say(f"leaks.head.{column}") for column in columns]
    rows = (
        (*map(escape, row), _in_a_row(leak.view.cards), _in_a_row(on_table(leak.view)))
        for row, leak in zip(_leak_rows(leaks), leaks.found, strict=False)
    )
    return table_html(_leaks_caption(leaks), heads, rows)


def _in_a_row(cards: Sequence[Card]) -> str:
    return f'<span style="white-space:nowrap">{cards_html(cards, width=36) or "–"}</span>'


def _leak_rows(leaks: Leaks) -> list[tuple[str, str, str]]:
    words, worst = catalog(leaks.lang), leaks.found[:_LEAKS_SHOWN]
    return [(leak.position, leak.fault, _points(leak.loss, words)) for leak in worst]


def _leaks_caption(leaks: Leaks) -> str:
    words = catalog(leaks.lang)
    facts = {"name": leaks.name, "points": _points(leaks.exploitability, words)}
    if leaks.score is None:
        said = [words.say("leaks.for_points", **facts)]
    else:
        (ma, dealer), chance = leaks.score, Percent(leaks.win_chance_lost or 0)
        said = [words.say("leaks.at_score", ma=ma, dealer=dealer, chance=chance, **facts)]
    if not leaks.exact:
        said.append(words.say("leaks.inexact"))
    if len(leaks) > _LEAKS_SHOWN:
        said.append(words.say("leaks.more", shown=_LEAKS_SHOWN, total=len(leaks)))
    return " ".join(said)


def _points(points: float, words: Catalog) -> str:
    return f"{points:.3f}".replace(".", words.say("number.decimal_mark"))


def cards_html(cards: Iterable[Card | None], width: int = 52) -> str:
    return " ".join(_image(card, width) for card in cards)


def _image(card: Card | None, width: int) -> str:
    name = catalog().say("card.spoken", card=card) if card else catalog().say("card.back")
    data = b64encode(card_svg(card).encode()).decode()
    return f'<img src="data:image/svg+xml;base64,{data}" alt="{escape(name)}" width="{width}">'


def table_html(caption: str, heads: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """A table. The caption and heads are text; the cells are HTML already."""
    left = 'style="text-align:left"'  # Jupyter sets tables flush right, as if all were numbers.
    head = "".join(f"<th {left}>{escape(text)}</th>" for text in heads)
    cells = ("".join(f"<td {left}>{cell}</td>" for cell in row) for row in rows)
    body = "".join(f"<tr>{row}</tr>" for row in cells)
    return (
        f"<div><p>{escape(caption)}</p>"
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _table(view: View, you: Seat | None, names: Sequence[str] = ()) -> str:
    rules = view.rules
    voice = Voice(catalog(), you, names, rules)
    heads = ["", *[voice.say("drawing.partner")] * rules.partners]
    heads += [voice.say("drawing.points"), voice.say("drawing.in_hand")]
    heads += [voice.say("board.trick", trick=number + 1) for number in range(len(view.tricks))]
    rows = []
    for seat in range(rules.seats):
        name, partners = voice.label(seat), map(voice.label, rules.side_from(seat)[1:])
        held = view.cards if seat == you else (None,) * view.hand.cards_left(seat)
        played = [cards_html(filter(None, [trick.card_of(seat)])) for trick in view.tricks]
        label = voice.say("drawing.ma", name=name) if seat == view.ma else name
        texts = (label, *partners, str(view.score[side_of(seat)]))
        rows.append([*map(escape, texts), cards_html(held), *played])
    return table_html(" ".join(caption(view, voice)), heads, rows)
