"""The advice has the promised shape, and neither the coach nor the master ever plays nonsense."""

import random
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

import pytest

import truc_widget as truc
from tests.games import played, with_other_secrets
from truc_widget.engine import CATALAN, Card, Hand, Say

SCORES = [(0, 0), (3, 8), (9, 9), (10, 6), (7, 11), (11, 11)]


def random_positions(score, hands):
    """Calls are made less often than cards, so that many hands reach their last trick."""
    luck = random.Random(str(score))
    for _ in range(hands):
        game = truc.Game(seed=luck.randrange(10**6), score=score, ma=0)
        while game.turn is not None and game.hand_number == 0:
            yield game
            actions = game.legal_actions()[:-1]
            weights = [0.4 if action in ("truc", "fold") else 1 for action in actions]
            game = game.apply(luck.choices(actions, weights)[0])


def test_advice_covers_each_legal_action_with_the_best_first():
    for game in random_positions((9, 9), hands=6):
        advice = truc.advise(game.view(game.turn))
        assert Counter(entry.action for entry in advice) == Counter(game.legal_actions())
        assert sum(entry.frequency for entry in advice) == pytest.approx(1)
        assert advice[0].grade == "best"
        for entry in advice:
            assert 0 <= entry.frequency <= 1 and 0 <= entry.win_chance <= 1
            assert entry.reasons and not any("{" in reason for reason in entry.reasons)


def test_advice_and_the_master_depend_on_the_view_alone():
    luck = random.Random(0)
    for game in random_positions((9, 9), hands=4):
        view = game.view(game.turn)
        advice, mix = truc.advise(view), truc.player("master")(view)
        for elsewhere in random_positions((10, 6), hands=1):  # Nor on what was asked before.
            truc.advise(elsewhere.view(elsewhere.turn))
        twin = with_other_secrets(game, game.turn, luck).view(game.turn)
        assert (truc.advise(twin), truc.player("master")(twin)) == (advice, mix)


def test_a_sure_win_and_a_fold_are_priced_by_the_scores_that_follow():
    view = played("truc retruc", ("3o 3c 3e", "4o 4c 5e"), score=(8, 9)).view(0)
    chances = {entry.action: entry.win_chance for entry in truc.advise(view)}
    assert chances["accept"] == pytest.approx(1 - truc.win_chance(9, 11), abs=1e-5)
    assert chances["fold"] == pytest.approx(1 - truc.win_chance(11, 8), abs=1e-5)


def test_advice_is_refused_when_there_is_nothing_to_advise():
    for wrong in (played().view(1), played(), None):
        with pytest.raises(truc.InvalidSetup):
            truc.advise(wrong)


def holdings_against(view):
    unseen = Counter(card.rank for card in CATALAN.deck)
    unseen.subtract(card.rank for card in view.cards)
    unseen.subtract(card.rank for trick in view.tricks for _, card in trick)
    for ranks in combinations_with_replacement(unseen, view.hand.cards_left(1 - view.seat)):
        if all(ranks.count(rank) <= unseen[rank] for rank in ranks):
            yield tuple(Card(rank, "o") for rank in ranks)


def can_win(hand, seat, mine, theirs, *, against):
    """Through the engine: `against` is `all` for their best play, and `any` for their worst."""
    if hand.outcome:
        return hand.outcome.winner == seat
    held = mine if hand.due == seat else theirs
    rests = [(card, held[:at] + held[at + 1 :]) for at, card in enumerate(held)]
    if hand.due == seat:
        wins = (can_win(hand.after(seat, c), seat, r, theirs, against=against) for c, r in rests)
        return any(wins)
    return against(
        can_win(hand.after(1 - seat, c), seat, mine, r, against=against) for c, r in rests
    )


def clinches(hand, seat, mine, theirs):
    """Whether one way of playing, blind to their cards, beats each of the holdings in `theirs`."""
    if hand.outcome:
        return hand.outcome.winner == seat
    if hand.due == seat:
        rests = ((card, tuple(c for c in mine if c != card)) for card in mine)
        return any(clinches(hand.after(seat, card), seat, rest, theirs) for card, rest in rests)
    rests = {}
    for held in theirs:
        for at, card in enumerate(held):
            rests.setdefault(card, set()).add(held[:at] + held[at + 1 :])
    return all(clinches(hand.after(1 - seat, c), seat, mine, rest) for c, rest in rests.items())


def nonsense(view):
    """The actions that brute force rules out, each with its kind."""
    seat, theirs = view.seat, list(holdings_against(view))
    hand = Hand(CATALAN, view.ma, view.hand.due, view.tricks)

    @cache
    def sure(card=None):
        rest = tuple(c for c in view.cards if c != card)
        return clinches(hand.after(seat, card) if card else hand, seat, rest, theirs)

    ruled_out = {Say.CONCEDE: "concedes"}
    if view.open_call:
        folding_loses = view.score[1 - seat] + view.stake >= CATALAN.target
        if sure():
            ruled_out[Say.FOLD] = "folds a sure winner"
        elif folding_loses:
            ruled_out[Say.FOLD] = "folds the game away"
        elif not any(can_win(hand, seat, view.cards, held, against=any) for held in theirs):
            ruled_out[Say.ACCEPT] = "pays for a sure loser"
    elif hand.winners and sure():  # On the first trick, best play may lie in wait.
        ruled_out |= {card: "lets go" for card in view.cards if not sure(card)}
    return ruled_out


def test_neither_the_master_nor_the_coach_plays_nonsense_after_random_play():
    traps = Counter()
    for game in (game for score in SCORES for game in random_positions(score, hands=50)):
        view = game.view(game.turn)
        ruled_out = nonsense(view)
        traps.update(ruled_out.values())
        chosen = set(truc.player("master")(view))
        if len(ruled_out) > 1:
            advice = truc.advise(view)
            chosen |= {entry.action for entry in advice if entry.frequency or entry.grade == "best"}
        assert not chosen & set(ruled_out), (ruled_out, game.to_text())
    assert len(traps) == 5 and min(traps.values()) >= 5, traps
