"""Check every sentence and figure of the estimated hints over many decisions.

`python -m tests.partners.audit COUNT` checks that many, half of them at the last points, and
`--read LANG` prints some to be read.
"""

import random
import sys
from collections import Counter

import truc_widget as truc
from tests.partners.last_points import last_points
from tests.partners.truth import Position, holds, row_holds, rows_agree
from truc_widget.engine import FAMILY, Card, Say
from truc_widget.engine.signals import ALOUD
from truc_widget.teaching.adviser.sampled import hints, numbers
from truc_widget.teaching.explanations.voice import Voice
from truc_widget.words.catalog import catalog, languages

LONGEST, LONGEST_CAVEATS = 200, 165  # Characters.
HOUSES = [
    truc.CATALAN.changed(target=24, ladder=(1, 3, 6, 9)),
    truc.CATALAN.changed(ranking="1e 1b 7e 7o 3 7 6 5 4"),
    truc.rules("cafe-4").changed(ranking="3 2 1", ladder=(1,)),
    truc.rules("menorcan-4").changed(ranking="3 2 1 7 6", target=6),
    truc.rules("truco-4").changed(ladder=(2, 5), target=15),
]
RULES = [*FAMILY, *(rules for rules in FAMILY if rules.partners), *HOUSES]


def positions(count, seed=0, rule_sets=RULES, lies=0.1):
    """Games at a decision, among players who do anything, and mostly signal truly."""
    luck, found = random.Random(seed), []
    while len(found) < count:
        rules = luck.choice(rule_sets)
        score = [luck.choice([0, luck.randrange(rules.target), rules.target - 1]) for _ in "ab"]
        game = truc.Game(seed=luck.randrange(10**9), rules=rules, score=score)
        for seat in range(rules.seats) if rules.partners else ():
            signs = rules.true_signs(game.view(seat).cards) if luck.random() < 0.6 else ()
            if luck.random() < lies:
                signs = luck.choices(rules.signs, k=luck.randint(1, 6))
            for sign in signs:
                game = game.signal(sign, seat)
        while game.turn is not None and game.hand_number == 0:
            partner, sign = rules.partner(game.turn), luck.choice(ALOUD)
            if (
                rules.partners
                and luck.random() < 0.1
                and not game.view(partner).signal_refusal(sign)
            ):
                game = game.signal(sign, partner)
            found.append(game)
            moves = [move for move in game.legal_actions() if move != "concede"]
            weights = [1 if isinstance(move, Card) or move == "accept" else 0.25 for move in moves]
            game = game.apply(luck.choices(moves, weights)[0])
    return found[:count]


def truthful(game):
    """The estimates are weighed only where every sign is true, and none is left out."""
    signs = [
        (seat, sign)
        for seat, sign in game.history
        if isinstance(sign, str) and game.rules.meaning(sign)
    ]
    made = {seat: tuple(sign for who, sign in signs if who == seat) for seat, _ in signs}
    return all(made[seat] == game.rules.true_signs(game.deals[0][seat]) for seat in made)


def worded(view, remarks, lang="en"):
    voice = Voice(catalog(lang), view.seat, rules=view.rules)
    return " ".join(remark.said(voice) for remark in remarks)


def unfit(view, remarks, longest, sentences):
    """The wordings that are too long for a phone."""
    texts = (worded(view, remarks, lang) for lang in languages())
    return [text for text in texts if len(text) > longest or text.count(".") > sentences]


def audit(games, weigh_one_in=10):
    """How often each sentence was said, and what was false, against the move or too long."""
    said, false = Counter(), []
    for number, game in enumerate(games):
        view = game.view(game.turn)
        at = Position(view, weigh=number % weigh_one_in == 0 and truthful(game))
        move = hints.suggested_move(view)
        assert move in view.legal_actions
        remarks, caveats = hints.remarks_on(view, move), numbers.caveats(view, move)
        rows = numbers.estimates(view, move)
        false += [(described(game), row) for row in rows if not row_holds(at, row)]
        if not rows_agree(at, move, rows, caveats):
            false.append((described(game), move, rows, caveats))
        for remark in remarks + caveats:
            said[remark.key] += 1
            if not holds(at, move, remark):
                false.append((described(game), move, remark))
        false += unfit(view, remarks, LONGEST, 3) + unfit(view, caveats, LONGEST_CAVEATS, 2)
        if "%" in worded(view, remarks):
            false.append((described(game), "a figure that belongs under Numbers"))
        closes_envit = move in (Say.ACCEPT, Say.FOLD) and view.hand.may_open_envit(view.seat)
        if closes_envit and str(view.envit.value) not in worded(view, remarks):
            false.append((described(game), "no word of the count"))
        said["weighed"] += at.weighed
    return said, false


def described(game):
    view = game.view(game.turn)
    steps = (
        f"{event.seat} {getattr(event, 'action', None) or event.sign}"
        for event in view.events
        if hasattr(event, "action") or hasattr(event, "sign")
    )
    return f"{game.rules.id} {view!r}: {', '.join(steps)}"


if __name__ == "__main__":
    if sys.argv[1] == "--read":
        for game in (positions(300, seed := random.random()) + last_points(200, seed))[::10]:
            view = game.view(game.turn)
            voice = Voice(catalog(sys.argv[2]), view.seat, rules=view.rules)
            move = hints.suggested_move(view)
            lines = (remark.said(voice) for remark in hints.remarks_on(view, move))
            print(
                f"{described(game)}\n  {hints.SampledHint(view, move).title(voice.words)}:", *lines
            )
    else:
        said, false = audit(positions(half := int(sys.argv[1]) // 2) + last_points(half))
        weighed = said.pop("weighed")
        print(f"{said.total()} sentences of {len(said)} kinds, {len(false)} faults;", end=" ")
        print(f"the figures of {weighed} decisions sampled afresh")
        print(*false[:20], sep="\n")
        sys.exit(bool(false))
