"""Turns written melodies, chords and rhythms into notes. Time is counted in steps, which are eighth notes."""

from dataclasses import dataclass, replace

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
CHORD_INTERVALS = {"": (0, 4, 7), "m": (0, 3, 7)}
STROKE_STRENGTHS = {"X": 1.0, "x": 0.55}


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    frequency: float
    strength: float


def _split_pitch_class(name: str) -> tuple[int, str]:
    accidental = {"#": 1, "b": -1}.get(name[1:2], 0)
    return SEMITONES[name[0]] + accidental, name[2 if accidental else 1:]


def _midi_number(pitch: str) -> int:
    pitch_class, octave = _split_pitch_class(pitch)
    return pitch_class + 12 * (int(octave) + 1)


def _midi_frequency(number: int) -> float:
    return 440 * 2 ** ((number - 69) / 12)


def frequency_of(pitch: str) -> float:
    return _midi_frequency(_midi_number(pitch))


def _chord_tones(chord: str, lowest: str, inverted: bool) -> list[int]:
    root, quality = _split_pitch_class(chord)
    floor = _midi_number(lowest)
    intervals = CHORD_INTERVALS[quality]
    if inverted:
        triad = sorted(floor + (root + interval - floor) % 12 for interval in intervals)
    else:
        triad = [floor + (root - floor) % 12 + interval for interval in intervals]
    return triad + [tone + 12 for tone in triad]


def _accent(step: float) -> float:
    return 1.0 if step == 0 else 0.88 if step % 2 == 0 else 0.76


def melody(text: str, steps_per_bar: int) -> list[Note]:
    """Reads "D5:2 F#5 r:3 | ...": a pitch or a rest, with its length if that is not one step."""
    notes = []
    for index, bar in enumerate(text.split("|")):
        step = 0.0
        for word in bar.split():
            pitch, _, written_length = word.partition(":")
            length = float(written_length or 1)
            if pitch != "r":
                notes.append(Note(index * steps_per_bar + step, length, frequency_of(pitch), _accent(step)))
            step += length
        if step != steps_per_bar:
            raise ValueError(f"bar '{bar.strip()}' has {step:g} steps instead of {steps_per_bar}")
    return notes


def figure(chords: str, pattern: str, lowest: str, inverted: bool = False) -> list[Note]:
    """Plays a bar-long pattern on each chord.

    A word of the pattern is one step: digits pick chord tones from the bottom up, "-" holds and "." rests.
    Inverted chords keep close above `lowest`, which makes the voices move by small intervals.
    """
    words = pattern.split()
    notes = []
    for bar, chord in enumerate(chords.split()):
        tones = _chord_tones(chord, lowest, inverted)
        for step, word in enumerate(words):
            if not word.isdigit():
                continue
            length = 1
            while words[step + length:step + length + 1] == ["-"]:
                length += 1
            start = bar * len(words) + step
            notes += [Note(start, length, _midi_frequency(tones[int(digit)]), _accent(step)) for digit in word]
    return notes


def rhythm(pattern: str, repeats: int, pitch: str) -> list[Note]:
    """A character is half a step: "X" is a strong stroke, "x" a light one and "." a rest."""
    return [Note(index / 2, 0.5, frequency_of(pitch), STROKE_STRENGTHS[stroke])
            for index, stroke in enumerate(pattern * repeats) if stroke != "."]


def octave_below(notes: list[Note]) -> list[Note]:
    return [replace(note, frequency=note.frequency / 2) for note in notes]
