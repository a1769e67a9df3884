"""What the sentences of El Mestre's estimates claim, checked with the engine.

What is certain is checked by dealing the hidden cards every way. What is likely is checked
against the chances that he gives those deals, which `benchmarks` tests against real play.
"""

from collections import Counter
from functools import cache
from itertools import combinations

from tests.coach import truth
from tests.partners.deduced import deduction_holds, holdings
from truc_widget.engine import Card, Say
from truc_widget.engine.lazy import lazy
from truc_widget.engine.public import limits_on
from truc_widget.engine.rules.envit import Best
from truc_widget.engine.view import score_after
from truc_widget.players import PLAYERS


def playable(hand, held):
    return truth.rests(held)[-1:] if hand.forces_best_card else truth.rests(held)


@cache
def ends(hand, seat, mine, theirs, want):
    """As `truth.ends`, but against just these holdings."""
    if hand.outcome:
        return hand.outcome.winner == seat
    if hand.due == seat:
        moves = playable(hand, mine)
        return any(ends(truth.after(hand, seat, c), seat, rest, theirs, want) for c, rest in moves)
    left = {}
    for card, rest in (move for held in theirs for move in playable(hand, held)):
        left.setdefault(card, set()).add(rest)
    moves = sorted(left.items(), reverse=want is all)
    return want(
        ends(truth.after(hand, 1 - seat, c), seat, mine, frozenset(r), want) for c, r in moves
    )


class Position(truth.Position):
    def __init__(self, appraisal):
        super().__init__(appraisal.view, PLAYERS["master"])
        self.appraisal, self.belief = appraisal, appraisal.belief
        hand, them = self.view.hand, 1 - self.seat
        anything = combinations(self.unseen, hand.cards_left(them))
        self.possible = holdings(self.view, them) if limits_on(hand, them).any else [*anything]
        self.theirs = frozenset(map(self.strengths, self.possible))
        self.facing = self.view.hand.question if self.view.hand.envit.caller is not None else None

    def _ends(self, card, want, goal):
        hand, mine = self.hand, self.mine
        if card:
            card = self.strength(card)
            hand, mine = truth.after(hand, self.seat, card), dict(truth.rests(mine))[card]
        return ends(hand, self.seat, mine, self.theirs, want)

    def _folding(self, held, call):
        return self._folds(call)[held]

    @lazy
    def _folds(self):
        return cache(self.appraisal.folds)

    @lazy
    def counts(self):
        count, shown = self.rules.customs.envit.count, self.view.hand.played(1 - self.seat)
        return {count((*shown, *held)).value for held in self.possible}

    def beats(self, count):
        return (self.view.envit.value, self.seat == self.view.ma) > (count, False)

    def count_is(self, *results):
        """Whether the seat's count can end just these ways."""
        return set(map(self.beats, self.counts)) == set(results)

    def count_wins(self, low, high, weights=None):
        weights = Counter(weights or self.appraisal.counts)
        share = sum(p for count, p in weights.items() if self.beats(count)) / weights.total()
        return low - 0.01 <= share <= high + 0.01

    def staying(self, call):
        folds = self.appraisal.count_folds(call)
        return {count: p * (1 - folds[count]) for count, p in self.appraisal.counts.items()}

    def refusals(self, call):
        return 1 - sum(self.staying(call).values())

    def after(self, *says, won=False):
        """The seat's points to go and the other's, if the count and the tricks both go that way."""
        taker = self.seat if won else 1 - self.seat
        hand, best = self.view.hand, Best(taker, 0)
        for say in says:
            hand = hand.after(hand.turn, say, best)
        paid = hand.taken_by(taker, best)._replace(outcome=None)
        score = score_after(self.view.dealt.score, paid)
        return [self.rules.target - score[side] for side in (self.seat, 1 - self.seat)]

    def envit_prices(self, call):
        """What a no pays and what a yes is for, by playing both out."""
        says = (call,) if call else ()
        refused = self.after(*says, Say.FOLD)
        stake = sum(self.to_go) - sum(refused)
        return stake, self.to_go[0] - self.after(*says, Say.ACCEPT, won=True)[0]

    @property
    def settled(self):
        """Whether an envit that is owed ends the game, whoever can win it."""
        if not self.view.hand.envit.owed:
            return False
        return all(min(self.after(won=won)) <= 0 for won in set(map(self.beats, self.counts)))

    def throws_away(self, move):
        if self.settled:
            return False
        if self.facing:
            return move in (Say.FOLD, Say.CONCEDE) and self.count_is(True)
        if move is Say.CONCEDE and self.view.hand.may_open_envit(1 - self.seat):
            return self.sure()
        return super().throws_away(move)

    def knows_what_is_possible(self):
        has_envit = self.rules.customs.envit is not None
        counts_fit = not has_envit or self.appraisal.counts.keys() == self.counts
        return counts_fit and self.belief.keys() == self.theirs


def holds(p, move, reason, *, fine, call):
    """`call` is the one that the sentence is about, if any."""
    if reason.key in ("nothing_to_fear", "nothing_to_hope"):
        unsung = {*map(p.strengths, combinations(p.unseen, len(p.possible[0])))}
        want = all if reason.key == "nothing_to_fear" else any
        ways = p.theirs, frozenset(unsung)
        takes, took = (ends(p.hand, p.seat, p.mine, theirs, want) for theirs in ways)
        return takes == (want is all) != took
    if reason.topic == "deduced":
        return deduction_holds(p.view, reason)
    if reason.key == "taught":
        return move in p.appraisal.taught and reason.facts["instead"] == p.appraisal.best
    if reason.key == "in_doubt":
        mix, usual = PLAYERS["master"](p.view), reason.facts["instead"]
        return fine and sum(mix[a] for a in mix if p.appraisal.same_move(a, usual)) >= 0.8
    if reason.key == "holds_as_strong":
        reason = reason._replace(key="holds_at_least")
    if reason.key == "holds_top":  # It names a card, so no other may be as strong.
        card = reason.facts["card"]
        alone = not p.rules.suits_matter or isinstance(p.rules.rung(card), Card)
        return alone and p.usually(lambda strength: strength == p.strength(card))
    about_envit = p.facing and reason.key.startswith(("game_", "close_"))
    own = reason.key.startswith(("envit_", "concede_as_good", "never_refuses"))
    if about_envit or own or reason.topic == "estimate":
        return _envit_holds(p, move, reason, fine=fine, call=call)
    return truth.holds(p, move, reason, fine=fine, call=call if call in p.rules.calls else None)


def _envit_holds(p, move, reason, *, fine, call):
    view, f, grades = p.view, reason.facts, p.appraisal.grades
    hand, them = view.hand, 1 - p.seat
    call = call if call in p.rules.envit_calls else None
    says = (call, Say.ACCEPT) if call else (Say.ACCEPT,)
    if "value" in f and f["value"] != view.envit.value:
        return False
    if "value" in f and "asked" in f and (f["stake"], f["asked"]) != p.envit_prices(call):
        return False

    def conceding_costs():
        return hand.after(p.seat, Say.CONCEDE).outcome.points

    def asks(other_call):
        return p.envit_prices(other_call)[1]

    def is_game(*, won):
        return p.after(*says, won=won)[not won] <= 0

    def may_wait():
        quiet = p.appraisal.best if call else move
        return view.after(p.seat, quiet).hand.may_open_envit(them)

    good, poor = (lambda: p.count_wins(0.6, 1)), (lambda: p.count_wins(0, 0.4))
    scares, is_open = (lambda: p.refusals(call) >= 0.14), (lambda: p.count_is(True, False))
    claims = {
        "call_sure sure_accept sure_fold not_now": lambda: p.count_is(True),
        "lost_accept lost_fold poor_pure_bluff": lambda: p.count_is(False),
        "call_value ahead_accept ahead_fold": good,
        "not_worth": lambda: good() and not fine,
        "call_close": lambda: p.count_wins(0.4, 0.6) and scares(),
        "too_close": lambda: p.count_wins(0.4, 0.6),
        "call_bluff": lambda: poor() and scares(),
        "call_pure_bluff": lambda: p.count_is(False) and scares(),
        "poor_bluff poor_fold poor_accept": poor,
        "call_as_good": lambda: grades[call].fine,
        "close_accept close_fold": lambda: (
            abs(p.appraisal.cost(Say.ACCEPT) - p.appraisal.cost(Say.FOLD)) < 0.25 or fine
        ),
        "call_free game_accept game_fold": lambda: p.after(Say.FOLD)[1] <= 0,
        "cheaper_bet": lambda: is_game(won=True) and asks(call) < asks(None),
        "first": lambda: bool(hand.open_call) and not p.facing,
        "nothing_more": lambda: p.after(Say.ACCEPT)[1] <= 0,
        "for_game": lambda: is_game(won=True) and is_game(won=False),
        "wins_game": lambda: is_game(won=True),
        "loses_game": lambda: is_game(won=False),
        "counts_at_least": lambda: (
            sum(chance for n, chance in p.appraisal.counts.items() if n >= f["least"]) >= 0.66
        ),
        "only_better_stay": lambda: scares() and p.count_wins(0, 1 / 3, p.staying(call)),
        "wait": lambda: good() and may_wait(),
        "scares": lambda: good() and p.refusals(call) > p.refusals(f["rather"]),
        "too_timid": lambda: poor() and p.refusals(call) < p.refusals(f["rather"]),
        "too_big": lambda: asks(call) > asks(f["rather"]) and not p.count_is(True),
        "too_small": lambda: asks(call) < asks(f["rather"]) and good(),
        "other_call": lambda: grades[f["rather"]].fine and not fine,
        "no_dearer_accept no_dearer_fold": lambda: f["asked"] <= f["stake"],
        "enough_accept enough_fold": lambda: is_open() and p.count_wins(0, 0.6),
        "risky_accept risky_fold": is_open,
        "concede": lambda: not hand.after(p.seat, Say.FOLD).outcome,
        "concede_early": lambda: view.stake == f["stake"] < f["asked"] == conceding_costs(),
        "dodge": lambda: (
            p.count_wins(0, 0.6)
            and p.loses(0.6)
            and hand.may_open_envit(them)
            and conceding_costs() == f["stake"]
        ),
        "should_dodge": lambda: hand.may_open_envit(them) and conceding_costs() == f["stake"],
        "concede_as_good": lambda: fine and conceding_costs() == f["stake"],
        "decides": lambda: p.settled,
        "may_decide": lambda: any(min(p.after(won=won)) <= 0 for won in map(p.beats, p.counts)),
        "too": lambda: good() and grades[f["call"]].fine,
        "unused": lambda: (
            good() and not any(grades[c].fine for c in p.rules.envit_calls if c in grades)
        ),
        "never_refuses": lambda: f["who"].key == "pau",
    }
    key = reason.key.removeprefix("envit_")
    [claim] = [claim for keys, claim in claims.items() if key in keys.split()]
    return bool(claim())
