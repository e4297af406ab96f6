"""Kills in mid-save, and a storm of random input. WINMINE_EVENTS sets the storm's length."""

import os
import pty
import random
import select
import sqlite3
import termios
import time
from contextlib import closing, contextmanager
from pathlib import Path

from desk import LEFT, MENU_BAR, MIDDLE, PROGRAMS, RIGHT, Window, cli, environment, process, until


@contextmanager
def cursor_game(home):
    """Wins a game of one move. Gives the program and its terminal once the win shows."""
    board = home / "board.txt"
    board.write_text("..*")
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command = [PROGRAMS / "winmine-cli", "play", "--board", board]
    options = {"env": environment(home), "stdin": theirs, "stdout": theirs}
    with (
        open(ours, "r+b", buffering=0) as terminal,
        process(command, **options, start_new_session=True) as child,
    ):
        os.close(theirs)
        for words, keys in ((b"Q quit", b" "), (b"Play again", b"")):
            seen = b""
            while words not in seen:
                assert select.select([terminal], [], [], 20)[0], f"stuck at {seen}"
                seen += terminal.read(4096)
            terminal.write(keys)
        yield child, terminal


def played_and_won(home):
    return [(row["played"], row["won"]) for row in cli(home, "stats")]


def test_no_kill_loses_a_game_that_was_seen_to_end(tmp_path):
    chance = random.Random(1)
    for _ in range(200):
        with cursor_game(tmp_path):
            time.sleep(chance.choice([0, 0.001, 0.01]) * chance.random())
    assert played_and_won(tmp_path) == [(200, 200)]
    assert not list(tmp_path.glob("**/*damaged*"))


def test_no_kill_loses_a_game_while_another_program_holds_the_history(tmp_path):
    assert played_and_won(tmp_path) == []
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        for _ in range(3):
            with cursor_game(tmp_path) as (child, _):
                child.kill()
    assert played_and_won(tmp_path) == [(3, 3)]


def test_the_cursor_game_ends_when_its_terminal_goes(tmp_path):
    with cursor_game(tmp_path) as (child, terminal):
        terminal.close()
        child.wait(20)
    assert played_and_won(tmp_path) == [(1, 1)]


KEYS = """Up Down Left Right space Return f e Tab r c v g p h h h F2 F2 F3 Control_L+z Control_L+1
    Control_L+2 Control_L+3 Control_L+minus Control_L+minus Control_L+equal Shift_L
    F7 F8 n t u b 1 3 minus period comma Control_L+c Control_L+v"""

# By mnemonic. No menu is open except during one of these, so nothing can choose Exit.
ERRANDS = [["Alt_L+g", letter] for letter in "nbieml"]
ERRANDS += [
    ["Alt_L+x", *letters] for letters in ["h", "d", "y", "u", "w", "ga", "gf", "gp", "gr", "gb"]
]

DIALOGS = [["F1"], ["F4"], ["F5"], ["F5"], ["F6"], ["F6"], ["Alt_L+g", "t"], ["Alt_L+g", "c"]]
DIALOG_KEYS = "Tab Tab Tab Down Right BackSpace 4"

# With the window in the screen's corner, the menu bar lies above this at any zoom.
BELOW_THE_MENUS = 90


def anonymous_mib(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("RssAnon:")[1].split()[0]) / 1024


def let_go(desk, window):
    """Releases the buttons and closes every dialog, and any that it opens in turn."""
    for button in (LEFT, MIDDLE, RIGHT):
        window.button(button, False)

    def is_alone():
        others = desk.windows() - {window.handle.id}
        for number in others:
            Window(desk, desk.x.create_resource_object("window", number), None).ask_to_close()
        return not others and desk.focused() == window.handle.id

    until(is_alone, pause=0.05)


def visit_a_dialog(desk, window, chance):
    let_go(desk, window)
    keys = chance.choice(DIALOGS)
    with desk.dialog(window, *keys) as dialog:
        dialog.keys(*chance.choices(DIALOG_KEYS.split(), k=chance.randrange(20)))
        # Space could press a button that closes the dialog, so it comes last.
        dialog.keys(*(["space", "Return"] if keys == ["F5"] else ["Return"]))
        time.sleep(0.2)
        let_go(desk, window)


def minimise_and_restore(desk, window):
    let_go(desk, window)
    # Each Esc before the last puts away a hint, a notice or a replay.
    window.keys(*["Escape"] * 6)
    until(window.is_minimised)
    time.sleep(0.2)
    window.restore()
    until(lambda: desk.focused() == window.handle.id)


def storm(desk, window, chance, events):
    for _ in range(events):
        kind, (width, height) = chance.random(), window.size()
        if kind < 0.4:
            window.move(
                chance.randrange(width + 20), BELOW_THE_MENUS + chance.randrange(height - 70)
            )
        elif kind < 0.8:
            window.button(chance.choice([LEFT, LEFT, MIDDLE, RIGHT]), chance.random() < 0.5)
        elif kind < 0.97:
            window.keys(chance.choice(KEYS.split()))
        elif kind < 0.993:
            # If the item was greyed, a menu is still open. Either way the last two keys close it.
            window.keys(*chance.choice(ERRANDS), "Alt_L+g", "F10")
        elif kind < 0.999:
            visit_a_dialog(desk, window, chance)
        else:
            minimise_and_restore(desk, window)
        time.sleep(0.001)


def calm(desk, window):
    """A new Beginner game at zoom 1. Each key is pressed once, and none may be lost."""
    let_go(desk, window)
    window.keys("Control_L+1", *["Control_L+minus"] * 20)
    until(lambda: window.size()[1] < 300)
    window.at_rest()


def test_random_input_leaves_a_game_that_plays(desk, capfd):
    chance, events, memory = random.Random(2), int(os.environ.get("WINMINE_EVENTS", 4000)), []
    # With no programs on the path, no file dialog can open and take the keyboard.
    desk.env["PATH"] = ""
    with desk.launch() as window:
        window.place(0, 0)
        window.move(0, BELOW_THE_MENUS)
        for _ in range(4):
            storm(desk, window, chance, events // 4)
            calm(desk, window)
            memory.append(anonymous_mib(window.child.pid))
        # The storm chooses themes too, so the flag is known only as a change in its cell.
        cell = (12, MENU_BAR + 55, 16, 16)
        before = window.at_rest(cell)
        window.click(0, 0, RIGHT)
        until(lambda: window.image(cell) != before)
        window.close()
    assert "panicked" not in capfd.readouterr().err
    print("anonymous memory in MiB after each quarter:", memory)
    assert memory[-1] < memory[0] + 40
    assert sum(row["played"] for row in cli(desk.home, "stats")) > 0
    assert not list(desk.home.glob("**/*damaged*"))
