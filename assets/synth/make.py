"""Writes assets/sounds and assets/music. Needs numpy and oggenc; run as `python3 assets/synth/make.py`."""

import subprocess
from pathlib import Path

import numpy as np

from dsp import SAMPLE_RATE, Signal
from mixer import render_loop
from music import PIECES
from takes import render_effects

ASSETS = Path(__file__).resolve().parent.parent
EFFECT_QUALITY = 3
MUSIC_QUALITY = -0.25  # keeps the music under 1.2 MB


def write_ogg(path: Path, signal: Signal, quality: float) -> None:
    path.parent.mkdir(exist_ok=True)
    command = [
        "oggenc", "--quiet", "--raw", f"--raw-chan={signal.size // len(signal)}", f"--raw-rate={SAMPLE_RATE}",
        "--serial=1",  # otherwise random, which would change each file on each run
        f"--quality={quality}", f"--output={path}", "-",
    ]
    subprocess.run(command, input=np.round(signal * 32767).astype("<i2").tobytes(), check=True)
    print(f"{path.relative_to(ASSETS)}: {len(signal) / SAMPLE_RATE:.2f} s, {path.stat().st_size} bytes")


def main() -> None:
    for stem, signal in render_effects():
        write_ogg(ASSETS / "sounds" / f"{stem}.ogg", signal, EFFECT_QUALITY)
    for piece in PIECES:
        write_ogg(ASSETS / "music" / f"{piece.name}.ogg", render_loop(piece), MUSIC_QUALITY)


if __name__ == "__main__":
    main()
