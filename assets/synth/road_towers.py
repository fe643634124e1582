"""The shots of the road towers: arrows, magic and guns."""

from numpy.random import Generator

from dsp import Signal, decay, faded, glide, layered, noise, oscillator
from foley import bowstring, coin, crackle, fluttered, puff, steel, thump, whoosh
from instruments import woodblock
from notation import frequency_of


def fire_archer(random: Generator, pitch: float) -> Signal:
    # Mostly the arrow, where the maze's bow is mostly the string.
    return layered((0, 0.5 * bowstring(frequency_of("A3") * pitch, 0.06, 0.4)),
                   (0.005, whoosh(random, 2000 * pitch, 900 * pitch, 0.15, 0.035)))


def fire_ranger(random: Generator, pitch: float) -> Signal:
    feathers = fluttered(whoosh(random, 1500 * pitch, 2900 * pitch, 0.1, 0.02), 60, 0.6)
    return layered((0, bowstring(frequency_of("A4") * pitch, 0.07, 0.35)), (0.005, 0.8 * feathers))


def fire_marksman(random: Generator, pitch: float) -> Signal:
    whistle = faded(oscillator(glide(2300 * pitch, 1200 * pitch, 0.2, 0.12)), 0.02, 0.18)
    return layered((0, 2.4 * puff(random, 900, 4200, 0.05)), (0, 0.8 * thump(520 * pitch, 170 * pitch, 0.08)),
                   (0.01, 0.7 * puff(random, 300, 1500, 0.28)), (0.03, 0.1 * whistle))


def fire_mage(random: Generator, pitch: float) -> Signal:
    rise = frequency_of("D5") * pitch * glide(0.6, 1, 0.22, 0.025)
    bolt = (oscillator(rise, (1, 0.25)) + 0.5 * oscillator(rise * 1.51)) * decay(0.22, 0.07)
    return layered((0, faded(fluttered(bolt, 32, 0.35), 0.012, 0.1)),
                   (0, 0.4 * whoosh(random, 1000, 2600, 0.18, 0.04)),
                   (0.06, 0.15 * coin(frequency_of("A6") * pitch, 0.14)))


def fire_stormcaller(random: Generator, pitch: float) -> Signal:
    roll = fluttered(noise(random, 0.42, 70, 420 * pitch), 13 * pitch, 0.4) * decay(0.42, 0.16)
    return layered((0, 1.3 * crackle(random, 1200, 4500, 0.05, 4)), (0.025, 1.5 * puff(random, 500, 3400, 0.14)),
                   (0.04, crackle(random, 400, 2000, 0.2, 9)), (0.03, 1.1 * faded(roll, 0.03, 0.2)))


def fire_hexer(random: Generator, pitch: float) -> Signal:
    # Two voices a tritone apart that swell and sag, as nothing struck or shot does.
    sag = frequency_of("D4") * pitch * glide(1.25, 0.9, 0.28, 0.14)
    voices = oscillator(sag, (1, 0.2, 0.35)) + 0.7 * oscillator(sag * 2 ** 0.5, (1, 0.3))
    return layered((0, faded(fluttered(voices, 19, 0.4) * decay(0.28, 0.1), 0.06, 0.14)),
                   (0, 0.5 * whoosh(random, 1900 * pitch, 800 * pitch, 0.26, 0.08)))


def fire_artillery(random: Generator, pitch: float) -> Signal:
    return layered((0, 0.8 * thump(290 * pitch, 95 * pitch, 0.2)), (0, 2 * puff(random, 200, 1700 * pitch, 0.24)),
                   (0.13, 0.14 * woodblock(410 * pitch, 0.03)))


def fire_bombard(random: Generator, pitch: float) -> Signal:
    # The barrel's ring carries the shot on speakers too small for its boom.
    return layered((0, thump(150 * pitch, 55 * pitch, 0.4)), (0, 2 * puff(random, 90, 650 * pitch, 0.42)),
                   (0, 0.45 * steel(210 * pitch, 0.34)), (0, 0.6 * puff(random, 500, 1800, 0.06)))


def fire_skyfire(random: Generator, pitch: float) -> Signal:
    climb = faded(oscillator(glide(700 * pitch, 1900 * pitch, 0.26, 0.18)), 0.07, 0.19)
    return layered((0, 0.5 * thump(330 * pitch, 160 * pitch, 0.07)), (0.02, 0.11 * climb),
                   (0, 0.8 * fluttered(whoosh(random, 700 * pitch, 2600 * pitch, 0.28, 0.04), 42, 0.5)),
                   (0.1, 0.6 * crackle(random, 1500, 4000, 0.18, 6)))


SHOTS = (fire_archer, fire_ranger, fire_marksman, fire_mage, fire_stormcaller, fire_hexer, fire_artillery,
         fire_bombard, fire_skyfire)
