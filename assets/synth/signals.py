"""Short musical signals about the hero, the soldiers and the opponents."""

from numpy.random import Generator

from dsp import Signal, decay, faded, glide, layered, oscillator
from foley import chord, coin, cut, echoed, puff, run, steel, thump, whoosh
from instruments import celesta, drum, flute, harp, horn, lute, marimba, timpani
from notation import frequency_of


def _bugle(frequency: float, seconds: float) -> Signal:
    """Brighter than the horn and quicker to speak, so that fast notes stay apart."""
    tone = oscillator(frequency * glide(0.96, 1, seconds, 0.012), (0.7, 1, 0.75, 0.45, 0.25, 0.12, 0.06))
    return 0.4 * faded(tone * decay(seconds, 0.22), 0.012, seconds / 2)


def send(random: Generator, pitch: float) -> Signal:
    return layered((0, 0.6 * cut(drum(frequency_of("D3") * pitch, 0), 0.16)),
                   (0.01, whoosh(random, 400 * pitch, 1600 * pitch, 0.22, 0.07)),
                   (0.07, 0.4 * cut(marimba(frequency_of("A4") * pitch, 0), 0.16)))


def rally(_: Generator) -> Signal:
    return cut(echoed(run(_bugle, "G4 G4 C5", 0.085, 0.26)), 0.62)


def hero_move(_: Generator) -> Signal:
    return cut(run(lute, "A4 D5", 0.075, 0.05), 0.26)


def hero_level(_: Generator) -> Signal:
    return cut(echoed(layered(
        (0, run(_bugle, "G4 C5 E5 G5", 0.09, 0.5)), (0.27, 0.4 * faded(chord(horn, "C4 E4", 0.5), 0.001, 0.35)),
        (0.27, 0.5 * drum(frequency_of("C2"), 0.1)), (0.36, 0.18 * run(celesta, "C6 E6 G6", 0.07, 0)))), 1.1)


def hero_dead(random: Generator) -> Signal:
    return cut(echoed(layered(
        (0, thump(170, 60, 0.3)), (0, 0.5 * steel(520, 0.25)), (0, 0.6 * puff(random, 150, 1200, 0.2)),
        (0.1, 0.7 * run(horn, "F4 E4 D4", 0.18, 0.45)), (0.46, 0.3 * horn(frequency_of("D3"), 0.45)))), 1.2)


def hero_back(random: Generator) -> Signal:
    # Climbs from the note on which hero_dead ends.
    return cut(layered((0, 0.5 * run(harp, "D4 G4 A4 D5", 0.07, 0)), (0, 0.35 * whoosh(random, 600, 2400, 0.4, 0.25)),
                       (0.28, 0.6 * faded(flute(frequency_of("A5"), 0.4), 0.001, 0.3))), 0.9)


def income(random: Generator) -> Signal:
    # Rises where selling falls. Each coin bounces once.
    def dropped(name: str) -> Signal:
        return layered((0, coin(frequency_of(name), 0.2)), (0, 0.3 * puff(random, 2500, 5000, 0.02)),
                       (0.028, 0.35 * coin(frequency_of(name) * 1.19, 0.07)))
    return layered(*((0.06 * index + random.uniform(0, 0.015), 0.92 ** index * dropped(name))
                     for index, name in enumerate(("D6", "G6", "E6", "A6", "C7"))))


def eliminated(random: Generator) -> Signal:
    # A gong and a bare fifth, neither glad nor sad: the match goes on.
    return cut(layered((0, 0.7 * timpani(frequency_of("A2"), 0)), (0, 0.4 * horn(frequency_of("A3"), 0.18)),
                       (0.24, 0.7 * timpani(frequency_of("D2"), 0.3)), (0.24, steel(frequency_of("D4"), 1.1)),
                       (0.24, 0.35 * faded(chord(horn, "D3 A3", 0.6), 0.001, 0.45)),
                       (0.24, 0.6 * puff(random, 100, 900, 0.7))), 1.3)


SIGNALS = (rally, hero_move, hero_level, hero_dead, hero_back, income, eliminated)
