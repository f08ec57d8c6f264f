#!/usr/bin/env python3
"""Start-up, CPU, frame rate and memory of any program with a window, on a display of its own.

    benches/window.py [--xdotool 'key Right Return'] [--seconds 20] [--press Left,Right] -- COMMAND...

It needs Xvfb, openbox and xdotool. It reads the display's pixels, so it treats every program alike.
"""

import argparse
import ctypes
import json
import mmap
import os
import random
import statistics
import subprocess
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1400, 900
# A bare window with its title bar has fewer.
COLOURS_OF_A_PICTURE = 60
SETTLING_SECONDS = 4
PRESSES = 30


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def display() -> Iterator[tuple[mmap.mmap, dict[str, str]]]:
    """Its pixels, and the environment in which a program opens on it."""
    with tempfile.TemporaryDirectory() as folder:
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-nolisten", "tcp"]
        with running(xvfb, dict(os.environ)) as server:
            assert server.stdout
            environment = {**os.environ, "DISPLAY": ":" + server.stdout.readline().decode().strip()}
            with running(["openbox"], environment), open(Path(folder, "Xvfb_screen0"), "rb") as file:
                time.sleep(1)
                yield mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ), environment


def sample(screen: mmap.mmap) -> bytes:
    """Every eleventh row, from below the title bars."""
    first, row = len(screen) - WIDTH * HEIGHT * 4, WIDTH * 4
    return b"".join(screen[first + y * row : first + (y + 1) * row] for y in range(200, HEIGHT - 100, 11))


def changes(screen: mmap.mmap, seconds: float) -> Iterator[tuple[float, bytes]]:
    """Each new picture, with the seconds until it showed."""
    began, last = time.monotonic(), zlib.adler32(sample(screen))
    while (now := time.monotonic() - began) < seconds:
        picture = sample(screen)
        if (checksum := zlib.adler32(picture)) != last:
            last = checksum
            yield now, picture
        time.sleep(0.004)


def latencies(inputs: list[str], screen: mmap.mmap, display_name: str) -> list[float]:
    """The milliseconds from each press to the first changed pixel. An input is the name of a key, or `click`."""
    xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(xlib.XOpenDisplay(display_name.encode()))

    def send(name: str, is_down: bool) -> None:
        if name == "click":
            xtest.XTestFakeButtonEvent(server, 1, is_down, 0)
        else:
            code = xlib.XKeysymToKeycode(server, xlib.XStringToKeysym(name.encode()))
            xtest.XTestFakeKeyEvent(server, code, is_down, 0)
        xlib.XFlush(server)

    found = []
    for index in range(PRESSES):
        # The wait lets animations end, and varies so that presses do not keep step with a program's timer.
        time.sleep(random.uniform(0.5, 0.6))
        before, began = sample(screen), time.monotonic()
        send(inputs[index % len(inputs)], True)
        send(inputs[index % len(inputs)], False)
        while sample(screen) == before and time.monotonic() - began < 1:
            time.sleep(0.0002)
        found.append(1_000 * (time.monotonic() - began))
    xlib.XCloseDisplay(server)
    return found


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_mib(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * mmap.PAGESIZE >> 20


def measure(
    command: list[str], xdotool: str, seconds: float, press: str, screen: mmap.mmap, environment: dict[str, str]
) -> None:
    with running(command, environment) as program:
        # Looked at afterwards, so as not to take a core from the program.
        pictures = list(changes(screen, SETTLING_SECONDS))
        shown = [at for at, picture in pictures if len(set(memoryview(picture).cast("I")[::7])) > COLOURS_OF_A_PICTURE]
        if xdotool:
            subprocess.run(["xdotool", *xdotool.split()], env=environment, check=True)
            time.sleep(SETTLING_SECONDS)
        before = cpu_seconds(program.pid)
        frames = sum(1 for _ in changes(screen, seconds))
        figures = {
            "first_picture_s": round(shown[0], 2) if shown else None,
            "still_after_s": round(shown[-1], 2) if shown else None,
            "cpu_percent": round(100 * (cpu_seconds(program.pid) - before) / seconds, 2),
            "pictures_a_second": round(frames / seconds, 1),
            "resident_mib": resident_mib(program.pid),
        }
        if press:
            times = latencies(press.split(","), screen, environment["DISPLAY"])
            figures["press_to_pixel_ms"] = round(statistics.median(times), 1)
            figures["nine_in_ten_within_ms"] = round(statistics.quantiles(times, n=10)[-1], 1)
        print(json.dumps(figures))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--xdotool", default="", help="the keys and clicks to send once it has started")
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--press", default="", help="at the end, time these keys or `click`, such as Left,Right")
    parser.add_argument("command", nargs="+")
    arguments = parser.parse_args()
    with display() as (screen, environment):
        measure(arguments.command, arguments.xdotool, arguments.seconds, arguments.press, screen, environment)


if __name__ == "__main__":
    main()
