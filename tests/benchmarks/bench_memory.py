"""The WebAssembly heap through 2,000 taps on whatever a random walk meets, in each game."""

from random import Random

from pyrules import systems
from tests.benchmarks.timing import installed_app

ACTIONS = 2000
HEAP = "async () => (await heapBytes()) / 2 ** 20"

# In the page, because a round trip for each tap would take several times as long.
WALK = """async ([count, seed]) => {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const avoided = /party|Print|players|file|Import|Delete|Licences|bestiary|Back|More/i;
  const made = () => timings.filter(([name]) => name.startsWith("tap:")).length;
  for (timings.length = 0; made() < count; ) {
    const top = [...document.querySelectorAll("#app, dialog[open]")].at(-1);
    const all = [...top.querySelectorAll("button:enabled, a[href^='#/']")];
    const offered = all.filter((each) => !avoided.test(each.ariaLabel ?? each.textContent));
    const inMain = offered.filter((each) => !each.closest("nav"));
    const pool = random() < 0.04 || inMain.length === 0 ? offered : inMain;
    pool[Math.floor(random() * pool.length)].click();
    do await new Promise(setTimeout);
    while ("busy" in document.documentElement.dataset);
  }
}"""


def measure(playwright):
    with installed_app(playwright) as gm:
        worker = next(each for each in gm.page.workers if "/worker-" in each.url)
        print(f"  {'At launch':<32}{worker.evaluate(HEAP):>6.0f} MB")
        for number, title in enumerate(systems.GAMES.values()):
            gm.page.evaluate("location.hash = '#/welcome'")
            gm.start_party(title.name, heads=6)
            gm.page.evaluate(WALK, [ACTIONS // len(systems.GAMES), Random().randint(1, 2**30)])
            done = ACTIONS * (number + 1) // len(systems.GAMES)
            print(f"  {f'{done:,} actions, {title.name}':<32}{worker.evaluate(HEAP):>6.0f} MB")
