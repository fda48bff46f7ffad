import io
import shlex
import sys
from dataclasses import dataclass

import pytest

from dragontable._cli import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def prose(self):
        """The output with its line wrapping undone."""
        return " ".join(self.out.split())


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty folder, with the typed lines as input."""
    monkeypatch.chdir(tmp_path)

    def run_command(command, *typed):
        monkeypatch.setattr(sys, "argv", ["dragontable", *shlex.split(command)])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as stop:
            main()
        return Outcome(stop.value.code, *capsys.readouterr())

    return run_command
