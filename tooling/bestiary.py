"""Checks a bestiary that is to be built into the site, and notes which game it is for."""

import json
import sys
from pathlib import Path

from pyrules import systems
from pyrules.api.creature_actions import read_pack
from pyrules.core.errors import RulesError
from tooling.shell import say


def main(file: Path, folder: Path) -> None:
    """Write it to `folder` as GAME.json, in UTF-8, or stop with the reason."""
    reason = ""
    for game_id in systems.GAMES:
        game = systems.game(game_id)
        if game.bestiary and game.bestiary.pack:
            try:
                content = file.read_bytes()
                found = read_pack(game, content)
            except (OSError, RulesError) as error:
                reason = str(error)
                continue
            compact = json.dumps(json.loads(content), separators=(",", ":"))
            (folder / f"{game_id}.json").write_text(compact, encoding="utf-8")
            say(f"Building in {len(found.creatures)} stat blocks for {systems.GAMES[game_id].name}")
            for line in found.skipped:
                say(f"Left out: {line}")
            return
    sys.exit(f"{file}: {reason}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
