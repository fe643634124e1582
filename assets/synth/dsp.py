"""Signal building blocks. Times are in seconds, frequencies in hertz, signals mono unless stated."""

import zlib

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Overtone = tuple[float, float, float]  # frequency ratio, amplitude, decay time

SAMPLE_RATE = 44100
HIGHEST_OVERTONE = 7000.0


def seeded(name: str) -> np.random.Generator:
    """One generator per name, so that editing one sound leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def sample_count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(sample_count(seconds), dtype=np.float64) / SAMPLE_RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def with_peak(signal: Signal, decibels: float) -> Signal:
    return signal * (gain(decibels) / float(np.max(np.abs(signal))))


def with_rms(signal: Signal, decibels: float) -> Signal:
    return signal * (gain(decibels) / float(np.sqrt(np.mean(signal ** 2))))


def decay(seconds: float, decay_time: float) -> Signal:
    envelope: Signal = np.exp(-timeline(seconds) / decay_time)
    return envelope


def faded(signal: Signal, attack: float, release: float) -> Signal:
    time = np.arange(len(signal)) / SAMPLE_RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    envelope: Signal = np.sin(ramp * np.pi / 2) ** 2
    return signal * envelope


def glide(start: float, end: float, seconds: float, settle_time: float) -> Signal:
    return end + (start - end) * decay(seconds, settle_time)


def vibrato(frequency: float, seconds: float, depth: float) -> Signal:
    """Sets in gradually, as a player's does, so that short notes stay straight."""
    wobble: Signal = np.sin(2 * np.pi * 5.2 * timeline(seconds))
    return frequency * (1 + depth * wobble * glide(0, 1, seconds, 0.4))


def oscillator(frequencies: Signal, harmonics: tuple[float, ...] = (1.0,)) -> Signal:
    """Follows a frequency for each sample; `harmonics` are the amplitudes from the fundamental up."""
    phase = 2 * np.pi * np.cumsum(frequencies) / SAMPLE_RATE
    tone = np.zeros(len(frequencies))
    for number, amplitude in enumerate(harmonics, 1):
        if number * np.max(frequencies) < HIGHEST_OVERTONE:
            tone += amplitude * np.sin(number * phase)
    return tone


def struck(frequency: float, seconds: float, overtones: list[Overtone], attack: float = 0.002) -> Signal:
    time = timeline(seconds)
    tone = np.zeros(len(time))
    for ratio, amplitude, decay_time in overtones:
        if ratio * frequency < HIGHEST_OVERTONE:
            tone += amplitude * np.sin(2 * np.pi * ratio * frequency * time) * decay(seconds, decay_time)
    return faded(tone, attack, seconds / 4)


def band_passed(signal: Signal, low: float, high: float) -> Signal:
    """Treats the signal as periodic: right for loops and noise, while one-shots need silence around them."""
    frequencies = np.fft.rfftfreq(len(signal), 1 / SAMPLE_RATE)
    response = frequencies ** 2 / np.sqrt((low ** 4 + frequencies ** 4) * (1 + (frequencies / high) ** 8))
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(random: np.random.Generator, seconds: float, low: float, high: float) -> Signal:
    return with_rms(band_passed(random.standard_normal(sample_count(seconds)), low, high), -10)


def swept_noise(random: np.random.Generator, centres: Signal, width: float) -> Signal:
    """A band of noise that follows a centre frequency for each sample."""
    return noise(random, len(centres) / SAMPLE_RATE, 10, width / 2) * oscillator(centres)


def layered(*layers: tuple[float, Signal]) -> Signal:
    """Sums (start time, signal) pairs."""
    total = np.zeros(max(sample_count(start) + len(signal) for start, signal in layers))
    for start, signal in layers:
        total[sample_count(start):][:len(signal)] += signal
    return total


def add_wrapped(loop: Signal, signal: Signal, start: float) -> None:
    """What rings past the end of the loop is heard at its beginning."""
    loop[(sample_count(start) + np.arange(len(signal))) % len(loop)] += signal


def reverberation(random: np.random.Generator, loop: Signal, seconds: float) -> Signal:
    """The wet signal alone, wrapped around the loop. It falls by 60 dB in `seconds`, the highs sooner."""
    warm = noise(random, seconds, 220, 1800) * decay(seconds, seconds / 6.9)
    bright = noise(random, seconds, 1800, 4500) * decay(seconds, seconds / 14)
    response = layered((0.02, faded(warm + bright, 0.01, 0.1)))
    response /= np.sqrt(np.sum(response ** 2))
    return np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(response, len(loop)), len(loop))
