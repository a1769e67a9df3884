"""One card each, and the tools for solving a small game: `deals` and `view.key`."""

import json
import re
from collections import Counter, defaultdict
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

import truc_widget as truc
from tests.games import controls, level_after
from tests.visitor import Tab
from truc_widget import CATALAN, Game
from truc_widget.teaching.course.lesson_file import parse_lesson
from truc_widget.words.catalog import catalog

TINY = CATALAN.changed(cards=1, ranking="3 2 1")


def played(deal, moves, rules=TINY, ma=0, **opening):
    game = Game(rules=rules, deals=[deal], ma=ma, seed=0, **opening)
    for move in moves.split():
        game = game.apply(move)
    return game


def test_the_number_of_cards_is_part_of_the_rules():
    assert TINY.id == "catalan_cards1_ranking3-2-1" and truc.rules(TINY.id) == TINY
    assert CATALAN.changed(cards=1) != CATALAN == CATALAN.changed(cards=3)
    assert TINY.changed(target=5).cards == 1 and TINY.changed(cards=3).id == "catalan_ranking3-2-1"


@pytest.mark.parametrize(
    ("rules", "changes", "cause"),
    [
        *(("catalan", {"cards": cards}, "bad_cards") for cards in (0, 2, 4, -1, True, 1.0, "1")),
        ("truco-2", {"cards": 1}, "one_card_envit"),
        ("cafe-4", {"cards": 1}, "one_card_partners"),
        ("catalan", {"cards": 1, "ranking": "3o"}, "bad_deck"),
        ("catalan_cards1_ranking3", {"cards": 3}, "bad_deck"),
    ],
)
def test_cards_that_make_no_game_are_refused(rules, changes, cause):
    with pytest.raises(truc.InvalidSetup) as refusal:
        truc.rules(rules).changed(**changes)
    assert refusal.value.cause == cause and str(refusal.value)


@pytest.mark.parametrize(("first", "second", "ma"), list(product("321", "321", (0, 1))))
def test_one_trick_decides_and_a_tie_goes_to_ma(first, second, ma):
    deal = (first, second)
    game = played(deal, f"truc accept {deal[ma]} {deal[1 - ma]}", ma=ma)
    winner = ma if first == second else int(second > first)
    assert (game.score[winner], game.score[1 - winner], game.ma) == (2, 0, 1 - ma)
    assert Game.from_text(game.to_text()) == game and game.to_text().startswith("truc 3\n")


def test_a_stored_game_of_one_card_opens_and_its_seed_keeps_its_deals():
    text = (Path(__file__).parent / "samples/game-v3-one-card.txt").read_text("utf-8")
    game = Game.from_text(text)
    assert game.to_text() == text
    assert game == Game(rules=TINY, seed=7).replayed(game.history)


def test_the_tiny_game_has_nine_deals():
    found = {(a.rank, b.rank): chance for ((a,), (b,)), chance in truc.deals(TINY)}
    pairs = product((3, 2, 1), repeat=2)
    assert found == pytest.approx({(a, b): (12 if a == b else 16) / 132 for a, b in pairs})


@pytest.mark.parametrize(
    ("name", "ranking", "kind"),
    [
        ("catalan", "3 2", lambda card: card.rank),
        ("catalan", "3e 3 2", lambda card: (card.rank, str(card) == "3e")),
        ("truco-2", "3 2", str),
    ],
)
def test_deals_agree_with_dealing_every_card(name, ranking, kind):
    rules = truc.rules(name).changed(ranking=ranking)

    def kinds(deal):
        return tuple(tuple(sorted(map(kind, cards))) for cards in deal)

    pairs = product(combinations(rules.deck, 3), repeat=2)
    counts = Counter(kinds(deal) for deal in pairs if not set(deal[0]) & set(deal[1]))
    listed = truc.deals(rules)
    assert len(listed) == len(counts)
    for deal, chance in listed:
        assert chance == pytest.approx(counts[kinds(deal)] / counts.total())
        assert Game(rules=rules, deals=[deal]).deals[0] == deal


@pytest.mark.parametrize("rules", ["cafe-4", "valencian-2"])
def test_too_many_deals_are_refused(rules):
    with pytest.raises(truc.InvalidSetup, match="too many to list"):
        truc.deals(rules)


def test_a_key_leaves_out_what_cannot_change_the_hand():
    key = played(("3o", "2c"), "truc accept 3").view(1).key
    assert key == "dealer 2: truc accept 3"
    assert played(("2b", "3e"), "truc accept 3", ma=1, score=(5, 9)).view(0).key == key
    deals = ("3o 7c 4b", "2e 12o 5c"), ("4c 3e 7e", "1o 1c 1e")
    assert {played(deal, "7", CATALAN).view(0).key for deal in deals} == {"ma 3 7 4: 7"}


def test_a_key_keeps_the_suits_and_the_score_where_the_rules_go_by_them():
    def key(cards, rules, **opening):
        return played((cards, "4o 4c 4e"), "", truc.rules(rules), **opening).view(0).key

    pieces = "catalan_ranking1e-3-2-1-4"
    assert key("1e 2o 3o", pieces) != key("1c 2o 3o", pieces) == key("1b 2e 3c", pieces)
    assert key("5o 6o 3c", "truco-2") != key("5o 6c 3c", "truco-2")
    assert key("5o 6o 3c", "truco-2") != key("5o 6o 3c", "truco-2", score=(20, 3))
    scores = (0, 0), (5, 9), (11, 0), (0, 11), (11, 11)
    assert len({key("5o 6o 3c", "cafe-2", score=score) for score in scores}) == 4


@pytest.mark.parametrize("id", [TINY.id, "catalan_ranking3-2", "cafe-4_ranking3-2-1", "truco-2"])
def test_views_with_one_key_have_one_past_and_the_same_choices(id):
    rules, luck, meanings = truc.rules(id), Random(0), defaultdict(set)
    for seed in range(60):
        game = Game(rules=rules, seed=seed % 5)
        pasts = dict.fromkeys(range(rules.seats), ())
        while game.hand_number == 0 and game.winner is None:
            for seat, past in pasts.items():
                view = game.view(seat)
                says = frozenset(str(act) for act in view.legal_actions if act not in view.cards)
                if view.key not in past:
                    meanings[view.key].add((past, says, view.stake, len(view.signals)))
                    pasts[seat] = (*past, view.key)
            seat = luck.randrange(rules.seats)
            if rules.signs and luck.random() < 0.1:
                game = game.signal(luck.choice(rules.signs), seat)
            else:
                game = game.apply(luck.choice(game.legal_actions()[:-1]))
    assert {len(found) for found in meanings.values()} == {1}


OF_THREE_CARDS = re.compile(
    r"three (cards|tricks)|two tricks|(next|second|third|later|any) (trick|card)"
    r"|your cards|those cards|last card|best card|leads (next|again)|single card|trick [23]",
    re.IGNORECASE,
)


@pytest.mark.parametrize("id", [TINY.id, "cafe-2_cards1_target4"])
def test_a_table_its_hints_rules_and_review_never_speak_of_three_cards(id):
    tab, luck, shown = Tab(f"mode=play&rules={id}&opponent=quim&seed=3"), Random(1), []
    assert len(tab.frame["tricks"]) == len(tab.frame["seats"][0]["cards"]) == 1
    shown.append(tab.send("panel", "rules").screen["panel"])
    tab.send("panel")
    while tab.screen["winner"] is None:
        moves = [c for c in controls(tab.frame) if c.get("action") and not c.get("off")]
        shown += [tab.screen["frames"], tab.send("hint", "tool").screen["frames"]]
        move = luck.choice(moves)
        tab.send(move["do"], move["value"])
    friend = Tab(tab.shared_query("challenge"))
    again = tab.reloaded().press("Play again")
    assert len(friend.frame["tricks"]) == len(again.frame["tricks"]) == 1
    shown.append(tab.press("Review the game").screen)
    shown += [tab.send("step", "on").screen for _ in range(12)]
    assert not [text for text in json.dumps(shown).split('"') if OF_THREE_CARDS.search(text)]


def test_a_lesson_may_deal_one_card():
    level = 'task = "predict"\nask = "hand"\nyou = "3"\nmoves = "3 3"'
    [level] = parse_lesson(f'title = "Ties"\nrules = "{TINY.id}"\n[[level]]\n{level}').levels
    assert level.task.answer() == "you"
    told = json.dumps(level_after(level, ["them"]).scene(catalog()))
    assert "When the cards tie" in told and not OF_THREE_CARDS.search(told)


@pytest.mark.parametrize("name", ["pau", "montse", "quim", "joana", "pocket", "biel"])
def test_every_player_but_the_master_plays_one_card(name):
    assert truc.compete(name, "random", games=2, rules=TINY).games == 2


@pytest.mark.parametrize(
    "asking",
    [
        lambda game: truc.advise(game.view(0)),
        lambda game: truc.explore(game.view(0)),
        lambda game: truc.player("master")(game.view(0)),
        lambda game: truc.win_chance(0, 0, rules=game.rules),
        lambda game: truc.analyse(game),
    ],
)
def test_what_needs_the_solved_duel_says_so(asking):
    with pytest.raises(truc.InvalidSetup, match="have not been solved"):
        asking(played(("3", "2"), ""))
