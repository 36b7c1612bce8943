"""Usage: news.py RINGSIDE BEFORE AFTER

Says what an edit of the data did to the frame data, and names any new infinite. BEFORE and AFTER
are whole data folders. It is news, so it fails only if the program does.
"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

FIGURES = {
    "commit": "commit",
    "hit_frame": "hit frame",
    "active": "active",
    "damage": "damage",
    "reach": "reach",
    "on_hit": "on hit",
    "on_block": "on block",
    "links": "links into",
}
MOST_LINES = 12
# Enough for a loop of two moves after an opener. `ringside combos` looks further.
DEPTH = 4

Row = dict[str, Any]


def ask(ringside: str, data: Path, *words: str) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "RINGSIDE_DATA": str(data)}
    return subprocess.run([ringside, *words], env=environment, capture_output=True, text=True)


def report(ringside: str, data: Path, *words: str) -> Any:
    answer = ask(ringside, data, *words, "--format", "json")
    answer.check_returncode()
    return json.loads(answer.stdout)


def frames(ringside: str, data: Path, rules: str) -> dict[tuple[str, str], Row]:
    rows = {}
    for fighter in report(ringside, data, "frames", "--rules", rules)["fighters"]:
        for move in fighter["moves"]:
            for row in [move, *move["variants"]]:
                name = row["move"] + ", charged" * row["charged"]
                name += f", stage {row['stage'] + 1}" * (row["stage"] > 0)
                rows[fighter["fighter"], name] = row
    return rows


def infinites(ringside: str, data: Path, rules: str, fighter: str) -> list[Row]:
    found = report(ringside, data, "combos", fighter, "--rules", rules, "--depth", str(DEPTH))
    return [combo for combo in found["combos"] if combo["infinite"]]


def loop(combo: Row) -> frozenset[str]:
    return frozenset(combo["moves"][-combo["loop"] :])


def shown(key: str, value: Any) -> str:
    if isinstance(value, list) or value is None:
        return "/".join(value or ["none"])
    return f"{value:+}" if key.startswith("on_") else str(value)


def change(old: Row | None, new: Row | None) -> str:
    if not old or not new:
        return "gone" if old else "new"
    return ", ".join(
        f"{label} {shown(key, old[key])} -> {shown(key, new[key])}"
        for key, label in FIGURES.items()
        if old[key] != new[key]
    )


def tell(lines: dict[str, list[str]], command: str) -> None:
    """Each line once, with the fighters that it is true of."""
    for line, fighters in list(lines.items())[:MOST_LINES]:
        others = f" and {len(fighters) - 1} more" * (len(fighters) > 1)
        print(f"  {line} ({fighters[0]}{others})")
    if len(lines) > MOST_LINES:
        print(f"  ... and {len(lines) - MOST_LINES} more; see `ringside {command}`")


def news(ringside: str, before: Path, after: Path, rules: str) -> None:
    old, new = frames(ringside, before, rules), frames(ringside, after, rules)
    changes = defaultdict(list)
    for fighter, move in {**new, **old}:
        if text := change(old.get((fighter, move)), new.get((fighter, move))):
            changes[f"{move}: {text}"].append(fighter)
    print(f"Under the {rules} rules, " + ("these changed:" if changes else "no frame data changed."))
    tell(changes, f"frames --rules {rules}")

    def new_infinites(fighter: str) -> list[Row]:
        found = infinites(ringside, after, rules, fighter)
        existed = found and any(fighter == each for each, _ in old)
        known = {loop(c) for c in infinites(ringside, before, rules, fighter)} if existed else set()
        return [combo for combo in found if loop(combo) not in known]

    fighters = list(dict.fromkeys(fighter for fighter, _ in new))
    loops = defaultdict(list)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for fighter, combos in zip(fighters, pool.map(new_infinites, fighters)):
            for combo in combos:
                loops["new infinite: " + combo["route"]].append(fighter)
    tell(loops, f"combos --rules {rules}")


def contents(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("[!.]*.json")}


def main() -> None:
    ringside, before, after = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
    if contents(before) == contents(after):
        return
    print("News of your edits to data/:")
    print(ask(ringside, after, "check").stderr, end="")
    layers = [path.name for path in sorted((after / "rules").glob("*/")) if path.is_dir()]
    for rules in ["default", *layers]:
        if ask(ringside, before, "check", "--rules", rules).returncode == 0:
            news(ringside, before, after, rules)


if __name__ == "__main__":
    main()
