"""What to say when the browser cannot keep something, with the way to keep it by hand."""

from ...engine import TrucError
from ...words.catalog import Catalog
from ..parts.controls import button
from ..scenes.intents import Do
from ..scenes.parts import Button, Notice
from .game import SavedGame
from .learners import Learners


def progress_download(label: str, learners: Learners) -> Button:
    return button(label, Do.DOWNLOAD, learners.text, file="truc-progress.json")


def unsaved(game: SavedGame | None, learners: Learners, words: Catalog) -> Notice:
    buttons = []
    if game:
        label = words.say("games.download")
        buttons.append(button(label, Do.DOWNLOAD, game.to_file(), file="truc-game.txt"))
    if learners.reading.stars and (game is None or game.lesson):
        buttons.append(progress_download(words.say("rescue.download"), learners))
    return {"text": words.say("unsaved.game" if game else "unsaved.any"), "buttons": buttons}


def unclaimed(words: Catalog) -> Notice:
    claim = button(words.say("games.claim"), Do.CLAIM_GAME)
    return {"text": words.say("games.from_file.ask"), "buttons": [claim]}


def unreadable(key: str, found: list[tuple[str, TrucError]], words: Catalog) -> list[Notice]:
    """One notice, whose download holds all that could not be read."""
    if not found:
        return []
    texts = "\n".join(text for text, _ in found)
    kept = button(words.say("learners.download_kept"), Do.DOWNLOAD, texts, file="truc-kept.txt")
    return [{"text": words.say(key, problem=found[0][1].in_words(words)), "buttons": [kept]}]
