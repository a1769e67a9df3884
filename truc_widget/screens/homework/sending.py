"""The link that the teacher sends out, or the file if her lesson is too long for one."""

from collections.abc import Mapping
from dataclasses import replace

from ...words.catalog import Catalog
from ...words.names import clean_name
from ..dashboard.share import link_section
from ..dashboard.ways import go_to
from ..links.route import Route
from ..parts.controls import button
from ..scenes.homework import HomeworkScene
from ..scenes.intents import Do
from ..scenes.parts import Notice, Section
from ..screen import on
from .addresses import HomeworkLink, homework_link, homework_route, read_address
from .context import ANSWERS, LINK, HomeworkContext, HomeworkScreen, all_homework, at
from .shelf import Kept
from .wording import lesson_title, title_of

_LONGEST_IN_ANY_CHAT = 2000


class LinkScreen(HomeworkScreen):
    """`left` counts the levels that were just left out, or left unproved."""

    def __init__(self, pages: HomeworkContext, kept: Kept, left: Mapping[str, int] = {}) -> None:
        super().__init__(pages)
        self._kept, self._left = kept, left

    def route(self) -> Route:
        return at(self._kept.homework.id, LINK)

    @on(Do.SET_HOME_ADDRESS)
    def _set_address(self, typed: str) -> None:
        self.pages.shelf.address = read_address(typed)

    @on(Do.LABEL_HOMEWORK)
    def _label(self, typed: str) -> None:
        self._kept = replace(self._kept, label=clean_name(typed), own=True)
        self.pages.shelf.save(self._kept)

    def scene(self, words: Catalog) -> HomeworkScene:
        pages, homework = self.pages, self._kept.homework
        sent = homework_link(
            homework, pages.shelf.address, pages.deployment, pages.browser.address, words
        )
        lines = [words.say("homework.link.text", count=len(homework.levels))]
        lines += [words.say(f"homework.left.{why}", count=n) for why, n in self._left.items() if n]
        collect = go_to(words.say("homework.collect"), at(homework.id, ANSWERS))
        ways = [self._link(sent, words)] if sent.link else []
        address, file = self._address(words), self._file(sent, words)
        sections = [*ways, file, address] if sent.works_from_home else [address, *ways, file]
        return {
            "kind": "homework",
            "title": title_of(self._kept, words),
            "lines": lines,
            "buttons": [all_homework(words), collect],
            "notices": _warnings(sent, words),
            "sections": [*sections, self._labelling(words)],
        }

    def _link(self, sent: HomeworkLink, words: Catalog) -> Section:
        lines = [words.say(f"share.reach.{sent.reach}")] if sent.works_from_home else []
        if len(sent.link) > _LONGEST_IN_ANY_CHAT:
            lines.append(words.say("homework.link.long", count=len(sent.link)))
        lines.append(words.say("homework.link.keep"))
        return link_section(sent.link, " ".join(lines), words, rows=4)

    def _file(self, sent: HomeworkLink, words: Catalog) -> Section:
        homework = self._kept.homework
        code = sent.link or homework_route(homework).for_sharing().query
        lines = (lesson_title(self._kept, words), words.say("homework.file.inside"), code)
        name, label = f"truc-homework-{homework.id}.txt", words.say("homework.file.save")
        save = button(label, Do.DOWNLOAD, "\n\n".join(lines) + "\n", file=name, icon="save")
        return {
            "title": words.say("homework.file"),
            "text": words.say("homework.file.text"),
            "buttons": [save],
        }

    def _address(self, words: Catalog) -> Section:
        label, start = words.say("share.field"), self.pages.shelf.address
        use = button(words.say("homework.address.use"), Do.SET_HOME_ADDRESS, field="address")
        return {
            "title": words.say("homework.address"),
            "text": self.pages.deployment.advice("homework.address.text", words),
            "field": {"name": "address", "label": label, "start": start},
            "buttons": [use],
        }

    def _labelling(self, words: Catalog) -> Section:
        label, start = words.say("homework.label.field"), self._kept.label
        return {
            "title": words.say("homework.label"),
            "field": {"name": "label", "label": label, "start": start},
            "buttons": [button(words.say("homework.label.save"), Do.LABEL_HOMEWORK, field="label")],
        }


def _warnings(sent: HomeworkLink, words: Catalog) -> list[Notice]:
    if not sent.link:
        return [{"text": words.say("homework.link.too_long", limit=sent.limit)}]
    return [] if sent.works_from_home else [{"text": words.say(f"homework.link.{sent.reach}")}]
