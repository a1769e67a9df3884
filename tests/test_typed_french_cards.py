"""Games with the French pack, as people type them."""

from pathlib import Path

import pytest

import truc_widget as truc
from truc_widget.engine.rules import RULE_SETS
from truc_widget.engine.text.terms import plain_words
from truc_widget.words.catalog import catalog

SAMPLES = Path(__file__).parent / "samples"
HIGH_GAME = "truc 2\nrules put\ndeal 3s 2s 2h / 3h 3d 2d\nmoves A put, B accept, A 2s, B 3h"
PUT = "truc 1\nrules put\n"
TRUT = "truc 1\nrules trut\n"


def ranks(game):
    return " ".join(f"{'ABCD'[seat]}{getattr(move, 'rank', move)}" for seat, move in game.moves)


@pytest.mark.parametrize(
    "text",
    [
        "deal 3♠ 2♠ 2♥ / 3♥ 3♦ 2♦\nmoves I put! I see. 2♠, 3♥",
        "deal 3♠\ufe0f 2♤ 2♡ / 3 ♥ 3♦ 2♦\nmoves put, see, 2, 3",
        "cards Tom: trey 2 2 / Ned: 3, 3, deuce\nmoves Tom puts, Ned sees, deuce, trey",
        "deal 3 of spades, 2 of spades, 2c / 3H 3D 2D\nmoves A: I put B: I'll see you A: two B: 3",
        "eldest hand: A\ndeal 3 2 2 / ? ? ?\nmoves I PUT! stake the game\n"
        "I see accept · for the game\n2 3",
        "donne 3 de pique, 2 de pique, 2 de cœur / 3 3 2\ncoups put, je vois, deux, trois",
        "cartas 3 de picas, 2, 2 / 3 3 2\njugadas put, lo veo, dos, tres",
    ],
)
def test_the_high_game_reads_the_same_however_it_is_typed(text):
    assert ranks(truc.Game.from_text(PUT + text)) == ranks(truc.Game.from_text(HIGH_GAME))


@pytest.mark.parametrize(
    ("deal", "moves", "read"),
    [
        ("A K Q / A J 10", "A, A, J, K", "A1 B1 B11 A13"),
        ("A K Q / A J 10", "A A J K", "A1 B1 B11 A13"),
        ("A K Q / A J 10", "A A, B A, B J, A K", "A1 B1 B11 A13"),
        ("A A K Q / B A J 10", "A: A B: A B: J A: K", "A1 B1 B11 A13"),
        ("Léa: A R D / Paul: as V 10", "Léa A, Paul A, Paul valet, Léa roi", "A1 B1 B11 A13"),
        ("A♠ K♥ Q♦ / A♣ J♣ T♣", "A♠ A♣ J♣ K♥", "A1 B1 B11 A13"),
        ("As Kh Qd / Ac Jc Tc", "As Ac Jc Kh", "A1 B1 B11 A13"),
        ("A de cœur, roi, dame / 7 8 D", "la dame, D", "A12 B12"),
        ("A K Q / 7 8 9", "A K", "A13"),
        ("7 K Q / 7 8 9", "7, 7, pli pourri, je trute, j’y vais", "A7 B7 Btrut Aaccept"),
        ("7 K Q / 7 8 9", "trut, I won’t see you", "Atrut Bfold"),
        ("A K Q / 7 8 9", "A 7", "A1 B7"),
        ("A K Q / 7 8 9", "Je trute ! Je vais voir accept · play for 1 long A", "Atrut Baccept A1"),
        ("A R D / D D 9 / A V 9 / 7 8 D", "D, D, A, D", "A12 B12 C1 D12"),
        ("A R D / D D 9 / A V 9 / 7 8 D", "A D, B D, C A, D D", "A12 B12 C1 D12"),
    ],
)
def test_a_letter_is_a_card_or_a_seat_as_the_game_allows(deal, moves, read):
    game = truc.Game.from_text(f"{TRUT}deal {deal}\nmoves {moves}")
    assert ranks(game) == read


def test_a_letter_that_could_be_either_is_asked_about():
    with pytest.raises(truc.InvalidText, match="Line 4: “A” could be a player or a card"):
        truc.Game.from_text(f"{TRUT}deal A K Q / K 8 9\nmoves A K")


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        ("2 longs 1 petit - 1 long", (7, 3)),
        ("2 longs et 1 petit à 2 petits", (7, 2)),
        ("2 longs, 1 petit / 0", (7, 0)),
        ("2 longs - 1 petit", (6, 1)),
        ("two longs and a petit to nothing", (7, 0)),
        ("un long contre deux petits", (3, 2)),
        ("2L 1p - 1L", (7, 3)),
        ("6 longs à 3", (18, 9)),
        ("Paul 1 long, Léa 2 longs et 2 petits", (8, 3)),
        ("1 long partout", (3, 3)),
        ("0-0", (0, 0)),
        ("9-20", (9, 20)),
    ],
)
def test_a_score_is_in_longs_and_petits(typed, score):
    game = truc.Game.from_text(f"{TRUT}players Léa, Paul\nscore {typed}\ndeal 7 8 9 / A K Q")
    assert game.score == score == truc.Game.from_text(game.to_text()).score
    assert not any(score) or "long" in game.to_text()


@pytest.mark.parametrize("typed", ["2-1", "2 longs 1 petit", "7 longs - 0", "1 long 1 - 2 longs"])
def test_an_unclear_score_is_refused_in_longs_and_petits(typed):
    with pytest.raises(truc.InvalidSetup, match="longs and petits, up to 6 longs and 2 petits"):
        truc.Game.from_text(f"{TRUT}score {typed}\ndeal 7 8 9 / A K Q")


def test_a_stored_game_of_trut_reads_as_it_was_typed_and_writes_the_same():
    stored, typed = (
        (SAMPLES / f"game-v2-trut{end}.txt").read_text("utf-8") for end in ("", "-typed")
    )
    game = truc.Game.from_text(stored)
    assert game.to_text() == stored and game.score == (7, 8)
    assert truc.Game.from_text(typed).moves == game.moves


def test_a_later_score_may_count_only_the_longs():
    hand = f"{TRUT}score 2 petits - 1 long 1 petit\ndeal 7 8 9 / A K Q\nmoves trute, se couche\n"
    assert truc.Game.from_text(hand + "score 1-1").score == (3, 3)
    with pytest.raises(truc.InvalidText, match="the moves give 1 long - 1 long"):
        truc.Game.from_text(hand + "score 1 long - 1 long 1 petit")


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("Put", "put"),
        ("trut à 4", "trut-4"),
        ("le trut pour deux", "trut-2"),
        ("trut à deux en 5 longs", "trut-2_target15"),
        ("trut-2 to 4 longs", "trut-2_target12"),
        ("put to 10", "put_target10_ladder1-10"),
    ],
)
def test_a_game_is_named_as_people_name_it(typed, id):
    assert truc.Game.from_text(f"truc 1\nrules {typed}").rules.id == id


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("truc 1\ndeal 3 2 2 / 3 3 2\nmoves I put, see", "put"),
        ("truc 1\ndeal K♥ 7♠ 8♦ / ? ? ?\nmoves je trute", "trut-2"),
        ("Put\ntruc 1\ndeal 3 2 2 / 3 3 2\nmoves 3 3", "put"),
        ("Put at the pub\ntruc 1\ndeal 3 9 2 / 3 8 2\nmoves 3 3", "put"),
        ("Put at the pub\ntruc 1\ndeal 3 4 5 / 7 2 5\nmoves 3 7 4 2 5 5", "put"),  # Void in Put.
        ("Put at the pub\ntruc 1\nscore 4 2\ndeal 3 3 5 / 7 2 5\nmoves 3 7 3 2", "put"),  # Won.
    ],
)
def test_a_text_that_names_no_rules_is_asked_which(text, id):
    with pytest.raises(truc.InvalidText, match=f"“rules {id}”"):
        truc.Game.from_text(text)


def test_put_in_a_title_may_be_only_a_verb():
    game = truc.Game.from_text("Truc night: we put out a table\ntruc 1\ndeal 3 2 2 / 3 3 2")
    assert game.rules is truc.CATALAN


def test_a_spanish_card_is_refused_with_the_french_ones():
    with pytest.raises(truc.TrucError, match="A, J, Q or K"):
        truc.Game.from_text(f"{PUT}deal 3o K 2 / 3 3 2")


@pytest.mark.parametrize(
    ("text", "english", "french"),
    [
        ("deal 3 Q 9 / A J 10", "card 3 is not in the deck", "carte 3 n’est pas"),
        ("deal 7 Q 9 / ? ? ?\nmoves 7, 3h", "card 3♥ is not in the deck", "carte 3♥ n’est pas"),
        ("deal 7 Q 9 / A J 10\nmoves 3", "card 3 is not in the deck", "carte 3 n’est pas"),
        ("deal Qh Qh 9 / A J 10", "Q♥ appears twice", "D♥ figure"),
        ("deal K K K / K ? ?\nmoves K, K, K, K", "of rank K", "de rang R"),
        ("deal 7h Qd 9t / A J 10\nmoves K", "7♥ Q♦ 9♣", "7♥ D♦ 9♣"),
    ],
)
def test_a_refusal_names_cards_as_their_corners_do(text, english, french):
    with pytest.raises(truc.TrucError, match=english) as refusal:
        truc.Game.from_text(TRUT + text)
    assert french in truc.explain(refusal.value, lang="fr")


def test_loose_words_and_single_moves_are_read_too():
    rules = truc.rules("trut-2")
    assert plain_words("A, dame de cœur, K♣ 10", rules) == ["1", "12h", "13t", "10"]
    game = truc.Game(rules=rules, deals=[("A♠ Kh 9", "7 8 Q")], ma=0)
    assert ranks(game.apply("Je trute!").apply("voir").apply("roi").apply("q")) == (
        "Atrut Baccept A13 B12"
    )


@pytest.mark.parametrize("heading", [PUT, TRUT])
@pytest.mark.parametrize(
    "deal",
    ["Q K 9 / Q J 10", "Q K 9 / ? ? ?", "Q ? ? / Q♦ J 10", "? ? ? / Q J 10", "? ? ? / ? ? ?"],
)
@pytest.mark.parametrize("suit", "♠♥♣")
def test_a_card_that_was_dealt_with_no_suit_may_be_played_with_one(heading, deal, suit):
    text = f"{heading}deal {deal}\nmoves Q{suit} Q♦"
    told = truc.Game.from_text(f"{heading}deal Q{suit} K 9 / Q♦ J 10\nmoves Q Q")
    assert truc.Game.from_text(text).moves == told.moves
    if "♦" not in deal:
        assert (
            truc.Game.from_text(f"{heading}deal {deal}\nmoves Q Q{suit}").moves[1][1]
            == told.moves[0][1]
        )
    with pytest.raises(truc.TrucError):
        truc.Game.from_text(f"{heading}deal {deal}\nmoves Q{suit} Q{suit}")


@pytest.mark.parametrize("lang", ["en", "ca", "es", "fr"])
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_what_is_no_move_is_answered_with_the_players_own_words(rules, lang):
    with pytest.raises(truc.IllegalAction) as refusal:
        truc.Game.from_text(f"truc 1\nrules {rules.id}\nseed 1\nmoves xyzzy")
    listed = refusal.value.in_words(catalog(lang)).rpartition(":")[2].strip(" .")
    assert "fold" not in listed and plain_words(listed, rules) == [*rules.says]
