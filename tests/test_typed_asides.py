"""What people write beside cards and moves is read or asked about, and never dropped unsaid."""

import json
import re
from pathlib import Path

import pytest

import truc_widget as truc
from truc_widget.engine import FAMILY
from truc_widget.engine.text.first_release import reread_game
from truc_widget.teaching.explanations.voice import Voice
from truc_widget.words.catalog import catalog, languages

SAMPLE = Path(__file__).parent / "samples" / "typed-games-2.jsonl"
CASES = list(map(json.loads, SAMPLE.read_text("utf-8").splitlines()))
# The ace of swords beats the 3 in Truco, and loses to it in the duel.
TELLING = "deal 1e 7e 4c / 3b 3o 5o\nmoves truco, quiero, 4c 5o 3b 1e\n"
DUEL = "deal 3 rei 7 / 2 ? ?\nmoves 3 2 truc no vull\n"
PAIRS = "deal Lucía: 7o 5o 1e / Mateo: 6c 4c 3b\nmoves "  # They count 32 and 30.
NO_PAIRS = "deal Lucía: 7c 5o 1e / Mateo: 6c 4o 3b\nmoves "  # They count 7 and 6.
FOUR = "deal 3o 7c 4b / 1e 5o 5c / 6c 3e 7o / 4o 6b 1b\nmoves "  # 7, 5, 7 and 27.


def read(text, rules="catalan"):
    return truc.Game.from_text(f"truc 1\nseed 1\nrules {rules}\n{text}")


def said(game):
    return " ".join(str(what) for _, what in game.history)


def refusal(text):
    with pytest.raises(truc.TrucError) as caught:
        truc.Game.from_text(text)
    assert len({truc.explain(caught.value, lang=lang) for lang in languages()}) == len(languages())
    return str(caught.value)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_typed_game_has_its_score_or_its_refusal(case):
    if "score" in case:
        assert list(truc.Game.from_text(case["text"]).score) == case["score"]
    else:
        assert case["refusal"] in refusal(case["text"])


@pytest.mark.parametrize("lang", languages())
def test_every_game_may_be_named_above_the_header(lang):
    words = catalog(lang)
    heading = words.say("typed.rules").split(",")[0]
    for rules in FAMILY:
        deal = " / ".join(["? ? ?"] * rules.seats)
        for mark in (":", ""):
            name = words.say(f"game.name.{rules.customs.name}")
            text = f"Dissabte\n{heading}{mark} {name}\ntruc 2\ndeal {deal}"
            assert truc.Game.from_text(text).rules == rules


@pytest.mark.parametrize(
    "line",
    [
        "score 5-6",
        "Tanteo: 5 a 6",
        "marcador Biel 6, Aina 5",
        "marcador:\n5-6",
        "mano Biel",
        "premier : B",
        "jugadors Aina i Biel",
    ],
)
def test_any_part_of_the_opening_counts_above_the_header_too(line):
    hand = "seed 1\ndeal Aina: 3 rei 7 / Biel: 2 4 5\n"
    assert truc.Game.from_text(f"{line}\ntruc 1\n{hand}") == read(f"{line}\n{hand[7:]}")


@pytest.mark.parametrize(
    "title",
    [
        "Mano a mano",
        "Cartes i cafè",
        "Dissabte a Menorca",
        "Data: 25-12-2026, 13:50",
        "Truc català",
    ],
)
def test_a_title_that_changes_nothing_is_passed_over(title):
    assert truc.Game.from_text(f"{title}\ntruc 1\nseed 1\n{DUEL}") == read(DUEL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("truc 1\n" + TELLING, "Line 3: “truco” sounds like Argentine Truco.*“rules truco-2”"),
        ("truc 2\n" + DUEL.replace("truc", "truco"), "“truco” sounds like"),
        ("truc 1\ndeal 1e 7e 4c / 3b 3o 5o\nmoves 1e 3b 7e truco", "“truco” sounds like"),
        ("truc 1\ndeal 1e 7e 4c / 3b 3o 5o\nmoves mazo", "“mazo” sounds like"),
        ("Truco del sábado\ntruc 1\n" + DUEL, "Line 1: “Truco” sounds like"),
        ("Juego: valenciano\ntruc 1\n" + FOUR, "“valenciano” sounds .*“rules valencian-4”"),
        ("A Menorca\ntruc 1\ndeal 1e 7e 4c / 3b 3o 5o\nmoves truc vull 4c 5o 3b 1e", "“Menorca”"),
        ("truc 1\n" + PAIRS + "envido, quiero", "“envido” is not a move in Catalan.*truco-2"),
        ("truc 1\n" + PAIRS + "truc, retruc, quatre val", "“quatre val” .*valencian-2"),
        ("truc 1\ndeal 3 4 5 / 2 6 7\nmoves envido 3, falta 2", "“envido” is not a move"),
        ("truc 1\ndeal l'amo 3o 4c / ? ? ?", "Line 2: No card is called “l'amo” .*menorcan-2"),
        ("truc 2\nrules valencian\n" + PAIRS + "real envido", "in Valencian.*truco-2"),
        ("truc 2\nrules truco\n" + PAIRS + "\nLucía: ¡Flor!", "Line 5: We leave out flor.*“Flor”"),
        ("truc 2\nrules truco con flor\n" + PAIRS, "Line 2: We leave out flor"),
        ("Van 5 a 6\ntruc 1\n" + DUEL, "Line 1: “Van 5 a 6” looks like a part"),
        ("Lucía 5, Mateo 6\ntruc 1\n" + PAIRS, "looks like a part"),
        ("3 rei 7 / 2 ? ?\ntruc 1\n" + DUEL, "looks like a part"),
        ("truc 1\nmoves truc fold 3\n" + DUEL, "Line 2: .*dealt before “3”"),
        ("truc 2\nrules cafe-4\nmoves A wink", "dealt before “wink”"),
        (f"truc 1\nHand 1\n{DUEL}Hand 3\n{DUEL}", "Line 5: Hand 2 should come next"),
        ("Dissabte. Mà: B\ntruc 1\n" + DUEL, "“Dissabte. Mà: B” looks like a part"),
        ("reglas mus\ntruc 1\n" + DUEL, "no rule set called “mus”"),
        ("truc 1\nmano 2\n" + DUEL, "no seat “2”. Write A"),
        ("truc 1\nmà: 1\n" + DUEL, "no seat “1”"),
    ],
)
def test_what_could_change_the_score_is_asked_about(text, message):
    assert re.search(message, refusal(text))


@pytest.mark.parametrize(
    "above",
    ["rules catalan", "seed 1", "ma A", "score 0-0", "players Aina, Biel", DUEL[:20], DUEL[:-1]],
)
@pytest.mark.parametrize("line", ["conteo: 1-0", "conteo: 1 a 0"])
def test_a_heading_that_we_lack_is_blamed_on_its_own_line(above, line):
    number = above.count("\n") + 3
    assert refusal(f"truc 1\n{above}\n{line}").startswith(f"Line {number}: “conteo” does not")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("deal 3 rei 7 2 4 5", "Line 2: A deal gives both players’ cards with a stroke"),
        ("score 12 a 3", "Line 2: No hand is dealt at the score “12 a 3”"),
        ("deal\nA: 3o 4o 5o /\nB: 2c 3o 6c", "Line 4: The card 3o appears twice"),
        ("deal\nA: 3o 4o 5o /\nB: 2c 6c", "Line 4: Each player is dealt three"),
        ("deal 3 rei 7 / 2 4 5\n3 2 truc", "Line 3: “3” does not belong here"),
    ],
)
def test_a_mistake_is_placed_and_quoted_as_typed(text, message):
    assert refusal(f"truc 1\n{text}").startswith(message)


@pytest.mark.parametrize(
    "labels",
    [
        ("Mano 1\ncartas", "Mano 2\ncartas"),
        ("Mà 1: cartes", "Mà 2: cartes"),
        ("Donne 1 :", "Donne 2 :"),
        ("Main n° 7\ndonne", "Main n° 8\ndonne"),
        ("Primera mano:", "Segunda mano:"),
        ("Hand #1\ndeal", "Hand #2\ndeal"),
        ("1a mà\n", "2a mà\n"),
        ("Hand one\ndeal", "2nd hand\ndeal"),
    ],
)
def test_hands_and_tricks_may_be_numbered(labels):
    typed = "{} 3 rei 7 / 2 ? ?\nmoves Trick 1: 3 2\nsegunda baza: truc fold\n{} 1 4 5 / 6 ? ?"
    assert read(typed.format(*labels)) == read(DUEL + "deal 1 4 5 / 6 ? ?")


@pytest.mark.parametrize("lang", languages())
def test_an_answer_and_a_raise_in_one_breath_are_the_raise(lang):
    joint = catalog(lang).say("typed.between").split(",")[0]
    for rules in (truc.CATALAN, *FAMILY):
        voice, deal = Voice(catalog(lang), rules=rules), FOUR if rules.partners else PAIRS
        for calls in (calls for calls in (rules.calls, rules.envit_calls) if calls[1:]):
            first, second, yes = (voice.say(f"say.{say}") for say in (*calls[:2], "accept"))
            game = read(f"{deal}A: {first}\nB: {yes} {joint} {second}", rules.id)
            assert game.history == ((0, calls[0]), (1, calls[1]))


@pytest.mark.parametrize(
    ("rules", "typed", "moves"),
    [
        ("valencian", "Lucía: envit, Mateo: envit envit", "envit torne"),
        ("menorcan", "envit, envit envit, vull", "envit joenvit accept"),
        ("truco", "envido envido quiero", "envido envido accept"),
        ("truco sin flor", "envido, quiero y real envido", "envido realenvido"),
        ("truco", "truco, retruco, quiero, vale cuatro", "truco retruco accept valecuatro"),
    ],
)
def test_calls_read_as_they_are_said(rules, typed, moves):
    assert said(read(PAIRS + typed, rules)) == moves


@pytest.mark.parametrize(
    ("deal", "sung"),
    [
        (PAIRS, "Lucía: treinta y dos\nMateo: tengo 30"),
        (PAIRS, "Mateo: 30, Lucía: 32 son mejores"),
        (PAIRS, "trenta-dos, són bones"),
        (PAIRS, "Lucía: j’ai 32 points. Mateo: c’est bon"),
        (PAIRS, "Lucía says thirty-two, Mateo: good"),
        (NO_PAIRS, "Lucía: 7\nMateo: son buenas"),
        (NO_PAIRS, "Lucía: 7\nMateo: 6"),
        (NO_PAIRS, "Lucía: 7\nMateo: 6, son buenas"),
        (NO_PAIRS, "Lucía: siete"),
        (NO_PAIRS, "7, bones"),
        ("deal Lucía: 7c 5o 1e / Mateo: 6c 4c 3b\nmoves ", "Lucía: 7\nMateo: 30"),
    ],
)
@pytest.mark.parametrize("rules", ["truco", "valencian", "menorcan"])
def test_sung_counts_are_no_cards(rules, deal, sung):
    asked, played = f"{deal}envit, vull\n", "\nLucía: 1e, Mateo: 3b, Lucía: truc, Mateo: fold\n"
    plain = read(asked + played, rules)
    assert read(asked + sung + played, rules) == read(asked + played + sung, rules) == plain


@pytest.mark.parametrize("name", ["truco a 15", "Truco argentino a 15 puntos sin flor"])
def test_a_game_may_be_named_with_its_target(name):
    assert read(PAIRS, name).rules == truc.rules("truco-2_target15_falta8")


def test_a_target_is_read_among_our_own_headings_too():
    game = truc.Game.from_text("truc 1\nrules truco a 15\ndeal 1e 2e 3e / 4c 5c 6c")
    assert game.rules.id == "truco-2_target15_falta8"


def test_four_sing_in_turn():
    game = read(FOUR + "envido quiero A: 7, B: 5, C: 7, D: 27, A: 7c", "truco")
    assert (said(game), game.score) == ("envido accept 7c", (0, 2))


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (PAIRS + "envido quiero Lucía: 7", "7o"),
        (NO_PAIRS + "envido quiero Lucía: 7, Mateo: 3b", "7c 3b"),
        (NO_PAIRS + "envido quiero 7 6", "7c 6c"),
        (NO_PAIRS + "envido quiero Lucía: 7, Mateo: buenas, Lucía: 7", "7c"),
    ],
)
def test_a_card_after_an_envit_is_still_a_card(text, moves):
    assert said(read(text, "truco")) == f"envido accept {moves}"


def test_counts_say_who_won_where_cards_are_unshown():
    game = read("deal 7c 5c 4b / ? ? ?\nmoves envido quiero 32 son buenas", "truco")
    assert game.score == (2, 0) and truc.Game.from_text(game.to_text()) == game


DOUBTFUL = NO_PAIRS + "envido quiero\nLucía: 7, Mateo: 6, Lucía: 1e, Mateo: 3b"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PAIRS + "envido quiero\nLucía: 7\nMateo: buenas", "Line 5: Lucía sings “7”.* count 32"),
        (PAIRS + "envido quiero Mateo: 30, Lucía: son buenas", "Lucía says .* best count"),
        (PAIRS + "envido, no quiero, 32", "no envit has been accepted"),
        ("deal 7c 5c 4b / ? ? ?\nmoves envido quiero 32 33\nscore 2-0", "Give the winner’s cards"),
        ("deal 7c 6c 4b / 4o 5e ?\nmoves envido quiero A 33 B 20", "cannot be made"),
        (DOUBTFUL, "Line 5: “7” could be a card or the count"),
    ],
)
def test_a_count_must_fit_the_cards(text, message):
    assert re.search(message, refusal(f"truc 2\nrules truco\n{text}"))


def test_a_text_that_was_kept_opens_as_it_did_and_asks_nothing():
    def kept(text, rules):
        return reread_game(text, rules=rules, seed="1")

    assert kept("truc 1\nmoves truc fold", "catalan") == read("moves truc fold")
    assert kept("truc 1\n" + TELLING, "catalan") == read(TELLING)
    assert said(kept("truc 2\nrules truco\n" + DOUBTFUL, "truco-2")).endswith("7c 6c 1e 3b")


@pytest.mark.parametrize(
    "counts",
    [
        "veintinueve, veintiocho",
        "vint-i-nou, vint-i-vuit",
        "twenty-nine, twenty-eight",
        "vingt-neuf, vingt-huit",
    ],
)
def test_counts_that_end_in_a_number_that_no_card_has(counts):
    text = f"truc 2\nrules truco\ndeal 7o 2o 1e / 6c 2c 3b\nmoves envido quiero {counts}"
    assert truc.Game.from_text(text).score == (2, 0)


@pytest.mark.parametrize(
    "last", ["Resultado final: 1-1", "Final score: 1-1", "score final : 1 à 1"]
)
def test_the_first_hand_needs_no_number_and_the_score_may_be_final(last):
    hand = "cartas 3 12 7 / 2 ? ?\njugadas truc, no quiero\n"
    assert truc.Game.from_text(f"truc 1\n{hand}Mano 2\n{hand}{last}").score == (1, 1)


@pytest.mark.parametrize(
    ("rules", "typed", "score"),
    [
        ("truco-2", "2 malas a 0", (2, 0)),
        ("truco-2", "tres buenas a 12 malas", (18, 12)),
        ("truco-2", "Nil 1 buena, Mala 20", (20, 16)),
        ("truco-2", "Mala 3, Nil 2", (3, 2)),
        ("truco-2", "5 iguales", (5, 5)),
        ("valencian-2", "3 bones a 2 males", (12, 2)),
        ("menorcan-2", "2 dolentes a 3 bones", (2, 15)),
        ("put", "two to nothing", (2, 0)),
    ],
)
def test_a_score_is_read_as_its_players_say_it(rules, typed, score):
    assert read(f"players Mala, Nil\nscore {typed}", rules).score == score


@pytest.mark.parametrize("typed", ["3 buenas a 2", "5 a 3 en las buenas", "20 malas a 0"])
def test_a_number_that_could_be_of_either_half_is_asked_about(typed):
    assert "Name the half" in refusal(f"truc 1\nrules truco-2\nscore {typed}")


@pytest.mark.parametrize("no", ["no se quiere", "no quiso", "no querido", "no vullc", "no el vull"])
def test_a_refusal_is_read_as_it_is_told(no):
    assert said(read(f"{PAIRS}envido {no}", "truco-2")) == "envido fold"


def test_an_answer_alone_points_to_no_other_game():
    assert "Put" not in refusal(f"truc 1\nrules truco-2\n{PAIRS}truco, paso")


@pytest.mark.parametrize(
    ("rules", "start", "deal", "moves", "score"),
    [
        ("truco-2", "0-0", "3b 4c ?", "28 son buenas", (2, 0)),
        ("truco-2", "0-0", "3b ? ?", "28 son buenas, 4c", (2, 0)),
        ("truco-2", "0-28", "3b 4c ?", "28 son buenas, 3b 4o", (2, 28)),
        ("valencian-2", "0-0", "3b 4c ?", "28, són bones, truc, no vull", (3, 0)),
    ],
)
def test_a_card_that_the_winning_count_gives_away_is_filled_in(rules, start, deal, moves, score):
    game = read(f"score {start}\ndeal {deal} / 7e 4o 5c\nmoves envido, quiero, {moves}", rules)
    assert game.score == score and truc.Card(5, "b") in game.deals[0][0]
    assert truc.Game.from_text(game.to_text()) == game


def test_a_count_that_several_hands_could_make_fills_in_nothing():
    text = "truc 1\nrules truco-2\ndeal 3b ? ? / 7e 4o 5c\nmoves envido, quiero, 28 son buenas"
    assert "Give the winner’s cards" in refusal(text)


def test_a_winning_count_is_not_told_as_exact_while_the_winner_has_unshown_cards():
    game = read("deal 7e ? ? / 3b 4o 5c\nmoves envido, quiero, 33, son buenas", "truco-2")
    assert "with a count of 7 or more," in truc.explain(game.events[-1])


@pytest.mark.parametrize("title", ["Put it down to luck", "Trut i Joan"])
@pytest.mark.parametrize("card", ["3o", "3 de oros", "sota de bastos", "7"])
def test_a_word_in_a_title_does_not_outweigh_the_duels_cards(title, card):
    game = truc.Game.from_text(f"{title}\ntruc 1\ndeal {card}, 2, 2 / 3 3 2")
    assert game.rules is truc.CATALAN


def test_a_target_is_in_the_counters_that_were_typed():
    assert truc.Game.from_text("truc 1\nrules trut-2 to 15 petits").rules.target == 15
    with pytest.raises(truc.InvalidSetup, match="from 1 to 16, and not “21”"):
        truc.Game.from_text("truc 1\nrules trut-2 to 21")


@pytest.mark.parametrize("counter", ["longs", "petits"])
def test_a_game_of_points_has_no_target_in_counters(counter):
    with pytest.raises(truc.InvalidText, match=f"Line 2: .*{counter}"):
        truc.Game.from_text(f"truc 1\nrules truco-2 a 5 {counter}")
