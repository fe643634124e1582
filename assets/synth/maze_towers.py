"""The shots of the maze towers. Dozens fire at once, so they are dry and brief."""

from numpy.random import Generator

from dsp import Signal, decay, faded, glide, layered, oscillator, struck
from foley import bowstring, crackle, fluttered, puff, steel, thump, whoosh
from instruments import woodblock
from notation import frequency_of


def fire_wall(random: Generator, pitch: float) -> Signal:
    # The spikes slide out, then hit their stop.
    return layered((0, 0.6 * whoosh(random, 1300 * pitch, 3000 * pitch, 0.05, 0.03)),
                   (0.035, woodblock(330 * pitch, 0.04)), (0.035, 0.25 * steel(1250 * pitch, 0.07)))


def fire_bow(random: Generator, pitch: float) -> Signal:
    return layered((0, bowstring(frequency_of("G3") * pitch, 0.13, 0.8)),
                   (0.01, 0.5 * whoosh(random, 2400 * pitch, 1400 * pitch, 0.1, 0.02)))


def fire_mortar(random: Generator, pitch: float) -> Signal:
    # A tube that is closed at one end rings on its odd harmonics.
    tube = struck(165 * pitch, 0.22, [(1, 1, 0.05), (3, 0.6, 0.035), (5, 0.25, 0.02)], attack=0.005)
    return layered((0, 0.3 * woodblock(760 * pitch, 0.01)), (0.025, tube), (0.025, 0.6 * thump(190, 80 * pitch, 0.16)),
                   (0.025, 1.1 * puff(random, 250, 1100, 0.14)))


def fire_frost(random: Generator, pitch: float) -> Signal:
    icicle = struck(frequency_of("A6") * pitch, 0.16, [(1, 1, 0.04), (1.34, 0.5, 0.03)])
    return layered((0, whoosh(random, 2600 * pitch, 1200 * pitch, 0.23, 0.03)), (0.01, 0.3 * icicle),
                   (0.04, 0.9 * crackle(random, 2200, 4500, 0.16, 5)))


def fire_coil(random: Generator, pitch: float) -> Signal:
    arc = oscillator(glide(1500 * pitch, 330 * pitch, 0.16, 0.03), (1, 0.5, 0.45, 0.3))
    return layered((0, 0.5 * faded(fluttered(arc, 95 * pitch, 0.9) * decay(0.16, 0.06), 0.002, 0.06)),
                   (0, 1.3 * crackle(random, 1500, 4200, 0.13, 8)))


def fire_flak(random: Generator, pitch: float) -> Signal:
    def barrel(frequency: float) -> Signal:
        return layered((0, 0.6 * thump(2.4 * frequency, frequency, 0.07)), (0, 2 * puff(random, 600, 2600, 0.08)))
    return layered((0, barrel(230 * pitch)), (random.uniform(0.055, 0.07), 0.8 * barrel(195 * pitch)))


def fire_ballista(random: Generator, pitch: float) -> Signal:
    rope = fluttered(bowstring(frequency_of("G2") * pitch, 0.28, 1.5), 27, 0.4)
    return layered((0, 0.7 * woodblock(620 * pitch, 0.01)), (0.03, 0.55 * rope), (0.03, woodblock(240 * pitch, 0.05)),
                   (0.04, 0.7 * whoosh(random, 1500 * pitch, 600 * pitch, 0.2, 0.04)))


def fire_prism(_: Generator, pitch: float) -> Signal:
    # The takes differ only in their shimmer: run together, they should make one beam and not a tune.
    held = glide(0.99, 1, 0.13, 0.02) * frequency_of("D4")
    shimmer = oscillator(held * (3 + 0.2 * (pitch - 1))) + 0.4 * oscillator(held * (4 - 0.2 * (pitch - 1)))
    return faded(oscillator(held, (1, 0.5, 0.15)) + 0.2 * shimmer, 0.04, 0.07)


SHOTS = (fire_wall, fire_bow, fire_mortar, fire_frost, fire_coil, fire_flak, fire_ballista)
