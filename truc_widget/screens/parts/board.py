"""One moment of a hand as the page draws it. It is made from a view, so it holds no secret."""

from ...engine import Card, Rules, Say, View, other, side_of
from ...teaching.explanations.voice import Voice
from ..scenes.table import Frame, Ranking, RankingPlace, TrickPile
from .board_options import BoardOptions
from .calls import concede_button, envit_row, stake, truc_buttons
from .scores import side_score
from .seats import place_of, ring
from .signs import signing

__all__ = ["BoardOptions", "board", "ranking"]

_MOST_NAMED = 10  # A longer ranking has no room for the names of the court cards.


def board(view: View, voice: Voice, options: BoardOptions) -> Frame:
    voice, given = voice.briefly, options.actions
    actions = truc_buttons(view, voice, options) if given is None else list(given)
    scored = options.asking_from or view
    concede = concede_button(view, voice, options)
    if given is None and Say.CONCEDE in (options.marks or ()):
        actions.append(concede)
    return {
        "id": options.earlier_hands + view.dealt.number,
        # People take turns at the near side, but their scores stay where they are.
        "swapped": voice.you is None and view.side != 0,
        "past": options.looking_back,
        "seats": ring(view, voice, options),
        "scores": [side_score(scored, voice, side) for side in (view.side, other(view.side))],
        "stake": stake(view, voice, options),
        "tricks": [_trick(view, voice, options, number) for number in range(view.rules.cards)],
        "held": [] if options.hand == "backs" else [*map(view.rules.strength, view.cards)],
        "signing": signing(view, voice, options),
        "envit": envit_row(view, voice, options),
        "actions": actions,
        "concede": concede if Say.CONCEDE in options.says and options.marks is None else None,
        "prompt": list(options.prompt),
        "told": options.told,
        "banner": options.banner,
        "reaction": options.reaction,
        "uncover": options.uncover,
    }


def ranking(rules: Rules, voice: Voice, *, names: bool = True) -> Ranking:
    places: list[RankingPlace] = []
    for strength, rung in enumerate(reversed(rules.ranking)):
        rank = rung.rank if isinstance(rung, Card) else rung
        suit = rung.suit if isinstance(rung, Card) else ""
        name = voice.say(f"suit.{suit}") if suit else voice.rank_name(rank).removeprefix(str(rank))
        name = name if suit or (names and len(rules.ranking) <= _MOST_NAMED) else ""
        index = rules.pack.index_of(rank, voice.words)
        places.append({"strength": strength, "index": index, "suit": suit, "name": name})
    return {
        "ranks": places[::-1],
        "ranking": voice.say("board.ranking"),
        "strong": voice.say("board.strong"),
        "weak": voice.say("board.weak"),
        "held": voice.say("board.held"),
    }


def _trick(view: View, voice: Voice, options: BoardOptions, number: int) -> TrickPile:
    trick = view.tricks[number] if number < len(view.tricks) else None
    winners = ((options.asking_trick and options.asking_from) or view).hand.winners
    best = None if trick is None else trick.winner if trick.complete else view.hand.ahead
    best = None if options.asking_trick and number >= len(winners) else best
    played = "board.played_suited" if view.rules.suits_matter else "board.played"
    pile: TrickPile = {
        "name": voice.say("board.trick", trick=number + 1),
        "plays": [
            {
                "card": str(card),
                "label": voice.about(seat, played, card=card),
                "place": place_of(view, seat),
                "best": seat == best,
            }
            for seat, card in trick or ()
        ],
        "result": None,
        "verdict": "",
        "swept": "",
        "live": False,
    }
    if number >= len(winners):
        pile["live"] = number == len(winners) and view.turn is not None and not options.asking_from
    elif best is None:
        pile["result"], pile["verdict"] = "tied", voice.say("board.tied")
    else:
        pile["result"] = "won" if side_of(best) == view.side else "lost"
        pile["verdict"] = voice.about(best, "board.won")
    if pile["result"] and view.rules.partners:
        pile["swept"] = voice.say(f"board.swept.{pile['result']}", trick=number + 1)
    return pile
