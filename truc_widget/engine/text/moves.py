"""Play a written hand's moves, and say whose turn it was if one cannot be played."""

from difflib import get_close_matches
from itertools import pairwise
from typing import TypeVar

from ..actions import Say, read_action
from ..cards import Card, rank_and_suit
from ..errors import Cause, IllegalAction, InvalidSetup, InvalidText, TrucError
from ..opening import UNSHOWN
from ..reasons import Rule
from ..seats import Seat, other
from ..signals import Sign
from .doubts import Doubts, cards_meant, check_strength
from .record import Record
from .seating import Seating
from .terms import EITHER, Kind, Term
from .tidying import Word

G = TypeVar("G", bound=Record)


def with_moves(game: G, words: list[Word], number: int, seating: Seating, doubts: Doubts) -> G:
    """Play the moves of hand `number`. With no deal written at all, they run on across hands."""
    terms = seating.terms(words)
    terms = [term for last, term in pairwise(terms[:1] + terms) if not _is_punctuation(term, last)]
    new_names = _new_names(terms, seating)
    player: Term | None = None
    for at, term in enumerate(terms):
        if player is None and (term.kind is Kind.PLAYER or term.text in new_names):
            player = term
            continue
        if not term.is_move:
            facts = {"text": term.typed, "rules": game.rules}
            raise IllegalAction(Rule.UNKNOWN_ACTION, **facts).on_line(term.line)
        if 0 <= number != game.hand_number and game.winner is None:
            cause = Cause.HAND_UNFINISHED if number > game.hand_number else Cause.HAND_FINISHED
            raise InvalidText(cause, text=term.typed).on_line(term.line)
        seat = _mover(game, player, term, seating)
        if at + 1 < len(terms) or player or not _holds(game, seat, term):
            term = _as_call(term, terms[at + 1 : at + 9], game, seat, seating)
        try:
            game = _with_move(game, term, seat, doubts)
        except TrucError as error:
            if error.cause == Rule.GAME_OVER:
                doubts.check(game)
            _say_whose(error.on_line(term.line), game, term, seat, seating)
            raise
        player = None
    if player:
        raise InvalidText(Cause.MISSING_VALUE, text=player.typed).on_line(player.line)
    return game


def _mover(game: Record, player: Term | None, move: Term, seating: Seating) -> Seat:
    """A name that is new takes the seat to act, if the move shows that it must."""
    seat, rules = game.turn or 0, game.rules
    if move.kind is Kind.SIGNAL:
        if player is None:
            raise InvalidText(Cause.WHOSE_SIGNAL, text=move.typed).on_line(move.line)
        return seating.seat(player)
    if player is None:
        return seat
    if move.text == Say.CONCEDE and rules.customs.concede_out_of_turn and not any(seating.names):
        return seating.seat(player)
    return seating.seat(player, seat) if rules.partners else seating.seat(player, seat, other(seat))


def _holds(game: Record, seat: Seat, card: Term) -> bool:
    view = game.view(seat)
    return not view.open_call and bool(cards_meant(card, view.cards))


def _as_call(term: Term, later: list[Term], game: Record, seat: Seat, seating: Seating) -> Term:
    """The word "quatre" is a card and a call. It is the call if that can be made and answered."""
    call = seating.known.says.get(term.words[0].key) if len(term.words) == 1 else None
    if term.kind is not Kind.CARD or call not in game.rules.calls:
        return term
    view = game.view(seat)
    answer = next((each for each in later if each.kind in (Kind.CARD, Kind.SAY)), None)
    unanswered = answer and (answer.kind is Kind.CARD or answer.text == call)
    if call in view.legal_actions and (view.open_call or not unanswered):
        return Term(Kind.SAY, str(call), term.words)
    return term


def _is_punctuation(term: Term, last: Term) -> bool:
    """A stroke between tricks, or the mark of "Truc?"."""
    return term.text == "/" or (term.text == UNSHOWN and last.kind is Kind.SAY and _joined(term))


def _joined(term: Term) -> bool:
    return not term.words[0].before.strip("!")


def _new_names(terms: list[Term], seating: Seating) -> set[str]:
    """Unknown words that are surely names. A misspelt move must not pass for one."""
    labels = [a for a, b in pairwise(terms) if a.kind is Kind.UNKNOWN and b.is_move]
    labels = [term for term in labels if term.text[0].isalpha()]
    if not labels:
        return set()
    bare = {term.text for term in labels if len(term.text) > 2}
    if len(bare) == len(seating.names) and terms[0] == labels[0]:
        moves = [*seating.known.says, *seating.known.ranks, *seating.known.nicknames]
        if not any(get_close_matches(name, moves, cutoff=0.82) for name in bare):
            return bare
    return {term.text for term in labels if term.has_colon or _is_third(term, seating)}


def _is_third(term: Term, seating: Seating) -> bool:
    """Every seat has a name, so this one will be refused as a name, which is the clearer."""
    return all(seating.names) and term.typed.istitle()


def _with_move(game: G, move: Term, seat: Seat, doubts: Doubts) -> G:
    """Apply a move. A card that was dealt as `?` is known once it is played."""
    if move.kind is Kind.SIGNAL:
        return game.signal(move.text, seat)
    if move.kind is Kind.SAY:
        return game.apply(Say(move.text), seat)
    rules, view = game.rules, game.view(seat)
    if held := cards_meant(move, view.cards):
        check_strength(move, held, rules)
        return game.apply(held[0], seat)
    card = read_action(move.text.partition(EITHER)[0], ())
    assert isinstance(card, Card)
    if None in view.dealt.cards[seat]:
        if rank_and_suit(move.text) != (card.rank, card.suit):
            dealt = [card for cards in game.deals[game.hand_number] for card in cards]
            free = cards_meant(move, (card for card in rules.deck if card not in dealt))
            check_strength(move, free, rules)
            if not free:
                raise InvalidSetup(Cause.NO_SUIT_LEFT, text=card.rank)
            card = free[0]
            if free[1:]:
                doubts.guessed.add(game.hand_number)
        game = _with_card_shown(game, seat, card)
    return game.apply(card, seat)


def _with_card_shown(game: G, seat: Seat, card: Card) -> G:
    """The same game, with the first unshown card of the seat's current hand turned into `card`."""
    deals = list(game.deals)
    hands = [list(cards) for cards in deals[game.hand_number]]
    hands[seat][hands[seat].index(None)] = card
    deals[game.hand_number] = tuple(map(tuple, hands))
    return game.replayed(game.history, deals)


def _say_whose(error: TrucError, game: Record, move: Term, seat: Seat, seating: Seating) -> None:
    """The rules speak to a player at the table. A record's writer needs to hear who, and when."""
    view, turn = game.view(seat), game.turn
    problem = TrucError(error.cause, **error.facts).worded(error.wording)
    error.facts["text"] = move.typed
    if turn is None or error.cause == Cause.WHICH_CARD:
        return
    others = (each for each in range(game.rules.seats) if each != seat)
    holder = next((each for each in others if cards_meant(move, game.view(each).cards)), None)
    if move.kind is Kind.SIGNAL:
        wording = "signal_refused"
    elif seat != turn:
        wording = "out_of_turn" if move.kind is Kind.CARD else "said_out_of_turn"
    elif error.cause not in (Rule.OWN_CARDS, Cause.REPEATED_CARD):
        wording = "move_refused"
    elif holder is not None:
        begun = any(not isinstance(what, Sign) for _, what in game.history)
        wording = "others_card" if begun else "others_lead"
    else:
        wording = "nobodys_card"
    unshown = [UNSHOWN] * game.deals[game.hand_number][seat].count(None)
    error.wording = wording
    error.facts |= {
        "seat": seat,
        "player": seating.called(seat),
        "other": seating.called(turn if seat != turn or holder is None else holder),
        "trick": len(view.hand.winners) + 1,
        "cards": " ".join([*map(str, view.cards), *unshown]),
        "problem": problem,
    }
