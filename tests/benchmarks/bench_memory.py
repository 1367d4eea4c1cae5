"""The WebAssembly heap through 2,000 actions, met by the random walk in each game in turn."""

from itertools import count
from random import random

from pyrules import systems
from tests.benchmarks.timing import installed_app
from tests.e2e import walking

ACTIONS = 2000
HEAP = "async () => (await heapBytes()) / 2 ** 20"
MADE = "timings.filter(([name]) => name.startsWith('tap:')).length"


def measure(playwright):
    with installed_app(playwright) as gm:
        worker = next(each for each in gm.page.workers if "/worker-" in each.url)
        print(f"  {'At launch':<36}{worker.evaluate(HEAP):>6.0f} MB")
        walking.load_walker(gm.page, walking.WALK)
        for number, title in enumerate(systems.GAMES.values(), 1):
            gm.page.evaluate("location.hash = '#/welcome'")
            gm.start_party(title.name, heads=6)
            for leg in count():
                if (made := gm.page.evaluate(MADE)) >= ACTIONS * number // len(systems.GAMES):
                    break
                walking.start_a_scene(gm, leg)
                gm.page.evaluate("rolls => walk(rolls)", [[random(), random()] for _ in range(60)])
            print(f"  {f'{made:,} actions, {title.name}':<36}{worker.evaluate(HEAP):>6.0f} MB")
