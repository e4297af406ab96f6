"""Plays Beginner to a win through AT-SPI alone, and prints what was announced.

Run by test_reader.py, inside a D-Bus session of its own.
"""

import subprocess
import sys

import pyatspi
from desk import PROGRAMS, next_moves, process, until
from gi.repository import GLib

STATES = {"covered": "#", "flag": "F", "blank": "0"}
heard = []


def pumped(probe):
    def pump_and_probe():
        while GLib.MainContext.default().iteration(False):
            pass
        return probe()

    return until(pump_and_probe)


def named(start):
    desktop = pyatspi.Registry.getDesktop(0)
    return pumped(
        lambda: pyatspi.findDescendant(desktop, lambda node: node and node.name.startswith(start))
    )


def state(cell):
    cell.clearCache()
    word = cell.name.split(": ")[1]
    return STATES.get(word, word if word.isdigit() else "*")


def click(node):
    node.queryAction().doAction(0)


def play():
    field = named("Minefield")
    assert field.getRole() == pyatspi.ROLE_TABLE
    cells = [list(row) for row in field]
    assert cells[2][4].name == "Row 3, column 5: covered"
    for wanted in ("F", "?", "#"):
        click(named("A click marks"))
        click(cells[0][0])
        click(named("A click marks"))
        pumped(lambda wanted=wanted: state(cells[0][0]) == wanted.replace("?", "*"))
    while True:
        board = ["".join(map(state, row)) for row in cells]
        if "F" in "".join(board):
            return pumped(lambda: any("You won" in news for news in heard))
        if "*" in "".join(board):
            click(named("New game"))
            pumped(lambda: all(state(cell) == "#" for row in cells for cell in row))
            continue
        row, col = next_moves(board)[0]
        click(cells[row][col])
        pumped(lambda row=row, col=col: state(cells[row][col]) != "#")


def read_a_dialog():
    click(named("Game"))
    click(named("Custom..."))
    assert named("Height").getApplication() == named("Custom Field").getApplication()
    click(named("Cancel"))
    application = named("Minefield").getApplication()
    pumped(lambda: (application.clearCache(), application.childCount == 1)[1])


def main():
    enable = "--dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set"
    enable += " string:org.a11y.Status"
    for switch in ("IsEnabled", "ScreenReaderEnabled"):
        command = [
            "dbus-send",
            "--print-reply",
            *enable.split(),
            f"string:{switch}",
            "variant:boolean:true",
        ]
        subprocess.run(command, check=True, capture_output=True)
    pyatspi.Registry.registerEventListener(
        lambda event: heard.append(str(event.any_data)), "object:announcement"
    )
    with process([PROGRAMS / "winmine", "--seed", 1, *sys.argv[1:]]):
        read_a_dialog()
        play()
    print(*heard, sep="\n")


if __name__ == "__main__":
    main()
