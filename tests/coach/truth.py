"""What each of the coach's sentences claims, checked with the engine and nothing of the coach's.

A claim about the opponent's likely cards is checked where they follow from a character's own
probabilities. Against best play, only that the cards leave the matter open can be.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from truc_widget.engine import Card, Hand, Say, View
from truc_widget.engine.events import Acted
from truc_widget.engine.lazy import lazy
from truc_widget.engine.view import score_after

WON, TIED, LOST = 1, 0, -1  # A trick, or the hand, of which a tied one is void.


def rests(held):
    return [(card, held[:at] + held[at + 1 :]) for at, card in enumerate(held)]


@cache
def plain(rules):
    """A card of each strength. In the searches below a card is its strength."""
    return {rules.strength(card): card for card in rules.deck}


def cards_only(view):
    """The hand with no calls and no suits, so that the caches below serve many positions."""
    hand = Hand(view.rules, view.ma, view.ma)
    for seat, card in (play for trick in view.tricks for play in trick.plays):
        hand = after(hand, seat, view.rules.strength(card))
    return hand


@cache
def after(hand, seat, card):
    return hand.after(seat, plain(hand.rules)[card])._replace(events=())


def result(hand, seat):
    winner = hand.outcome.winner
    return TIED if winner is None else WON if winner == seat else LOST


@cache
def face_up(hand, seat, mine, theirs):
    """How the hand ends if both see all the cards."""
    if hand.outcome:
        return result(hand, seat)
    if hand.due == seat:
        return max(face_up(after(hand, seat, c), seat, r, theirs) for c, r in rests(mine))
    return min(face_up(after(hand, 1 - seat, c), seat, mine, r) for c, r in rests(theirs))


@cache
def ends(hand, seat, mine, unseen, want, goal):
    """Card by card, blind to theirs: with `all` the goal is sure, and with `any` it is possible."""
    if hand.outcome:
        return result(hand, seat) >= goal
    if hand.due == seat:
        moves = rests(mine)
        return any(ends(after(hand, seat, c), seat, r, unseen, want, goal) for c, r in moves)
    # Their strongest cards are the hardest to beat, and their weakest the easiest.
    moves = sorted(dict(rests(unseen)).items(), reverse=want is all)
    return want(ends(after(hand, 1 - seat, c), seat, mine, r, want, goal) for c, r in moves)


@cache
def after_tricks(rules, ma, seat, results):
    """The hand once the tricks have gone like this for the seat, or as soon as it ends."""
    hand = Hand(rules, ma, ma)
    for trick in results:
        for _ in range(0 if hand.outcome else 2):
            hand = after(hand, hand.due, 1 + trick * (hand.due == seat))
    return hand


class Position:
    def __init__(self, view, opponent=None):
        self.view, self.opponent, self.seat, self.rules = view, opponent, view.seat, view.rules
        self.strength = view.rules.strength
        self.hand, self.mine = cards_only(view), self.strengths(view.cards)
        seen = {*view.cards, *(card for trick in view.tricks for _, card in trick.plays)}
        self.unseen = [card for card in view.rules.deck if card not in seen]
        self.to_go = [view.rules.target - view.score[side] for side in (self.seat, 1 - self.seat)]
        self.winners = view.hand.winners

    def strengths(self, cards):
        return tuple(sorted(map(self.strength, cards)))

    def _ends(self, card, want, goal):
        hand, mine = self.hand, self.mine
        if card:
            card = self.strength(card)
            hand, mine = after(hand, self.seat, card), dict(rests(mine))[card]
        left = Counter(self.strengths(self.unseen))
        count = self.view.hand.cards_left(1 - self.seat)
        unseen = tuple(sorted(r for r, n in left.items() for _ in range(min(n, count))))
        return ends(hand, self.seat, mine, unseen, want, goal)

    def sure(self, card=None):
        return self._ends(card, all, WON)

    def safe(self, card=None):
        return self._ends(card, all, TIED)

    def alive(self, card=None):
        return self._ends(card, any, WON)

    def savable(self, card=None):
        return self._ends(card, any, TIED)

    @property
    def open(self):
        return self.savable() and not self.safe()

    def throws_away(self, move):
        if isinstance(move, Card):
            return self.savable() and not self.savable(move)
        if self.view.open_call:
            return move in (Say.FOLD, Say.CONCEDE) and self.safe()
        return move is Say.CONCEDE and self.savable()

    def _after_tricks(self, *results):
        so_far = [TIED if w is None else WON if w == self.seat else LOST for w in self.winners]
        return after_tricks(self.rules, self.view.ma, self.seat, (*so_far, *results))

    def gives(self, *results):
        """How the hand ends if its next tricks go like this, or None if it goes on."""
        hand = self._after_tricks(*results)
        return result(hand, self.seat) if hand.outcome else None

    def leads_after(self, trick):
        return self._after_tricks(trick).due == self.seat

    def score_if(self, side, *, refused=False):
        """The seat's score and the other's, once a side takes the hand for the price at issue."""
        stake, asked = self.prices
        hand = Hand(self.rules, 0, 0).after(1 - side, Say.CONCEDE)
        ended = replace(hand.outcome, points=stake if refused else asked)
        score = score_after(self.view.score, hand._replace(outcome=ended))
        return score[self.seat], score[1 - self.seat]

    @property
    def prices(self):
        view = self.view
        return self.rules.price(self.call) if self.call else (view.stake, view.hand.next_stake)

    def margin(self, card):
        """Above 0 if it beats the lead."""
        return self.strength(card) - self.strength(self.view.hand.lead)

    def trick(self, card):
        return (self.margin(card) > 0) - (self.margin(card) < 0)

    def ends_hand(self, card):
        hand = self.view.hand.after(self.seat, card)
        return result(hand, self.seat) if hand.outcome else None

    def beaten(self, card):
        return sum(self.strength(unseen) > self.strength(card) for unseen in self.unseen)

    def best_beside(self, card):
        return max((held for held in self.view.cards if held != card), key=self.strength)

    @lazy
    def belief(self):
        """By their strengths: the chance of the deal, times the chance that they played it so."""
        left, weights = Counter(self.strengths(self.unseen)), {}
        for held in combinations_with_replacement(
            sorted(left), self.view.hand.cards_left(1 - self.seat)
        ):
            if ways := prod(comb(left[rank], held.count(rank)) for rank in set(held)):
                weights[held] = ways * self._likelihood(held)[0]
        total = sum(weights.values())
        return {held: weight / total for held, weight in weights.items() if weight}

    def _move(self, action):
        return self.strength(action) if isinstance(action, Card) else action

    def _likelihood(self, held):
        """How likely the opponent's moves were with these strengths left, and their view now."""
        them, cards = 1 - self.seat, []
        for rank in held:
            free = (card for card in self.unseen if card not in cards)
            cards.append(next(card for card in free if self.strength(card) == rank))
        cards, dealt = (*self.view.hand.played(them), *cards), replace(self.view.dealt, cards=())
        view, chance = (
            View(them, cards, Hand.dealt(self.rules, dealt.ma, dealt.score), dealt, ()),
            1,
        )
        for event in (e for e in self.view.hand.events if isinstance(e, Acted)):
            if event.seat == them:
                move = self._move(event.action)
                chance *= sum(p for a, p in self.opponent(view).items() if self._move(a) == move)
                if isinstance(event.action, Card):  # Any of its rank would have looked the same.
                    chance /= sum(self.strength(card) == move for card in view.cards)
            view = view.after(event.seat, event.action)
        return chance, view

    def _results(self, weights):
        shares = Counter()
        for held, weight in weights.items():
            shares[face_up(self.hand, self.seat, self.mine, held)] += weight
        return shares

    @lazy
    def results(self):
        """The share of their likely hands against which the hand ends each way."""
        return self._results(self.belief)

    def wins(self, low, high):
        if not self.opponent:
            return self.open and (self.alive() or not low)
        return low - 0.01 <= self.results[WON] <= high + 0.01

    def loses(self, low, high=1):
        return low - 0.01 <= self.results[LOST] <= high + 0.01 if self.opponent else self.open

    def void_is_likelier(self):
        return self.results[TIED] > self.results[WON] - 0.01 if self.opponent else self.open

    def _folding(self, held, call):
        return self.opponent(self._likelihood(held)[1].after(self.seat, call)).get(Say.FOLD, 0)

    def folds(self, call, low, high):
        if not self.opponent:
            return True
        answers = (p * self._folding(held, call) for held, p in self.belief.items())
        return low - 0.01 <= sum(answers) <= high + 0.01

    def loses_if_accepted(self, call, low):
        if not self.opponent:
            return self.open
        stay = self._results({h: p * (1 - self._folding(h, call)) for h, p in self.belief.items()})
        return stay[LOST] >= (low - 0.01) * stay.total()

    def usually(self, fits):
        if not self.opponent:
            return 0 < sum(fits(self.strength(card)) for card in self.unseen) < len(self.unseen)
        return sum(p for held, p in self.belief.items() if fits(max(held))) >= 0.66


def _names_hold(p, move, f):
    """Whatever a sentence names is what it says it is."""
    view, kept, strength = p.view, getattr(f.get("kept"), "card", f.get("kept")), p.strength
    better = f.get("better")
    return (
        f.get("lead", view.hand.lead) == view.hand.lead
        and (kept is None or strength(kept) == strength(p.best_beside(move)))
        and (better is None or (better in view.cards and strength(better) != strength(move)))
        and (f.get("stake", p.prices[0]), f.get("asked", p.prices[1])) == p.prices
    )


def holds(p, move, reason, *, fine, call):
    """`call` is the one that the sentence is about, if any."""
    p.call, f = call, reason.facts
    if not _names_hold(p, move, f):
        return False
    view, better, first, strength = p.view, f.get("better"), not p.winners, p.strength
    top = max(map(strength, view.cards), default=0)
    leads, won_first, tied = view.hand.lead is None, p.winners == (p.seat,), p.winners == (None,)

    def alike(test):
        return [strength(card) for card in view.cards if test(p.margin(card))]

    def later():
        return bool(view.cards) and view.hand.next_call in view.legal_actions

    def goes_on(card):
        return p.ends_hand(card) is None

    def harder_to_beat():
        return leads and p.beaten(better) < p.beaten(move)

    def ties_go_to_the_first():
        return first and p.gives(WON, TIED) == p.gives(WON, LOST, TIED) == WON

    def next_trick_decides(*results):
        return (p.gives(*results, WON), p.gives(*results, LOST)) == (WON, LOST)

    def a_win_makes_safe():
        return tied and p.gives(WON, LOST) == TIED

    def aims_at_trick_and_tie(card):
        return len(p.winners) == 1 and p.gives(p.trick(card), WON) == TIED

    def wiped(side, **how):
        """What the side that loses the hand loses besides."""
        loser = int(side == p.seat)
        return view.score[1 - side] - p.score_if(side, **how)[loser]

    called = view.open_call is not Say.LAST_POINT

    claims = {
        "lost_anyway concede_lost lost_fold lost_accept": lambda: not p.savable(),
        "concede": p.alive,
        "concede_void": lambda: p.savable() and not p.alive(),
        "concede_bluff": lambda: not p.savable() and view.hand.may_raise(p.seat),
        "clinch": lambda: p.margin(move) > 0 and p.ends_hand(move) == WON,
        "tie_is_enough": lambda: p.margin(move) == 0 and p.ends_hand(move) == WON,
        "last_card": lambda: view.cards == (move,) and len(view.legal_actions) > 2,
        "only_move": lambda: set(view.legal_actions) == {move, Say.CONCEDE},
        "voids": lambda: p.ends_hand(move) == TIED,
        "makes_sure": lambda: p.sure(move),
        "makes_safe": lambda: p.safe(move) and not p.sure(move),
        "trick_and_tie": lambda: aims_at_trick_and_tie(move) and p.savable(move),
        "plays_for_void": lambda: p.savable(move) and not p.alive(move),
        "as_good close_accept close_fold": lambda: fine,
        "call_as_good": lambda: True,
        "best_after_tie": lambda: leads and tied and strength(move) == top and next_trick_decides(),
        "lead_to_be_safe": lambda: leads and a_win_makes_safe() and strength(move) == top,
        "ahead_high": lambda: (
            leads and won_first and strength(move) == top and p.gives(TIED) == WON
        ),
        "lead_for_second": lambda: leads and won_first and strength(move) == top,
        "ahead_low": lambda: (
            leads and won_first and strength(move) < top and p.gives(LOST, TIED) == WON
        ),
        "save_for_last": lambda: leads and won_first and strength(move) < top,
        "lead_high": lambda: leads and ties_go_to_the_first() and strength(move) == top,
        "lead_to_get_ahead": lambda: leads and first and strength(move) == top,
        "lead_lower": lambda: leads and strength(move) < top,
        "tie": lambda: p.margin(move) == 0 and next_trick_decides(TIED),
        "tie_and_lead": lambda: (
            p.margin(move) == 0 and next_trick_decides(TIED) and p.leads_after(TIED)
        ),
        "tie_and_wait": lambda: p.margin(move) == 0 and (first or tied) and goes_on(move),
        "wins_dearly": lambda: fine and strength(move) > min(alike(lambda m: m > 0)),
        "win_cheaply": lambda: top > strength(move) == min(alike(lambda m: m > 0)),
        "must_win": lambda: p.margin(move) > 0 and len(view.cards) == 2 and p.alive(move),
        "take_first": lambda: p.margin(move) > 0 and ties_go_to_the_first(),
        "get_ahead": lambda: p.margin(move) > 0 and first,
        "loses_dearly": lambda: (
            fine and p.margin(move) < 0 < strength(move) - min(alike(lambda m: m < 0))
        ),
        "throw_low": lambda: (
            not alike(lambda m: m > 0) and strength(move) == min(alike(lambda m: True))
        ),
        "ducks": lambda: (
            first and alike(lambda m: m >= 0) and strength(move) == min(alike(lambda m: m < 0))
        ),
        "passes_clinch": lambda: p.ends_hand(better) == WON != p.ends_hand(move),
        "loses_hand": lambda: p.ends_hand(move) == LOST and p.savable(better),
        "ends_bluff": lambda: (
            p.ends_hand(move) == LOST
            and p.ends_hand(better) is None
            and not p.savable(better)
            and view.hand.may_raise(p.seat)
        ),
        "not_sure": lambda: p.sure(better) and not p.sure(move),
        "no_way_left": lambda: p.alive(better) and not p.alive(move),
        "not_safe": lambda: p.safe(better) and not p.safe(move),
        "no_void_left": lambda: p.savable(better) and not (p.alive(better) or p.savable(move)),
        "should_void": lambda: aims_at_trick_and_tie(better) and p.savable(better),
        "works_better": lambda: not fine and len(view.cards) == 2 and goes_on(better),
        "betting_only": lambda: p.sure(move) or not p.savable(better),
        "shows_too_much": lambda: leads and strength(move) > strength(better),
        "held_back": lambda: (
            leads and tied and strength(move) < strength(better) and next_trick_decides()
        ),
        "too_low_to_be_safe": lambda: harder_to_beat() and a_win_makes_safe(),
        "second_too_low": lambda: harder_to_beat() and won_first and p.gives(TIED) == WON,
        "too_low_for_second": lambda: harder_to_beat() and won_first,
        "first_too_low": lambda: harder_to_beat() and ties_go_to_the_first(),
        "too_low_to_get_ahead": lambda: harder_to_beat() and first,
        "overpays": lambda: p.margin(move) > p.margin(better) > 0 and goes_on(move),
        "wastes": lambda: 0 > p.margin(move) > p.margin(better) and goes_on(move),
        "same_trick": lambda: (
            p.margin(move) * p.margin(better) > 0 and strength(move) < strength(better)
        ),
        "gives_first": lambda: first and p.margin(move) < 0 <= p.margin(better),
        "only_ties": lambda: ties_go_to_the_first() and p.margin(move) == 0 < p.margin(better),
        "ties_instead_of_ahead": lambda: first and p.margin(move) == 0 < p.margin(better),
        "should_tie": lambda: (
            first and p.margin(move) > 0 == p.margin(better) and next_trick_decides(TIED)
        ),
        "should_tie_and_wait": lambda: first and p.margin(move) > 0 == p.margin(better),
        "should_duck": lambda: first and p.margin(move) >= 0 > p.margin(better),
        "holds_top": lambda: (
            not p.beaten(f["card"]) and p.usually(lambda s: s == strength(f["card"]))
        ),
        "holds_at_least": lambda: p.usually(lambda s: s >= strength(f["card"])),
        "holds_at_most": lambda: p.usually(lambda s: s <= strength(f["card"])),
        "needless_but_free": lambda: fine and p.to_go[0] <= f["stake"],
        "needless": lambda: p.to_go[0] <= f["stake"],
        "call_sure sure_accept sure_fold": p.sure,
        "call_safe safe_accept safe_fold": lambda: p.safe() and not p.sure(),
        "seen_is_game": lambda: (
            min(p.score_if(p.seat)[0], p.score_if(1 - p.seat)[1]) >= p.rules.target
        ),
        "win_is_game": lambda: p.score_if(p.seat)[0] >= p.rules.target,
        "win_wipes": lambda: wiped(p.seat) == f["loose"] > 0,
        "loss_wipes": lambda: wiped(1 - p.seat) == f["loose"] > 0,
        "refusal_wipes even_refusal_wipes": lambda: (
            wiped(1 - p.seat, refused=True) == f["loose"] > 0
        ),
        "call_free free_but_soon concede_game game_accept game_fold": lambda: (
            p.to_go[1] <= view.stake
        ),
        "call_last_hope": lambda: p.to_go[1] <= view.stake and not p.savable(),
        "game_at_stake": lambda: p.to_go[1] <= view.hand.next_stake,
        "call_pure_bluff": lambda: not p.alive() and p.folds(call, 0.15, 1),
        "call_bluff": lambda: p.loses(0.6) and p.folds(call, 0.15, 1),
        "call_close": lambda: p.wins(0, 0.6) and p.loses(0, 0.6) and p.folds(call, 0.15, 1),
        "too_close": lambda: p.wins(0, 0.6) and p.loses(0, 0.6),
        "call_value": lambda: p.wins(0.6, 1),
        "ahead_accept ahead_fold": lambda: called and p.wins(0.6, 1),
        "unasked_ahead_accept unasked_ahead_fold": lambda: not called and p.wins(0.6, 1),
        "too_dear_accept too_dear_fold": lambda: (
            p.wins(0.6, 1) and p.to_go[0] < p.to_go[1] and f["asked"] >= p.rules.target
        ),
        "void_accept void_fold": p.void_is_likelier,
        "call_too_soon": lambda: p.safe() or p.wins(0.6, 1),
        "bluff_never_folds": lambda: p.loses(0.6) and p.folds(call, 0, 0),
        "bluff_seldom_folds": lambda: p.loses(0.6),
        "pure_bluff_never_folds": lambda: not p.alive() and p.folds(call, 0, 0),
        "pure_bluff_seldom_folds": lambda: not p.alive(),
        "only_better_stay": lambda: p.loses_if_accepted(call, 0.66) and p.folds(call, 0.15, 1),
        "not_worth_it": lambda: p.loses_if_accepted(call, 0.1) and p.folds(call, 0.15, 1),
        "sure_scares": lambda: p.safe() and p.folds(call, 0.15, 1),
        "value_scares": lambda: p.wins(0.6, 1) and p.folds(call, 0.15, 1),
        "missed": lambda: not fine and f["call"] in view.legal_actions,
        "poor_fold poor_accept": lambda: called and p.wins(0, 0.67),
        "unasked_poor_fold unasked_poor_accept": lambda: not called and p.wins(0, 0.67),
        "hard_fold hard_accept enough_accept enough_fold": lambda: p.open,
        "too_risky_fold too_risky_accept": lambda: p.open,
        "worth_risk_accept worth_risk_fold": lambda: bool(view.cards) and not p.sure(),
        "unseen_accept unseen_fold": lambda: bool(view.cards) and not p.sure(),
        "later_accept later_fold": later,
    }
    [claim] = [claim for keys, claim in claims.items() if reason.key in keys.split()]
    return bool(claim())
