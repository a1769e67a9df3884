"""Every game in words: every event, refusal, prompt, panel, sheet and drawing."""

import random
import re
from dataclasses import replace
from functools import cache
from html import escape

import pytest

import truc_widget as truc
from tests.games import controls, played, send, strings
from tests.visitor import Tab
from truc_widget.engine import CALLS, FAMILY, Clause, Say, Sign
from truc_widget.engine import events as kinds
from truc_widget.engine.cards import SPANISH
from truc_widget.engine.rules import RULE_SETS
from truc_widget.engine.rules.customs import Lead, Scoring, TiedHand, Ties
from truc_widget.screens.parts.panels import rules_panel
from truc_widget.teaching.explanations.choices import choices
from truc_widget.teaching.explanations.envit import count_sum, how_counted
from truc_widget.teaching.explanations.events import story, tell
from truc_widget.teaching.explanations.rule_book import RuleBook
from truc_widget.teaching.explanations.voice import Voice
from truc_widget.widgets.reprs.drawings import draw
from truc_widget.words.catalog import Catalog, catalog, languages

NAMES = ("Aina", "Pau", "Biel", "Remei")
EVERY_GAME = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
EVERY_LANGUAGE = pytest.mark.parametrize("lang", languages())
# No payment, or the next event has it.
UNPRICED = (Clause.BOTH_ON_LAST_POINT, Clause.ENVIT_REFUSED)
POINTLESS_CALL = ("enough_already", "hand_decides_game")
THREE_TIES = ("3o 6o 4o", "3c 6c 4c", "5e 5o 4e", "5b 5c 4b")


def voice(rules, you=0, lang="en"):
    return Voice(catalog(lang), you, NAMES, rules)


def numbers(text):
    """A long counts as three."""
    return [int(n) * (3 if long else 1) for n, long in re.findall(r"(\d+)( long)?", text)]


@cache
def sample(rules):
    """Positions of random games from several scores, their events, and an error of each kind."""
    luck, last = random.Random(rules.id), rules.target - 1
    views, events, errors = [], [], {}
    for score in [(0, 0), (last, 3), (last - 3, last), (last, last), (last // 2, last - 2)] * 3:
        game = truc.Game(rules=rules, seed=luck.randrange(10**6), score=score)
        while game.turn is not None and game.hand_number < 4:
            views.append(view := game.view(game.turn))
            for seat in (view.seat, luck.randrange(rules.seats)):
                tries = [*game.view(seat).cards, *rules.says, luck.choice(CALLS), "?", "12e"]
                for action in luck.sample(tries, 5):
                    try:
                        game.apply(action, seat)
                    except truc.IllegalAction as error:
                        errors[error.rule, seat, view.open_call] = error
            try:
                game = game.signal(luck.choice([*Sign]), luck.randrange(rules.seats))
            except truc.IllegalAction as error:
                errors[error.rule] = error
            weights = {"concede": 0.2, "accept": 4, "fold": 2}
            actions = game.legal_actions()
            odds = [weights.get(a, 1) if isinstance(a, Say) else 3 for a in actions]
            game = game.apply(luck.choices(actions, odds)[0])
        events += game.events
    return views, list(dict.fromkeys(events)), list(errors.values())


@cache
def foreign(rules):
    """The calls and answers of the other games, as whole words."""
    calls = {*CALLS, *(call for each in FAMILY for call in each.envit_calls)}
    said = {catalog().say(f"call.{call}") for call in calls - {*rules.says}}
    said -= {"falta", "cama", "tots"}  # They are everyday words too.
    said |= {"vull", "me’n vaig"} if Say("truco") in rules.says else {"mazo"}
    if rules.pack is not SPANISH:
        said |= {"vull", "quiero", "is mà", "are mà", "coins", "cups", "cavall", "3o"}
    if rules.customs.scoring.bundle > 1:
        said |= {"points?", "punts?", "puntos?", "20", "21"}
    return re.compile(rf"\b(?<!Le )({'|'.join(said)})\b", re.IGNORECASE)


def assert_worded(text, rules):
    assert text[0] == text[0].upper() and text.rstrip("”»\xa0")[-1] in ".!?", text
    assert not re.search(r"[{}_]|None|  | [.,]", text), text
    assert not foreign(rules).search(text), text


@EVERY_GAME
@EVERY_LANGUAGE
def test_every_event_is_told_to_every_seat_with_the_engines_figures(rules, lang):
    events = sample(rules)[1]
    for turn, you in enumerate((None, *range(rules.seats))):
        speaker = voice(rules, you, lang)
        for event in events[turn % 2 :: 2]:
            fact, why = told = tell(event, speaker)
            assert_worded(str(told), rules)
            assert you is None or NAMES[you] not in str(told), told
            # The prompt gives the stake.
            prompted = event.rule is Clause.CALL and not rules.partners
            for figure in ("stake", "asked", "points", "count")[prompted:]:
                value = None if event.rule in UNPRICED else getattr(event, figure, None)
                assert not value or value in numbers(str(told)), (event, told)
            if (seat := getattr(event, "seat", you)) != you:
                ours = you is not None and seat % 2 == you % 2
                assert NAMES[seat] in fact or (ours and event.rule is Clause.ENVIT_UNMATCHED), fact
            if isinstance(event, kinds.HandEnded | kinds.GameEnded) and NAMES[1] in fact:
                assert event.winner == 1 and (NAMES[3] in fact) == rules.partners, fact
            if isinstance(event, kinds.TrickEnded) and event.leader not in (None, you):
                assert NAMES[event.leader] in why, why


@EVERY_GAME
def test_a_trick_names_each_sides_best_card_with_its_suit_where_that_matters(rules):
    for event in sample(rules)[1]:
        if isinstance(event, kinds.TrickEnded):
            fact = truc.explain(event, names=NAMES).split(". ")[0].lower()
            for side in (0, 1):
                cards = [card for seat, card in event.trick.plays if seat % 2 == side]
                best = max(cards, key=rules.strength)
                suit = f" of {catalog().say(f'suit.{best.suit}')}"
                assert (suit in fact) == rules.suits_matter, fact
                assert best.rank not in range(2, 8) or best.rank in numbers(fact), fact
            winner = event.trick.winner
            assert "tie" in fact if winner is None else fact.startswith(NAMES[winner].lower())


@EVERY_GAME
@EVERY_LANGUAGE
def test_every_refusal_is_worded(rules, lang):
    for error in sample(rules)[2]:
        text = truc.explain(error, lang=lang)
        if error.rule is Clause.NO_SUCH_CALL:  # It quotes the call.
            text = text.replace(catalog().say(f"call.{error.facts['action']}"), "…")
        assert_worded(text, rules)


@pytest.mark.parametrize("rules", [truc.rules("trut-2"), truc.rules("trut-4")])
def test_no_score_in_longs_reaches_a_message_as_a_bare_number(rules, monkeypatch):
    bare, say = set(), Catalog.say

    def spied(words, key, /, **fields):
        bare.update(name for name, value in fields.items() if type(value) is int)
        return say(words, key, **fields)

    monkeypatch.setattr(Catalog, "say", spied)
    views, events, errors = sample(rules)
    for each in (*events, *errors):
        truc.explain(each)
    for view in views[::5]:
        choices(view, voice(rules, view.seat))
        draw(view)
    rules_panel(catalog(), rules)
    for score in ((2, 5), (20, 19)):
        table = truc.play(truc.Game(rules=rules, seed=1, ma=0, score=score), opponent="random")
        send(table, "act", "concede")
    assert bare <= {"count", "number", "trick", "bundle", "seat", "limit"}


def test_every_rule_is_reached():
    tied = played("3o 3c 5e 5b 6o 6c 5o 5c 4o 4c 4e 4b", THREE_TIES, rules="cafe-4")
    assert "mà’s side" in truc.explain(tied.events[-2])
    reached = {event.rule for event in tied.events}
    for rules in FAMILY:
        reached |= {each.rule for found in sample(rules)[1:] for each in found}
    told_below = {Clause.ENOUGH_SIGNALS, Clause.BEST_CARD_AFTER_TIE, Clause.EARLY_CONCESSION}
    told_below |= {Clause.VOID_HAND, Clause.MOST_TRICKS}
    told_below |= {Clause.ONLY_TRICK, Clause.ONLY_TRICK_TIED}  # test_one_card.py has these.
    assert reached | told_below == set(Clause) - {Clause.GAME_OVER}  # test_rules.py has that.


@EVERY_LANGUAGE
def test_the_rules_that_random_play_seldom_meets(lang):
    def refusal(act):
        with pytest.raises(truc.IllegalAction) as raised:
            act()
        return truc.explain(raised.value, lang=lang)

    winking = played("", THREE_TIES, rules="cafe-4")
    winking = winking.replayed([(0, Sign.WINK)] * 6)
    assert numbers(refusal(lambda: winking.signal("pout", 0))) == [6]

    tied = played(
        "4o 3c 3o 4b", ("4o 6o 11b", "3c 6c 4c", "3o 5o 4e", "5b 5c 4b"), rules="menorcan-4"
    )
    why = tell(tied.events[-1], voice(tied.rules, 0, lang)).why
    assert "Pau" in why and why.endswith(catalog(lang).say("why.forced"))
    assert numbers(refusal(lambda: tied.apply("4c"))) == [6, 4]
    tied = tied.apply("6c").apply("5o").apply("5b")
    assert "amo (11" in choices(tied.view(0), voice(tied.rules, 0, lang))[1]

    left = truc.explain(played("concede", rules="truco-2").events[1], lang=lang)
    assert "Me voy al mazo" in left and "envido" in left and numbers(left) == [2]


@EVERY_GAME
@EVERY_LANGUAGE
def test_a_prompt_prices_the_answers_and_the_raise_in_three_lines(rules, lang):
    for view in sample(rules)[0]:
        lines = choices(view, voice(rules, view.seat, lang))
        assert 1 <= len(lines) <= 3
        for line in lines:
            assert_worded(line, rules)
        if view.hand.envit.owed >= max(view.points_to_go):
            continue  # No price matters any more.
        if question := view.hand.question:
            assert question.asked in numbers(lines[0]) and question.stake in numbers(lines[1])
            assert not rules.partners or NAMES[view.partner] in lines[1]
        elif rules.partners and view.hand.ahead is not None:
            assert NAMES[view.hand.ahead] in lines[0]
        if any(voice(rules, lang=lang).say(f"choice.{why}") in lines[-1] for why in POINTLESS_CALL):
            assert view.points_to_go[0] <= view.hand.next_stake + view.hand.envit.owed
            continue
        has_called = any(
            getattr(e, "action", 0) in rules.calls and e.seat == view.seat for e in view.events
        )
        priced = rules.calls[1:] if has_called else rules.calls
        for call in {*view.legal_actions} & {*priced}:
            [line] = [line for line in lines if catalog().say(f"call.{call}") in line.lower()]
            assert view.after(view.seat, call).hand.question.asked in numbers(line), lines


@EVERY_GAME
def test_a_prompt_warns_just_when_a_no_loses_the_game(rules):
    for view in sample(rules)[0]:
        if view.open_call and view.hand.question.last_word and not view.hand.envit.owed:
            warned = "lose the game" in choices(view, voice(rules, view.seat))[1]
            assert warned == (view.after(view.seat, Say.FOLD).winner is not None)


def test_a_signal_is_told_to_each_seat_and_its_meaning_can_be_withheld():
    game = played("", THREE_TIES, rules="cafe-4").signal("wink", 2).signal("playlow", 1)
    wink = game.events[1]
    told = [truc.explain(wink, seat=seat, names=NAMES) for seat in (2, 0, 1, None)]
    starts = ("You signal to Aina", "Biel signals to you", "You catch Biel", "Biel signals to Aina")
    for text, start in zip(told, starts, strict=True):
        assert text.startswith(start) and "a wink. That means “a 3”." in text
    _, [gesture], [aloud] = story(game.view(0).steps(), voice(game.rules), meanings=False)
    assert gesture == ("Biel signals to you: a wink.", "") and "Play low" in aloud.fact


def test_a_hand_warns_once_of_false_signs_and_a_repeat_claims_another_card():
    game = played("", THREE_TIES, rules="cafe-4").signal("wink", 0)
    game = game.signal("wink", 2).signal("wink", 2).signal("playlow", 1)
    assert [str(told) for [told] in story(game.view(0).steps(), voice(game.rules))[1:]] == [
        "You signal to Biel: a wink. That means “a 3”.",
        "Biel signals to you: a wink. That means “a 3”. Any signal may be false.",
        "Biel signals to you: a wink again. That means “another 3”.",
        "Pau calls across to Remei: “Play low”. That means “leave this trick to me”.",
    ]


@EVERY_GAME
def test_among_four_a_prompt_opens_with_whose_turn_it_is(rules):
    for view in sample(rules)[0]:
        first = choices(view, voice(rules, view.seat))[0]
        assert first.startswith("It is your turn") == bool(rules.partners)
        assert not rules.partners or re.search("card|Say|decide the game", first)


@EVERY_GAME
def test_the_rules_list_nothing_twice_and_doubt_only_what_applies(rules):
    text = "\n".join(part.get("text", "") for part in rules_panel(catalog(), rules)["sections"])
    items = re.findall("•.*", text)
    assert len(items) == len(set(items))
    envit = rules.customs.envit
    assert ("scored before the hand" in text) == bool(envit and not envit.paid_at_once)


@EVERY_LANGUAGE
def test_a_court_card_has_one_name_on_its_label_and_in_a_sentence(lang):
    speaking = voice(truc.rules("truco-2"), lang=lang)
    for card in (truc.Card(rank, "c") for rank in (10, 11, 12)):
        name = speaking.words.say(f"card.name.{card.rank}")
        assert name in speaking.say("claim.card", card=card)
        assert name == speaking.say(f"card.name.{card.rank}")


def test_an_equal_count_is_explained_only_to_the_seat_that_held_it():
    game = played("envido accept", ("7c 5c 4o", "7b 5b 4e"), rules="truco-2")
    steps = game.view(1).steps()
    assert story(steps, voice(game.rules, 1))[-1][-1] == (
        "Aina wins the envido with a count of 32, and scores 2 points.",
        "You had 32 too, but with equal counts mano wins.",
    )
    assert "32" not in story(steps, voice(game.rules, None))[-1][-1].why


@EVERY_LANGUAGE
def test_the_sum_of_a_count_is_its_value(lang):
    for rules in FAMILY:
        for count in {view.envit for view in sample(rules)[0]} - {None}:
            assert sum(numbers(count_sum(count, rules))) == count.value
            assert f" {count.value}." in how_counted(count, rules, catalog(lang))


@pytest.mark.parametrize(
    ("options", "said"), [({"ma": 4}, "0 to 3"), ({"deals": [THREE_TIES[:2]]}, "four players")]
)
def test_a_bad_setup_for_four_speaks_of_four(options, said):
    with pytest.raises(truc.InvalidSetup, match=said):
        truc.Game(rules="valencian-4", **options)


@EVERY_GAME
@EVERY_LANGUAGE
def test_the_panel_and_its_sheet_give_the_whole_game(rules, lang):
    words = voice(rules, lang=lang).words
    panel = rules_panel(words, rules)
    *_, printing, _ = controls(panel)
    faces = [face for section in panel["sections"] for face in section.get("faces", ())]
    assert [face["portrait"] for face in faces] == [f"person-{m.sign}" for m in rules.signals]
    text = " ".join(strings([section.get("text") for section in panel["sections"]]))
    assert not re.search(r"[{}]|None|  ", text) and not foreign(rules).search(text)
    sheet = printing["value"]
    for call in rules.calls:
        name = words.say(f"call.{call}")
        prices = [str(rules.amount(points).in_words(words)) for points in rules.price(call)]
        lines = (line for line in text.lower().split("\n") if name in line)
        assert any(all(re.search(rf"\b{price}\b", line) for price in prices) for line in lines)
        assert escape(name.capitalize()) in sheet
    assert all(words.say(f"call.{call}") in text.lower() for call in rules.envit_calls)
    assert (voice(rules, lang=lang).say("book.differ") in text) == (rules in FAMILY)
    assert sheet.count("<svg") == len(rules.ranking) + len(rules.signals)
    assert not re.search(r'(src|href)="[^#]', sheet)


@EVERY_LANGUAGE
def test_a_game_that_is_only_data_has_its_own_ties_and_scoring_told(lang):
    def book(**values):
        rules = replace(truc.CATALAN, customs=replace(truc.CATALAN.customs, **values))
        return tuple(RuleBook(rules, catalog(lang)).play())

    leads = (Lead.SAME_LEADER, Lead.TIE_MAKER)
    books = [book(ties=Ties(lead, hand)) for lead in leads for hand in TiedHand]
    assert len({*books, book(scoring=Scoring(bundle=3))}) == len(books) + 1


def last_told(rules, score, deal, moves, lang="en"):
    """What seat 0 reads after the last of these moves."""
    game = truc.Game(rules=rules, deals=[deal.split("/")], ma=0, score=score, seed=1)
    view = game.view(0)
    for move in moves.split():
        seat, game = game.turn, game.apply(move)
        view = view.after(seat, game.moves[-1][1])
    return " ".join(map(str, story(view.steps(), voice(game.rules, 0, lang))[-1]))


@pytest.mark.parametrize(
    ("rules", "score", "deal", "moves", "said", "unsaid"),
    [
        ("put", (0, 0), "3 9 4/2 9 5", "3 2", "a tie does not end it", "now wins"),
        ("put", (0, 0), "3 9 4/2 9 5", "9 9", "lead again. A tie counts for nobody", "whole"),
        ("put", (0, 0), "3 9 4/2 9 5", "3 2 9 9", "You are a trick up", "scores"),
        ("put", (0, 0), "3 9 4/2 9 5", "9 9 4 5", "Pau is a trick up", "scores"),
        ("put", (0, 0), "3 9 4/2 9 5", "3 2 4 5", "If it ties, the hand is void", "first"),
        ("put", (0, 0), "3 9 4/2 9 5", "3 2 9 9 4 5", "nothing is scored", "raised"),
        ("put", (0, 0), "3 9 4/2 9 5", "put accept 3 2 9 9 4 5", "even when the stake", "wins"),
        ("put", (0, 0), "8 9 4/8 9 5", "8 8 9 9 4 5", "Only trick 3 was won", "void"),
        ("put", (0, 0), "3 9 4/2 9 5", "put accept", "takes this hand now wins the game", "most"),
        ("trut-2", (0, 0), "A 9 K/A 9 K", "A A", "Pau made the tie", "again"),
        ("trut-2", (0, 0), "A 9 K/A 9 K", "A A 9 9", "If it ties, the hand is void", "premier"),
        ("trut-2", (0, 0), "A 9 K/A 9 K", "A A 9 9 K K", "Every trick tied", "petit"),
        ("trut-2", (1, 5), "A 9 K/A 9 K", "trut fold", "score 1 petit.", "long"),
        ("trut-2", (2, 3), "A 9 K/A 9 K", "trut fold", "become a long.", "wipes"),
        ("trut-2", (2, 5), "A 9 K/A 9 K", "trut fold", "a long. Pau loses 2 petits.", "You lose"),
        ("trut-2", (4, 2), "A 9 K/A 9 K", "trut accept concede", "You lose 1 petit.", "become"),
        ("trut-2", (20, 3), "A 9 K/A 9 K", "", "at fortial, 6 longs and 2 petits", "20"),
        ("trut-2", (20, 4), "7 8 K/A 9 K", "accept 7 9 8 A", "2 petits to 1 long!", "loses"),
        ("truco-2", (0, 0), "7e 6e 4c/3b 4o 5c", "envido accept concede", "scores 1", "lose"),
        ("trut-4", (0, 0), "9 8 J/A 9 J/A Q K/A J Q", "9 A A A", "Biel made the tie", "first,"),
    ],
)
def test_ties_void_hands_and_counters_are_told_as_they_happen(
    rules, score, deal, moves, said, unsaid
):
    told = last_told(rules, score, deal, moves)
    assert said in told and unsaid not in told, told
    for lang in languages()[1:]:
        assert_worded(last_told(rules, score, deal, moves, lang), truc.rules(rules))


@pytest.mark.parametrize(
    ("score", "warned"), [((1, 2), [1, 1]), ((1, 1), [1, 0]), ((3, 2), [0, 0])]
)
def test_a_prompt_warns_of_each_answer_that_may_cost_petits(score, warned):
    view = truc.Game(rules="trut-2", seed=1, ma=1, score=score).apply("trut").view(0)
    assert [line.count("your petits") for line in choices(view, voice(view.rules))[:2]] == warned


def test_the_panel_follows_house_rules():
    house = truc.rules("menorcan-4").changed(target=10, ladder=(2,), ranking="3 2 1 12 7 6")
    panel = rules_panel(catalog(), house)
    text = " ".join(section.get("text", "") for section in panel["sections"])
    assert "House rules" in panel["title"] and "10 points" in text and "Retruc" not in text


@EVERY_GAME
def test_a_drawing_shows_every_seat_and_an_onlooker_no_secret(rules):
    for view in sample(rules)[0][::25]:
        html = draw(view)
        assert html.count("<tr>") == rules.seats + 1 and "lastpoint" not in html
        assert html.count("<img") == 3 * rules.seats
    game = truc.Game(rules=rules, seed=1)
    if rules.signals:
        game = game.signal(rules.signals[0].sign, 0)
    assert ("You signal" in draw(game.view(0))) == bool(rules.signals)
    assert ("Your envi" in draw(game.view(0))) == bool(rules.envit_calls)
    assert not re.search("signal|Your", re.sub("<img.*?>", "", draw(game)))


@EVERY_GAME
def test_the_first_deal_says_what_the_side_bet_is(rules):
    dealt = truc.Game(rules=rules, seed=1).events[0]
    assert ("a side bet" in truc.explain(dealt)) == bool(rules.customs.envit)


def test_a_card_says_that_the_partner_wins_only_if_a_partner_does():
    def notes(game):
        return {held["note"] for held in controls(truc.play(game).scene) if "card" in held}

    about_to_be_void = played("13s 2s 6t 6h 4d", ("13s 6h 1h", "2s 6t 4d"), rules="put")
    assert notes(about_to_be_void) == {"wins trick"}
    deal = ("9s 9h 10s", "11s 11h 11d", "7s 7h 7d", "12s 12h 12d")
    assert notes(played("11s 7s 12s", deal, rules="trut-4", ma=1)) == {"partner wins"}


@EVERY_GAME
def test_the_prompt_quotes_the_first_call_as_its_button_says_it(rules):
    frame = truc.play(truc.Game(rules=rules, seed=1, ma=0)).scene["screen"]["frames"][-1]
    button = next(control for control in controls(frame) if control["value"] == rules.calls[0])
    assert button["label"].strip("¡!").lower() in " ".join(frame["prompt"]).lower()


def test_a_table_without_signs_does_not_ask_for_a_face():
    prompt = Tab("mode=play&seed=4&rules=trut-4").frame["prompt"][-1]
    assert "is looking at you" in prompt and "face" not in prompt
