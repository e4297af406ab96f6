"""Dialogs as windows of their own, and a field that stays where it is."""

import time

import pytest
from desk import MENU_BAR, MIDDLE, RIGHT, until
from test_window import SMALL
from Xlib import XK, X
from Xlib.ext import xtest

DIALOGS = {
    "Custom Field": ["Alt_L+g", "c"],
    "Fastest Mine Sweepers": ["Alt_L+g", "t"],
    "Options": ["F5"],
    "Statistics": ["F4"],
}


def lies_on_the_screen(window):
    (left, top), (width, height) = window.corner(), window.size()
    return left >= 0 and top >= 0 and left + width <= 1366 and top + height <= 768


def test_each_dialog_is_a_window_that_belongs_to_the_game(desk):
    with desk.launch() as window:
        window.place(1190, 510)
        place = window.corner(), window.size()
        for title, keys in DIALOGS.items():
            with desk.dialog(window, *keys) as dialog:
                assert dialog.title() == title
                assert dialog.handle.get_wm_transient_for() == window.handle
                dialog.at_rest()
                assert lies_on_the_screen(dialog)
                assert (window.corner(), window.size()) == place
                dialog.ask_to_close()
            until(lambda: desk.focused() == window.handle.id)


def test_keys_typed_at_once_reach_the_dialog(desk):
    with desk.launch() as window:
        window.keys("Alt_L+g", "c", "1", "2", "Tab", "2", "0", "Return")
        until(lambda: window.size() == (20 + 20 * 16, MENU_BAR + 63 + 12 * 16))


def test_a_text_box_copies_and_pastes_but_not_by_the_middle_button(desk):
    with desk.launch() as window:
        with desk.dialog(window, "Alt_L+g", "c") as dialog:
            dialog.keys("1", "4", "Control_L+a", "Control_L+c")
            dialog.move(90, 20)
            dialog.button(MIDDLE, True)
            dialog.button(MIDDLE, False)
            dialog.keys("Alt_L+w", "Control_L+v", "Return")
        until(lambda: window.size() == (20 + 14 * 16, MENU_BAR + 63 + 14 * 16))


@pytest.mark.parametrize("place", [(300, 100), (1190, 510)])
def test_no_hint_or_menu_moves_the_field(desk, place):
    with desk.launch("--board", desk.board_file(SMALL)) as window:
        window.place(*place)
        window.click(4, 4)
        window.click(0, 0, RIGHT)
        until(lambda: window.board(1, 1) == ["F"])
        corner, board = window.corner(), window.board(9, 9)
        for keys in (["h"], ["h", "h"], ["Alt_L+x"], ["g"], ["F10"]):
            window.keys(*keys)
            window.at_rest((0, 0, 100, MENU_BAR))
            assert window.corner() == corner and lies_on_the_screen(window)
        # With no room on the screen, the hint lies over the top of the board until it is put away.
        assert window.board(9, 9)[3:6] == board[3:6]
        window.keys("Escape")
        until(lambda: window.board(9, 9) == board)
        assert window.corner() == corner


def test_a_missing_file_dialog_is_explained(plain_desk):
    plain_desk.env |= {"PATH": "", "DBUS_SESSION_BUS_ADDRESS": f"unix:path={plain_desk.home}/none"}
    with plain_desk.launch() as window:
        height = window.size()[1]
        window.keys("Control_L+o")
        until(lambda: window.size()[1] > height)


def test_a_held_escape_closes_the_dialog_and_does_not_minimize_the_game(desk):
    escape = desk.x.keysym_to_keycode(XK.XK_Escape)
    with desk.launch() as window:
        with desk.dialog(window, "F5"):
            xtest.fake_input(desk.x, X.KeyPress, escape)
            desk.x.flush()
        # The server begins to repeat a key after 660 ms.
        time.sleep(1.5)
        xtest.fake_input(desk.x, X.KeyRelease, escape)
        assert not window.is_minimised()
        window.keys("Escape")
        until(window.is_minimised)


@pytest.mark.parametrize("gap_seconds", [0, 0.002, 0.005, 0.02])
def test_keys_typed_just_after_a_dialog_closes_reach_the_game(desk, gap_seconds):
    with desk.launch() as window:
        with desk.dialog(window, "F5") as dialog:
            dialog.keys("Escape")
            for chord in ("Right", "f", "Right", "f", "Right", "f"):
                time.sleep(gap_seconds)
                window.keys(chord)
        until(lambda: window.counter() == "007")


def test_a_dialog_has_the_games_icon(plain_desk):
    def get_icon(window):
        name = plain_desk.x.intern_atom("_NET_WM_ICON")
        return window.handle.get_full_property(name, X.AnyPropertyType).value

    with plain_desk.launch() as window, plain_desk.dialog(window, "F5") as dialog:
        assert get_icon(dialog) == get_icon(window)
        dialog.keys("Escape")
