"""Performs a piece and mixes it to a seamless stereo loop."""

from dataclasses import dataclass

import numpy as np

from dsp import Signal, add_wrapped, band_passed, layered, reverberation, sample_count, seeded, with_peak, with_rms
from instruments import Instrument
from notation import Note

PEAK_DB = -9.5  # encoding adds about half a decibel
LOOSENESS_SECONDS = 0.007
REVERB_LEVEL = 0.3
SATURATION_DRIVE_DB = -1


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: list[Note]
    level_db: float  # RMS against a lead at 0, so that the balance does not depend on the instrument
    pan: float = 0.0  # from -1, left, to 1


@dataclass(frozen=True)
class Section:
    bars: int
    parts: list[Part]


@dataclass(frozen=True)
class Piece:
    name: str
    beats_per_minute: float
    steps_per_bar: int
    reverb_seconds: float
    sections: list[Section]


def _performed(part: Part, step_seconds: float, random: np.random.Generator) -> Signal:
    # Most notes recur, and synthesis is the slow part.
    tones = {(frequency, length): part.instrument(frequency, length * step_seconds)
             for frequency, length in {(note.frequency, note.length) for note in part.notes}}
    played = layered(*((note.start * step_seconds + random.uniform(0, LOOSENESS_SECONDS),
                        tones[note.frequency, note.length] * note.strength * random.uniform(0.88, 1))
                       for note in part.notes))
    return with_rms(played, part.level_db)


def render_loop(piece: Piece) -> Signal:
    """Returns one row for each sample and one column for each channel."""
    random = seeded(piece.name)
    step_seconds = 30 / piece.beats_per_minute
    bar_seconds = step_seconds * piece.steps_per_bar
    length = sample_count(bar_seconds * sum(section.bars for section in piece.sections))
    left, right = np.zeros(length), np.zeros(length)
    start = 0.0
    for section in piece.sections:
        for part in section.parts:
            played = _performed(part, step_seconds, random)
            angle = (part.pan + 1) * np.pi / 4
            add_wrapped(left, played * np.cos(angle), start)
            add_wrapped(right, played * np.sin(angle), start)
        start += section.bars * bar_seconds
    centre = (left + right) / 2
    channels = [band_passed(dry + REVERB_LEVEL * reverberation(random, centre, piece.reverb_seconds), 35, 7500)
                for dry in (left, right)]
    # Rounds off the few peaks where everything strikes at once.
    return with_peak(np.tanh(with_peak(np.stack(channels, axis=1), SATURATION_DRIVE_DB)), PEAK_DB)
