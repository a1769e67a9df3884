"""What each of the coach's sentences claims, checked with the engine and nothing of the coach's.

A claim about the opponent's likely cards is checked where they follow from a character's own
probabilities. Against best play, only that the cards leave the matter open can be.
"""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from truc_widget.engine import CATALAN, Card, Hand, Say, View
from truc_widget.engine.events import Acted, Dealt
from truc_widget.engine.lazy import lazy

strength = CATALAN.strength
PLAIN = {rank: Card(rank, "o") for rank in CATALAN.ranks}


def ranks(cards):
    return tuple(sorted(card.rank for card in cards))


def rests(held):
    return [(rank, held[:at] + held[at + 1 :]) for at, rank in enumerate(held)]


def cards_only(view):
    """The hand with no calls and no suits, so that the caches below serve many positions."""
    hand = Hand(CATALAN, view.ma, view.ma)
    for seat, card in (play for trick in view.tricks for play in trick.plays):
        hand = after(hand, seat, card.rank)
    return hand


def after(hand, seat, rank):
    return hand.after(seat, PLAIN[rank])._replace(events=())


@cache
def can_win(hand, seat, mine, theirs, against):
    """`against` is `all` for their best play, and `any` for their worst."""
    if hand.outcome:
        return hand.outcome.winner == seat
    if hand.due == seat:
        return any(can_win(after(hand, seat, c), seat, r, theirs, against) for c, r in rests(mine))
    moves = rests(theirs)
    return against(can_win(after(hand, 1 - seat, c), seat, mine, r, against) for c, r in moves)


@cache
def ends(hand, seat, mine, unseen, want):
    """Card by card, blind to theirs: with `all`, a sure win, and with `any`, a possible one."""
    if hand.outcome:
        return hand.outcome.winner == seat
    if hand.due == seat:
        return any(ends(after(hand, seat, c), seat, r, unseen, want) for c, r in rests(mine))
    # Their strongest cards are the hardest to beat, and their weakest the easiest.
    place = sorted(dict(rests(unseen)).items(), key=lambda item: strength(PLAIN[item[0]]))
    place = place[::-1] if want is all else place
    return want(ends(after(hand, 1 - seat, c), seat, mine, r, want) for c, r in place)


class Position:
    def __init__(self, view, opponent=None):
        self.view, self.opponent, self.seat = view, opponent, view.seat
        self.hand, self.mine = cards_only(view), ranks(view.cards)
        seen = {*view.cards, *(card for trick in view.tricks for _, card in trick.plays)}
        self.unseen = [card for card in CATALAN.deck if card not in seen]
        self.to_go = [CATALAN.target - view.score[side] for side in (self.seat, 1 - self.seat)]
        self.winners = view.hand.winners

    def _ends(self, card, want):
        hand, mine = self.hand, self.mine
        if card:
            hand, mine = after(hand, self.seat, card.rank), dict(rests(mine))[card.rank]
        left = Counter(ranks(self.unseen))
        count = self.view.hand.cards_left(1 - self.seat)
        unseen = tuple(sorted(r for r, n in left.items() for _ in range(min(n, count))))
        return ends(hand, self.seat, mine, unseen, want)

    def sure(self, card=None):
        return self._ends(card, all)

    def alive(self, card=None):
        return self._ends(card, any)

    @property
    def open(self):
        return self.alive() and not self.sure()

    def throws_away(self, move):
        if isinstance(move, Card):
            return self.alive() and not self.alive(move)
        if self.view.open_call:
            return move in (Say.FOLD, Say.CONCEDE) and self.sure()
        return move is Say.CONCEDE and self.alive()

    def margin(self, card):
        """Above 0 if it beats the lead."""
        return strength(card) - strength(self.view.hand.lead)

    def ends_hand_for(self, card):
        outcome = self.view.hand.after(self.seat, card).outcome
        return outcome and ("me" if outcome.winner == self.seat else "them")

    def beaten(self, card):
        return sum(strength(unseen) > strength(card) for unseen in self.unseen)

    def best_beside(self, card):
        return max((held for held in self.view.cards if held != card), key=strength)

    @lazy
    def belief(self):
        """By their ranks: the chance of the deal, times the chance that they played it so."""
        left, weights = Counter(ranks(self.unseen)), {}
        for held in combinations_with_replacement(
            sorted(left), self.view.hand.cards_left(1 - self.seat)
        ):
            if ways := prod(comb(left[rank], held.count(rank)) for rank in set(held)):
                weights[held] = ways * self._likelihood(held)[0]
        total = sum(weights.values())
        return {held: weight / total for held, weight in weights.items() if weight}

    def _likelihood(self, held):
        """How likely the opponent's moves were with these ranks left, and their view now."""
        them, free, cards = 1 - self.seat, list(self.unseen), []
        for rank in held:
            cards.append(next(card for card in free if card.rank == rank and card not in cards))
        cards = (*self.view.hand.played(them), *cards)
        dealt = Dealt(None, 0, self.view.ma, self.view.dealt.score, (), CATALAN.target)
        view, chance = View(them, cards, Hand(CATALAN, self.view.ma, self.view.ma), dealt, ()), 1
        for event in (e for e in self.view.hand.events if isinstance(e, Acted)):
            if event.seat == them:
                move = getattr(event.action, "rank", event.action)
                mix = self.opponent(view).items()
                chance *= sum(p for a, p in mix if getattr(a, "rank", a) == move)
                if isinstance(event.action, Card):  # Any of its rank would have looked the same.
                    chance /= sum(card.rank == move for card in view.cards)
            view = view.after(event.seat, event.action)
        return chance, view

    def wins(self, low, high):
        """Whether the share of their likely hands that these cards beat is in a range."""
        if not self.opponent:
            return self.open
        beats = (
            p for h, p in self.belief.items() if can_win(self.hand, self.seat, self.mine, h, all)
        )
        return low - 0.01 <= sum(beats) <= high + 0.01

    def folds(self, call, low, high):
        if not self.opponent:
            return True
        answers = (
            p * self.opponent(self._likelihood(held)[1].after(self.seat, call)).get(Say.FOLD, 0)
            for held, p in self.belief.items()
        )
        return low - 0.01 <= sum(answers) <= high + 0.01

    def usually(self, fits):
        if not self.opponent:
            return 0 < sum(fits(strength(card)) for card in self.unseen) < len(self.unseen)
        best = ((max(strength(PLAIN[r]) for r in held), p) for held, p in self.belief.items())
        return sum(p for top, p in best if fits(top)) >= 0.66


def _names_hold(p, move, f):
    """Whatever a sentence names is what it says it is."""
    view, kept = p.view, getattr(f.get("kept"), "card", f.get("kept"))
    prices = CATALAN.price(p.call) if p.call else (view.stake, view.hand.next_stake)
    return (
        f.get("lead", view.hand.lead) == view.hand.lead
        and (kept is None or kept.rank == p.best_beside(move).rank)
        and ("better" not in f or (f["better"] in view.cards and f["better"].rank != move.rank))
        and (f.get("stake", prices[0]), f.get("asked", prices[1])) == prices
    )


def holds(p, move, reason, *, fine, call):
    """`call` is the one that the sentence is about, if any."""
    p.call, f = call, reason.facts
    if not _names_hold(p, move, f):
        return False
    view, better, first = p.view, f.get("better"), not p.winners
    top = max(map(strength, view.cards), default=0)
    leads, won_first, tied = view.hand.lead is None, p.winners == (p.seat,), p.winners == (None,)

    def alike(test):
        return [strength(card) for card in view.cards if test(p.margin(card))]

    def later():
        return bool(view.cards) and Say("retruc") in view.legal_actions

    claims = {
        "lost_anyway concede_lost lost_fold lost_accept": lambda: not p.alive(),
        "concede": p.alive,
        "concede_bluff": lambda: not p.alive() and view.hand.may_raise(p.seat),
        "clinch": lambda: p.margin(move) > 0 and p.ends_hand_for(move) == "me",
        "tie_is_enough": lambda: p.margin(move) == 0 and p.ends_hand_for(move) == "me",
        "last_card": lambda: view.cards == (move,) and len(view.legal_actions) > 2,
        "only_move": lambda: set(view.legal_actions) == {move, Say.CONCEDE},
        "makes_sure": lambda: p.sure(move),
        "as_good close_accept close_fold": lambda: fine,
        "call_as_good": lambda: True,
        "best_after_tie": lambda: leads and tied and strength(move) == top,
        "ahead_high": lambda: leads and won_first and strength(move) == top,
        "ahead_low": lambda: leads and won_first and strength(move) < top,
        "lead_high": lambda: leads and first and strength(move) == top,
        "lead_lower": lambda: leads and strength(move) < top,
        "tie": lambda: p.margin(move) == 0 and not p.ends_hand_for(move),
        "wins_dearly": lambda: fine and strength(move) > min(alike(lambda m: m > 0)),
        "win_cheaply": lambda: top > strength(move) == min(alike(lambda m: m > 0)),
        "must_win": lambda: p.margin(move) > 0 and len(view.cards) == 2 and p.alive(move),
        "take_first": lambda: p.margin(move) > 0 and first,
        "loses_dearly": lambda: (
            fine and p.margin(move) < 0 < strength(move) - min(alike(lambda m: m < 0))
        ),
        "throw_low": lambda: (
            not alike(lambda m: m > 0) and strength(move) == min(alike(lambda m: True))
        ),
        "ducks": lambda: (
            first and alike(lambda m: m >= 0) and strength(move) == min(alike(lambda m: m < 0))
        ),
        "passes_clinch": lambda: p.ends_hand_for(better) == "me" != p.ends_hand_for(move),
        "loses_hand": lambda: p.ends_hand_for(move) == "them" and p.alive(better),
        "ends_bluff": lambda: (
            p.ends_hand_for(move) == "them"
            and not (p.ends_hand_for(better) or p.alive(better))
            and view.hand.may_raise(p.seat)
        ),
        "not_sure": lambda: p.sure(better) and not p.sure(move),
        "no_way_left": lambda: p.alive(better) and not p.alive(move),
        "betting_only": lambda: p.sure(move) or not p.alive(better),
        "shows_too_much": lambda: leads and strength(move) > strength(better),
        "held_back": lambda: leads and tied and strength(move) < strength(better),
        "second_too_low": lambda: leads and won_first and p.beaten(better) < p.beaten(move),
        "first_too_low": lambda: leads and first and p.beaten(better) < p.beaten(move),
        "overpays": lambda: p.margin(move) > p.margin(better) > 0 and not p.ends_hand_for(move),
        "wastes": lambda: 0 > p.margin(move) > p.margin(better) and not p.ends_hand_for(move),
        "same_trick": lambda: (
            p.margin(move) * p.margin(better) > 0 and strength(move) < strength(better)
        ),
        "gives_first": lambda: first and p.margin(move) < 0 <= p.margin(better),
        "only_ties": lambda: first and p.margin(move) == 0 < p.margin(better),
        "should_tie": lambda: first and p.margin(move) > 0 == p.margin(better),
        "should_duck": lambda: first and p.margin(move) >= 0 > p.margin(better),
        "holds_top": lambda: (
            not p.beaten(f["card"]) and p.usually(lambda s: s == strength(f["card"]))
        ),
        "holds_at_least": lambda: p.usually(lambda s: s >= strength(f["card"])),
        "holds_at_most": lambda: p.usually(lambda s: s <= strength(f["card"])),
        "needless_but_free": lambda: fine and p.to_go[0] <= f["stake"],
        "needless": lambda: p.to_go[0] <= f["stake"],
        "call_sure sure_accept sure_fold": p.sure,
        "call_free free_but_soon concede_game game_accept game_fold": lambda: (
            p.to_go[1] <= view.stake
        ),
        "call_last_hope": lambda: p.to_go[1] <= view.stake and not p.alive(),
        "game_at_stake": lambda: p.to_go[1] <= view.hand.next_stake,
        "call_pure_bluff": lambda: not p.alive() and p.folds(call, 0.15, 1),
        "call_bluff": lambda: p.wins(0, 0.4) and p.folds(call, 0.15, 1),
        "call_close": lambda: p.wins(0.4, 0.6) and p.folds(call, 0.15, 1),
        "too_close": lambda: p.wins(0.4, 0.6),
        "call_value ahead_accept ahead_fold": lambda: p.wins(0.6, 1),
        "call_too_soon": lambda: p.sure() or p.wins(0.6, 1),
        "bluff_never_folds": lambda: p.wins(0, 0.4) and p.folds(call, 0, 0),
        "bluff_seldom_folds": lambda: p.wins(0, 0.4),
        "pure_bluff_never_folds": lambda: not p.alive() and p.folds(call, 0, 0),
        "pure_bluff_seldom_folds": lambda: not p.alive(),
        "only_better_stay": lambda: p.open and p.folds(call, 0.15, 1),
        "sure_scares": lambda: p.sure() and p.folds(call, 0.15, 1),
        "value_scares": lambda: p.wins(0.6, 1) and p.folds(call, 0.15, 1),
        "missed": lambda: not fine and f["call"] in view.legal_actions,
        "poor_fold poor_accept": lambda: p.wins(0, 0.67),
        "hard_fold hard_accept enough_accept enough_fold": lambda: p.open,
        "unseen_accept unseen_fold": lambda: bool(view.cards) and not p.sure(),
        "later_accept later_fold": later,
    }
    [claim] = [claim for keys, claim in claims.items() if reason.key in keys.split()]
    return bool(claim())
