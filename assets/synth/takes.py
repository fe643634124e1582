"""Renders and masters the effects. Those heard often come in several takes, as the mixer cannot vary pitch."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

import combat
import effects
import maze_towers
import road_towers
import signals
from dsp import Signal, band_passed, faded, sample_count, seeded, with_peak

Varied = Callable[[Generator, float], Signal]

QUIET_PEAK_DB = -16
LOUD_PEAK_DB = -10
# A whole tone apart, so that takes on D give C, D and E, which suit the key of each piece of music.
TAKE_PITCHES = (1.0, 2 ** (-2 / 12), 2 ** (2 / 12))

# Recipes, the number of takes of each, and their peak.
VARIED_EFFECTS: tuple[tuple[tuple[Varied, ...], int, float], ...] = (
    (effects.SHOTS + maze_towers.SHOTS + road_towers.SHOTS, 3, QUIET_PEAK_DB),
    ((effects.kill, combat.clash, combat.hero_strike), 3, QUIET_PEAK_DB),
    ((effects.blast,), 3, LOUD_PEAK_DB),
    ((combat.split, combat.soldier_dead, combat.warp, signals.send), 2, QUIET_PEAK_DB),
    # Pure tones seem louder than shots with the same peak, and a beam sounds without a pause.
    ((combat.heal,), 2, QUIET_PEAK_DB - 5),
    ((maze_towers.fire_prism,), 3, QUIET_PEAK_DB - 7),
)
SINGLE_EFFECTS = effects.SIGNALS + combat.POWERS + signals.SIGNALS


def _mastered(signal: Signal, peak_db: float) -> Signal:
    margin = sample_count(0.1)
    filtered = band_passed(np.pad(signal, margin), 40, 6000)[margin:-margin]
    shaped = faded(filtered, 0.0015, 0.02)
    # A window-shaped correction removes the offset without lifting the ends off zero.
    window = np.hanning(len(shaped))
    centred = shaped - window * (np.sum(shaped) / np.sum(window))
    # The codec smears an attack backwards; without a little silence the first sample would not be zero.
    return with_peak(np.pad(centred, sample_count(0.005)), peak_db)


def render_effects() -> Iterator[tuple[str, Signal]]:
    """Yields each take with its file stem."""
    for recipes, takes, peak_db in VARIED_EFFECTS:
        for varied in recipes:
            for take, pitch in enumerate(TAKE_PITCHES[:takes], 1):
                stem = f"{varied.__name__}_{take}"
                yield stem, _mastered(varied(seeded(stem), pitch), peak_db)
    for single in SINGLE_EFFECTS:
        stem = f"{single.__name__}_1"
        yield stem, _mastered(single(seeded(stem)), LOUD_PEAK_DB)
