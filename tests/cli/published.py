"""Usage: published.py RINGSIDE FOOTSIES_FOLDER. Fails unless each published figure comes back."""

import json
import subprocess
import sys
from pathlib import Path

RINGSIDE, FOOTSIES = sys.argv[1:]
KEYS = ("startup", "active", "recovery", "on_hit", "on_block")

# Every single-hit ground normal of two characters in Ultra Street Fighter IV, as the community of
# the Frame Assistant Tool (D4RKONION/FAT) publishes them. "c" marks a close one.
NORMALS = {
    "ryu": """c5a1:3,3,6,5,2 c5a2:3,3,21,3,-3 c5a3:5,7,26,-10,-15 c5a4:5,5,7,2,-1
        c5a5:3,5,16,-2,-7 5a1:4,3,6,5,2 5a2:5,4,14,-1,-4 5a3:8,3,15,4,0 5a4:5,6,6,2,-1
        5a5:8,2,17,-2,-5 5a6:9,4,20,-2,-6 2a1:3,2,7,5,2 2a2:4,4,8,5,2 2a3:4,8,28,-13,-18
        2a4:4,3,9,2,-1 2a5:5,5,12,0,-2 2a6:5,4,28,,-14""",
    "zangief": """c5a1:4,6,7,2,-1 c5a2:5,2,14,1,-2 c5a3:7,4,20,-1,-6 c5a4:4,2,10,2,-1
        c5a5:5,2,10,5,2 c5a6:7,4,21,-1,-5 5a1:4,2,7,6,3 5a2:4,2,10,5,2 5a3:12,3,18,1,-3
        5a4:4,2,7,5,2 5a5:7,6,18,-4,-7 5a6:11,4,16,2,-2 2a1:4,3,6,5,2 2a2:8,5,12,3,-3
        2a3:12,4,16,2,-2 2a4:4,3,7,5,1 2a5:9,4,15,-2,-5 2a6:9,5,18,,-5 3a6:14,7,22,,-11""",
}


def run(*words: str) -> str:
    result = subprocess.run([RINGSIDE, *words], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def tables(fighter: str, folder: str) -> dict[str, dict]:
    moves = json.loads(run("frames", fighter, "--data", folder, "--format", "json"))["moves"]
    return {move["move"]: {**(move["table"] or {}), "commit": move["commit"]} for move in moves}


def trace(folder: str, fighters: list[dict], inputs: list[dict], ticks: int) -> list[dict]:
    Path("scenario.json").write_text(json.dumps({"ticks": ticks, "fighters": fighters, "inputs": inputs}))
    return [json.loads(line) for line in run("trace", "scenario.json", "--data", folder).splitlines()]


def events(lines: list[dict], kind: str) -> list[dict]:
    return [event for line in lines for event in line["events"] if event["type"] == kind]


def expect(measured: dict, **published: object) -> None:
    assert {key: measured.get(key) for key in published} == published, (measured, published)


def street_fighter() -> None:
    rosters: dict[str, dict] = {name: {} for name in NORMALS}
    for name, rows in NORMALS.items():
        for row in rows.split():
            move, figures = row.split(":")
            table = {key: int(cell) for key, cell in zip(KEYS, figures.split(",")) if cell}
            # A sweep has no published advantage on hit, since it knocks down.
            extra = {"damage": 60} | ({} if "on_hit" in table else {"knockdown": 30, "guard": "low"})
            close = {"within": 1.5} if move[0] == "c" else {}
            rosters[name][move] = {"input": move.lstrip("c"), **close, "table": table | extra}
    rows = {name: {move: dict(row["table"]) for move, row in moves.items()} for name, moves in rosters.items()}

    rosters["ryu"]["2a5"]["table"] |= {"guard": "low", "cancel": ["special"], "hitstop": 9}
    shot = {"frame": 12, "projectile": "ball", "x": 1, "y": 2, "velocity": {"x": 0.15}}
    rosters["ryu"]["fireball"] = {"input": "236a1", "tags": ["special"], "stages": [{"length": 45, "shots": [shot]}]}
    rising = {"first_frame": 2, "active": 14, "reach": 2.2, "damage": 100, "stun": 10, "knockdown": 30, "block_stun": 22, "block_cost": 0}
    rosters["ryu"]["uppercut"] = {"input": "623a1", "stages": [{"length": 41, "hitboxes": [rising], "invincible": [{"active": 4}]}]}
    grab = {"first_frame": 1, "active": 2, "reach": 2.2, "damage": 180, "guard": "throw", "breakable": False, "knockdown": 40}
    rosters["zangief"]["piledriver"] = {"input": "4268a1", "stages": [{"length": 55, "hitboxes": [grab]}]}
    ball = {"radius": 0.6, "hitbox": {"damage": 70, "stun": 31, "block_stun": 27}}
    Path("sf/fighters").mkdir(parents=True)
    Path("sf/match.json").write_text(json.dumps({"movement": {"pre_jump": 6}}))
    for name, moves in rosters.items():
        fighter = {"hp": 1000, "moves": moves, "projectiles": {"ball": ball}}
        Path(f"sf/fighters/{name}.json").write_text(json.dumps(fighter))

    measured = {name: tables(name, "sf") for name in rosters}
    for name, moves in rows.items():
        for move, table in moves.items():
            expect(measured[name][move], **{key: table[key] for key in KEYS if key in table})
    assert sum(map(len, rows.values())) == 36
    # A fireball's published recovery is its whole length, and the uppercut has none published.
    expect(measured["ryu"]["fireball"], startup=13, commit=45, on_hit=-2, on_block=-6)
    expect(measured["ryu"]["uppercut"], startup=3, active=14, on_block=-17, invincible=[1, 4])
    expect(measured["zangief"]["piledriver"], startup=2, active=2, recovery=52, guard="throw")

    pair = [{"id": "ryu", "x": -1}, {"id": "zangief", "x": 1}]
    presses = [{"tick": 0, "seat": 1, "press": "2a5"}, {"tick": 10, "seat": 1, "press": "fireball"}]
    lines = trace("sf", pair, presses, 60)
    assert [event["move"] for event in events(lines, "cancel")] == ["fireball"]
    assert [event["hits"] for event in events(lines, "hit")] == [1, 2]


def advantage_on_break(move: str) -> int:
    pair = [{"id": "footsies", "x": 2.9}, {"id": "footsies", "x": 4.3, "stamina": 1}]
    inputs = [{"tick": 70, "seat": 1, "press": move}, {"tick": 0, "seat": 2, "hold": "right", "ticks": 200}]
    if move in ("special", "reversal"):
        inputs[0] = {"tick": 0, "seat": 1, "hold": "a1", "ticks": 90}
        pair[0]["x"] = 0
        inputs.append({"tick": 23, "seat": 1, "hold": "right", "ticks": 66 if move == "special" else 68})
    lines = trace(FOOTSIES, pair, inputs, 200)
    broken = next(line["tick"] for line in lines if events([line], "guard_break"))
    assert lines[broken]["fighters"][0]["move"] == move
    busy = [sum(line["fighters"][seat]["state"] == state for line in lines[broken:]) for seat, state in enumerate(("attack", "stunned"))]
    return busy[1] - busy[0]


def footsies() -> None:
    measured = tables("footsies", FOOTSIES)
    for move in ("kick", "knee", "special", "reversal"):
        measured[move]["on_break"] = advantage_on_break(move)
    expect(measured["kick"], startup=5, active=2, recovery=16, on_hit=-1, on_block=-3, on_break=18)
    expect(measured["knee"], startup=4, active=3, recovery=15, on_hit=-1, on_block=-3, on_break=18)
    expect(measured["special"], startup=12, active=4, recovery=29, on_block=-10, on_break=3)
    # The game's own numbers give -17, where its table says -18.
    expect(measured["reversal"], startup=3, active=6, recovery=47, on_block=-30, on_break=-17, invincible=[1, 6])
    expect(measured["forward_dash"], commit=16)
    expect(measured["backward_dash"], commit=22)

    # A normal never hurts, and a second press cancels it into the special only if it connects.
    for distance, press, knockouts in ((2, 2, 1), (2, 10, 1), (2, 30, 0), (3, 4, 0)):
        pair = [{"id": "footsies", "x": 0}, {"id": "footsies", "x": distance}]
        lines = trace(FOOTSIES, pair, [{"tick": tick, "seat": 1, "press": "a1"} for tick in (0, press)], 60)
        assert len(events(lines, "ko")) == knockouts, (distance, press)

    # Three guards hold, and each contact after them breaks.
    pair = [{"id": "footsies", "x": 2.6}, {"id": "footsies", "x": 4.3}]
    inputs = [{"tick": 1 + 80 * i, "seat": 1, "press": "a1"} for i in range(5)]
    lines = trace(FOOTSIES, pair, [*inputs, {"tick": 0, "seat": 2, "hold": "right", "ticks": 400}], 400)
    assert [line["tick"] // 80 for line in lines if events([line], "guard_break")] == [3, 4]


street_fighter()
footsies()
