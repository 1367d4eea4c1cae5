"""The commands of `python build.py`."""

import argparse
import contextlib
import os
import subprocess
import sys
from pathlib import Path

from tooling import browsers, environment, runtime, site
from tooling.paths import DIST, VENV_BIN
from tooling.server import StaticServer
from tooling.shell import run, run_module, run_script, say, together


def lint() -> None:
    say("Checking style, types and imports")
    run_module("ruff", "check", "--quiet")
    run_module("ruff", "format", "--check", "--quiet")
    run_module("mypy")
    run(VENV_BIN / "lint-imports", "--no-logo")
    run_script("lint")
    site.generate_types()
    run_script("types")


def reformat() -> None:
    run_module("ruff", "check", "--fix-only", "--quiet")
    run_module("ruff", "format", "--quiet")
    run_script("format")


def serve(host: str, port: int, bestiary: Path | None) -> None:
    site.build(bestiary)
    try:
        server = StaticServer(DIST, host=host, port=port)
    except OSError as error:
        say(f"Port {port} cannot be used ({error.strerror}); taking a free one")
        server = StaticServer(DIST, host=host)
    say(f"Serving Pocket Director at {server.url} (Ctrl+C stops it)")
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def test(arguments: list[str]) -> None:
    if not arguments:
        together(lint, runtime.build)
    site.build()
    run_module("tooling.chromium")
    # One more than the cores, since a browser test spends much of its time waiting.
    workers = min((os.cpu_count() or 1) + 1, 4)
    run_module("pytest", f"--numprocesses={workers}", "--dist=worksteal", *arguments)


def bench(arguments: list[str]) -> None:
    site.build()
    run_module("tooling.chromium")
    run_module("tests.benchmarks", *arguments)


def test_other_browsers(engines: list[str], arguments: list[str]) -> None:
    browsers.require(engines)
    environment.add_extra("browsers")
    site.build()
    for engine in engines:
        say(f"Testing in {engine}")
        browsers.run_tests(engine, arguments)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python build.py", allow_abbrev=False)
    commands = parser.add_subparsers(dest="command")
    building = commands.add_parser("build", help="write the site to dist/ (the default)")
    serving = commands.add_parser("serve", help="build, then serve dist/")
    serving.add_argument("--host", default="127.0.0.1")
    serving.add_argument("--port", type=int, default=8000)
    for each in (parser, building, serving):
        each.add_argument(
            "--bestiary",
            type=Path,
            metavar="FILE",
            default=None if each is parser else argparse.SUPPRESS,
            help="build a file of Draw Steel stat blocks into the site",
        )
    testing = commands.add_parser("test", help="lint and test; with arguments, run only pytest")
    # Passed on as one word, or pytest would take the folder for a place to look for tests.
    testing.add_argument("--cases", type=lambda folder: [f"--cases={Path(folder).resolve()}"])
    commands.add_parser("bench", help="measure the built site; name measurements to run only those")
    browsing = commands.add_parser("browsers", help="play each game in WebKit and Firefox")
    browsing.add_argument("--only", choices=browsers.PROGRAMS)
    commands.add_parser("lint", help="check style, types and import rules")
    commands.add_parser("format", help="format all Python, JavaScript and CSS")
    return parser


def main() -> None:
    parser = make_parser()
    options, rest = parser.parse_known_args()
    if rest and options.command not in ("test", "bench", "browsers"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        environment.set_up()
        match options.command:
            case "serve":
                serve(options.host, options.port, options.bestiary)
            case "test":
                test(rest + (options.cases or []))
            case "bench":
                bench(rest)
            case "browsers":
                test_other_browsers([options.only] if options.only else [*browsers.PROGRAMS], rest)
            case "lint":
                lint()
            case "format":
                reformat()
            case _:
                site.build(options.bestiary)
    except subprocess.CalledProcessError as error:
        # The program has already said what is wrong; a traceback would only bury that.
        sys.exit(f"Failed: {' '.join(map(str, error.cmd))}")
