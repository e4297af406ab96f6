"""Import, links and practice, through the real window."""

from desk import cli, until
from test_window import SMALL

REPLAY = """Timestamp: {}
Width: 3
Height: 1
Board:
00*
Events:
0 lc (8 8)
0 lr (8 8)
"""


def test_a_folder_is_imported_while_a_game_is_played(plain_desk):
    desk, folder = plain_desk, plain_desk.home / "replays"
    folder.mkdir()
    for game in range(3000):
        (folder / f"{game}.rawvf").write_text(REPLAY.format(1_700_000_000 + game * 907))
    # A stand-in for the system's file dialog, in which the player chooses that folder.
    chooser = desk.home / "zenity"
    chooser.write_text(f"#!/bin/sh\necho '{folder}'\n")
    chooser.chmod(0o755)
    desk.env |= {"PATH": str(desk.home), "DBUS_SESSION_BUS_ADDRESS": f"unix:path={desk.home}/none"}
    with desk.launch("--board", desk.board_file(SMALL)) as window:
        with desk.dialog(window, "Alt_L+x", "f", "f") as question:
            question.keys("Shift_L+Tab", "Shift_L+Tab", "space")
        window.click(1, 1)
        until(lambda: window.board(2, 2) == ["##", "#1"])
        until(lambda: [row["won"] for row in cli(desk.home, "stats")] == [3000], 60, 0.5)


def test_a_board_goes_by_the_clipboard_as_a_link(desk):
    with desk.launch("--board", desk.board_file(SMALL)) as window:
        window.click(0, 0)
        until(lambda: window.board(1, 1) == ["*"])
        lost = window.board(9, 9)
        window.keys("Control_L+c", "Control_L+3")
        until(lambda: window.size()[0] == 500)
        window.keys("Control_L+v")
        until(lambda: window.size()[0] == 164)
        window.click(0, 0)
        until(lambda: window.board(9, 9) == lost)


def test_a_lesson_comes_in_front_of_the_game_and_goes_again(desk):
    with desk.launch("--board", desk.board_file(SMALL)) as window:
        window.click(1, 1)
        with desk.dialog(window, "F6") as lessons:
            lessons.keys("Return")
        until(lambda: window.counter() == "014")
        window.keys("F2")
        until(lambda: window.counter() == "005")
        window.keys("p")
        until(lambda: window.board(2, 2) == ["##", "#1"])
