"""A class on `truc --lan`, beside one on Voilà's kernels: `python -m benchmarks.classroom`.

docs/figures.md says what a simulated visitor is. Every connection is to loopback.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf, nan
from statistics import median, quantiles
from threading import Event

import psutil

from benchmarks.first_visit import INSTALLED, POLL_MS, READY, SHOWN_AT, metered
from tests.browser.chromium import chromium
from tests.browser.pages import watched_page
from tests.browser.servers import (
    LightTab,
    Server,
    class_server,
    stock_dashboard_server,
    voila_server,
    wait_until,
)
from tests.browser.socket_tab import SocketTab, offered

LEAST_VISITORS, MOST_MS, MOST_GB = 100, 150, 1
MOST_KB, MOST_FIRST_VISIT, MOST_FRIEND = 600, 1 / 3, 1.5
THINKING = (2, 4)
PULSE = 2
FIRST_SCREEN = f"{READY}, [data-do=say_who]"  # Home, or the door of a class.
FRIEND_MOVES = 100
FRIEND_PAUSE = 0.06  # Seconds between moves, which keeps a page under the limit on its rate.

Tab = LightTab | SocketTab


@dataclass
class Record:
    arrivals: list[float] = field(default_factory=list)
    moves: list[tuple[float, float]] = field(default_factory=list)  # When, and milliseconds.
    failures: list[str] = field(default_factory=list)
    full: float = 0  # When the last visitor had sat down.
    gigabytes: float = 0

    def percentile(self, since: float = 0, until: float = inf) -> float:
        taken = [ms for when, ms in self.moves if since <= when < until]
        return quantiles(taken, n=20, method="inclusive")[-1] if taken[1:] else nan


def move(tab: Tab, luck: random.Random) -> None:
    if tab.screen["winner"] is None:
        control = luck.choice(offered(tab.screen))
        tab.send(control["do"], control["value"])
    else:
        tab.send("new_game")
    if tab.scene["problem"]:
        raise RuntimeError(tab.scene["problem"])


def visit(arrive: Callable[[], Tab], number: int, record: Record, bell: Event) -> None:
    luck, start = random.Random(number), time.monotonic()
    try:
        tab = arrive()
        tab.send("hello", route=f"mode=play&seed={number}")
        if tab.screen["kind"] == "sheet":  # A class asks who is there.
            tab.send("new_learner", f"Pupil{number}")
        tab.send("coach", "tutor")
        record.arrivals.append(time.monotonic() - start)
        pulse = time.monotonic() + PULSE
        due = time.monotonic() + luck.uniform(*THINKING)
        while not bell.wait(min(pulse, due) - time.monotonic()):
            now = time.monotonic()
            if due <= pulse:
                move(tab, luck)
                record.moves.append((now, 1000 * (time.monotonic() - now)))
                due = now + luck.uniform(*THINKING)
            else:
                pulse = now + PULSE
                tab.ping()
        tab.close()
    except Exception as error:
        record.failures.append(f"Visitor {number}: {error!r}")


def gigabytes(server: Server) -> float:
    """Of the server and any kernels. Where the system can tell, a shared page counts once."""
    top, total = psutil.Process(server.process.pid), 0
    for process in (top, *top.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total / 1e9


def hold_class(server: Server, arrive: Callable[[], Tab], visitors: int, seconds: float) -> Record:
    record, bell = Record(), Event()
    with ThreadPoolExecutor(visitors) as pool:
        try:
            for number in range(visitors):
                pool.submit(visit, arrive, number, record, bell)
            wait_until(lambda: len(record.arrivals + record.failures) >= visitors, "the class", 300)
            record.full = time.monotonic()
            while time.monotonic() < record.full + seconds:
                time.sleep(5)
                record.gigabytes = max(record.gigabytes, gigabytes(server))
        finally:
            bell.set()
    return record


def first_visits(servers: list[Server], rounds: int) -> list[list[float]]:
    """Each server's median seconds and kilobytes until its first screen shows, with no cache."""
    costs: list[list[tuple[float, float]]] = [[] for _ in servers]
    with chromium() as browser:
        for _ in range(1 + rounds):  # The first round warms the servers.
            for server, taken in zip(servers, costs, strict=True):
                with metered(server.url()) as meter, watched_page(browser) as page:
                    page.goto(meter.url, wait_until="commit")
                    shown = page.wait_for_function(SHOWN_AT, arg=FIRST_SCREEN, polling=POLL_MS)
                    taken.append((shown.json_value() / 1000, meter.downloaded / 1000))
                    page.close(run_before_unload=True)
                    wait_until(lambda server=server: not server.kernels(), "the kernel to end")
    return [[median(each) for each in zip(*taken[1:], strict=True)] for taken in costs]


def friend_and_bot(server: Server) -> tuple[float, float]:
    """Median milliseconds until a move's scene reaches a friend, and until a bot's answer comes."""
    luck, alone = random.Random(0), SocketTab(server.url())
    alone.send("hello", route="mode=play&seed=0")
    alone.send("say_who", "visiting")
    friends = [SocketTab(server.url("live/new"))]
    friends.append(SocketTab(friends[0].send("hello", route="")["invitation"]))
    friends[1].send("hello", route="")

    def timed(tabs: list[SocketTab]) -> float:
        """The next real move. Going on to another hand or game is none."""
        while True:
            for tab in tabs:
                time.sleep(FRIEND_PAUSE)
                tab.ping()  # By its answer, every earlier scene has been read.
                if tab.screen["winner"] is not None:
                    tab.send("new_game")
                elif moves := offered(tab.screen):
                    hearer = tabs[tabs.index(tab) - 1]
                    hearer.ping()  # Or an earlier scene would pass for this move's.
                    control, start = luck.choice(moves), time.perf_counter()
                    tab.post(control["do"], control["value"])
                    if control["action"] != "continue":
                        hearer.hear()
                        return 1000 * (time.perf_counter() - start)

    times = [(timed(friends), timed([alone])) for _ in range(FRIEND_MOVES)]
    for tab in (alone, *friends):
        tab.close()
    friend, bot = (median(each) for each in zip(*times, strict=True))
    return friend, bot


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=100)
    parser.add_argument("--kernels", type=int, default=30, help="visitors on Voilà")
    parser.add_argument("--seconds", type=float, default=60, help="of play, once all are in")
    parser.add_argument("--rounds", type=int, default=5, help="of first visits")
    options = parser.parse_args()
    with (
        class_server("--visitors=200", env=INSTALLED) as lan,
        voila_server(env=INSTALLED) as voila,
        stock_dashboard_server(env=INSTALLED) as stock,
    ):
        ours = hold_class(lan, lambda: SocketTab(lan.url()), options.visitors, options.seconds)
        friend, bot = friend_and_bot(lan)
        seconds, kilobytes = zip(*first_visits([lan, voila, stock], options.rounds), strict=True)
        theirs = hold_class(voila, lambda: LightTab(voila), options.kernels, options.seconds)
    both = ours, theirs
    rows = {
        "Visitors": (options.visitors, options.kernels),
        "Failures": [len(r.failures) for r in both],
        "Last one seated, s": [max(r.arrivals, default=nan) for r in both],
        "Moves": [len(r.moves) for r in both],
        "Median move, ms": [median([ms for _, ms in r.moves] or [nan]) for r in both],
        "95th percentile, ms": [r.percentile() for r in both],
        "  while others arrive": [r.percentile(until=r.full) for r in both],
        "  once all are in": [r.percentile(since=r.full) for r in both],
        "Memory, GB": [r.gigabytes for r in both],
        "First visit, s": seconds[:2],
        "First visit, kB": kilobytes[:2],
    }
    print(f"{'':22}{'--lan':>9}{'Voilà':>9}")
    for name, (left, right) in rows.items():
        print(f"{name:22}{left:9.4g}{right:9.4g}")
    print(f"A move reaches a friend in {friend:.1f} ms, and a bot answers in {bot:.1f} ms")
    print(f"A first visit to Voilà's stock front end: {seconds[2]:.2f} s, {kilobytes[2]:.0f} kB")
    print(f"First visit: {seconds[0] / seconds[1]:.2f} of the time of our own page on Voilà")
    first, apart = seconds[0] / seconds[2], friend / bot
    enough = options.visitors >= LEAST_VISITORS and not ours.failures
    targets = {
        f"At least {LEAST_VISITORS} visitors, with no failure": enough,
        f"95th percentile at most {MOST_MS} ms": ours.percentile() <= MOST_MS,
        f"At most {MOST_GB} GB": ours.gigabytes <= MOST_GB,
        f"First visit at most {MOST_KB} kB": kilobytes[0] <= MOST_KB,
        f"First visit {first:.2f} of stock Voilà's, at most a third": first <= MOST_FIRST_VISIT,
        f"A friend's move {apart:.2f} times a bot's, at most {MOST_FRIEND}": apart <= MOST_FRIEND,
    }
    for target, met in targets.items():
        print(f"{target}: {'met' if met else 'MISSED'}")
    print(*ours.failures, *theirs.failures, sep="\n")
    return int(not all(targets.values()))


if __name__ == "__main__":
    sys.exit(main())
