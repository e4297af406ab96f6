#!/usr/bin/env python3
"""Imports a folder of replays, beside ms_toollib only parsing and analysing the same files.

    benches/import_folder.py COUNT EXPERT.avf…

The folder holds COUNT copies of the files, each with a date of its own and so a game of its own.
"""

import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import ms_toollib

sys.path.append(str(Path(__file__).parent.parent / "tests/desktop"))
from desk import PROGRAMS, environment  # noqa: E402


def write_copies(folder, count, sources):
    games = [Path(source).read_bytes() for source in sources]
    for number in range(count):
        date = f"|{number % 28 + 1}.{number // 28 % 12 + 1}.{1975 + number // 336 % 50}."
        game = re.sub(rb"\|\d+\.\d+\.\d{4}\.", date.encode(), games[number % len(games)], count=1)
        (folder / f"{number}.avf").write_bytes(game)


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def analyse_all(folder):
    for path in folder.iterdir():
        video = ms_toollib.AvfVideo(str(path))
        video.parse()
        video.analyse()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as replays, tempfile.TemporaryDirectory() as home:
        write_copies(Path(replays), int(sys.argv[1]), sys.argv[2:])
        command = [PROGRAMS / "winmine-cli", "import", "--mine", replays]
        ours = seconds(lambda: subprocess.run(command, env=environment(home), check=True))
        peak_mib = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        theirs = seconds(lambda: analyse_all(Path(replays)))
    print(
        f"winmine {ours:.2f} s, {peak_mib:.0f} MiB; ms_toollib {theirs:.2f} s; {ours / theirs:.2f}"
    )
