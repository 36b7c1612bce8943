#!/usr/bin/env python3
"""Walks in and jabs at a CPU player for one match, through ctypes."""

import ctypes
import sys
from ctypes import POINTER, Structure, c_char_p, c_int16, c_int32, c_uint16, c_uint64, c_void_p

LEFT, RIGHT, A1 = 1 << 0, 1 << 1, 1 << 6
MAX_SEATS = 4
MATCH_OVER = 3
UNIT = 10000


def integers(names: str) -> list[tuple[str, type]]:
    return [(name, c_int32) for name in names.split()]


class Input(Structure):
    _fields_ = [("held", c_uint16), ("pressed", c_uint16), ("aim", c_int16)]


class Seat(Structure):
    _fields_ = [("fighter", c_char_p), ("cpu", c_char_p), *integers("team hp has_x x")]


class Setup(Structure):
    _fields_ = [("seed", c_uint64), *integers("mode seat_count"), ("seats", Seat * MAX_SEATS)]


class Fighter(Structure):
    _fields_ = integers(
        "fighter team state move stage frame length hit_frame hitstop buffered ready "
        "hp max_hp stamina meter x y vx vy facing airborne wins"
    )


class Observation(Structure):
    _fields_ = [
        *integers("ticks phase round clock winner seat_count"),
        ("fighters", Fighter * MAX_SEATS),
    ]


def open_library() -> ctypes.CDLL:
    library = ctypes.CDLL("libringside.so.0")
    for name, result, arguments in [
        ("error", c_char_p, []),
        ("rules_load", c_void_p, [c_char_p, c_char_p, POINTER(c_char_p)]),
        ("rules_free", None, [c_void_p]),
        ("world_new", c_void_p, [c_void_p, POINTER(Setup)]),
        ("world_free", None, [c_void_p]),
        ("step", ctypes.c_int, [c_void_p, POINTER(Input)]),
        ("observe", None, [c_void_p, POINTER(Observation)]),
        ("hash", c_uint64, [c_void_p]),
    ]:
        function = getattr(library, "ringside_" + name)
        function.restype, function.argtypes = result, arguments
    return library


def choose(seen: Observation) -> Input:
    gap = seen.fighters[1].x - seen.fighters[0].x
    if abs(gap) > 2.5 * UNIT:
        return Input(held=RIGHT if gap > 0 else LEFT)
    return Input(pressed=A1)


def main() -> None:
    library = open_library()
    setup = Setup(seed=1, seat_count=2, seats=(Seat(b"dragon"), Seat(b"bull", b"0.5")))
    rules = library.ringside_rules_load(None, None, None)
    world = rules and library.ringside_world_new(rules, setup)
    library.ringside_rules_free(rules)
    if not world:
        sys.exit(library.ringside_error().decode())

    seen = Observation()
    library.ringside_observe(world, seen)
    while seen.phase != MATCH_OVER:
        library.ringside_step(world, (Input * 2)(choose(seen)))
        library.ringside_observe(world, seen)
    print(f"winner {seen.winner} after {seen.ticks} ticks, hash {library.ringside_hash(world):016x}")
    library.ringside_world_free(world)


if __name__ == "__main__":
    main()
