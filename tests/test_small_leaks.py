"""Leaks by house rules, checked against a best response that deals every card."""

import random
from collections import defaultdict
from itertools import combinations

import pytest

import truc_widget as truc
from truc_widget.widgets.reprs.drawings import draw

TINY = truc.CATALAN.changed(cards=1, ranking="3 2 1")


def whimsical(view):
    """Any mix of two moves, conceding among them, that goes by the key alone."""
    luck, moves = random.Random(view.key), view.legal_actions
    cards = sorted((move for move in moves if move in view.cards), key=view.rules.strength)
    moves = [*cards, *(move for move in moves if move not in cards)]
    return {move: luck.random() for move in luck.sample(moves, 2)}


def brute_force(bot, rules):
    """The adversary chooses by its whole view, suits and all."""

    def best(seat, games):
        first = games[0][0]
        if first.hand_number:
            return (first.score[seat] - first.score[1 - seat]) * sum(p for _, p in games)
        if first.turn == seat:
            moves = first.legal_actions()
            return max(split(seat, [(g.apply(move), p) for g, p in games]) for move in moves)
        later = []
        for game, chance in games:
            mix = bot(game.view(game.turn))
            later += [(game.apply(m), chance * mix[m] / sum(mix.values())) for m in mix]
        return split(seat, later)

    def split(seat, games):
        alike = defaultdict(list)
        for game, chance in games:
            alike[game.deals[0][seat], game.moves, game.score].append((game, chance))
        return sum(best(seat, group) for group in alike.values())

    hands = list(combinations(rules.deck, rules.cards))
    deals = [(one, two) for one in hands for two in hands if not set(one) & set(two)]
    games = [(truc.Game(rules=rules, deals=[d], ma=0, seed=0), 1 / len(deals)) for d in deals]
    return (split(0, games) + split(1, games)) / 2


@pytest.mark.parametrize(
    "id",
    [
        TINY.id,
        "catalan_cards1_ladder1-3_ranking3o-2o-1o",
        "catalan_cards1_ladder1-2-3-5_ranking3e-3-2o",
        "cafe-2_cards1_ladder2_ranking3",
    ],
)
def test_leaks_agree_with_brute_force(id):
    rules = truc.rules(id)
    found = truc.leaks(whimsical, rules=rules)
    assert found.exact
    assert found.exploitability == pytest.approx(brute_force(whimsical, rules), abs=1e-6)
    for leak, record in zip(found, found.records(), strict=True):
        assert truc.Game.from_text(record["example"]).view(record["example_seat"]) == leak.view
        assert leak.move in whimsical(leak.view) and leak.better in leak.view.legal_actions


def test_a_leak_of_one_card_is_told_without_tricks():
    found = truc.leaks(lambda view: "accept" if view.open_call else view.cards[0], rules=TINY)
    assert found[0].position == "Facing a truc, with a weak card"
    assert found[0].fault == "It accepts where best play folds."
    assert "0.394" in draw(found) and "trick" not in draw(found)


@pytest.mark.parametrize(
    "dice", [lambda _: random.random() < 0.5, lambda v: "o" in str(v.cards), lambda v: v.seat]
)
def test_dice_suits_and_seats_are_found_out(dice):
    found = truc.leaks(lambda view: "concede" if dice(view) else whimsical(view), rules=TINY)
    assert not found.exact


def test_a_bot_that_chooses_between_equal_cards_by_suit_is_found_out():
    rules = truc.CATALAN.changed(ranking="3 2", ladder=(1,))

    def tidy(view):
        """When it leads the suit that it likes least, it has no pair."""
        return max(view.cards, key=lambda card: (rules.strength(card), card.suit))

    assert not truc.leaks(tidy, rules=rules).exact


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rules": TINY, "score": (1, 2)}, "leaks_score"),
        ({"rules": TINY, "bot": "master"}, "not_solved"),
        ({"rules": "truco-2"}, "leaks_game"),
        ({"rules": "cafe-2"}, "leaks_slow"),
        ({"rules": "cafe-2", "bot": "master"}, "leaks_slow"),
        ({"rules": "cafe-4"}, "leaks_game"),
        ({"rules": "catalan_ladder1-2-3-4"}, "leaks_size"),
        ({"rules": 3}, "unknown_rules"),
    ],
)
def test_what_cannot_be_measured_is_refused(options, cause):
    with pytest.raises(truc.InvalidSetup) as refusal:
        truc.leaks(**{"bot": "pau", **options})
    assert refusal.value.cause == cause and str(refusal.value)
