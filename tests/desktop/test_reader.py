import subprocess
import sys
from pathlib import Path


def test_a_game_is_won_by_the_accessibility_tree_alone(desk):
    command = ["dbus-run-session", sys.executable, Path(__file__).with_name("reader.py")]
    command += ["--renderer", desk.renderer]
    env = {**desk.env, "GSETTINGS_BACKEND": "memory", "XDG_RUNTIME_DIR": str(desk.home)}
    # The bus's own helpers outlive it for a moment, and would hold a pipe open.
    with open(desk.home / "heard", "w+") as output:
        subprocess.run(command, env=env, stdout=output, check=True, timeout=180)
        output.seek(0)
        heard = output.read()
    assert "Row 1, column 1: flag. Mines left: 9." in heard
    assert "cells opened" in heard and "You won in" in heard
