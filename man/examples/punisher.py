#!/usr/bin/env python3
"""A boxer that blocks what it can, punishes what the frame data allows, and otherwise jabs.

    ringside sim --p1 dragon --p2 dragon --bot '1:python3 punisher.py' --cpu 2:0.5

It answers each line on stdin with one line on stdout; ringside-sim(7) gives the fields.
"""

from __future__ import annotations

import json
import sys
from typing import Any, Dict

Json = Dict[str, Any]


def choose(me: Json, foe: Json, my_moves: dict[str, Json], foe_moves: dict[str, Json]) -> Json:
    gap = abs(foe["x"] - me["x"])
    if me["state"] == "attack":
        return {}  # A press now would be buffered, and come out whether or not it is safe.
    usable = [move for move in my_moves.values() if gap < (move["reach"] or 0)]

    if foe["state"] == "attack":
        attack = foe_moves[foe["move"]]
        if foe["frame"] < (attack["hit_frame"] or 0):
            return {"hold": "block"}
        recovery = (attack["commit"] or 0) - foe["frame"] - 1
        in_time = [move for move in usable if move["hit_frame"] < recovery]
        if in_time:
            return {"press": max(in_time, key=lambda move: move["damage"])["move"]}
    elif usable and foe["state"] != "block":
        return {"press": min(usable, key=lambda move: move["hit_frame"])["move"]}
    return {"hold": "right" if foe["x"] > me["x"] else "left"}


def main() -> None:
    moves: list[dict[str, Json]] = []
    for line in sys.stdin:
        message = json.loads(line)
        mine, theirs = message["seat"] - 1, 2 - message["seat"]
        answer: Json = {}
        if message["type"] == "start":
            moves = [{move["move"]: move for move in seat["moves"]} for seat in message["frames"]]
        elif message["type"] == "tick" and message["phase"] == "fight":
            fighters = message["fighters"]
            answer = choose(fighters[mine], fighters[theirs], moves[mine], moves[theirs])
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
