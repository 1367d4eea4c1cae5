"""The other browser tests rely on the watch, so it has to be seen to bark."""

from tests.e2e.server import Server


def test_the_watch_notes_each_kind_of_problem(blank_page, server, watch, tmp_path):
    (tmp_path / "worker.js").write_text("console.error('from a worker'); postMessage('')")
    server.root = tmp_path
    with Server(tmp_path) as elsewhere:
        (tmp_path / "index.html").write_text(f"""
            <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
            <script src="{elsewhere.url}worker.js" type="module"></script>
            <p style="width: 361px">Wide</p>
            <script>throw new Error("thrown")</script>""")
        blank_page.goto(server.url)
    with blank_page.expect_console_message(lambda message: message.text == "from a worker"):
        blank_page.evaluate("void new Worker('worker.js')")

    problems = "\n".join(watch.take())
    for expected in ("from a worker", "Page error: thrown", "another origin", "Sideways scroll"):
        assert expected in problems
    blank_page.close()
