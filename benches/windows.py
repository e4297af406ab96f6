#!/usr/bin/env python3
"""Our window beside other Minesweepers, on Expert, timed from outside with a real pointer.

The peers are Debian's sgt-puzzles and kmines. Run it under `dbus-run-session`.
"""

import os
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests/desktop"))
from desk import PROGRAMS, RIGHT, desk, process, until  # noqa: E402

OURS = [PROGRAMS / "winmine", "--level", "expert", "--zoom", 2, "--renderer"]

# The command, the centre of the first cell, and the width of a cell.
WINDOWS = {
    "winmine, software": ([*OURS, "software"], 40, 146, 32),
    "winmine, OpenGL": ([*OURS, "gl"], 40, 146, 32),
    "sgt-mines": (["/usr/games/sgt-mines", "30x16n99"], 40, 65, 20),
    "KMines": (["/usr/games/kmines"], 65, 86, 22),
}


@contextmanager
def opened(screen, command):
    with open(os.devnull, "w") as quiet, process(command, env=screen.env, stderr=quiet) as child:
        yield screen.new_window(set(), child)
    until(lambda: not screen.windows())


def start_ms(screen, command):
    start = time.perf_counter()
    with opened(screen, command):
        return (time.perf_counter() - start) * 1000


def click_ms(window, x, y):
    window.move(x, y)
    time.sleep(0.06)
    box = (x - 4, y - 4, 8, 8)
    before, start = window.image(box), time.perf_counter()
    window.button(RIGHT, True)
    window.button(RIGHT, False)
    until(lambda: window.image(box) != before, pause=0.0001)
    return (time.perf_counter() - start) * 1000


def measure(screen, command, left, top, pitch):
    starts = [start_ms(screen, command) for _ in range(6)][1:]
    with opened(screen, command) as window:
        time.sleep(1.5)
        clicks = [
            click_ms(window, left + at % 15 * pitch, top + at // 15 * pitch) for at in range(45)
        ]
        memory = Path(f"/proc/{window.child.pid}/smaps_rollup").read_text().split("Pss:")[1]
    return statistics.median(starts), statistics.median(clicks), int(memory.split()[0]) / 1024


for name, program in WINDOWS.items():
    with tempfile.TemporaryDirectory() as home, desk(Path(home), "1920x1200") as screen:
        bus = {"DBUS_SESSION_BUS_ADDRESS": os.environ["DBUS_SESSION_BUS_ADDRESS"]}
        screen.env |= {"HOME": home, "XDG_CONFIG_HOME": home, "XDG_RUNTIME_DIR": home, **bus}
        Path(home, "kminesrc").write_text("[KgDifficulty]\nLevel=Hard\n")
        start, click, memory = measure(screen, *program)
    print(f"{name:20} start {start:6.1f} ms   click {click:5.2f} ms   memory {memory:5.1f} MiB")
