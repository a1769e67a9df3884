"""The text form of a game, as we write it and as people type it."""

import unicodedata
from pathlib import Path

import pytest

import truc_widget as truc
from tests.games import DEAL, played

SAMPLES = Path(__file__).parent / "samples"
STORED = (SAMPLES / "game-v1.txt").read_text("utf-8")
START = "truc 1\nseed 1\ndeal 3o 7c 4b / 2e 12o 5c\n"


def test_a_stored_version_1_game_still_reads_and_writes_the_same():
    game = truc.Game.from_text(STORED)
    assert (game.score, game.winner, game.seed) == ((12, 9), 0, 7)
    assert game.to_text() == STORED


@pytest.mark.parametrize(
    "retyped",
    [
        STORED.upper(),
        STORED.replace("\n", "\r\n"),
        STORED.replace("\n", "\r"),
        STORED.replace("\n", " "),
        STORED.replace(" ", " \t\u00a0"),
        "\ufeff" + STORED.replace("\n", "  # Això és una nota: deal\n"),
        STORED.replace("accept", "Vull!").replace("fold", "No  vull").replace("12e", "reie"),
        unicodedata.normalize("NFD", STORED.replace("ma A", "Mà: a")),
        STORED.replace(", A", "").replace(", B", "").replace("-", " – "),
    ],
    ids=["case", "crlf", "cr", "one line", "spaces", "notes", "Catalan", "accent", "no seats"],
)
def test_retyped_text_is_the_same_game(retyped):
    assert truc.Game.from_text(retyped) == truc.Game.from_text(STORED)


def test_a_game_from_a_real_table_has_bare_ranks_and_unshown_cards():
    game = truc.Game.from_text((SAMPLES / "game-v1-typed.txt").read_text("utf-8"))
    assert game.score == (1, 2)
    assert "deal 3o 12o 7o / 2o ? ?" in game.to_text()
    assert "deal 1o 5o 4o / 10o 11o ?" in game.to_text()
    assert truc.Game.from_text(game.to_text()) == game


def test_a_bare_rank_gets_the_first_free_suit():
    game = truc.Game.from_text("truc 1 deal 3 3 rei / 3o ? ? moves rei 3o 3")
    assert "deal 3c 3e 12o / 3o 3b ?" in game.to_text()


def test_deals_chosen_for_later_hands_are_kept():
    game = played("3o", deals=[DEAL, DEAL[::-1]])
    assert truc.Game.from_text(game.to_text()).apply("concede") == game.apply("concede")


@pytest.mark.parametrize(
    ("text", "kind", "cause", "line"),
    [
        ("", truc.InvalidText, "no_header", 1),
        ("\n\ndeal 3 3 3 / 2 2 2", truc.InvalidText, "no_header", 3),
        ("truc 4", truc.InvalidText, "newer_version", 1),
        ("truc 1\nrules valencian", truc.InvalidText, "unknown_rules", 2),
        ("truc 1\nseed 1\nhello", truc.InvalidText, "unexpected_word", 3),
        ("truc 1\nseed 1\nseed 2", truc.InvalidText, "repeated_heading", 3),
        (START + "seed 2", truc.InvalidText, "repeated_heading", 4),
        (START + "moves 3o\nma B", truc.InvalidText, "wrong_ma", 5),
        ("truc 1\nseed", truc.InvalidText, "missing_value", 2),
        (START + "moves 3o\nB", truc.InvalidText, "missing_value", 5),
        ("truc 1\nseed x", truc.InvalidSetup, "bad_seed", 2),
        ("truc 1\nma C", truc.InvalidSetup, "unknown_seat", 2),
        ("truc 1\nscore 12-3", truc.InvalidSetup, "impossible_score", 2),
        ("truc 1\nscore lots", truc.InvalidSetup, "impossible_score", 2),
        ("truc 1\ndeal 3o 9c 4b / ? ? ?", truc.InvalidCard, "unknown_card", 2),
        ("truc 1\ndeal 3o 7c 4b / 3o ? ?", truc.InvalidSetup, "repeated_card", 2),
        ("truc 1\ndeal 3o 7c 4b / ? ? ?\nmoves 3o 7c", truc.InvalidSetup, "repeated_card", 3),
        ("truc 1\ndeal 3 3 3 / 3 3 2", truc.InvalidSetup, "no_suit_left", 2),
        ("truc 1\ndeal 3o 7c / ? ? ?", truc.InvalidSetup, "card_count", 2),
        ("truc 1\ndeal 3o 7c 4b", truc.InvalidSetup, "deal_shape", 2),
        ("truc 1" + "\ndeal ? ? ? / ? ? ?" * 101, truc.InvalidSetup, "too_many_deals", 102),
        (START + "moves 3o\n7c", truc.IllegalAction, "own_cards", 5),
        (START + "moves truc fold\ndael 3 3 3", truc.IllegalAction, "unknown_action", 5),
        (START + "moves truc fold\n3o", truc.InvalidText, "hand_finished", 5),
        (START + "deal 3 3 3 / 2 2 2\nmoves 3", truc.InvalidText, "hand_unfinished", 5),
        (START + "moves truc fold\nscore 2-0", truc.InvalidText, "wrong_score", 5),
        (STORED + "moves truc", truc.IllegalAction, "game_over", STORED.count("\n") + 1),
        ("truc 1" + " " * 100_000, truc.InvalidText, "too_long", None),
        (b"truc 1", truc.InvalidText, "not_text", None),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_bad_text_is_refused_with_its_cause_and_line(text, kind, cause, line):
    with pytest.raises(kind) as refusal:
        truc.Game.from_text(text)
    assert (refusal.value.cause, refusal.value.line) == (cause, line)
    assert str(line or "") in str(refusal.value)
    assert str(refusal.value).endswith(".")


@pytest.mark.parametrize(
    "cards", ["tres d'oros, set, quatre", "three of coins, seven, four", "trois, sept, cuatro"]
)
def test_numbers_may_be_spelt_out(cards):
    game = truc.Game.from_text(f"truc 1\ndeal {cards} / 2 12 5\nmoves quatre doce truc no vull")
    assert (game.score, [card.rank for card in game.deals[0][0]]) == ((0, 1), [3, 7, 4])
