"""What each sentence of an estimated hint claims, checked with the engine alone."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations, product

from tests.partners.deduced import deduction_holds, fits
from truc_widget.engine import Card, Hand, Say
from truc_widget.engine.events import Called, EnvitCalled, LeftToPartner, Played, Signalled
from truc_widget.engine.lazy import lazy
from truc_widget.engine.public import limits_on, possible_holdings
from truc_widget.engine.rules.envit import Best
from truc_widget.engine.tricks import hand_winner, trick_result
from truc_widget.players.standing import standing

SAMPLES = 150
TOLERANCE = 0.2  # Four standard errors, for two samples of about this size.


@cache
def face_up(seats, ties, forced, ma, hands, leader, table, winners):
    """The side that takes the hand, trying every card. A card is its strength."""
    if len(table) == seats:
        winner, leader = trick_result(table, leader, seats, ties)
        table, winners = (), (*winners, None if winner is None else winner % 2)
        if taken := hand_winner(winners, ma, ties):
            return taken.winner
    seat = (leader + len(table)) % seats
    held = hands[seat]
    for at in range(len(held))[-1 if forced and winners == (None,) else 0 :]:
        rest = (*hands[:seat], held[:at] + held[at + 1 :], *hands[seat + 1 :])
        side = face_up(seats, ties, forced, ma, rest, leader, (*table, held[at]), winners)
        if side == seat % 2:
            break
    return side


def as_shown(shown, exact):
    return abs(shown - min(max(exact, 0.01), 0.99)) < 0.00501


def game_chance(rules, ours, theirs):
    """The bots' worth of a score, from the points to go."""
    if 0 in (ours, theirs):
        return ours == 0
    if len(rules.customs.calls) == 1:
        return standing(rules, (ours, theirs))
    spread, lead = 2 * rules.stakes[:2][-1] + 2 * bool(rules.customs.envit), theirs - ours
    return (1 + lead / (spread * (ours + theirs) + lead**2) ** 0.5) / 2


def as_good(finals, rivals):
    """Whether each way of ending is at least as good as the same way among the rivals."""
    return all(
        ours == 0 or rivals[way][1] == 0 or (ours <= rivals[way][0] and theirs >= rivals[way][1])
        for way, (ours, theirs) in finals.items()
    )


class Position:
    """`weigh` says whether to sample the chances afresh too, which is slow."""

    def __init__(self, view, weigh):
        self.view, self.rules, self.seat, self.weigh = view, view.rules, view.seat, weigh
        self.hand, self.strength = view.hand, view.rules.strength
        self.weighed, self.gap = False, 0
        self.mine = sorted(map(self.strength, view.cards))
        self.table = [self.strength(card) for _, card in view.hand.on_table]
        self.last = len(self.table) == self.rules.seats - 1
        self.others = [seat for seat in range(self.rules.seats) if seat != view.seat]
        self.to_go = [self.rules.target - view.score[(view.seat + n) % 2] for n in (0, 1)]

    # What is certain.

    @lazy
    def cards_only(self):
        hand = Hand(self.rules, self.view.ma, self.view.ma)
        for seat, card in (play for trick in self.hand.tricks for play in trick.plays):
            hand = hand.after(seat, card)
        return hand

    @lazy
    def limited(self):
        return any(limits_on(self.hand, seat).any for seat in self.others)

    @lazy
    def holdings(self):
        return {seat: [*map(set, possible_holdings(self.view, seat))] for seat in self.others}

    @lazy
    def hidden(self):
        """The cards that another seat may hold."""
        if not self.limited:
            return self.view.unseen
        return {card for ways in self.holdings.values() for held in ways for card in held}

    def ends_well(self, want, card=None):
        """Blind, card by card: with `all`, whatever the others play, and with `any`, at best."""
        hand, mine = self.cards_only, self.view.cards
        if card:
            hand, mine = hand.after(self.seat, card), tuple(c for c in mine if c != card)
        return self._ends_well(hand, mine, sorted(self.view.unseen, key=self.strength), want)

    def _ends_well(self, hand, mine, unseen, want):
        if hand.outcome:
            return hand.outcome.winner == self.view.side
        if hand.due == self.seat:
            rests = ((card, tuple(c for c in mine if c != card)) for card in hand.playable(mine))
            return any(self._ends_well(hand.after(self.seat, c), r, unseen, want) for c, r in rests)
        # Early on, only the extremes. Later, every strength.
        tried = {self.strength(card): card for card in unseen}.values()
        if self.limited:
            since = set(hand.played(hand.due)) - set(self.hand.played(hand.due))
            fitting = {c for held in self.holdings[hand.due] if since <= held for c in held}
            tried = [card for card in unseen if card in fitting]
            if self.rules.partners:
                tried = [*{self.strength(card): card for card in tried}.values()]
        if sum(map(hand.cards_left, self.others)) > 3:
            tried = [*tried][:1] + [*tried][-1:]
        return want(
            self._ends_well(hand.after(hand.due, c), mine, [u for u in unseen if u != c], want)
            for c in tried
        )

    def counts(self, seat):
        """Each count that a seat may have, with its place for a tie."""
        shown = (*self.hand.played(seat), *(self.view.cards if seat == self.seat else ()))
        rests = combinations(self.view.unseen, 3 - len(shown))
        count = self.rules.customs.envit.count
        if not shown:  # A third card can only add to the best two.
            rests = [(), *combinations(self.view.unseen, 2)]
        place = -((seat - self.view.ma) % self.rules.seats)
        return {(count((*shown, *rest)).value, place) for rest in rests}

    def envit_goes_to(self, seat):
        ours, theirs = self.rules.side_from(seat), self.rules.side_from(seat + 1)
        return max(min(self.counts(s)) for s in ours) > max(max(self.counts(s)) for s in theirs)

    # What is likely.

    def gestures(self, seat):
        return [s.sign for s in self.view.signals if s.seat == seat and self.rules.meaning(s.sign)]

    def fits(self, seat, cards):
        """Whether these cards bear out a seat's signs."""
        true, made = self.rules.true_signs(cards), self.gestures(seat)
        signed = all(made.count(sign) <= true.count(sign) for sign in made)
        return signed and fits(cards, seat, self.hand)

    @lazy
    def deals(self):
        """Drawn blindly, and kept if they fit. None if too few do."""
        luck, found, tries = random.Random(0), [], 0
        unseen = self.view.unseen
        while len(found) < SAMPLES:
            hands = {self.seat: self.view.cards}
            for seat in self.others:
                while seat not in hands and (tries := tries + 1) < 20 * SAMPLES:
                    cards = luck.sample(unseen, self.hand.cards_left(seat))
                    if self.fits(seat, (*cards, *self.hand.played(seat))):
                        hands[seat] = cards
            if len(hands) < self.rules.seats:
                return None
            cards = [card for held in hands.values() for card in held]
            if len(set(cards)) == len(cards):
                found.append([hands[seat] for seat in sorted(hands)])
        return found

    def near(self, chance, wins):
        if not 0 < chance < 1:
            return False
        if not (self.weigh and self.deals):
            return True
        self.weighed = True
        return abs(sum(map(wins, self.deals)) / SAMPLES - chance) < TOLERANCE

    def takes_hand(self, card=None):
        customs, plays = self.rules.customs, self.hand.on_table
        game = self.rules.seats, customs.ties, customs.best_card_after_tie
        table = (*self.table, *([self.strength(card)] if card else ()))
        now = plays[0][0] if plays else self.hand.due, table, self.hand.winners

        def wins(deal):
            hands = tuple(tuple(sorted(self.strength(c) for c in h if c != card)) for h in deal)
            return face_up(*game, self.view.ma, hands, *now) == self.view.side

        return wins

    def takes_envit(self, alone=False):
        def wins(deal):
            hands = [(*cards, *self.hand.played(seat)) for seat, cards in enumerate(deal)]
            if alone:
                hands[self.view.partner] = ()
            seat = self.rules.customs.envit.best(hands, self.view.ma).seat
            return seat % 2 == self.view.side

        return wins

    def their_calls(self, envit):
        """A huge call counts as three, and one that could cost them no more as none."""
        kind = EnvitCalled if envit else Called
        calls = [
            e for e in self.hand.events if isinstance(e, kind) and e.seat % 2 != self.view.side
        ]
        return sum(
            3 if call.asked > call.stake + 3 else 1
            for call in calls
            if (envit and not call.answers) or call.stake < min(call.asked, self.to_go[0])
        )

    def allowing(self, dealt, envit):
        """A chance less each call against it."""
        for _ in range(self.their_calls(envit)):
            dealt *= 0.3 + 0.7 * dealt
        return dealt

    def bet_chance(self, share, dealt, of_envit):
        alone = isinstance(self.hand.events[-1:] and self.hand.events[-1], LeftToPartner)
        wins = self.takes_envit(alone) if of_envit else self.takes_hand()
        shown = as_shown(share, self.allowing(dealt, of_envit))
        return shown and self.near(min(max(dealt, 0.01), 0.99), wins)

    def needs(self, needed, other_chance):
        """Whether a yes is worth as much as a no at this chance, by the bots' worth of a score."""
        on_envit, waiting = self.view.open_call in self.rules.envit_calls, self.hand.truc_question

        def mean(won, *says):
            ends = self.finals(*says)
            ways = [(other, won) if on_envit else (won, other) for other in (True, False)]
            high, low = (game_chance(self.rules, *ends[way]) for way in ways)
            return other_chance * high + (1 - other_chance) * low

        def worth(won, answer):
            if not (on_envit and waiting):
                return mean(won, answer)
            choose = min if waiting.caller % 2 == self.view.side else max
            return choose(mean(won, answer, then) for then in (Say.ACCEPT, Say.FOLD))

        lost = worth(False, Say.ACCEPT)
        swing = worth(True, Say.ACCEPT) - lost
        return as_shown(needed, (worth(False, Say.FOLD) - lost) / swing if swing else 0)

    def signed(self, sign, *, partner):
        return any(
            sign in self.gestures(seat)
            for seat in self.others
            if (seat == self.view.partner) == partner
        )

    def said(self, sign):
        return any(s.seat == self.seat and s.sign == sign for s in self.view.signals)

    # What was said, and what a move leads to.

    def last_said(self, signs, since_card=False):
        said = None
        for event in self.view.events[len(self.view.earlier) :]:
            if isinstance(event, Signalled) and event.seat == self.view.partner:
                said = event.sign if event.sign in signs else said
            elif since_card and isinstance(event, Played) and event.seat == self.seat:
                said = None
        return said

    def after(self, *says):
        view = self.view
        for say in says:
            view = view.after(view.turn, say)
        return view

    def finals(self, *says):
        """The points to go after these words, by whether we take the tricks and the envit."""
        return {way: self._final(says, *way) for way in product((True, False), repeat=2)}

    def ends_game(self, whose, says, tricks, count):
        """Whether we (0) or they (1) surely win the game, if the bets fall this way."""
        return all(
            to_go[whose] == 0
            for way, to_go in self.finals(*says).items()
            if tricks in (None, way[0]) and count in (None, way[1])
        )

    def _final(self, says, tricks, count):
        """The hand is played afresh, with the deck's best card against its worst."""
        view, says, side = self.view, list(says), self.view.side
        view = replace(view, hand=view.hand._replace(tricks=()))
        best = Best(side if count else 1 - side, 0)
        low, *_, high = sorted(self.rules.deck, key=self.strength)
        while view.turn is not None:
            since = view.hand.events[len(self.hand.events) :]
            if since and isinstance(since[-1], LeftToPartner):
                move = Say.FOLD
            elif says or view.open_call:
                move = says.pop(0) if says else Say.ACCEPT
            else:
                move = high if (view.turn % 2 == side) == tricks else low
            view = view.after(view.turn, move, best)
        return tuple(max(points, 0) for points in view.points_to_go)

    def refused(self, *first):
        """What each side gains, ours first, if the question is refused by all."""
        view = self.after(*first, Say.FOLD)
        if isinstance(view.hand.events[-1], LeftToPartner):
            view = self.after(*first, Say.FOLD, Say.FOLD)
        return tuple(
            view.score[(self.seat + n) % 2] - self.view.score[(self.seat + n) % 2] for n in (0, 1)
        )

    def accepted(self, *first):
        """What is played for once the question is accepted."""
        before = self.after(*first)
        return before.after(before.turn, Say.ACCEPT).hand.events[len(before.hand.events)].stake

    def priced(self, stake, asked):
        return self.refused() == (0, stake) and self.accepted() == asked

    def is_top(self, card):
        return card in dict(self.hand.on_table).values() and self.strength(card) == max(self.table)


def holds(at, move, remark):
    """An unknown key is an error, so that no sentence goes unchecked."""
    view, rules, hand, strength = at.view, at.rules, at.hand, at.strength
    if remark.key == "nothing_to_fear":
        return bool(hand.envit.paid.sung) and at.ends_well(all)
    if remark.key == "nothing_to_hope":
        return bool(hand.envit.paid.sung) and not at.ends_well(any)
    if remark.topic == "deduced":
        return deduction_holds(view, remark)
    facts = dict(remark.facts)
    top, kept, stake, asked = map(facts.get, ("top", "kept", "stake", "asked"))
    card = move if isinstance(move, Card) else None
    if facts.get("card", card) != card or (top and not at.is_top(top)):
        return False
    if kept and not (kept in view.cards and strength(kept) > strength(card)):
        return False
    power = card and strength(card)
    weakest, strongest = (card and power == at.mine[end] for end in (0, -1))
    leads, ahead = card and not at.table, hand.ahead is not None and hand.ahead == view.partner
    outcome = card and view.after(at.seat, card).hand.outcome
    unbeaten = card and all(strength(other) <= power for other in at.hidden)
    share, needed = facts.get("share"), facts.get("needed")
    held, sign = facts.get("held"), facts.get("sign")
    if held and not (held in view.cards and strength(held) == at.mine[-1]):
        return False
    if needed and not at.needs(needed, facts["other_chance"]):
        return False
    if "value" in facts and {value for value, _ in at.counts(at.seat)} != {facts["value"]}:
        return False
    on_envit = move in rules.envit_calls or (
        move in (Say.ACCEPT, Say.FOLD) and view.open_call in rules.envit_calls
    )
    if facts.get("of_envit", on_envit) != on_envit:
        return False
    if share and not at.bet_chance(share, facts["dealt"], on_envit):
        return False
    called, yes, no = at.their_calls(on_envit), move is Say.ACCEPT, move is Say.FOLD
    raises = not card and not yes and not no
    answers = bool(view.open_call) and on_envit == (view.open_call in rules.envit_calls)

    def lost(*says, tricks=None, count=None):
        return at.ends_game(1, says, tricks, count)

    def won(*says, tricks=None, count=None):
        return at.ends_game(0, says, tricks, count)

    def lost_with_the_bet(*says):
        return lost(*says, count=False) if on_envit else lost(*says, tricks=False)

    def riskless():
        if yes:
            return as_good(at.finals(Say.ACCEPT), at.finals(Say.FOLD))
        return as_good(at.finals(move, Say.ACCEPT), at.finals(*[Say.ACCEPT][:answers]))

    claims = {
        "wins_hand": lambda: outcome.winner == view.side and power > max(at.table) and not ahead,
        "partner_wins": lambda: (
            (view.partner, top) in hand.on_table
            and all(
                view.after(at.seat, each).hand.outcome.winner == view.side
                for each in hand.playable(view.cards)
            )
        ),
        "tie_wins": lambda: outcome.winner == view.side and view.ties(card),
        "spend": lambda: weakest and not at.ends_well(any),
        "any_card": lambda: not at.ends_well(any),
        "only_ties": lambda: power == strength(top) and not at.ends_well(any),
        "sure_card": lambda: at.ends_well(all, card),
        "sure": lambda: at.ends_well(all),
        "lost": lambda: not at.ends_well(any),
        "likely": lambda: not no and share > 0.5 and not on_envit,
        "count_likely": lambda: not no and share > 0.5 and on_envit,
        "worth_a_try": lambda: yes and share <= 0.5 and not on_envit,
        "count_worth_a_try": lambda: yes and share <= 0.5 and on_envit,
        "outdone": lambda: no and share <= 0.5 and called and not on_envit,
        "count_outdone": lambda: no and share <= 0.5 and called and on_envit,
        "unlikely": lambda: no and share <= 0.5 and at.refused()[1] < at.accepted(),
        "count_unlikely": lambda: no and share <= 0.5 and on_envit,
        "too_risky": lambda: no and share > 0.5,
        "count_not_for_game": lambda: no and share <= 0.5 and lost(Say.ACCEPT, count=False),
        "cards_suffice": lambda: no and on_envit and won(Say.FOLD, tricks=True),
        "count_unused": lambda: rules.envit_calls[0] in view.legal_actions and not on_envit,
        "for_the_game": lambda: (
            at.accepted(move) == asked
            and (won(move, count=True) if on_envit else won(move, tricks=True))
            and not lost_with_the_bet(move)
        ),
        "gamble": lambda: raises and any(0 in end for end in at.finals(move).values()),
        "only_a_bluff": lambda: (
            raises and (at.envit_goes_to(at.seat + 1) if on_envit else not at.ends_well(any))
        ),
        "close": lambda: move is Say.FOLD and at.allowing(facts["dealt"], on_envit) < needed + 0.01,
        "close_for_partner": lambda: (
            at.after(Say.FOLD).turn == view.partner
            and at.allowing(facts["dealt"], on_envit) < needed + 0.05
        ),
        "whole_game": lambda: share >= 0.8 and at.accepted(move) >= max(at.to_go),
        "count_signalled": lambda: not no and share > 0.5 and at.signed(sign, partner=True),
        "count_caught": lambda: no and share <= 0.5 and at.signed(sign, partner=False),
        "signalled": lambda: not no and at.signed(sign, partner=True) and rules.meaning(sign).rung,
        "signalled_nothing": lambda: (
            no and at.signed(sign, partner=True) and rules.meaning(sign).rung is None
        ),
        "caught": lambda: move is Say.FOLD and at.signed(sign, partner=False),
        "holds_top": lambda: max([*map(strength, at.hidden), *at.table]) <= at.mine[-1],
        "holds_good": lambda: (
            2 * sum(strength(c) < at.mine[-1] for c in view.unseen) > len(view.unseen)
        ),
        "holds_little": lambda: move is Say.FOLD,
        "first_won": lambda: move is not Say.FOLD and hand.winners[0] == view.side,
        "first_lost": lambda: move is Say.FOLD and hand.winners[0] == 1 - view.side,
        "urged": lambda: move is Say.ACCEPT and at.said("bebold"),
        "own_word": lambda: at.said("playlow") and power >= max(at.table, default=0),
        "method": lambda: True,
        "rough": lambda: card,
        "allowance": lambda: called,
        "method_signs": lambda: any(map(at.gestures, at.others)),
        "keeps": lambda: 0 < at.gap <= 0.11,
        "envit_sure": lambda: at.envit_goes_to(at.seat),
        "envit_lost": lambda: at.envit_goes_to(at.seat + 1),
        "last_card": lambda: view.cards == (card,),
        "all_equal": lambda: len(view.cards) > 1 and weakest and strongest,
        "forced": lambda: (
            hand.winners == (None,) and strongest and set(view.cards) - set(view.legal_actions)
        ),
        "playlow": lambda: weakest and at.last_said(("playlow", "playhigh"), True) == "playlow",
        "playhigh": lambda: (
            power >= max(at.table, default=0)
            and at.last_said(("playlow", "playhigh"), True) == "playhigh"
        ),
        "bebold": lambda: move is not Say.FOLD and at.last_said(("bebold",)),
        "becareful": lambda: move is Say.FOLD and at.last_said(("becareful",)),
        "lead_top": lambda: leads and unbeaten,
        "lead_best": lambda: leads and strongest,
        "lead_low": lambda: leads and weakest,
        "lead_middle": lambda: leads and not weakest and not strongest,
        "partner_leads": lambda: ahead and (view.partner, top) in hand.on_table,
        "partner_ahead": lambda: ahead and weakest,
        "overtake": lambda: ahead and not at.last and power > strength(top),
        "takes_trick": lambda: (
            view.result_of(card) == "wins" and power == min(m for m in at.mine if m > strength(top))
        ),
        "beats": lambda: power > strength(top) and not (at.last or unbeaten or ahead),
        "beats_top": lambda: power > strength(top) and unbeaten and not ahead,
        "ties": lambda: power == strength(top) and view.after(at.seat, card).hand.ahead is None,
        "saves": lambda: weakest and power < strength(top) < strength(kept),
        "cannot_beat": lambda: weakest and at.mine[-1] <= strength(top),
        "envit_first": lambda: (
            isinstance(at.after(move).hand.events[-1], EnvitCalled)
            and not at.after(Say.ACCEPT).hand.may_open_envit(at.seat)
        ),
        "nothing_to_lose": lambda: raises and not on_envit and not answers and lost_with_the_bet(),
        "nothing_more": lambda: raises and answers and lost_with_the_bet(Say.ACCEPT),
        "cheaper_bet": lambda: (
            at.accepted(move) == asked < at.accepted() and won(move, Say.ACCEPT, count=True)
        ),
        "can_only_help": riskless,
        "must_accept": lambda: yes and lost(Say.FOLD),
        "envit_or_nothing": lambda: (
            yes and lost(Say.FOLD, count=False) and not lost(Say.FOLD, count=True) and not on_envit
        ),
        "envit_decides": lambda: hand.envit.owed and won(count=True) and lost(count=False),
        "no_dearer": lambda: yes and at.priced(stake, asked) and asked <= stake,
        "promised": lambda: any(
            rules.meaning(sign).rung in map(rules.rung, view.unseen)
            and all(
                rules.ranking.index(rules.meaning(sign).rung) <= rules.ranking.index(rules.rung(c))
                for c in at.hidden
            )
            for sign in at.gestures(view.partner)
        ),
    }
    return bool(claims[remark.key]())


def row_holds(at, row):
    """A row of the numbers: 0 and 100% are proved, and the rest is near enough."""
    key, facts = row.label.key, row.label.facts
    if key == "row.needed":
        return at.needs(row.chance, facts["other_chance"])
    envit, card = key not in ("row.card", "row.hand", "row.hand_called"), facts.get("card")
    if row.chance in (0, 1):
        if envit:
            return at.envit_goes_to(at.seat + (not row.chance))
        return at.ends_well(all if row.chance else any, card) == row.chance
    if card:
        return at.near(row.chance, at.takes_hand(card))
    labelled = key.endswith("_called") == bool(at.their_calls(envit))
    return labelled and at.bet_chance(row.chance, facts["dealt"], envit)


def rows_agree(at, move, rows, caveats):
    """The numbers point to the move, or else a caveat says what outweighs them."""
    first, *rest = rows
    if caveats[0].key == "envit_decides":
        return first.label.key.startswith("row.envit") and not rest
    explained = not caveats[0].key.startswith("method")
    if isinstance(move, Card):
        at.gap = max(row.chance for row in rows if row.label.key == "row.card") - first.chance
        return first.label.facts["card"] == move and explained == (at.gap > 0)
    if rest:
        return (first.chance >= rest[0].chance) == (move is Say.ACCEPT)
    if move in (Say.ACCEPT, Say.FOLD):
        return explained or first.chance == (move is Say.ACCEPT)
    return explained or first.chance > 0.5
