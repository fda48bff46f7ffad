import sys

import pytest

BOTS = """
import os, random, time

class First:
    def choose(self, seen):
        return seen.legal_moves[0]

class Dicer:
    def choose(self, seen):
        print("thinking aloud")
        return random.choice(seen.legal_moves)

class Seeded(First):
    def __init__(self, seed):
        self.luck = random.Random(seed)
    def choose(self, seen):
        return self.luck.choice(seen.legal_moves)

class Slow(Seeded):
    def choose(self, seen):
        time.sleep(0.001)
        return super().choose(seen)

class Raises(First):
    def choose(self, seen):
        return super().choose(seen) if seen.view["season"] < 2 else 1 / 0

class Cheats(First):
    def choose(self, seen):
        return super().choose(seen) if seen.view["season"] < 2 else "pick \\x1b[2J"

class Mute:
    def choose(self, seen):
        pass

class Quits:
    def choose(self, seen):
        raise SystemExit(0)

class Crashes:
    def choose(self, seen):
        os._exit(9)

class Idle:
    pass
"""


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """Writes mybot.py into the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    (tmp_path / "mybot.py").write_text(BOTS)
    return tmp_path / "mybot.py"
