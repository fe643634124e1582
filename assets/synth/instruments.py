"""Instruments play a frequency for a time. Struck and plucked ones ring on beyond it."""

from collections.abc import Callable

import numpy as np

from dsp import Signal, decay, faded, glide, noise, oscillator, sample_count, seeded, struck, swept_noise, vibrato

Instrument = Callable[[float, float], Signal]


def harp(frequency: float, seconds: float) -> Signal:
    return struck(frequency, seconds + 1.2, [(n, n ** -1.7, 0.6 / n ** 0.8) for n in range(1, 9)], attack=0.004)


def lute(frequency: float, seconds: float) -> Signal:
    # Plucking a fifth of the way along the string gives the hollow, woody colour.
    overtones = [(n * 1.0, float(np.sin(n * np.pi / 5)) / n ** 1.3, 0.3 / n ** 0.7) for n in range(1, 14)]
    return struck(frequency, seconds + 0.15, overtones, attack=0.003)


def bass(frequency: float, seconds: float) -> Signal:
    # Strong low overtones carry the line on laptop speakers.
    overtones = [(1.0, 1.0, 0.7), (2, 0.7, 0.4), (3, 0.4, 0.25), (4, 0.2, 0.15), (5, 0.1, 0.1), (6, 0.05, 0.07)]
    return struck(frequency, seconds + 0.05, overtones, attack=0.008)


def marimba(frequency: float, seconds: float) -> Signal:
    return struck(frequency, seconds + 0.35, [(1, 1, 0.24), (2, 0.08, 0.12), (4, 0.28, 0.05), (9.2, 0.05, 0.015)])


def celesta(frequency: float, seconds: float) -> Signal:
    return struck(frequency, seconds + 0.8, [(1, 1, 0.45), (2, 0.25, 0.25), (3, 0.08, 0.12), (5.4, 0.05, 0.04)])


def flute(frequency: float, seconds: float) -> Signal:
    seconds += 0.04
    pitch = vibrato(frequency, seconds, 0.006)
    breath = swept_noise(seeded("flute"), 2 * pitch, 1200) * glide(0.16, 0.04, seconds, 0.05)
    tone = oscillator(pitch, (1, 0.32, 0.14, 0.04, 0.015)) + breath
    return faded(tone * glide(1, 0.7, seconds, 0.6), 0.04, 0.09)


def horn(frequency: float, seconds: float) -> Signal:
    seconds += 0.05
    pitch = vibrato(frequency, seconds, 0.003) * glide(0.975, 1, seconds, 0.025)
    body = oscillator(pitch, (1, 0.55, 0.2))
    # Brass opens up after the attack: the upper harmonics come late and leave early.
    edge = faded(oscillator(pitch, (0, 0.25, 0.36, 0.32, 0.2, 0.12, 0.07, 0.04, 0.02)), 0.07, 0.12)
    return faded((body + edge) * glide(0.6, 0.42, seconds, 0.4), 0.025, 0.08)


def strings(frequency: float, seconds: float) -> Signal:
    seconds += 0.35
    harmonics = tuple(n ** -1.5 for n in range(1, 8))
    section = np.zeros(sample_count(seconds))
    for detune, amplitude in ((0.9965, 0.2), (1.0, 0.45), (1.0028, 0.2)):
        section += amplitude * oscillator(vibrato(frequency * detune, seconds, 0.002), harmonics)
    return faded(section, 0.3, 0.45)


def drum(frequency: float, seconds: float) -> Signal:
    seconds += 0.25
    skin = oscillator(glide(1.9 * frequency, frequency, seconds, 0.018), (1, 0.25)) * decay(seconds, 0.08)
    beater = noise(seeded("drum"), seconds, 200, 1400) * decay(seconds, 0.012)
    return faded(skin + 0.5 * beater, 0.002, 0.1)


def timpani(frequency: float, seconds: float) -> Signal:
    overtones = [(1.0, 1.0, 0.35), (1.5, 0.5, 0.28), (1.98, 0.35, 0.2), (2.44, 0.2, 0.12), (3.6, 0.12, 0.04)]
    return struck(frequency, seconds + 0.8, overtones, attack=0.004)


def woodblock(frequency: float, seconds: float) -> Signal:
    return struck(frequency, seconds + 0.04, [(1, 1, 0.018), (1.6, 0.4, 0.01), (2.7, 0.2, 0.006)], attack=0.001)


def brush(frequency: float, seconds: float) -> Signal:
    return faded(noise(seeded("brush"), seconds, frequency, 3500) * decay(seconds, 0.04), 0.002, 0.04)


def shaker(frequency: float, seconds: float) -> Signal:
    return faded(noise(seeded("shaker"), seconds, frequency, 6000) * decay(seconds, 0.022), 0.01, 0.03)
