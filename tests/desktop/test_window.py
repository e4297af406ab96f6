"""The real window, with a real pointer and keyboard."""

import signal
import time

from desk import BLACK, LEFT, RIGHT, WHITE, cli, next_moves, until
from Xlib.ext import composite

SMALL = "*......../........./...*...../........./........./........./........./.......**/.......*."


def click_and_look(window, row, col):
    """Sees the cell go down and the face come up again, so that no half-drawn state is read."""
    mouth = (72 + 12, 16 + 13)
    window.point_at(row, col)
    window.button(LEFT, True)
    until(lambda: window.client().getpixel(mouth) == BLACK)
    window.button(LEFT, False)
    until(lambda: window.client().getpixel(mouth) != BLACK)
    return window.board(9, 9)


def win_beginner(window):
    board = window.board(9, 9)
    while "F" not in "".join(board):
        if "*" in "".join(board):
            window.keys("F2")
            until(lambda: window.board(9, 9) == ["#" * 9] * 9)
            board = window.board(9, 9)
        board = click_and_look(window, *next_moves(board)[0])


def best_times_dialog(desk, window):
    with desk.dialog(window, "Alt_L+g", "t") as dialog:
        image = dialog.at_rest()
        dialog.keys("Escape")
    until(lambda: desk.focused() == window.handle.id)
    return image


def test_a_best_time_is_there_after_a_restart(desk):
    # Then the board can be read while the name prompt lies over it.
    desk.x.screen().root.composite_redirect_subwindows(composite.RedirectAutomatic)
    with desk.launch() as window:
        blank = best_times_dialog(desk, window)
        win_beginner(window)
        with desk.dialog(window) as prompt:
            prompt.keys("Shift_L+a", "n", "n", "Return")
        with desk.dialog(window) as best_times:
            shown, seconds = (
                best_times.at_rest(),
                cli(desk.home, "best-times")[0]["beginner"]["seconds"],
            )
            best_times.keys("Escape")
        assert window.seconds() == seconds
        window.close()
    with desk.launch() as window:
        assert best_times_dialog(desk, window) == shown != blank
    best = cli(desk.home, "best-times")[0]["beginner"]
    assert (best["name"], best["seconds"]) == ("Ann", seconds)


def test_the_frame_is_the_originals_to_the_pixel(desk):
    shades = {WHITE: "w", (192, 192, 192): "g", (128, 128, 128): "s"}
    with desk.launch("--level", "expert") as window:
        client = window.client()
        assert (client.size, window.counter(), window.timer()) == ((500, 319), "099", "000")

    def line(points):
        return "".join(shades.get(client.getpixel(point), "?") for point in points)

    cell = "ww" + "g" * 12 + "ss"
    assert (
        line((x, 60) for x in range(500)) == "www" + "g" * 6 + "sss" + cell * 30 + "www" + "g" * 5
    )
    header = "www" + "g" * 6 + "ss" + "g" * 33 + "ww" + "g" * 6
    assert line((100, y) for y in range(319)) == header + "sss" + cell * 16 + "www" + "g" * 5
    assert line((x, 19) for x in range(238, 266)) == "gsww" + "g" * 20 + "sssg"


def test_a_burst_of_clicks_loses_none(desk):
    with desk.launch("--level", "expert") as window:
        for cell in range(480):
            window.click(*divmod(cell, 30), RIGHT)
        until(lambda: window.board(16, 30) == ["F" * 30] * 16)
        assert window.counter() == "-99"


def test_a_press_can_leave_the_window_and_come_back(desk):
    with desk.launch("--board", desk.board_file(SMALL)) as window:
        for comes_back in (False, True):
            window.point_at(0, 1)
            window.button(LEFT, True)
            window.move(-40, -40)
            if comes_back:
                window.point_at(1, 0)
            window.button(LEFT, False)
        until(lambda: window.board(2, 2) == ["##", "1#"])


def test_escape_minimises_and_pauses(desk):
    with desk.launch("--board", desk.board_file(SMALL)) as window:
        started = time.monotonic()
        window.click(1, 1)
        window.keys("Escape")
        until(window.is_minimised)
        minimised = time.monotonic()
        time.sleep(5)
        paused = time.monotonic() - minimised
        window.restore()
        seconds = window.seconds()
        assert seconds < time.monotonic() - started - paused + 3
        until(lambda: window.seconds() > seconds)


def test_xyzzy(desk):
    with desk.launch("--board", desk.board_file(SMALL)) as window:
        window.point_at(0, 0)
        window.keys(*"xyzzy", "Shift_L")
        until(lambda: window.client().getpixel((0, 0)) == BLACK)
        window.point_at(0, 1)
        until(lambda: window.client().getpixel((0, 0)) == WHITE)
        assert window.board(1, 2) == ["##"]


def test_a_killed_game_comes_back_where_the_window_was(desk):
    with desk.launch("--board", desk.board_file(SMALL)) as window:
        window.place(300, 100)
        window.click(4, 4)
        window.click(0, 0, RIGHT)
        until(lambda: window.seconds() >= 4)
        board, corner, seconds = window.board(9, 9), window.corner(), window.seconds()
        window.child.send_signal(signal.SIGKILL)
    with desk.launch() as window:
        assert abs(window.seconds() - seconds) <= 1 and window.board(1, 1) == ["#"]
        until(lambda: window.corner() == corner)
        window.click(2, 3)
        until(lambda: window.board(9, 9) == board)


def test_the_disk_is_never_waited_for_on_the_windows_thread(plain_desk):
    log = plain_desk.home / "calls"
    trace = ["strace", "-f", "-y", "-o", log, "-e", "trace=execve,fsync,fdatasync"]
    with plain_desk.launch("--board", plain_desk.board_file(SMALL), under=trace) as window:
        window.click(4, 4)
        until(lambda: ".game>" in log.read_text())
        window.click(0, 0)
        until(lambda: "games.sqlite>" in log.read_text().split(".game>")[-1])
        calls = [line.split(maxsplit=1) for line in log.read_text().splitlines()]
        window.close()
    assert [call for thread, call in calls if thread == calls[0][0] and "sync(" in call] == []


def test_a_new_size_just_after_restoring_leaves_the_window_in_its_place(desk):
    """Openbox slides a restored window up from below the screen."""
    with desk.launch() as window:
        window.place(100, 20)
        home = window.corner()
        window.keys("Escape")
        until(window.is_minimised)
        time.sleep(0.3)
        window.restore()
        until(lambda: desk.focused() == window.handle.id)
        window.keys("Control_L+3")
        until(lambda: window.size()[0] > 400)
        window.at_rest()
        assert window.corner() == home
