"""Another program reads our EVF as the same game."""

import ms_toollib
import pytest
from desk import cli

HEAD = "Width: 4\nHeight: 3\nMarks: On\nBoard:\n0*00\n0000\n000*\nEvents:\n"
START = "l 0 0, r 0 1, l 2 0"

# A middle click and a question mark have no place in EVF, so their clicks are made up.
GAMES = {
    f"{START}, l 0 2, l 0 3, l 1 3": "win",
    f"{START}, r 2 3, r 0 3, r 0 3, m 1 2": "win",
    f"{START}, l 2 3": "loss",
}


@pytest.mark.parametrize(("clicks", "outcome"), GAMES.items())
def test_ms_toollib_finds_the_same_outcome_time_and_3bv(tmp_path, clicks, outcome):
    events = ""
    for index, click in enumerate(clicks.split(", ")):
        button, row, col = click.split()
        for kind in "cr":
            events += (
                f"{index * 0.731:.3f} {button}{kind} ({int(col) * 16 + 5} {int(row) * 16 + 5})\n"
            )
    (tmp_path / "game.rawvf").write_text(HEAD + events)
    cli(tmp_path, "convert", tmp_path / "game.rawvf", tmp_path / "game.evf")
    (ours,) = cli(tmp_path, "inspect", tmp_path / "game.evf")
    theirs = ms_toollib.EvfVideo(str(tmp_path / "game.evf"))
    theirs.parse()
    theirs.analyse()
    theirs.current_time = 1e6
    assert (ours["outcome"], theirs.is_completed) == (outcome, outcome == "win")
    assert (theirs.rtime_ms, theirs.bbbv, theirs.bbbv_solved) == (
        ours["time_ms"],
        ours["bbbv"],
        ours["solved_bbbv"],
    )
