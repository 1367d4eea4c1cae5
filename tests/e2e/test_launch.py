"""Starting Python: from a snapshot of its memory, without one, and on an iPad."""

import shutil

from tests.e2e.phone import FIND_SNAPSHOT, make_party, wait_for_rules, wait_for_snapshot, wait_until
from tooling.paths import WEB

SPOIL_SNAPSHOT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const [key] = await cache.keys("snapshot", { ignoreSearch: true });
  const { headers } = await cache.match(key);
  await cache.put(key, new Response("spoiled!", { headers }));
}"""
SNAPSHOT_SIZE = f"{FIND_SNAPSHOT}.then((response) => response?.blob()).then((b) => b?.size ?? 0)"


def test_a_spoiled_snapshot_is_replaced_by_one_that_runs_the_rules(page):
    warnings = []
    page.on("console", lambda message: "slow way" in message.text and warnings.append(message))
    wait_for_snapshot(page)
    page.evaluate(SPOIL_SNAPSHOT)
    page.reload()
    wait_for_rules(page)
    assert len(warnings) == 1

    wait_until(page, lambda: page.evaluate(SNAPSHOT_SIZE) > len("spoiled!"))
    page.reload()
    wait_for_rules(page)
    make_party(page)
    assert len(warnings) == 1


def touch_points_seen_by_a_worker(page, server, platform, user_agent):
    (server.root / f"{platform}.js").write_text(f"""
        Object.defineProperty(navigator, "platform", {{ value: "{platform}" }});
        Object.defineProperty(navigator, "userAgent", {{ value: "{user_agent}" }});
        await import("./ipad-guard.js");
        postMessage(navigator.maxTouchPoints ?? 0);""")
    return page.evaluate(
        """(script) => new Promise((resolve) => {
          new Worker(script, { type: "module" }).onmessage = ({ data }) => resolve(data);
        })""",
        f"{platform}.js",
    )


def test_a_worker_on_an_ipad_shows_pyodide_its_touch_screen(blank_page, server, tmp_path):
    shutil.copy(WEB / "engine" / "ipad-guard.js", tmp_path)
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">')
    server.root = tmp_path
    blank_page.goto(server.url)
    ipad = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15"
    android = "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36"
    assert touch_points_seen_by_a_worker(blank_page, server, "MacIntel", ipad) > 1
    assert touch_points_seen_by_a_worker(blank_page, server, "Linux", android) == 0
