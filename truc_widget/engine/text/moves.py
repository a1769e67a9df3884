"""Play one written move, and say whose turn it was if it cannot be played."""

from ..actions import Say, read_action
from ..cards import Card
from ..clauses import Clause
from ..errors import InvalidText, TrucError
from ..game_state import GameState
from ..opening import check_free, no_suit_left
from ..seats import Seat, other
from ..shorthand import Shorthand
from ..signals import Sign
from .doubts import Doubts, cards_meant, check_strength
from .seating import Seating
from .terms import EITHER, Kind, Term


def mover(game: GameState, player: Term | None, move: Term, seating: Seating) -> Seat:
    """A name that is new takes the seat to act, if the move shows that it must."""
    seat, rules = game.turn or 0, game.rules
    if move.kind is Kind.SIGNAL:
        if player is None:
            raise InvalidText("whose_signal", text=move.typed).on_line(move.line)
        return seating.seat(player)
    if player is None:
        return seat
    if move.text == Say.CONCEDE and rules.customs.concede_out_of_turn and not any(seating.names):
        return seating.seat(player)
    return seating.seat(player, seat) if rules.partners else seating.seat(player, seat, other(seat))


def holds(game: GameState, seat: Seat, card: Term) -> bool:
    view = game.view(seat)
    return not view.open_call and bool(cards_meant(card, view.cards))


def as_call(term: Term, later: list[Term], game: GameState, seat: Seat, seating: Seating) -> Term:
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


def with_move(game: GameState, move: Term, seat: Seat, doubts: Doubts) -> GameState:
    """Apply a move. A card that was dealt as `?` is known once it is played."""
    if move.kind is Kind.SIGNAL:
        return game.signal(move.text, seat)
    if move.kind is Kind.SAY:
        return game.apply(Say(move.text), seat)
    if doubts.bare:
        game = _with_suit_told(game, move, seat, doubts)
    rules, view = game.rules, game.view(seat)
    if held := cards_meant(move, view.cards):
        check_strength(move, held, rules)
        return game.apply(held[0], seat)
    card = read_action(move.text.partition(EITHER)[0], (), rules.pack)
    assert isinstance(card, Card)
    has_suit = move.text == str(card)
    if has_suit:
        check_free(card, (), rules)
    elif not cards_meant(move, rules.deck):
        raise no_suit_left(card.rank, rules)
    if None in view.dealt.cards[seat]:
        if not has_suit:
            dealt = [card for cards in game.deals[game.hand_number] for card in cards]
            free = cards_meant(move, (card for card in rules.deck if card not in dealt))
            check_strength(move, free, rules)
            if not free:
                raise no_suit_left(card.rank, rules)
            card = free[0]
            doubts.bare.add((game.hand_number, card))
            if free[1:]:
                doubts.guessed.add(game.hand_number)
        game = with_card_shown(game, game.hand_number, seat, card)
    return game.apply(card, seat)


def _with_suit_told(game: GameState, move: Term, seat: Seat, doubts: Doubts) -> GameState:
    """A bare Q was given some suit. When a Q♥ is played, the suits that we chose make way."""
    rules, number, view = game.rules, game.hand_number, game.view(seat)
    told = next((card for card in rules.deck if str(card) == move.text), None)
    if told is None:
        return game
    dealt = [card for cards in game.deals[number] for card in cards]
    was_bare = (number, told) in doubts.bare
    doubts.bare.discard((number, told))
    if told in view.cards or (told in dealt and not was_bare):
        return game
    spare = [card for card in view.cards if (number, card) in doubts.bare]
    if was_bare and None in view.dealt.cards[seat]:
        spare += [card for card in rules.deck if card not in dealt]
    alike = (card for card in spare if card.rank == told.rank)
    ours = next((card for card in alike if rules.strength(card) == rules.strength(told)), None)
    if ours is None:
        return game
    doubts.bare.discard((number, ours))
    if was_bare:
        doubts.bare.add((number, ours))
    return _with_cards_swapped(game, ours, told)


def _with_cards_swapped(game: GameState, unplayed: Card, another: Card) -> GameState:
    """In the hand that is being played."""
    swap: dict[Card | None, Card] = {unplayed: another, another: unplayed}
    deals, history, number = list(game.opening.deals), list(game.history), game.hand_number
    deals[number] = tuple(tuple(swap.get(card, card) for card in cards) for cards in deals[number])
    if any(move.action == another for move in game.view(0).hand.moves):
        place = max(at for at, (_, what) in enumerate(history) if what == another)
        history[place] = history[place][0], unplayed
    return game.replayed(history, deals)


def with_card_shown(game: GameState, number: int, seat: Seat, card: Card) -> GameState:
    """The same game, with the seat's first unshown card in that hand turned into `card`."""
    deals = list(game.opening.deals)
    hands = [list(cards) for cards in deals[number]]
    hands[seat][hands[seat].index(None)] = card
    deals[number] = tuple(map(tuple, hands))
    return game.replayed(game.history, deals)


def say_whose(error: TrucError, game: GameState, move: Term, seat: Seat, seating: Seating) -> None:
    """The rules speak to a player at the table. A record's writer needs to hear who, and when."""
    view, turn = game.view(seat), game.turn
    problem = TrucError(error.cause, **error.facts).worded(error.wording)
    error.facts["text"] = move.typed
    if turn is None or error.cause == "which_card":
        return
    others = (each for each in range(game.rules.seats) if each != seat)
    holder = next((each for each in others if cards_meant(move, game.view(each).cards)), None)
    if move.kind is Kind.SIGNAL:
        wording = "signal_refused"
    elif seat != turn:
        wording = "out_of_turn" if move.kind is Kind.CARD else "said_out_of_turn"
    elif error.cause not in (Clause.OWN_CARDS, "repeated_card"):
        wording = "move_refused"
    elif holder is not None:
        begun = any(not isinstance(what, Sign) for _, what in game.history)
        wording = "others_card" if begun else "others_lead"
    else:
        wording = "nobodys_card"
    unshown = [None] * game.deals[game.hand_number][seat].count(None)
    error.wording = wording
    error.facts |= {
        "rules": game.rules,
        "seat": seat,
        "player": seating.called(seat),
        "other": seating.called(turn if seat != turn or holder is None else holder),
        "trick": len(view.hand.winners) + 1,
        "cards": Shorthand([*view.cards, *unshown]),
        "problem": problem,
    }
