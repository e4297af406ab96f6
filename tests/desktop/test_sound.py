"""The sounds, as recorded from a PulseAudio null sink."""

import array
import subprocess
import time

from desk import process, until

RATE = 8000


def longest_sound(path):
    """In seconds."""
    data = path.read_bytes()
    samples, block = array.array("h", data[: len(data) // 2 * 2]), RATE // 50
    loud = "".join(
        "x" if max(map(abs, samples[at : at + block])) > 300 else " "
        for at in range(0, len(samples), block)
    )
    return max(map(len, loud.split()), default=0) * block / RATE


def test_tick_win_and_loss_sound_only_when_asked_for(plain_desk):
    desk = plain_desk
    socket, recording = desk.home / "pulse", desk.home / "recording"
    desk.env |= {
        "PULSE_SERVER": f"unix:{socket}",
        "HOME": str(desk.home),
        "XDG_RUNTIME_DIR": str(desk.home / "run"),
    }
    (desk.home / "run").mkdir()
    modules = [
        "-L",
        "module-null-sink norewinds=1",
        "-L",
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
    ]
    record = [
        "parec",
        "-d",
        "null.monitor",
        "--format=s16le",
        f"--rate={RATE}",
        "--channels=1",
        "--latency-msec=20",
    ]

    def heard(window, row, col, awaited=None):
        """The longest sound after a click, once one is longer than `awaited` seconds."""
        with open(recording, "wb") as output, process(record, env=desk.env, stdout=output):
            until(lambda: recording.stat().st_size)
            window.click(row, col)
            if awaited is not None:
                until(lambda: longest_sound(recording) > awaited, pause=0.1)
            time.sleep(1.5)
        return longest_sound(recording)

    with process(
        ["pulseaudio", "-n", "--exit-idle-time=-1", *modules],
        env=desk.env,
        stderr=subprocess.DEVNULL,
    ):
        until(socket.exists)
        with desk.launch("--board", desk.board_file(".*......./**.......")) as window:
            assert heard(window, 1, 1) == 0
            window.keys("Alt_L+g", "s", "F3")
            assert 0 < heard(window, 0, 0, awaited=0) < 0.2
            assert heard(window, 0, 8, awaited=0.3) > 0.3
            window.keys("F3")
            assert heard(window, 1, 1, awaited=0.3) > 0.3


def test_no_sound_device_is_no_trouble(plain_desk):
    desk = plain_desk
    desk.env["PULSE_SERVER"] = f"unix:{desk.home}/none"
    (desk.home / "settings.toml").write_text("sound = true")
    with desk.launch(stderr=subprocess.PIPE) as window:
        window.click(0, 0)
        until(lambda: window.seconds() > 0)
        window.close()
        assert window.child.stderr.read() == b""
