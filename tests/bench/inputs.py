"""Seeded maps of any size for the benchmarks, and files that pass each stated limit."""

import json
import random
import struct
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

MEBIBYTE = 1 << 20


def classic_map(seed: int, segments: int) -> str:
    """A road that wanders over 32x32 cells, crossing itself as it likes."""
    dice = random.Random(seed)
    x, y, way = 16, 16, (1, 0)
    lines = [f"@author Maker {seed}", "@size 32x32"]
    for _ in range(segments):
        lines.append(f"{x},{y}")
        while dice.random() < 0.15 or not (0 <= x + way[0] < 32 and 0 <= y + way[1] < 32):
            way = dice.choice([(way[1], way[0]), (-way[1], -way[0])])
        x, y = x + way[0], y + way[1]
    return "\n".join(lines) + "\n"


def maze_map(seed: int, width: int, height: int) -> str:
    dice = random.Random(seed)
    rows = ["".join(dice.choices(".#~>", [90, 6, 2, 2], k=width)) for _ in range(height)]
    rows[height // 2] = "S" + "." * (width - 2) + "G"
    return json.dumps({"version": 1, "mode": "maze", "grid": rows})


def road_map(seed: int, width: int, height: int) -> str:
    """A road that runs down and up the map, with build spots between its stretches."""
    dice = random.Random(seed)
    grid = [["."] * width for _ in range(height)]
    road = [[-1, 2]]
    for turn, x in enumerate(range(3, width - 3, 6)):
        road += [[x, 2], [x, height - 2]][::-1 if turn % 2 else 1]
        for y in range(5, height - 4, 3):
            grid[y][x + dice.choice([2, 3])] = "O"
    return json.dumps({"version": 1, "mode": "road", "grid": ["".join(row) for row in grid], "roads": [road],
                       "hero": road[-1]})


def png(side: int, seed: int = 0) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    dice = random.Random(seed)
    noise = dice.randbytes(side)
    rows = b"".join(b"\0" + (dice.randbytes(side) if row % 16 == 0 else noise) for row in range(side))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def write_zip(file: Path, entries: Iterable[tuple[str, str | bytes]]) -> Path:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in entries:
            archive.writestr(name, content)
    return file


def write_map_zips(folder: Path, count: int) -> list[Path]:
    folder.mkdir(parents=True)
    picture = png(641)
    return [write_zip(folder / f"map{seed}.zip", [(f"map{seed}.map", classic_map(seed, 100 + seed % 200)),
                                                  (f"map{seed}.png", picture)]) for seed in range(count)]


def write_past_limits(folder: Path) -> dict[Path, str]:
    """Each file, with the figure that its refusal must name."""
    def write(name: str, content: str) -> Path:
        (folder / name).write_text(content)
        return folder / name

    def grid(width: int, height: int) -> str:
        return json.dumps({"mode": "maze", "grid": ["S" + "." * (width - 2) + "G"] * height})

    road = "0,0\n1,0\n"
    padded = road + "#" + " " * (8 * MEBIBYTE - 20) + "\n"
    manifest = ("pack.json", '{"version": 1}')
    with write("sparse.map", road).open("ab") as sparse:
        sparse.truncate(4096 * MEBIBYTE)
    (folder / "packed.cmap").write_bytes(zlib.compress(b" " * (64 * MEBIBYTE), 1))
    return {
        write("long.map", padded + " " * 20): "8 MiB",
        folder / "sparse.map": "MiB",
        folder / "packed.cmap": "8 MiB",
        write_zip(folder / "table.zip", [manifest, ("data/towers.json", " " * (8 * MEBIBYTE + 1))]): "8 MiB",
        write("deep.json", '{"grid": ' + "[" * 64 + "]" * 64 + "}"): "64",
        write("deeper.json", '{"grid": ' + "[" * (8 * MEBIBYTE - 20)): "64",
        write("segments.map", road * 50_000 + "2,0\n"): "100000",
        write("more-segments.map", road * 1_000_000): "100000",
        write("wide.json", grid(1025, 3)): "1024",
        write("cells.json", grid(513, 512)): "262144",
        write("more-cells.json", grid(2800, 2800)): "1024",
        write_zip(folder / "entries.zip", ((f"{n}.map", road) for n in range(4097))): "4096",
        write_zip(folder / "more-entries.zip", ((f"{n}.map", "") for n in range(100_000))): "4096",
        write_zip(folder / "unpacked.zip", ((f"{n}.map", padded) for n in range(33))): "256 MiB",
        write_zip(folder / "picture.zip", [("a.map", road), ("a.png", png(4097))]): "4096",
    }
