"""Usage: solve_peer.py RINGSIDE. Fails unless lrsnash finds each table's value too."""

import json
import random
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

TABLES = 100
MOST_OPTIONS = 8  # lrsnash lists every equilibrium, which takes minutes in a larger table
FIGHTERS = "dragon tiger crane bull monkey viper leopard phoenix tortoise sapper wrecker blade"


def solve() -> dict | None:
    command = [sys.argv[1], "solve", "moment.json", "--rules", "tournament", "--format", "json"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if "nobody has a choice" in result.stderr:
        return None
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def peer_value(payoffs: list[list[int]]) -> Fraction:
    rows = ["\n".join(" ".join(str(sign * cell) for cell in row) for row in payoffs) for sign in (1, -1)]
    Path("game").write_text(f"{len(payoffs)} {len(payoffs[0])}\n\n" + "\n\n".join(rows) + "\n")
    lines = subprocess.run(["lrsnash", "game"], capture_output=True, text=True, check=True).stdout
    # A line for player 2 ends with player 1's payoff.
    return next(Fraction(line.split()[-1]) for line in lines.splitlines() if line.startswith("2 "))


def best_options(seat: dict) -> list[int]:
    """Those in the mix, and then the best of the rest. Leaving out others cannot change the value."""
    options = seat["options"]
    order = sorted(range(len(options)), key=lambda i: (-options[i]["weight"], -options[i]["value"]))
    return order[: max(MOST_OPTIONS, sum(option["weight"] > 0 for option in options))]


chance = random.Random(1)
checked = mixed = 0
while checked < TABLES:
    fighters = [{"id": name, "x": x, "cpu": 1} for name, x in zip(chance.sample(FIGHTERS.split(), 2), (-1.5, 1.5))]
    moment = {"ticks": chance.randrange(10, 120), "seed": checked, "fighters": fighters}
    Path("moment.json").write_text(json.dumps(moment))
    answer = solve()
    if answer is None:
        continue
    rows, columns = (best_options(seat) for seat in answer["seats"])
    table = [[round(answer["payoffs"][row][column]) for column in columns] for row in rows]
    assert abs(peer_value(table) - answer["value"]) < 0.001, (moment, answer)
    # No option, of all of them, beats the value against the other side's mix.
    for seat, sign in zip(answer["seats"], (1, -1)):
        assert all(option["value"] <= sign * answer["value"] + 0.001 for option in seat["options"]), moment
    mixed += max(option["weight"] for option in answer["seats"][0]["options"]) < 1
    checked += 1
assert mixed >= TABLES // 10, f"only {mixed} tables needed a mix"
print(f"{checked} tables agree, and {mixed} of them needed a mix")
