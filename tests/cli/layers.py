"""Usage: layers.py includes|circles|purity|names TREE [DATA...]

Prints each place where TREE/src breaks that rule of the design, and exits 1 if there is one.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ORDER = (
    "base sim json report load view measure ai match scenario dojo analysis batch lab "
    "net hall term draw export ui api cli"
).split()
MAY_INCLUDE = {folder: set(ORDER[: i + 1]) for i, folder in enumerate(ORDER)}
MAY_INCLUDE["draw"] = {"base", "term", "draw"}
MAY_INCLUDE["api"] -= {"net", "hall", "term", "draw", "export", "ui"}

# The search plays matches out with the plain CPU, which is the file that asked for it.
RECURSIVE = [("ai/search.c", "ai/cpu.c")]
DEFINITION = re.compile(r"^(?!static\b)\w[\w *]*?\b(\w+)\([^;{]*\)\s*\{", re.M)
WORD = re.compile(r"(?<![\w.>])\w+")

# All that the sim may reach outside sim/ and base/: pure functions, and the compiler's helpers.
PURE = re.compile(
    r"_*(mem(cpy|move|set|cmp)|strn?(len|cmp|casecmp)|v?snprintf|l{0,2}abs)(_chk)?|XXH\w*"
    r"|__stack_chk_\w+|__u?(div|mod|divmod)di[34]|__popcount.i2|__aeabi_u?[il]div\w*"
)
WRITABLE = re.compile(r"\.[ts]?(bss|data)(?!\.rel\.ro)|\*COM\*")
FLOATING = re.compile(r"\b(float|double)\b|\b\d+\.|(?<![\w.])\.\d|\b\d+[eE][-+]?\d")

# Ids that are also the engine's words for a state, a button, a guard, a key, an effect or a tool.
# These count only where they are compared with an id or used to look up a move or fighter.
ORDINARY = set(
    "arrow attack beam block bomb chain charge counter dash dive enemy flame guard heal jump "
    "low mine overhead parry punch shield shot slash stun super sweep teleport throw".split()
)
LOOK_UP = re.compile(r"cmp\(.*\bid\b|\b(?=\w*(find|named|index))\w*(move|fighter)\w*\(")

STRING = r'"(?:\\.|[^"\\\n])*"'
TOKEN = re.compile(STRING + r"|'(?:\\.|[^'\\\n])*'|/\*.*?\*/|//[^\n]*", re.S)


def uncomment(path: Path) -> str:
    """The file's text without comments or character constants, on the same lines."""
    return TOKEN.sub(
        lambda token: token[0] if token[0][0] == '"' else " " + "\n" * token[0].count("\n"),
        path.read_text(encoding="utf-8-sig"),
    )


def lines(tree: Path, folder: str) -> Iterator[tuple[str, str]]:
    for path in sorted((tree / "src" / folder).rglob("*.[ch]")):
        for number, line in enumerate(uncomment(path).split("\n"), 1):
            yield f"{path.relative_to(tree)}:{number}", line


def check_includes(tree: Path) -> Iterator[str]:
    for folder in sorted(path.name for path in (tree / "src").iterdir() if path.is_dir()):
        if folder not in ORDER:
            if any(lines(tree, folder)):
                yield f"src/{folder}/ has no place in the order of layers"
            continue
        for place, line in lines(tree, folder):
            include = re.match(r'\s*#\s*include\s*(["<])([^">]+)', line)
            if not include or include[2] == "config.h":
                continue
            target = include[2].split("/")[0]
            if ".." in include[2] or (include[1] == '"' and target not in ORDER):
                yield f'{place}: include as "folder/file.h"'
            elif target in ORDER and target not in MAY_INCLUDE[folder]:
                # The system has a <net/if.h> too.
                if include[1] == '"' or target != "net" or (tree / "src" / include[2]).exists():
                    yield f"{place}: {folder}/ may not include {target}/"


def calls(tree: Path) -> dict[str, set[str]]:
    """For each C file, the others whose functions it names."""
    texts = {
        str(path.relative_to(tree / "src")): re.sub(STRING, "", uncomment(path))
        for path in sorted((tree / "src").rglob("*.c"))
    }
    homes = {name: file for file, text in texts.items() for name in DEFINITION.findall(text)}
    return {
        file: {homes[word] for word in WORD.findall(text) if word in homes} - {file}
        for file, text in texts.items()
    }


def check_circles(tree: Path) -> Iterator[str]:
    graph = calls(tree)
    for caller, callee in RECURSIVE:
        graph.get(caller, set()).discard(callee)
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        yield "these files call each other in a circle: " + " -> ".join(reversed(error.args[1]))


def output(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True)


def link_sim(tree: Path, scratch: Path) -> Path:
    """Links sim/ with only the parts of base/ that it reaches, whatever flags the build has."""
    compiler = shlex.split(os.environ.get("CC", "cc"))
    flags = ["-std=c11", "-D_GNU_SOURCE", "-w", "-fPIC", "-ffunction-sections", "-fdata-sections"]
    flags += ['-DPKGDATADIR=""', '-DSOURCE_DIR=""', '-DBUILD_DIR=""', f"-I{tree}/src"]
    flags += shlex.split(output("pkg-config", "--cflags", "libxxhash", "libutf8proc"))
    objects = []
    for folder, visibility in ("sim", "default"), ("base", "hidden"):
        for source in (tree / "src" / folder).glob("*.c"):
            objects.append(scratch / f"{folder}_{source.stem}.o")
            output(*compiler, *flags, f"-fvisibility={visibility}", "-c", source, "-o", objects[-1])
    library = scratch / "sim.so"
    output(*compiler, "-shared", "-nostdlib", "-Wl,--gc-sections", *objects, "-o", library)
    return library


def check_purity(tree: Path) -> Iterator[str]:
    for place, line in lines(tree, "sim"):
        if FLOATING.search(re.sub(STRING, "", line)):
            yield f"{place}: floating point in the sim"
    with tempfile.TemporaryDirectory() as scratch:
        symbols = output("nm", "--format=sysv", link_sim(tree, Path(scratch)))
    for row in symbols.splitlines():
        if "|" not in row:
            continue
        name, _, _, kind, _, _, section = (cell.strip() for cell in row.split("|"))
        if section == "*UND*" and not PURE.fullmatch(name):
            yield f"the sim calls {name}, which is not known to be pure"
        elif kind in ("OBJECT", "TLS") and WRITABLE.match(section):
            yield f"the sim has the mutable global {name}"


def move_ids(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        moves = value.get("moves", [])
        yield from (move["id"] if isinstance(move, dict) else move for move in moves)
        for member in value.values():
            yield from move_ids(member)


def data_ids(folder: Path) -> Iterator[str]:
    yield from (path.stem for path in folder.glob("fighters/**/*.json"))
    for path in folder.rglob("*.json"):
        document = json.loads(re.sub(r",(\s*[]}])", r"\1", uncomment(path)))
        yield from move_ids(document)
        yield from document.get("commit_frames", [])


def check_names(tree: Path, folders: list[Path]) -> Iterator[str]:
    ids = {name.lower() for folder in folders for name in data_ids(folder)}
    for place, line in lines(tree, ""):
        if re.match(r"\s*#\s*include", line):
            continue
        # A string with a space in it is a sentence for people, and selects nothing.
        for string in (s for s in re.findall(STRING, line) if " " not in s):
            for name in sorted(ids.intersection(re.findall(r"[\w-]+", string.lower()))):
                if name not in ORDINARY or LOOK_UP.search(line):
                    yield f"{place}: {string} names {name}, which belongs in the data"


def main() -> int:
    rule, tree = sys.argv[1], Path(sys.argv[2])
    checks = {
        "includes": check_includes(tree),
        "circles": check_circles(tree),
        "purity": check_purity(tree),
        "names": check_names(tree, [Path(folder) for folder in sys.argv[3:]]),
    }
    faults = list(checks[rule])
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
