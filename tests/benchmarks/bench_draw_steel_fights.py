"""Draw Steel's bestiary, builder, generator and fight tracker, in the page and in Python."""

import json
import random
import re
from collections import defaultdict

from pyrules.systems import draw_steel
from tests.benchmarks.timing import (
    installed_app,
    pick_file,
    print_launches,
    print_timings,
    take_timings,
    timed,
    wait_for_answers,
)
from tests.e2e.gm import starting
from tests.rules.draw_steel.bestiaries import STATBLOCKS, TOADS

SHAPES = {"mixed": "Mixed band", "leader": "Leader and troops", "horde": "Minion horde"}


def stat_blocks(count):
    """The real ones where they are at hand, repeated under other names and levels."""
    real = json.loads(STATBLOCKS.read_bytes() if STATBLOCKS.is_file() else TOADS)["monsters"]
    copies = [
        random.choice(real) | {"name": f"Beast {n}", "level": random.randint(1, 10)}
        for n in range(count - len(real))
    ]
    return real + copies


def in_python():
    library = draw_steel.library(draw_steel.read_creatures(stat_blocks(416)).creatures)
    timings = defaultdict(list)
    for heroes in (6, 24):
        for _ in range(60):
            party = draw_steel.party(heroes, level=random.randint(1, 10))
            asked = random.choice(["easy", "standard", "hard"]), random.choice(list(SHAPES))
            times = timings[f"generate, {heroes} heroes"]
            timed(times, draw_steel.generate, party, *asked, random.Random(), library=library)
    print_timings("Python API, 416 creatures", timings)


def store_and_search(gm, count):
    gm.tap("Library")
    text = json.dumps({"monsters": stat_blocks(count)})
    wait_for_answers(gm)
    take_timings(gm)
    pick_file(gm, text.encode())
    gm.page.get_by_text(f"{count} stored").wait_for(timeout=120_000)
    print_timings(f"Storing {count}, and the first list", take_timings(gm))
    gm.tap("Filters")
    for word in random.sample(["goblin", "war dog", "elite", "level 3", "beast 1", "undead"], 4):
        for typed in range(len(word) + 1):
            gm.field("Search creatures").fill(word[:typed])
            wait_for_answers(gm)
        gm.choose("Role", random.choice(["Any", "Defender", "Harrier", "Artillery"]))
        wait_for_answers(gm)
    print_timings(f"Searching {count}", take_timings(gm))
    gm.tap("Scenes")


def build_and_fight(gm, title):
    gm.tap("New Encounter", "Generate", "Hard")
    for label in SHAPES.values():
        gm.choose("Shape", label)
        for _ in range(3):
            wait_for_answers(gm)
            gm.tap("Reroll")
    wait_for_answers(gm)
    gm.tap("Use this", *[re.compile(": more$"), re.compile(": less$")] * 3, "Run", "Heroes first")
    for _ in range(6):
        gm.tap(starting("Hero 1"), re.compile("^Group .*: Act$"), "Malice: less")
        gm.tap(re.compile(r"\d Stamina"), str(random.randint(1, 3)), "Damage")
        gm.tap(starting("Stat block of"), "Close", "Next round")
    gm.tap("Won", "Finish", "Back to scenes")
    print_timings(title, take_timings(gm))


def measure(playwright):
    in_python()
    with installed_app(playwright) as gm:
        gm.start_party("Draw Steel", 6)
        store_and_search(gm, 416)
        with installed_app(playwright) as other:
            other.start_party("Draw Steel", 6)
            print_launches("Launch", {"no bestiary": other, "416 stored": gm})
        build_and_fight(gm, "6 heroes, 416 creatures")
        store_and_search(gm, 5000)
        gm.tap("Party")
        gm.type("Heroes", 24)
        gm.tap("Scenes")
        build_and_fight(gm, "24 heroes, 5,000 creatures")
        gm.tap("Library")
        gm.unfold("Official bestiary")
        gm.tap("Remove the bestiary", "Remove the bestiary")
        print_timings("Removing them", take_timings(gm))
