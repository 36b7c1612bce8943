#!/usr/bin/env python3
"""Usage: scale.py RINGSIDE

Measures what a second core gains, and peak memory as the matches grow. Run it on a quiet machine.
"""

from __future__ import annotations

import subprocess
import sys
import time
from pathlib import Path

REPEATS = 3
ONE_SECOND_MATCHES = [
    "--set=match.rounds_to_win=1",
    "--set=match.round_seconds=1",
    "--set=match.countdown_ticks=0",
    "--set=match.round_pause_ticks=1",
]


def seconds(command: list[str]) -> float:
    start = time.monotonic()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return time.monotonic() - start


def peak_kib(command: list[str]) -> int:
    """From Linux's /proc, since a child's rusage starts at the size of its parent."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        while child.poll() is None:
            for line in Path(f"/proc/{child.pid}/status").read_text().splitlines():
                if line.startswith("VmHWM:"):
                    peak = int(line.split()[1])
            time.sleep(0.005)
    if child.returncode != 0:
        raise subprocess.CalledProcessError(child.returncode, command)
    return peak


def main() -> None:
    pair = [sys.argv[1], "sim", "--p1=dragon", "--p2=bull"]
    matches = 5000
    runs = [
        [seconds([*pair, f"--matches={matches}", f"--jobs={jobs}"]) for jobs in (1, 2)]
        for _ in range(REPEATS)
    ]
    one, two = map(min, zip(*runs))
    print(f"matches a second: {matches / one:.0f} on one core, {matches / two:.0f} on two")
    print(f"speed-up: {one / two:.2f} (target: 1.8)")
    for count in (10_000, 1_000_000):
        peak = peak_kib([*pair, *ONE_SECOND_MATCHES, f"--matches={count}", "--jobs=2"])
        print(f"peak memory for {count:,} matches: {peak} KiB")


if __name__ == "__main__":
    main()
