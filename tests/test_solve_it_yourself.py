"""Notebook 8's exercise: what it says to right and wrong answers, and that its story is true."""

import re
from itertools import takewhile
from pathlib import Path

import nbformat
import pytest

PATH = Path(__file__).parents[1] / "notebooks" / "08-how-it-was-solved.ipynb"
CELLS = [cell for cell in nbformat.read(PATH, as_version=4).cells if cell.cell_type == "code"]
STEPS = {"match": 1, "worth": 2, "add_regrets": 3, "solve": 4}
ANSWERS = {name: next(c.source for c in CELLS if f"def our_{name}(" in c.source) for name in STEPS}


@pytest.fixture
def reader():
    """The notebook's names, run untouched as far as the first chart."""
    names = {}
    for cell in takewhile(lambda cell: "truc.chart" not in cell.source, CELLS):
        exec(cell.source, names)
    return names


@pytest.fixture
def write(reader, capsys):
    """Types in a step's worked answer, with changes, and gives what its check then says."""

    def write(name, *changes):
        code = ANSWERS[name].replace("our_", "")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in code
            code = code.replace(old, new)
        capsys.readouterr()
        exec(f"{code}\ncheck({STEPS[name]}, {name})", reader)
        return capsys.readouterr().out

    return write


def printed():
    outputs = (output for cell in CELLS for output in cell.outputs)
    return "\n".join(output.get("text") or output.data["text/plain"] for output in outputs)


def test_untouched_steps_are_still_to_do_and_the_charts_use_the_answers():
    assert re.findall(r"Step (\d) is still to do", printed()) == list("1234")
    assert "uses the worked answers" in printed()


def test_the_charts_come_from_the_readers_code_just_while_it_passes(reader, write):
    assert "needs `match`" in write("solve")
    assert all("is right" in write(name) for name in STEPS)
    assert reader["chosen_solver"]() is reader["solve"]
    write("match", " / total", "")
    assert reader["chosen_solver"]() is reader["our_solve"]
    assert "An earlier step" in write("solve")


MISTAKES = [
    ("Divide each", "match", " / total", ""),
    ("counts as zero", "match", "max(amount, 0)", "abs(amount)"),
    ("counts as zero", "match", "sum(wishes.values())", "sum(regret.values())"),
    ("Keep every move", "match", "wishes.items()}", "wishes.items() if wish}"),
    ("share evenly", "match", "total == 0", "False"),
    ("share evenly", "match", "1 / len(regret)", "0.5"),
    ("a dictionary", "match", "{move: wish /", "[wish /", "wishes.items()}", "wishes.items()]"),
    ("return missing", "match", "return {move: wish", "{move: wish"),
    ("NameError", "match", "wish / total", "wish / totl"),
    ("new dictionary", "match", "    total =", "    regret |= wishes\n    total ="),
    ("`spot.over`", "worth", "if spot.over", "if False"),
    ("points of `seat`", "worth", "points[seat]", "points[0]"),
    ("points of `seat`", "worth", "(following, seat", "(following, spot.turn"),
    ("by its share", "worth", "strategy[spot.key][move] * ", ""),
    ("only one move", "worth", "    return total", "        return total"),
    ("may not be the end", "worth", "worth(following, seat, strategy)", "following.points[seat]"),
    ("for ever", "worth", "worth(following", "worth(spot"),
    ("wrong way round", "add_regrets", "+= chance", "-= chance"),
    ("less the worth", "add_regrets", " - worth(spot, seat, strategy)", ""),
    ("below zero too", "add_regrets", "* regret\n", "* max(regret, 0)\n"),
    ("by `chance`", "add_regrets", "chance * regret\n", "regret\n"),
    ("pile up", "add_regrets", "+=", "="),
    ("the dealer's", "add_regrets", "spot.turn == seat", "True"),
    ("that move's share", "add_regrets", "chance * strategy[spot.key][move]", "chance"),
    ("carried over", "add_regrets", "chance * strategy", "chance := chance * strategy"),
    ("stops too soon", "add_regrets", "add_regrets(following, seat, strategy, chance,", "(0,"),
    ("as it is", "add_regrets", "e, regrets)\n", "e * strategy[spot.key][move], regrets)\n"),
    ("last round's", "solve", "{key: match(habit) for key, habit in habits.items()}", "strategy"),
    ("totals", "solve", "match(habit)", "habit"),
    ("tosses a coin", "solve", "    return {", "        return {"),
    ("tosses a coin", "solve", "add_habits(spot, strategy, habits)", ""),
    ("one player", "solve", "(0, 1)", "(0,)"),
    ("every deal", "solve", "    add_habits", "add_habits"),
    ("equally likely", "solve", "strategy, chance,", "strategy, 1,"),
    ("use `rounds`", "solve", "range(rounds)", "range(50)"),
    ("you are given", "solve", "rounds):\n    reg", "rounds):\n    deals = DEALS[:2]\n    reg"),
    ("round to round", "solve", "for spot", "regrets = blank(deals)\n        for spot"),
    ("`blank(deals)` each", "solve", ", habits = blank(deals),", " = habits ="),
]  # fmt: skip


def test_each_common_mistake_is_named(reader, write):
    for said, name, *changes in MISTAKES:
        reader |= {step: reader[f"our_{step}"] for step in STEPS}
        verdict = write(name, *changes)
        assert verdict.startswith("Not yet.") and said in verdict, changes
        reader["verdicts"].clear()


def test_another_sound_way_passes_too(write):
    for name in ("match", "worth", "add_regrets"):
        write(name)
    afresh = "        strategy = {key: match(regret) for key, regret in regrets.items()}\n"
    floored = "        regrets = {k: {m: max(r[m], 0) for m in r} for k, r in regrets.items()}\n"
    assert "is right" in write("solve", afresh, floored + afresh)


def test_the_figures_are_those_that_the_prose_discusses():
    def figures(title):
        lines = (line for line in printed().splitlines() if line.startswith(title))
        return [[float(n) for n in re.findall(r": [<>]?([\d.]*\d)", line)] for line in lines]

    [(three, two, ace, rei)] = figures("How often mà calls")
    assert min(three, two) > 95 and ace < 5 and 50 < rei < 80
    [(*_, ace, rei)] = figures("How often the dealer accepts")
    assert 30 < ace < 70 and rei < 5
    assert "by mà, 25 are" in printed()
    falling, (never, learnt, always) = figures("What a perfect adversary wins")
    assert round(100 * falling[-1] / falling[0]) == 1 and min(never, always) > 3 * learnt


def test_the_bluff_is_needed_however_well_ma_plays_without_it(reader):
    def value():
        strategy = reader["our_solve"](deals, 200)
        return sum(chance * reader["our_worth"](spot, 0, strategy) for spot, chance in deals)

    deals = reader["DEALS"]
    with_bluff = value()
    for spot, _ in deals:
        if spot.key == "ma 12":
            del spot.after["truc"]
    assert value() < with_bluff - 0.02
