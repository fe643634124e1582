"""Small sounds and figures that the effects are layered from."""

import numpy as np
from numpy.random import Generator

from dsp import (SAMPLE_RATE, Signal, decay, faded, glide, layered, noise, oscillator, sample_count, struck,
                 swept_noise, timeline)
from instruments import Instrument
from notation import frequency_of


def thump(start: float, end: float, seconds: float) -> Signal:
    tone = oscillator(glide(start, end, seconds, seconds / 9), (1, 0.4, 0.15))
    return faded(tone * decay(seconds, seconds / 5), 0.001, seconds / 3)


def puff(random: Generator, low: float, high: float, seconds: float) -> Signal:
    return faded(noise(random, seconds, low, high) * decay(seconds, seconds / 5), 0.001, seconds / 3)


def coin(frequency: float, seconds: float) -> Signal:
    return struck(frequency, seconds, [(1, 1, seconds / 4), (2.01, 0.2, seconds / 7), (2.76, 0.12, seconds / 12)])


def run(instrument: Instrument, pitches: str, interval: float, last_length: float) -> Signal:
    names = pitches.split()
    lengths = [interval] * (len(names) - 1) + [last_length]
    return layered(*((index * interval, instrument(frequency_of(name), length))
                     for index, (name, length) in enumerate(zip(names, lengths))))


def chord(instrument: Instrument, pitches: str, seconds: float) -> Signal:
    return layered(*((0.012 * index, instrument(frequency_of(name), seconds))
                     for index, name in enumerate(pitches.split())))


def cut(signal: Signal, seconds: float) -> Signal:
    return faded(signal[:sample_count(seconds)], 0.001, seconds / 2)


def echoed(signal: Signal) -> Signal:
    return layered((0, signal), (0.083, 0.17 * signal), (0.149, 0.1 * signal), (0.241, 0.05 * signal))


def whoosh(random: Generator, start: float, end: float, seconds: float, swell: float) -> Signal:
    """Air that moves from one pitch to another and is loudest after `swell`."""
    air = swept_noise(random, np.geomspace(start, end, sample_count(seconds), dtype=np.float64), min(start, end))
    return faded(air, swell, seconds - swell)


def bowstring(frequency: float, seconds: float, brightness: float) -> Signal:
    # A string is tightest, and so sharpest, as it is let go.
    bend = frequency * glide(1.18, 1, seconds, 0.012)
    body = oscillator(bend, (1, 0.55, 0.2)) * decay(seconds, seconds / 4)
    buzz = oscillator(bend, (0, 0, 0.5, 0.5, 0.2, 0.35, 0.25, 0.1, 0.15, 0.1)) * decay(seconds, seconds / 7)
    return faded(body + brightness * buzz, 0.001, seconds / 3)


def steel(frequency: float, seconds: float) -> Signal:
    """Overtones that share no fundamental are heard as a blade rather than a bell."""
    modes = ((1, 0.8), (1.47, 1), (1.5, 0.5), (2.09, 0.7), (2.56, 0.55), (3.18, 0.35), (3.91, 0.2))
    return 0.4 * struck(frequency, seconds, [(ratio, level, seconds / (3 + ratio)) for ratio, level in modes], 0.001)


def crackle(random: Generator, low: float, high: float, seconds: float, count: int) -> Signal:
    """Ticks that die away: sparks, ice or falling grit."""
    starts = (np.arange(count) + random.uniform(0, 0.8, count)) * seconds / count
    return layered(*((start, (1 - start / seconds) * random.uniform(0.5, 1) * puff(random, low, high, 0.02))
                     for start in starts))


def bubble(start: float, end: float, seconds: float) -> Signal:
    return faded(oscillator(glide(start, end, seconds, seconds / 2)) * decay(seconds, seconds / 3), 0.003, seconds / 3)


def fluttered(signal: Signal, rate: float, depth: float) -> Signal:
    wobble: Signal = np.cos(2 * np.pi * rate * timeline(len(signal) / SAMPLE_RATE))
    return signal * (1 + depth * wobble)
