"""The basic towers, building and selling, the course of a match and the interface."""

import numpy as np
from numpy.random import Generator

from dsp import Signal, decay, faded, glide, layered, oscillator, swept_noise, timeline
from foley import chord, coin, cut, echoed, puff, run, thump
from instruments import brush, celesta, drum, flute, harp, horn, marimba, timpani, woodblock
from notation import frequency_of


def fire_basic(random: Generator, pitch: float) -> Signal:
    return layered((0, thump(420 * pitch, 130 * pitch, 0.15)), (0, 1.3 * puff(random, 400, 2400 * pitch, 0.09)))


def fire_slow(random: Generator, pitch: float) -> Signal:
    frost = faded(puff(random, 2500, 4500, 0.2), 0.02, 0.05)
    return layered((0, coin(frequency_of("D6") * pitch, 0.26)), (0, 0.25 * frost),
                   (0.035, 0.45 * coin(frequency_of("A6") * pitch, 0.24)))


def fire_splash(random: Generator, pitch: float) -> Signal:
    tube = swept_noise(random, glide(260 * pitch, 480 * pitch, 0.2, 0.08), 120) * decay(0.2, 0.05)
    return layered((0, thump(210 * pitch, 72 * pitch, 0.28)), (0, 1.2 * faded(tube, 0.004, 0.06)),
                   (0, 0.7 * puff(random, 150, 1000, 0.12)))


def fire_rocket(random: Generator, pitch: float) -> Signal:
    rush = swept_noise(random, glide(450 * pitch, 1900 * pitch, 0.36, 0.22), 900)
    return layered((0, faded(rush, 0.06, 0.29)), (0, 0.6 * puff(random, 90, 450, 0.3)))


def fire_speed(random: Generator, pitch: float) -> Signal:
    bend = frequency_of("D4") * pitch * glide(1.3, 1, 0.09, 0.01)
    string = oscillator(bend, (1, 0.5)) * decay(0.09, 0.028)
    twang = oscillator(bend, (0, 0.3, 0.6, 0.35, 0.3, 0.15, 0.1)) * decay(0.09, 0.014)
    return layered((0, string + twang), (0, 0.5 * puff(random, 1200, 3200, 0.03)))


def fire_ultimate(random: Generator, pitch: float) -> Signal:
    fall = frequency_of("D2") * pitch * glide(2.2, 1, 0.5, 0.05)
    harmonics = (1, 0.8, 0.6, 0.45, 0.3, 0.25, 0.12, 0.1)
    beam = oscillator(fall, harmonics) + 0.6 * oscillator(fall * 1.025, harmonics)
    return faded(beam + 1.2 * swept_noise(random, fall * 10, 200), 0.015, 0.38)


def blast(random: Generator, pitch: float) -> Signal:
    return layered((0, 0.7 * thump(150 * pitch, 52 * pitch, 0.36)), (0, 1.6 * puff(random, 70, 520 * pitch, 0.5)),
                   (0, puff(random, 400, 2200 * pitch, 0.2)))


def kill(random: Generator, pitch: float) -> Signal:
    pop = oscillator(glide(260 * pitch, 900 * pitch, 0.07, 0.03)) * decay(0.07, 0.018)
    return layered((0, faded(pop, 0.002, 0.02)), (0, 0.3 * puff(random, 600, 2500, 0.025)),
                   (0.04, 0.2 * coin(frequency_of("D6") * pitch, 0.07)),
                   (0.08, 0.22 * coin(frequency_of("G6") * pitch, 0.14)))


def build(random: Generator) -> Signal:
    return layered((0, thump(220, 95, 0.2)), (0, puff(random, 200, 1600, 0.14)),
                   (0.1, 0.55 * woodblock(520, 0.06)), (0.19, 0.65 * woodblock(690, 0.08)))


def upgrade(random: Generator) -> Signal:
    lift = faded(swept_noise(random, glide(700, 3000, 0.35, 0.2), 700), 0.15, 0.2)
    return cut(layered((0, run(marimba, "G4 D5 G5 D6", 0.06, 0.2)), (0, 0.25 * lift)), 0.6)


def sell(random: Generator) -> Signal:
    coins = [(0.055 * index + random.uniform(0, 0.015), 0.85 ** index * coin(frequency_of(name), 0.2))
             for index, name in enumerate(("A6", "E6", "G6", "D6", "C6"))]
    return layered((0, 0.6 * thump(260, 140, 0.1)), *coins)


def refused(_: Generator) -> Signal:
    def grunt(frequency: float, seconds: float) -> Signal:
        tone = oscillator(glide(frequency * 1.06, frequency, seconds, 0.04), (1, 0.3, 0.4, 0.1, 0.15))
        return faded(tone * decay(seconds, 0.08), 0.006, 0.05)
    return layered((0, grunt(220, 0.09)), (0.11, grunt(165, 0.15)))


def leak(random: Generator) -> Signal:
    droop = oscillator(glide(520, 190, 0.45, 0.22), (1, 0.45, 0.3, 0.12))
    alarm = droop * (1 + 0.4 * np.sin(2 * np.pi * 16 * timeline(0.45)))
    return layered((0, 0.5 * faded(alarm, 0.008, 0.3)), (0, thump(160, 65, 0.3)),
                   (0, 0.6 * puff(random, 200, 1500, 0.15)))


def wave_start(_: Generator) -> Signal:
    return echoed(layered((0, run(horn, "G3 D4", 0.22, 0.6)), (0.22, 0.4 * horn(frequency_of("G3"), 0.6)),
                          (0.22, 0.5 * drum(frequency_of("D2"), 0.1))))


def wave_end(_: Generator) -> Signal:
    return cut(layered((0, run(celesta, "D5 A5 G5", 0.12, 0.3)), (0.24, 0.5 * chord(harp, "G3 D4 G4", 0.2))), 1.1)


def victory(_: Generator) -> Signal:
    return echoed(layered(
        (0, run(horn, "G3 C4 E4 G4", 0.14, 0.26)), (0.7, run(horn, "E4 G4", 0.14, 0.12)),
        (0.98, 0.6 * chord(horn, "F3 C4 A4", 0.26)), (1.26, 0.6 * chord(horn, "G3 D4 B4", 0.26)),
        (1.54, 0.6 * faded(chord(horn, "C3 G3 E4 C5", 1.3), 0.001, 0.8)),
        (0.42, 0.5 * timpani(frequency_of("G2"), 0.1)), (1.54, 0.7 * timpani(frequency_of("C2"), 0.4)),
        (1.54, 0.3 * run(celesta, "C5 E5 G5 C6 E6 G6", 0.07, 0.3)), (1.54, 0.5 * brush(1500, 0.3))))


def defeat(_: Generator) -> Signal:
    return echoed(layered(
        (0, 0.7 * run(flute, "A4 G4 F4 E4", 0.34, 0.34)), (0, 0.4 * chord(harp, "G2 D3 Bb3", 0.2)),
        (0.68, 0.4 * chord(harp, "A2 E3 C#4", 0.2)), (1.36, 0.7 * timpani(frequency_of("D2"), 0.5)),
        (1.36, 0.5 * faded(chord(horn, "D3 F3 D4", 1.3), 0.001, 1.0))))


def click(_: Generator) -> Signal:
    return woodblock(880, 0.015)


def split_ahead(_: Generator) -> Signal:
    return cut(run(celesta, "G5 D6", 0.08, 0.1), 0.4)


def split_behind(_: Generator) -> Signal:
    return cut(run(marimba, "G4 E4", 0.11, 0.1), 0.4)


def record(_: Generator) -> Signal:
    sparkle = [(0.56 + 0.09 * index, 0.45 * 0.8 ** index * coin(frequency_of(name), 0.4))
               for index, name in enumerate(("G6", "C7", "E6", "G6", "C7", "G6"))]
    return echoed(layered((0, 0.7 * run(celesta, "C5 E5 G5 D5 G5 B5 D6", 0.08, 0.1)),
                          (0.56, 0.6 * chord(celesta, "C4 G4 E5 C6", 0.5)), *sparkle))


def rewind(random: Generator) -> Signal:
    backwards = cut(run(celesta, "D6 A5 G5 D5 A4 G4", 0.06, 0.1), 0.55)[::-1]
    spool = swept_noise(random, glide(400, 2400, 0.55, 0.4), 500)
    return faded(backwards + 0.5 * faded(spool, 0.35, 0.1), 0.05, 0.05)


SHOTS = (fire_basic, fire_slow, fire_splash, fire_rocket, fire_speed, fire_ultimate)
SIGNALS = (build, upgrade, sell, refused, leak, wave_start, wave_end, victory, defeat, click, split_ahead,
           split_behind, record, rewind)
