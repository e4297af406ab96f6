#!/usr/bin/env python3
"""Wall time of each feature through the window, the cursor game and the command line.

    benches/interfaces.py [REPLAY]

It needs what the real-window tests need. Seeking and review are timed on REPLAY too, if given.
"""

import os
import pty
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests/desktop"))
from desk import LEFT, MENU_BAR, PROGRAMS, RIGHT, cli, desk, environment, process, until  # noqa: E402

LEVELS = ["beginner", "expert", "255x255/12000"]


def report(work, times):
    print(f"{work:52}{statistics.median(times):8.1f} ms, at most {max(times):.1f}")


def timed(action, is_done=lambda: True):
    start = time.perf_counter()
    action()
    until(is_done, pause=0.0002)
    return (time.perf_counter() - start) * 1000


def reaction(window, box, action):
    """From an input to the first change in part of the window."""
    time.sleep(0.25)
    before = window.image(box)
    return timed(action, lambda: window.image(box) != before)


def cell_box(row, col):
    return 12 + 16 * col, MENU_BAR + 55 + 16 * row, 16, 16


def release(window, row, col):
    window.point_at(row, col)
    window.button(LEFT, True)
    return lambda: window.button(LEFT, False)


def time_window(screen, level):
    times = {work: [] for work in ("first click", "flag", "odds", "hint", "new game")}
    with screen.launch("--level", level, "--seed", 1) as window:
        for _ in range(7):
            times["first click"].append(reaction(window, cell_box(3, 4), release(window, 3, 3)))
            board = window.board(9, 9)
            row, col = divmod("".join(board).rindex("#"), 9)
            times["odds"].append(reaction(window, cell_box(row, col), lambda: window.keys("o")))
            window.keys("o")
            window.point_at(row, col)
            times["flag"].append(
                reaction(window, cell_box(row, col), lambda r=row, c=col: window.click(r, c, RIGHT))
            )
            time.sleep(0.25)
            # The hint makes the window larger, or else lies over the header.
            size = window.size()
            corner = (8, MENU_BAR + 4, 8, 8)
            before = window.image(corner)
            times["hint"].append(
                timed(
                    lambda: window.keys("h"),
                    lambda b=before, c=corner, h=size: window.size() != h or window.image(c) != b,
                )
            )
            times["new game"].append(reaction(window, cell_box(3, 3), lambda: window.keys("F2")))
    for work, each in times.items():
        report(f"window, {level}: {work}", each)


def time_flood(screen):
    board = screen.board_file("/".join(["." * 255] * 254 + ["." * 254 + "*"]))
    with screen.launch("--board", board) as window:
        times = []
        for _ in range(7):
            times.append(reaction(window, cell_box(9, 9), release(window, 0, 0)))
            window.keys("F3")
            time.sleep(0.3)
    report("window, 255x255/1: flood and win", times)


def time_console(home, level):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))

    def answer(keys, awaited):
        os.write(ours, keys)
        seen = b""
        while awaited not in seen:
            seen += os.read(ours, 65536)

    command = [PROGRAMS / "winmine-cli", "play", "--level", level, "--seed", 1]
    with process(
        command, env=environment(home), stdin=theirs, stdout=theirs, start_new_session=True
    ):
        answer(b"", b"Q quit")
        report(f"cursor game, {level}: first click", [timed(lambda: answer(b" ", b"opened"))])
        report(f"cursor game, {level}: hint", [timed(lambda: answer(b"h", b"Ask again"))])


def perfect_game(home, level):
    """A replay that clicks every safe cell of a fresh board, in reading order."""
    layout = cli(home, "deal", "--level", level, "--first", "0,0", "--seed", 1)[0]["layout"]
    safe = [
        (row, col)
        for row, line in enumerate(layout)
        for col, cell in enumerate(line)
        if cell == "."
    ]
    events = [
        f"{at / 5} {kind} ({col * 16} {row * 16})"
        for at, (row, col) in enumerate(safe)
        for kind in ("lc", "lr")
    ]
    head = [f"Width: {len(layout[0])}", f"Height: {len(layout)}", "Board:"]
    path = home / f"{len(layout)}.rawvf"
    path.write_text("\n".join([*head, *(line.replace(".", "0") for line in layout), *events]))
    return path


def time_replay(screen, name, path):
    for args in (["inspect", path], ["review", path], ["convert", path, screen.home / "out.evf"]):
        report(
            f"winmine-cli {args[0]}, {name}",
            [timed(lambda a=args: cli(screen.home, *a)) for _ in range(3)],
        )
    with screen.launch(path) as window:
        window.keys("space")
        time.sleep(2)
        (width, height), times = window.size(), []
        for share in (0.95, 0.9, 0.5, 0.99, 0.1, 0.7, 0.3):
            window.move(int(width * share) - 8, height - 82)
            times.append(
                reaction(window, (0, height - 84, width, 4), lambda: window.button(LEFT, True))
            )
            window.button(LEFT, False)
            time.sleep(0.1)
    report(f"window, {name}: seek", times)


def fill_history(home, games):
    """Copies the one stored game, with other dates and times."""
    with sqlite3.connect(home / "games.sqlite") as db:
        db.executescript(f"""
            WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {games})
            INSERT INTO games SELECT width, height, mines, rule, 1700000000000 + i * 60000,
                5000 + abs(random() % 30000), i % 3 = 0, layout_hash, i, 0, bbbv, solved_bbbv,
                clicks, no_flag, player, i % 3 != 0, 0, 1 FROM games, n;
            INSERT INTO records SELECT games.id, packed
                FROM games, (SELECT packed FROM records) WHERE games.id > 1;
        """)


def time_filter(statistics):
    time.sleep(0.3)
    statistics.keys(*["Shift_L+Tab"] * 8)
    return reaction(statistics, (560, 36, 200, 16), lambda: statistics.keys("Down"))


def time_redrawing(screen):
    """Changes to the whole window, and dialogs."""
    with screen.launch("--level", "expert", "--seed", 1, zoom=3) as window:
        news, dialogs = [], []
        for _ in range(7):
            window.move(3 * 70, MENU_BAR + 3 * 110)
            window.button(LEFT, True)
            window.button(LEFT, False)
            window.keys("o")
            news.append(reaction(window, (1440, 900, 40, 40), lambda: window.keys("F2")))
            window.keys("o")
            before = screen.windows()
            dialogs.append(timed(lambda b=before: (window.keys("F5"), screen.new_window(b, None))))
            time.sleep(0.2)
            window.keys("Escape")
            until(lambda: screen.focused() == window.handle.id)
    report("window, Expert at zoom 3: every cell changes", news)
    report("window: Options opens", dialogs)
    with screen.launch("--level", "255x255/3000", "--seed", 1) as window:
        window.click(3, 3)
        wheel = [lambda: (window.button(5, True), window.button(5, False))] * 7
        report("window, 255x255: scroll", [reaction(window, (20, 900, 400, 40), w) for w in wheel])


def time_history(screen, name):
    starts, openings, wins, filters = [], [], [], []
    for _ in range(7):
        start = time.perf_counter()
        with screen.launch(
            "--board", screen.board_file("/".join(["." * 9] * 7 + ["*" + "." * 8, "*" * 9]))
        ) as window:
            starts.append((time.perf_counter() - start) * 1000)
            wins.append(reaction(window, cell_box(8, 8), release(window, 0, 0)))
            time.sleep(0.3)
            before = screen.windows()
            openings.append(timed(lambda b=before: (window.keys("F4"), screen.new_window(b, None))))
            with_games = screen.new_window(before, None)
            filters.append(time_filter(with_games))
    report(f"window, {name}: start", starts)
    report(f"window, {name}: win", wins)
    report(f"window, {name}: Statistics", openings)
    report(f"window, {name}: another chart", filters)
    for tool in ("best-times", "stats", "export"):
        command, env = [PROGRAMS / "winmine-cli", tool], environment(screen.home)
        report(
            f"winmine-cli {tool}, {name}",
            [timed(lambda c=command, e=env: subprocess.check_output(c, env=e)) for _ in range(3)],
        )


def main():
    with tempfile.TemporaryDirectory() as folder, desk(Path(folder), "1920x1080") as screen:
        (screen.home / "settings.toml").write_text("first_click = 'opening'")
        for level in LEVELS:
            time_window(screen, level)
            time_console(screen.home, level)
            time_replay(screen, level, perfect_game(screen.home, level))
        time_flood(screen)
    with tempfile.TemporaryDirectory() as folder, desk(Path(folder), "1920x1080") as screen:
        (screen.home / "settings.toml").write_text("first_click = 'opening'")
        time_redrawing(screen)
        for path in map(Path, sys.argv[1:]):
            time_replay(screen, path.name, path)
    with tempfile.TemporaryDirectory() as folder, desk(Path(folder)) as screen:
        cli(screen.home, "import", "--mine", perfect_game(screen.home, "beginner"))
        fill_history(screen.home, 100_000)
        time_history(screen, "100,000 games")
    with tempfile.TemporaryDirectory() as folder, desk(Path(folder)) as screen:
        time_history(screen, "no games")


if __name__ == "__main__":
    main()
