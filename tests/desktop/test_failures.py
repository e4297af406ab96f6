"""The real window while the disk, the scheduler or OpenGL fails."""

import signal
import subprocess
import time

from desk import PROGRAMS, RIGHT, cli, until
from test_window import SMALL

# Swaps fail with GLXBadDrawable once the file named in FAIL_SWAPS exists.
FAILING_LIBGL = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>
void glXSwapBuffers(void *display, unsigned long drawable) {
    void (*swap)(void *, unsigned long) = dlsym(dlopen("libGLX.so.0", RTLD_NOW), "glXSwapBuffers");
    swap(display, access(getenv("FAIL_SWAPS"), F_OK) == 0 ? 1 : drawable);
}
"""


def inject_error(desk, calls, error, paths=()):
    """The command prefix under which each of `calls` fails, on `paths` alone if any is given."""
    path_options = [option for path in paths for option in ("-P", path)]
    injection = ["-e", f"trace={calls}", "-e", f"inject={calls}:error={error}"]
    return ["strace", "-f", "-o", desk.home / "calls", *path_options, *injection]


def list_journals(desk):
    return list((desk.home / "playing").glob("*.game"))


def leave_game(desk):
    """Starts a game, closes the window, and returns the game's journal."""
    with desk.launch("--board", desk.board_file(SMALL)) as window:
        window.click(1, 1)
        until(lambda: window.board(2, 2) == ["##", "#1"])
        window.close()
    (journal,) = list_journals(desk)
    return journal


def exit_anyway(desk, window):
    window.ask_to_close()
    with desk.dialog(window) as question:
        question.keys("Alt_L+x")
    assert window.child.wait(20) == 0


def test_a_game_that_lost_moves_to_a_full_disk_asks_at_exit_and_is_marked(plain_desk):
    journal = leave_game(plain_desk)
    paths = [journal, journal.with_suffix(".stale.game")]
    with plain_desk.launch(under=inject_error(plain_desk, "write", "ENOSPC", paths)) as window:
        window.keys("p")
        window.click(0, 1)
        until(lambda: window.board(1, 2) == ["#1"])
        exit_anyway(plain_desk, window)
    with plain_desk.launch() as window:
        window.keys("p")
        until(lambda: window.board(2, 2) == ["##", "#1"])
        window.keys("F2")
        until(lambda: not list_journals(plain_desk))
        window.close()
    command = [PROGRAMS / "winmine-cli", "export"]
    assert b"recovered" in subprocess.check_output(command, env=plain_desk.env)


def test_a_failed_sync_is_not_taken_as_saved(plain_desk):
    under = inject_error(plain_desk, "fsync,fdatasync", "EIO")
    with plain_desk.launch("--board", plain_desk.board_file(SMALL), under=under) as window:
        height = window.size()[1]
        window.click(1, 1)
        until(lambda: window.size()[1] > height)
        exit_anyway(plain_desk, window)


def test_play_is_saved_where_flock_is_unsupported(plain_desk):
    under = inject_error(plain_desk, "flock", "ENOLCK")
    with plain_desk.launch("--board", plain_desk.board_file(SMALL), under=under) as window:
        window.click(1, 1)
        until(lambda: window.seconds() >= 3)
        window.close()
    assert len(list_journals(plain_desk)) == 1
    with plain_desk.launch(under=under) as window:
        window.keys("p")
        window.click(0, 0)
        until(lambda: not list_journals(plain_desk))
        window.close()
    assert cli(plain_desk.home, "stats")[0]["played"] == 1


def test_the_time_of_a_stopped_process_counts(plain_desk):
    with plain_desk.launch("--board", plain_desk.board_file(SMALL)) as window:
        window.click(1, 1)
        until(lambda: window.seconds() >= 1)
        window.child.send_signal(signal.SIGSTOP)
        time.sleep(31)
        window.child.send_signal(signal.SIGCONT)
        window.click(0, 0, RIGHT)
        until(lambda: window.board(1, 1) == ["F"])
        until(lambda: window.seconds() >= 32, seconds=5)


def test_the_game_goes_on_in_software_when_opengl_fails_later(plain_desk):
    home = plain_desk.home
    command = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", home / "libGL.so.1"]
    command += ["-Wl,--no-as-needed", "-l:libGLX.so.0"]
    subprocess.run(command, input=FAILING_LIBGL, text=True, check=True)
    plain_desk.renderer = "gl"
    plain_desk.env |= {"LD_LIBRARY_PATH": str(home), "FAIL_SWAPS": str(home / "fail")}
    with plain_desk.launch("--board", plain_desk.board_file(SMALL)) as window:
        window.click(1, 1)
        until(lambda: window.board(2, 2) == ["##", "#1"])
        (home / "fail").touch()
        replacement = plain_desk.new_window({window.handle.id}, window.child)
        replacement.at_rest((0, 80, 60, 60))
        replacement.click(0, 0, RIGHT)
        until(lambda: replacement.board(2, 2) == ["F#", "#1"])
        assert plain_desk.windows() == {replacement.handle.id}
        replacement.close()
