"""Signals on the board: those that a seat has seen, and the buttons that make its own."""

from ...engine import CARDS_EACH, Card, Rules, Seat, Sign, View
from ...engine.claims import claims_by, next_claim, still_claimed
from ...engine.signals import ALOUD
from ...teaching.explanations.signals import claim
from ...teaching.explanations.voice import Voice
from ..scenes.intents import Do
from ..scenes.parts import Message, Panel, Section
from ..scenes.table import SeenSign, ShortMeaning, SignButton, Signing
from .board_options import BoardOptions
from .controls import button, note
from .panels import panel

SIGNALS_PANEL = "signals"


def seen_signs(view: View, voice: Voice, options: BoardOptions, seat: Seat) -> list[SeenSign]:
    """Between people at one screen, they are covered with the cards."""
    made = [signal.sign for signal in view.signals if signal.seat == seat]
    return [
        _pictured(view.rules, sign, voice, options.meanings)
        for sign in made
        if sign not in ALOUD and options.hand != "backs"
    ]


def _pictured(rules: Rules, sign: Sign, voice: Voice, meanings: bool) -> SeenSign:
    name = voice.say(f"sign.name.{sign}")
    if not meanings:
        return {"sign": sign, "label": name, "claim": None}
    label = voice.say("board.sign", sign=name, claim=claim(rules, sign, voice.words))
    return {"sign": sign, "label": label, "claim": _claim(rules, sign)}


def _claim(rules: Rules, sign: Sign) -> ShortMeaning:
    meaning = rules.meaning(sign)
    assert meaning
    if isinstance(meaning.rung, Card):
        return {"number": meaning.rung.rank, "suit": meaning.rung.suit}
    return {"number": meaning.rung or meaning.envit, "suit": ""}


def signing(view: View, voice: Voice, options: BoardOptions) -> Signing | None:
    rules = view.rules
    offered = [sign for sign in rules.signs if sign in options.signs]
    if not offered:
        return None
    live = options.hand == "live"
    told = options.meanings and options.hand != "backs" and bool(view.cards)
    dealt = [*filter(None, view.dealt.cards[view.seat])]
    made = still_claimed(view, view.seat) if options.hand != "backs" else {}

    def gesture(sign: Sign) -> SignButton:
        pictured = _pictured(rules, sign, voice, options.meanings)
        true, times = told and next_claim(view, sign).true_of(dealt), made.get(sign, 0)
        label = pictured["label"]
        label = voice.say("board.sign.true", sign=label) if true else label
        label = voice.say("board.sign.made", sign=label) if times == 1 else label
        label = voice.say("board.sign.times", sign=label, times=times) if times > 1 else label
        return {
            **button(label, Do.SIGNAL, sign, off=not live),
            "name": voice.say(f"sign.name.{sign}"),
            "claim": pictured["claim"],
            "true": true,
            "made": times,
        }

    gestures = [gesture(sign) for sign in offered if sign not in ALOUD]
    aloud = [sign for sign in offered if sign in ALOUD]
    # With no gestures beside them, there is room for the calls themselves.
    others = [button(voice.say(f"sign.name.{s}"), Do.SIGNAL, s, off=not live) for s in aloud]
    if gestures and aloud:
        talk = voice.say("board.talk"), Do.SHOW_PANEL, SIGNALS_PANEL
        others = [button(*talk, icon="speech", key="s", off=not live)]
    title = voice.about(view.partner or 0, "board.signals")
    return {"title": title, "gestures": gestures, "others": others}


def several_claimed(view: View, voice: Voice) -> Message | None:
    """If the seat's last gesture was a second or a third, what they claim together."""
    last = claims_by(view, view.seat)[-1]
    if last.times == 1:
        return None
    number = voice.say(f"signals.number.{last.times}") if last.times <= CARDS_EACH else last.times
    cards = voice.say(f"signals.cards.{last.meaning.rung}", number=number)
    title = voice.about(view.partner or 0, "signals.several.title", cards=cards)
    undo = button(voice.say("signals.undo"), Do.UNDO_SIGN, icon="undo")
    return note(title, voice.say("signals.several"), buttons=[undo])


def signals_panel(view: View, voice: Voice, meanings: bool) -> Panel:
    """The calls aloud, and the gestures again, large and with their names."""
    rules, partner = view.rules, view.partner or 0

    def section(name: str, signs: list[Sign]) -> Section:
        buttons = []
        for sign in signs:
            control = button(voice.say(f"sign.name.{sign}"), Do.SIGNAL, sign)
            if sign not in ALOUD:
                control["portrait"] = f"person-{sign}"
            if meanings or sign in ALOUD:
                control["note"] = claim(rules, sign, voice.words)
            buttons.append(control)
        title, text = (voice.about(partner, f"signals.{name}{part}") for part in (".title", ""))
        return {"title": title, "text": text, "buttons": buttons}

    gestures = [sign for sign in rules.signs if sign not in ALOUD]
    sections = [section("aloud", [*ALOUD]), section("gestures", gestures)]
    return panel(voice.words, voice.about(partner, "board.signals"), sections, look="signals")
