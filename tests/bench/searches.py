#!/usr/bin/env python3
"""Usage: searches.py RINGSIDE [exploit] [tune]

Times the two searches on two threads, against their targets.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import time
from typing import Any

THREADS = 2
COMMON = ["--rules=tournament", f"--jobs={THREADS}", "--format=json"]
FIELD = "--fighters=dragon,tiger,phoenix,viper,crane,monkey,tortoise,bull,leopard,sapper,wrecker,blade"
FAULTS = ["bull.hp=200", "crane.hp=60", "blade.hp=150"]


def ringside(*words: str) -> Any:
    run = subprocess.run([sys.argv[1], *words, *COMMON], stdout=subprocess.PIPE, check=False)
    return json.loads(run.stdout)


def timed(target: int, *words: str) -> Any:
    """On a busy machine, the processor time for each thread is the fairer figure."""
    start, used = time.monotonic(), os.times().children_user + os.times().children_system
    report = ringside(*words)
    each = (os.times().children_user + os.times().children_system - used) / THREADS
    elapsed = time.monotonic() - start
    print(f"{words[0]}: {elapsed:.1f} s, {each:.1f} s of processor a thread; target {target} s")
    return report


def exploit() -> None:
    best = timed(10, "exploit", "sapper")["policies"][0]
    print(f"  {best['rule']}: {100 * best['win_rate']:.1f}% against balanced:1")


def tune() -> None:
    with tempfile.TemporaryDirectory() as folder:
        faults = [f"--set=fighters.{fault}" for fault in FAULTS]
        report = timed(120, "tune", FIELD, *faults, "--vary=fighters.*.hp=40:300", "--write", folder)
        check = ringside("sim", FIELD, "--data", folder, "--matches=400", "--seed=8675001")
    for label, rates in (
        ("before", [goal["before"] for goal in report["goals"]]),
        (f"after ({report['outcome']})", [goal["after"] for goal in report["goals"]]),
        ("on another seed", [fighter["win_rate"] for fighter in check["fighters"]]),
    ):
        print(f"  {label}: {100 * min(rates):.1f} to {100 * max(rates):.1f}% with balanced:1")


def main() -> None:
    parts = {part.__name__: part for part in (exploit, tune)}
    for name in sys.argv[2:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
