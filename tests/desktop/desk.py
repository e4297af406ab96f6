"""A private X display, and the release build's window on it, worked only from outside."""

import json
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from Xlib import XK, X, display, error
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

PROGRAMS = Path(os.environ.get("WINMINE_PROGRAMS", Path(__file__).parents[2] / "target/release"))
LEFT, MIDDLE, RIGHT = 1, 2, 3
MENU_BAR = 20

# Stock openbox holds the pointer at each press, which misplaces the clicks of a burst.
OPENBOX = '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/></openbox_config>'

WHITE, RED, BLACK = (255, 255, 255), (255, 0, 0), (0, 0, 0)
NUMBERS = {
    (0, 0, 255): "1",
    (0, 128, 0): "2",
    RED: "3",
    (0, 0, 128): "4",
    (128, 0, 0): "5",
    (0, 128, 128): "6",
    BLACK: "7",
    (128, 128, 128): "8",
}

# A pixel in each segment of a counter's digit, and the digit that each set of lit ones makes.
SEGMENTS = {
    "a": (6, 2),
    "b": (10, 6),
    "c": (10, 16),
    "d": (6, 20),
    "e": (2, 16),
    "f": (2, 6),
    "g": (6, 11),
}
LIT = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg", "g"]
DIGITS = dict(zip(LIT, "0123456789-", strict=True))


def until(probe, seconds=20, pause=0.01):
    """Waits for `probe` to return something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        assert time.monotonic() < deadline, f"timed out at line {probe.__code__.co_firstlineno}"
        time.sleep(pause)
    return found


@contextmanager
def process(command, **options):
    child = subprocess.Popen([str(part) for part in command], **options)
    try:
        yield child
    finally:
        child.kill()
        child.wait()


def environment(home):
    kept = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith(("WAYLAND", "DBUS", "LC_", "LANG"))
    }
    return {**kept, "WINMINE_HOME": str(home), "LANG": "C.UTF-8"}


def cli(home, *args):
    command = [PROGRAMS / "winmine-cli", "--json", *map(str, args)]
    output = subprocess.run(command, env=environment(home), capture_output=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


class Window:
    """At zoom 1, so that places are the original's own."""

    def __init__(self, desk, handle, child):
        self.x, self.handle, self.child = desk.x, handle, child

    def size(self):
        geometry = self.handle.get_geometry()
        return geometry.width, geometry.height

    def image(self, box=None):
        left, top, width, height = box or (0, 0, *self.size())
        try:
            data = self.handle.get_image(left, top, width, height, X.ZPixmap, 0xFFFFFF).data
        except error.BadMatch:  # It is being resized or minimised.
            return Image.new("RGB", (width, height))
        return Image.frombytes("RGB", (width, height), data, "raw", "BGRX")

    def client(self):
        image = self.image()
        return image.crop((0, MENU_BAR, *image.size))

    def board(self, rows, cols):
        """`#` covered, `F` flag, `*` mine, or the digit."""
        client = self.client()

        def cell(x, y):
            def at(right, down):
                return client.getpixel((x + right, y + down))

            if at(0, 0) == WHITE:
                return "F" if at(6, 5) == RED else "#"
            return "*" if at(6, 6) == WHITE else NUMBERS.get(at(9, 12), NUMBERS.get(at(7, 12), "0"))

        return [
            "".join(cell(12 + 16 * col, 55 + 16 * row) for col in range(cols))
            for row in range(rows)
        ]

    def digits(self, left):
        client = self.client()

        def lit(start):
            return "".join(
                name
                for name, (x, y) in SEGMENTS.items()
                if client.getpixel((start + x, 16 + y)) == RED
            )

        return "".join(DIGITS.get(lit(left + 13 * place), "?") for place in range(3))

    def counter(self):
        return self.digits(17)

    def timer(self):
        return self.digits(self.size()[0] - 54)

    def seconds(self):
        """The timer as a number, once it is drawn."""
        return int(until(lambda: (shown := self.timer()).isdigit() and shown))

    def at_rest(self, box=None):
        """The picture, once it has stopped changing."""
        seen = []

        def is_still():
            seen.append(self.image(box))
            return len(seen) >= 5 and all(image == seen[-1] for image in seen[-5:])

        until(is_still, pause=0.1)
        return seen[-1]

    def corner(self):
        corner = self.x.screen().root.translate_coords(self.handle, 0, 0)
        return corner.x, corner.y

    def move(self, x, y):
        left, top = self.corner()
        xtest.fake_input(self.x, X.MotionNotify, x=left + x, y=top + y)
        self.x.flush()

    def point_at(self, row, col):
        self.move(20 + 16 * col, MENU_BAR + 63 + 16 * row)

    def button(self, button, is_down):
        xtest.fake_input(self.x, X.ButtonPress if is_down else X.ButtonRelease, button)
        self.x.flush()

    def click(self, row, col, button=LEFT):
        self.point_at(row, col)
        self.button(button, True)
        self.button(button, False)

    def keys(self, *chords):
        """Each is key names with + between them, such as `Alt_L+g`."""
        for chord in chords:
            codes = [
                self.x.keysym_to_keycode(XK.string_to_keysym(name)) for name in chord.split("+")
            ]
            for kind, order in ((X.KeyPress, codes), (X.KeyRelease, codes[::-1])):
                for code in order:
                    xtest.fake_input(self.x, kind, code)
        self.x.flush()

    def title(self):
        return self.handle.get_wm_name()

    def place(self, x, y):
        """As a player drags it: once it has come up."""
        self.at_rest()
        self.handle.configure(x=x, y=y)
        self.x.sync()
        until(lambda: abs(self.corner()[0] - x) < 10)

    def is_minimised(self):
        return self.handle.get_attributes().map_state != X.IsViewable

    def restore(self):
        self.handle.map()
        self.x.flush()
        until(lambda: not self.is_minimised())

    def ask_to_close(self):
        """As the title bar's cross does."""
        data = (32, [self.x.intern_atom("WM_DELETE_WINDOW"), 0, 0, 0, 0])
        self.handle.send_event(
            ClientMessage(
                window=self.handle, client_type=self.x.intern_atom("WM_PROTOCOLS"), data=data
            )
        )
        self.x.flush()

    def close(self):
        self.ask_to_close()
        assert self.child.wait(20) == 0


class Desk:
    def __init__(self, name, home, renderer):
        self.x, self.home, self.renderer = display.Display(name), home, renderer
        self.env = {**environment(home), "DISPLAY": name}

    def root_list(self, name):
        found = self.x.screen().root.get_full_property(self.x.intern_atom(name), X.AnyPropertyType)
        return set(found.value) if found else set()

    def windows(self):
        return self.root_list("_NET_CLIENT_LIST")

    def new_window(self, before, child):
        """The window that appears beside those, once it is drawn."""
        (number,) = until(lambda: self.windows() - before, pause=0.001)
        window = Window(self, self.x.create_resource_object("window", number), child)
        until(lambda: len(window.image((0, 0, 60, 60)).getcolors(3600)) > 1, pause=0.001)
        return window

    def focused(self):
        (number,) = self.root_list("_NET_ACTIVE_WINDOW") or [0]
        return number

    @contextmanager
    def launch(self, *args, zoom=1, under=(), **options):
        before = self.windows()
        command = [*under, PROGRAMS / "winmine", "--renderer", self.renderer, "--zoom", zoom, *args]
        with process(command, env=self.env, **options) as child:
            window = self.new_window(before, child)
            until(lambda: self.focused() == window.handle.id)
            yield window
        until(lambda: self.windows() <= before)

    @contextmanager
    def dialog(self, window, *keys):
        """The dialog that those keys open. It is to be closed by the end."""
        window.keys(*keys)
        dialog = self.new_window({window.handle.id}, window.child)
        until(lambda: self.focused() == dialog.handle.id)
        yield dialog
        until(lambda: dialog.handle.id not in self.windows())

    def board_file(self, rows):
        path = self.home / "board.txt"
        path.write_text(rows.replace("/", "\n"))
        return path


@contextmanager
def desk(home, screen="1366x768", renderer="auto"):
    xvfb = ["Xvfb", "-displayfd", 1, "-screen", 0, f"{screen}x24", "-dpi", 96, "-nolisten", "tcp"]
    with process(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        this = Desk(f":{int(server.stdout.readline())}", home, renderer)
        (home / "openbox.xml").write_text(OPENBOX)
        with process(["openbox", "--config-file", home / "openbox.xml"], env=this.env):
            until(lambda: this.root_list("_NET_SUPPORTING_WM_CHECK"))
            time.sleep(0.3)
            yield this
        # Killed outright, the server would leave its socket behind.
        server.terminate()
        server.wait()


def next_moves(board):
    """The cells that single numbers prove safe, or else one to guess."""
    cells = {(row, col): state for row, line in enumerate(board) for col, state in enumerate(line)}
    covered = {at for at, state in cells.items() if state in "#F"}
    clues = [
        (
            int(state),
            covered & {(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)},
        )
        for (row, col), state in cells.items()
        if state.isdigit()
    ]
    mines = set().union(*(near for number, near in clues if number == len(near)))
    safe = set().union(*(near - mines for number, near in clues if number == len(near & mines)))
    return sorted(safe) or [min(covered - mines)]
