"""The two hosts side by side, and the choice between them."""

import subprocess
from pathlib import Path

import pytest
from desk import MENU_BAR, PROGRAMS, RIGHT, until
from test_window import SMALL
from Xlib import X
from Xlib.protocol.event import ClientMessage

NO_OPENGL = {
    "__GLX_VENDOR_LIBRARY_NAME": "none",
    "__EGL_VENDOR_LIBRARY_FILENAMES": "",
    "LIBGL_DRIVERS_PATH": "/none",
}


@pytest.mark.parametrize("zoom", [1, 2, 3])
def test_both_hosts_draw_the_same_board(plain_desk, zoom):
    pictures = []
    for plain_desk.renderer in ("software", "gl"):
        with plain_desk.launch("--board", plain_desk.board_file(SMALL), zoom=zoom) as window:
            before = window.at_rest()
            for row, col, button in [
                (4, 4, 1),
                (0, 0, RIGHT),
                (8, 8, RIGHT),
                (8, 8, RIGHT),
                (2, 3, 1),
            ]:
                window.move((20 + 16 * col) * zoom, MENU_BAR + (63 + 16 * row) * zoom)
                window.button(button, True)
                window.button(button, False)
            until(lambda w=window, b=before: w.image() != b)
            window.at_rest()
            pictures.append(window.client())
            window.close()
    assert pictures[0].size == (164 * zoom, 207 * zoom)
    assert pictures[0] == pictures[1]


def test_with_no_graphics_card_no_opengl_is_loaded(plain_desk):
    if list(Path("/dev/dri").glob("*")):
        pytest.skip("this machine has a graphics card")
    with plain_desk.launch() as window:
        libraries = Path(f"/proc/{window.child.pid}/maps").read_text()
    assert "libX11" in libraries and "libGL" not in libraries and "libEGL" not in libraries


def test_without_opengl_the_game_plays_and_only_asking_for_it_fails(plain_desk):
    plain_desk.env |= NO_OPENGL
    with plain_desk.launch() as window:
        window.click(0, 0, RIGHT)
        until(lambda: window.board(1, 1) == ["F"])
    command = [PROGRAMS / "winmine", "--renderer", "gl"]
    result = subprocess.run(command, env=plain_desk.env, capture_output=True, text=True, timeout=20)
    assert result.returncode == 1
    assert "OpenGL" in result.stderr and "panicked" not in result.stderr


def test_zoom_goes_in_quarters_and_full_screen_comes_back(desk):
    with desk.launch() as window:
        window.keys("Control_L+equal")
        until(lambda: window.size()[0] == 205)
        window.move(100, 100)
        window.keys("F11")
        until(lambda: window.size() == (1366, 768))
        window.keys("F11")
        until(lambda: window.size()[0] == 205)


def test_the_window_resizes_again_after_the_desktop_ends_full_screen(desk):
    with desk.launch() as window:
        window.keys("F11")
        until(lambda: window.size() == (1366, 768))
        window.at_rest()
        remove_state = (32, [0, desk.x.intern_atom("_NET_WM_STATE_FULLSCREEN"), 0, 2, 0])
        request = ClientMessage(
            window=window.handle, client_type=desk.x.intern_atom("_NET_WM_STATE"), data=remove_state
        )
        desk.x.screen().root.send_event(request, X.SubstructureRedirectMask)
        until(lambda: window.size()[0] == 164)
        window.keys("Control_L+3")
        until(lambda: window.size()[0] == 500)
