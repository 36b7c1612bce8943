"""Usage: hall.py RINGSIDE [VISITORS]

So many visitors fight at once in one hall, each on an 80x24 pty and pressing six keys a second. It
prints the ticks a second of the slowest and the fastest match, and the most memory of any visitor.
The targets are 60 visitors on two cores, within 1% of 60 ticks a second, and under 10 MB each.
"""

import fcntl
import os
import pty
import random
import re
import select
import sqlite3
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

SECONDS = 30
POLL_SECONDS = 0.05
FIGHTERS = "dragon tiger crane bull monkey viper leopard phoenix tortoise sapper wrecker blade".split()


def visit(program: str, hall: Path, number: int, count: int) -> tuple[subprocess.Popen, int]:
    key = hall.with_name(f"key{number}")
    key.write_text(f"publickey bench {number}\n")
    master, slave = pty.openpty()
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    fighter = FIGHTERS[number % len(FIGHTERS)]
    sets = [f"match.round_seconds={SECONDS}", "match.rounds_to_win=1", *(f"fighters.{name}.hp=5000" for name in FIGHTERS)]
    words = [program, "hall", str(hall), "--quick", "--fighter", fighter, "--keys", "tap", f"--visitors={count}"]
    environment = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "SSH_USER_AUTH": str(key)}
    process = subprocess.Popen([*words, *(f"--set={each}" for each in sets)], stdin=slave, stdout=slave, env=environment, start_new_session=True)
    os.close(slave)
    return process, master


def kilobytes(pid: int, name: str) -> int:
    found = re.search(rf"^{name}: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)
    return int(found[1]) if found else 0


def processor_seconds(pid: int) -> float:
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def main(program: str, count: int, hall: Path) -> None:
    visitors = [visit(program, hall, number, count) for number in range(count)]
    masters = [master for _, master in visitors]
    chance = random.Random(1)
    began: dict[int, float] = {}
    ended: dict[int, float] = {}
    start = polled = time.monotonic()
    database = None
    try:
        while len(ended) < count // 2:
            for master in select.select(masters, [], [], POLL_SECONDS)[0]:
                os.read(master, 1 << 16)
            time.sleep(0.005)
            now = time.monotonic()
            if now - polled < POLL_SECONDS:
                continue
            polled = now
            if now - start > 4 * SECONDS:
                sys.exit(f"only {len(ended)} of {count // 2} matches ended")
            if not database and any((hall / "rooms").glob("*")):
                database = sqlite3.connect(hall / "hall.db")
            for match, result in database.execute("SELECT id, result FROM matches") if database else ():
                began.setdefault(match, now)
                if result:
                    ended.setdefault(match, now)
            for master in masters if len(began) == count // 2 and not ended else ():
                if chance.random() < 6 * POLL_SECONDS:
                    os.write(master, chance.choice("adadsfgrtb").encode())
        pids = [process.pid for process, _ in visitors]
        memory = [max(kilobytes(pid, name) for pid in pids) / 1024 for name in ("Pss", "Rss")]
        cores = sum(map(processor_seconds, pids)) / (time.monotonic() - start)
        while len(list((hall / "replays").glob("*.replay"))) < len(ended):
            time.sleep(POLL_SECONDS)
    finally:
        for process, master in visitors:
            os.close(master)
            process.terminate()
            process.wait()
    rates = []
    for match, end in ended.items():
        verdict = subprocess.check_output([program, "replay", "--verify", hall / f"replays/{match}.replay"])
        rates.append(int(verdict.split()[1]) / (end - began[match]))
    print(f"{count} visitors: {min(rates):.2f} to {max(rates):.2f} ticks a second, on {cores:.2f} cores")
    print(f"the largest has {memory[0]:.1f} MB as its share (PSS), and {memory[1]:.1f} MB resident")


with tempfile.TemporaryDirectory() as scratch:
    main(os.path.abspath(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 60, Path(scratch) / "hall")
