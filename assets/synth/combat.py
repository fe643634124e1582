"""What happens on the field besides shots: melee, the creeps' abilities and spells."""

from numpy.random import Generator

from dsp import Signal, decay, faded, glide, layered, oscillator, struck, swept_noise
from foley import bubble, chord, coin, crackle, cut, echoed, fluttered, puff, steel, thump, whoosh
from instruments import horn, timpani
from notation import frequency_of


def clash(random: Generator, pitch: float) -> Signal:
    return layered((0, steel(980 * pitch, 0.17)), (0, 1.2 * puff(random, 1200, 4200, 0.04)),
                   (0.008, 0.55 * steel(random.uniform(1150, 1300) * pitch, 0.13)),
                   (0, 0.35 * thump(400, 220, 0.05)))


def hero_strike(random: Generator, pitch: float) -> Signal:
    return layered((0, 0.8 * whoosh(random, 500 * pitch, 1700 * pitch, 0.09, 0.06)),
                   (0.06, 0.8 * thump(270 * pitch, 105 * pitch, 0.15)), (0.06, 0.8 * steel(620 * pitch, 0.22)),
                   (0.06, puff(random, 500, 2800, 0.06)))


def split(random: Generator, pitch: float) -> Signal:
    squelch = fluttered(whoosh(random, 1500, 500, 0.13, 0.01), 55, 0.8)
    return layered((0, bubble(140 * pitch, 520 * pitch, 0.09)), (0, 0.5 * squelch),
                   (0.06, 0.55 * bubble(330 * pitch, 900 * pitch, 0.06)),
                   (0.11, 0.4 * bubble(420 * pitch, 1200 * pitch, 0.05)))


def heal(_: Generator, pitch: float) -> Signal:
    def chime(name: str) -> Signal:
        return struck(frequency_of(name) * pitch, 0.34, [(1, 1, 0.08), (1.006, 0.4, 0.1), (2, 0.15, 0.05)], 0.02)
    return layered((0, chime("A5")), (0.08, 0.7 * chime("D6")))


def soldier_dead(random: Generator, pitch: float) -> Signal:
    # The third and fourth harmonics lie where a voice has the vowel of "oh".
    groan = oscillator(glide(200 * pitch, 115 * pitch, 0.17, 0.11), (0.6, 0.6, 1, 0.7, 0.25, 0.2, 0.1))
    return layered((0, 0.35 * faded(groan, 0.015, 0.13)), (0.14, thump(170 * pitch, 75 * pitch, 0.15)),
                   (0.14, 0.6 * puff(random, 200, 1200, 0.1)), (0.16, 0.25 * steel(800 * pitch, 0.1)),
                   (0.23, 0.13 * steel(930 * pitch, 0.09)))


def warp(random: Generator, pitch: float) -> Signal:
    # Down into one mouth and up out of the other.
    def swirl(start: float, end: float) -> Signal:
        sweep = glide(start * pitch, end * pitch, 0.2, 0.09)
        return fluttered(oscillator(sweep, (1, 0.2)) + swept_noise(random, 2 * sweep, 400), 28, 0.6)
    return layered((0, faded(swirl(1000, 150), 0.03, 0.17)), (0.15, 0.8 * faded(swirl(150, 1100), 0.06, 0.14)))


def summon(random: Generator) -> Signal:
    call = fluttered(chord(horn, "D2 D3 Ab3", 0.7), 31, 0.25)
    return echoed(layered((0, faded(call, 0.12, 0.4)), (0, 0.6 * whoosh(random, 250, 600, 0.7, 0.25)),
                          (0, 0.5 * cut(timpani(frequency_of("D2"), 0), 0.6))))


def stun(random: Generator) -> Signal:
    # A clamp shuts, and the works run down.
    works = oscillator(glide(700, 90, 0.45, 0.14), (1, 0.2, 0.45, 0.1, 0.25)) * decay(0.45, 0.2)
    return layered((0, steel(390, 0.14)), (0, crackle(random, 900, 3500, 0.14, 6)),
                   (0.02, 0.5 * faded(fluttered(works, 22, 0.7), 0.01, 0.2)))


def meteor(random: Generator) -> Signal:
    # The fall is brief, so that the blow is heard as it is seen.
    return layered((0, 0.8 * whoosh(random, 2200, 500, 0.09, 0.06)), (0.06, thump(140, 46, 0.7)),
                   (0.06, 2 * puff(random, 55, 380, 1.0)), (0.06, 1.5 * puff(random, 300, 2200, 0.35)),
                   (0.2, 0.6 * crackle(random, 400, 2400, 0.6, 16)))


def spell(random: Generator) -> Signal:
    glints = [(0.16 + 0.05 * index, 0.12 * coin(frequency_of(name), 0.22))
              for index, name in enumerate(("D6", "G6", "A6"))]
    return layered((0, whoosh(random, 450, 2800, 0.48, 0.18)), (0, 0.6 * whoosh(random, 220, 700, 0.35, 0.12)), *glints)


def smite(random: Generator) -> Signal:
    toll = struck(frequency_of("D4"), 0.6, [(1, 1, 0.18), (2, 0.7, 0.14), (2.38, 0.5, 0.1), (4.02, 0.3, 0.07)])
    return layered((0, whoosh(random, 4000, 1300, 0.07, 0.04)), (0.045, thump(380, 70, 0.22)),
                   (0.045, 1.5 * puff(random, 800, 4000, 0.08)), (0.045, 0.5 * toll),
                   (0.045, 0.35 * steel(frequency_of("D6"), 0.4)))


POWERS = (summon, stun, meteor, spell, smite)
