"""Still pictures in plain HTML. Cards are images with names, which an untrusted notebook keeps."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from ...engine import Card, Game, Seat, View, side_of
from ...players.contests import MatchResult
from ...players.leagues import League
from ...screens.explorer.position import on_table
from ...screens.parts.opponents import names_in
from ...teaching.adviser.graded.advice import Advice
from ...teaching.adviser.graded.numbers import number_heads, number_rows
from ...teaching.adviser.remarks import move_name
from ...teaching.explanations.voice import Voice, prose
from ...teaching.laboratory.leaks import Leaks
from ...words.catalog import Catalog, Percent, catalog
from ...words.language import caller_words
from ...words.names import clean_name, shown
from .captions import caption
from .cards import cards_html
from .picture import NO_MATHS

_LEAKS_SHOWN = 5


def draw(thing: object) -> str:
    words = catalog(thing.lang) if isinstance(thing, Advice | Leaks) else caller_words()
    match thing:
        case Card():
            return cards_html([thing], words, width=90)
        case View():
            return _table(thing, words, thing.seat)
        case Game():  # As an onlooker sees it, so that showing a game in play spoils nothing.
            return _table(thing.view(0), words, None, names_in(thing, words))
        case Advice():
            return _advice(thing, words)
        case MatchResult():
            return _match(thing, words)
        case League():
            return _league(thing, words)
        case Leaks():
            return _leaks(thing)
    raise TypeError(type(thing))


def write(thing: Advice | Leaks | League) -> str:
    """Rounded like the table, so that a stored notebook reads the same on every platform."""
    if isinstance(thing, Advice):
        return "\n".join(map(" | ".join, _advice_rows(thing)))
    if isinstance(thing, League):
        words = caller_words()
        rows = map(" | ".join, _league_rows(thing, words))
        return "\n".join([_league_caption(thing, words), *rows, *_forfeits(thing, words)])
    return "\n".join([_leaks_caption(thing), *map(" | ".join, _leak_rows(thing))])


def _advice(advice: Advice, words: Catalog) -> str:
    """Each reason has a row of its own, since a phone has no room for it beside the figures."""
    rows = []
    for move, *figures, why in _advice_rows(advice):
        rows += [[f"<b>{escape(move)}</b>", *figures], [escape(why)]]
    return table_html("", number_heads(advice.opponent, words, estimated=advice.estimated), rows)


def _advice_rows(advice: Advice) -> list[list[str]]:
    voice = Voice(catalog(advice.lang), rules=advice.rules)
    why = {move_name(item.action, voice): advice.in_short[item.action] for item in reversed(advice)}
    return [[name, *figures, prose(*why[name])] for name, *figures in number_rows(advice, voice)]


def _match(result: MatchResult, words: Catalog) -> str:
    (name, against), (low, high) = result.names, map(Percent, result.interval)
    facts = {"rate": Percent(result.win_rate), "count": result.games, "low": low, "high": high}
    return f"<p>{escape(words.say('drawing.match', name=name, other=against, **facts))}</p>"


def _league(league: League, words: Catalog) -> str:
    heads = [words.say(f"league.head.{head}") for head in ("place", "player", "won", "interval")]
    rows = (
        (place, _typed("div", name), won, interval)
        for place, name, won, interval in _league_rows(league, words)
    )
    forfeits = "".join(_typed("p", sentence) for sentence in _forfeits(league, words))
    return table_html(_league_caption(league, words), heads, rows) + forfeits


def _typed(tag: str, text: str) -> str:
    """For what a pupil wrote: it is never read as mathematics, and a long word breaks."""
    style = "min-width:3em;word-break:break-word"
    return f'<{tag} class="{NO_MATHS}" style="{style}">{escape(text)}</{tag}>'


def _league_caption(league: League, words: Catalog) -> str:
    return words.say("league.caption", games=league.games)


def _league_rows(league: League, words: Catalog) -> Iterator[tuple[str, str, str, str]]:
    for row in league.standings:
        won, low, high = (words.percent(x, 0) for x in (row.total.win_rate, *row.total.interval))
        yield str(row.place), shown(clean_name(row.player)), won, f"{low} – {high}"


def _forfeits(league: League, words: Catalog) -> Iterator[str]:
    for row in league.standings:
        if reason := row.reason(words):
            name, counts = shown(clean_name(row.player)), row.total.fields()
            yield words.say("league.forfeits", name=name, reason=reason, **counts)


def _leaks(leaks: Leaks) -> str:
    words = catalog(leaks.lang)
    if not leaks.found:
        return f"<p>{escape(_leaks_caption(leaks))}</p>"
    heads = [words.say("leaks.head.fault"), Voice(words, rules=leaks.rules).say("leaks.head.loss")]
    rows = (
        (f"<b>{escape(position)}</b><br>{escape(fault)}<br>{_example(leak.view, words)}", loss)
        for (position, fault, loss), leak in zip(_leak_rows(leaks), leaks.found, strict=False)
    )
    return table_html(_leaks_caption(leaks), heads, rows)


def _example(view: View, words: Catalog) -> str:
    style = "display:inline-block;vertical-align:top;margin:4px 16px 0 0"
    groups = {"leaks.example": view.cards, "leaks.played": on_table(view)}
    return " ".join(
        f'<div style="{style}"><i>{words.say(key)}</i><br>{cards_html(cards, words, 36)}</div>'
        for key, cards in groups.items()
        if cards
    )


def _leak_rows(leaks: Leaks) -> list[tuple[str, str, str]]:
    words, worst = catalog(leaks.lang), leaks.found[:_LEAKS_SHOWN]
    return [(leak.position, leak.fault, words.number(leak.loss, 3)) for leak in worst]


def _leaks_caption(leaks: Leaks) -> str:
    words = catalog(leaks.lang)
    voice = Voice(words, rules=leaks.rules)
    facts = {"name": leaks.name, "points": words.number(leaks.exploitability, 3)}
    if leaks.score is None:
        said = [voice.say("leaks.for_points", **facts)]
    else:
        ma, dealer = map(leaks.rules.amount, leaks.score)
        chance = Percent(leaks.win_chance_lost or 0)
        said = [voice.say("leaks.at_score", ma=ma, dealer=dealer, chance=chance, **facts)]
    if not leaks.exact:
        said.append(words.say("leaks.inexact"))
    if len(leaks) > _LEAKS_SHOWN:
        said.append(words.say("leaks.more", shown=_LEAKS_SHOWN, total=len(leaks)))
    return " ".join(said)


def table_html(caption: str, heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A table. The caption and heads are text; the cells are HTML. A lone cell fills its row."""
    # Jupyter sets tables flush right, as if all were numbers.
    left = 'style="text-align:left;vertical-align:top;padding:6px 4px"'
    head = "".join(f"<th {left}>{escape(text)}</th>" for text in heads)
    body = ""
    for row in rows:
        span = f' colspan="{len(heads)}"' if len(row) == 1 else ""
        body += "<tr>" + "".join(f"<td{span} {left}>{cell}</td>" for cell in row) + "</tr>"
    return (
        f"<div><p>{escape(caption)}</p>"
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _table(view: View, words: Catalog, you: Seat | None, names: Sequence[str] = ()) -> str:
    rules = view.rules
    voice = Voice(words, you, names, rules)
    heads = ["", voice.say("drawing.in_hand")]
    heads += [voice.say("board.trick", trick=number + 1) for number in range(len(view.tricks))]
    rows = []
    for seat in range(rules.seats):
        held = view.cards if seat == you else (None,) * view.hand.cards_left(seat)
        played = [cards_html(filter(None, [trick.card_of(seat)]), words) for trick in view.tricks]
        rows.append([_sitter(view, voice, seat), cards_html(held, words), *played])
    return table_html(" ".join(caption(view, voice)), heads, rows)


def _sitter(view: View, voice: Voice, seat: Seat) -> str:
    name = voice.label(seat)
    label = voice.say("drawing.ma", name=name) if seat == view.ma else name
    score = view.rules.amount(view.score[side_of(seat)])
    facts = {"drawing.points": str(score.in_words(voice.words))}
    if view.rules.partners:
        facts["drawing.partner"] = voice.label(view.rules.side_from(seat)[1])
    said = (voice.say("labelled.value", label=voice.say(key), value=facts[key]) for key in facts)
    return f"<b>{_typed('div', label)}</b>{''.join(_typed('div', fact) for fact in said)}"
