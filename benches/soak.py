#!/usr/bin/env python3
"""Resident memory of the real window through a long run of random play, in the four games by turns.

    benches/soak.py [--minutes 60] -- target/release/recess

Music is on. It needs what `window.py` needs.
"""

import argparse
import json
import mmap
import random
import subprocess
import tempfile
import time
from pathlib import Path

from window import display, resident_mib, running

SETTINGS = "(version: 1, language: Some(en), sound: (music: true))"
TURN_SECONDS = 40
# While a tune is decoded, two copies of it are held.
TUNE_CHANGE_SECONDS = 4
CARDS_Y, SAVE_AND_LEAVE = 300, (640, 428)
# Where each game's card is, and the phrases of keys that play it.
GAMES = [
    (240, ["Right", "Left", "Up", "Down", "space Right space", "space Down space", "F5"]),
    (500, ["Left Left Left", "Right Right Right", "Up", "Left", "Right", "space"]),
    (780, ["Up Up Up Left Left Left Down Down Down Right Right Right"]),
    (1040, ["space Up space Return", "Right", "Left", "Up", "Down"]),
]


def own_mib(pid: int) -> int:
    """Resident, less the pages of files. The kernel may drop those at any time, which would hide a leak."""
    _, resident, of_files, *_ = map(int, Path(f"/proc/{pid}/statm").read_text().split())
    return (resident - of_files) * mmap.PAGESIZE >> 20


class Player:
    def __init__(self, pid: int, saves: Path, environment: dict[str, str]) -> None:
        self.pid, self.scores, self.environment = pid, saves / "scores.ron", environment
        self.chance = random.Random(1)

    def do(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def click(self, x: int, y: int) -> None:
        self.do("getactivewindow", "mousemove", "--window", "%1", x, y, "sleep", 1, "click", 1, "sleep", 1)

    def finished_games(self) -> int:
        return self.scores.read_text().count("number:") if self.scores.exists() else 0

    def take_turn(self, card_x: int, phrases: list[str]) -> None:
        self.click(card_x, CARDS_Y)
        self.do("key", "Return")
        began, finished = time.monotonic(), self.finished_games()
        while time.monotonic() < began + TURN_SECONDS and self.finished_games() == finished:
            self.do("key", "--delay", 120, *self.chance.choice(phrases).split())
        # From play, a pause or a result, these end at the pause screen or the menu.
        self.do("sleep", 3, "key", "--delay", 1000, "F1", "Escape", "Escape", "F1", "Escape")
        self.click(*SAVE_AND_LEAVE)
        time.sleep(TUNE_CHANGE_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("program")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as saves, display() as (_, environment):
        Path(saves, "settings.ron").write_text(SETTINGS)
        with running([arguments.program, "--saves", saves], environment) as program:
            time.sleep(10)
            began, player = time.monotonic(), Player(program.pid, Path(saves), environment)
            while (minutes := (time.monotonic() - began) / 60) < arguments.minutes:
                resident, own = [], []
                for card_x, phrases in GAMES:
                    player.take_turn(card_x, phrases)
                    resident.append(resident_mib(program.pid))
                    own.append(own_mib(program.pid))
                figures = {"from_minute": round(minutes), "finished_games": player.finished_games()}
                print(json.dumps({**figures, "resident_mib": resident, "own_mib": own}), flush=True)


if __name__ == "__main__":
    main()
