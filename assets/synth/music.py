"""The three pieces. Each ends on its dominant, which leads back into its first bar."""

from dataclasses import dataclass

from instruments import (Instrument, bass, brush, celesta, drum, flute, harp, horn, lute, marimba, shaker, strings,
                         timpani, woodblock)
from mixer import Part, Piece, Section
from notation import figure, melody, octave_below, rhythm

WALTZ_STEPS = 6
MARCH_STEPS = 8


@dataclass(frozen=True)
class Theme:
    chords: str  # one for each bar
    tune: str

    @property
    def bars(self) -> int:
        return len(self.chords.split())


MENU_QUESTION = Theme("G Bm C G Am Em C D", """
    B4:2 D5:2 G5:2 | F#5:3 E5 D5:2 | E5:2 G5 E5 C5:2 | D5:5 r |
    C5:2 E5:2 A5:2 | G5:3 F#5 E5:2 | E5 D5 C5:2 B4:2 | A4:5 r""")
MENU_ANSWER = Theme("G Bm C G Am D G G", """
    B4:2 D5:2 G5:2 | F#5:3 G5 A5:2 | G5:2 E5 G5 C6:2 | B5:3 A5 G5:2 |
    A5:2 E5:2 C5:2 | D5:3 E5 F#5:2 | G5:6 | r:4 G5 F#5""")
MENU_MIDDLE = Theme("Em C G D Em Am C D", """
    E5:3 B4 E5 F#5 | G5:4 E5:2 | D5:3 B4 D5 G5 | F#5:4 D5:2 |
    G5:3 E5 G5 A5 | C6:3 B5 A5:2 | G5:2 E5:2 G5:2 | A5:3 F#5 D5:2""")
MENU_RETURN = Theme("G Bm C Cm G Em Am D", """
    B4:2 D5:2 G5:2 | F#5:3 E5 D5:2 | E5:2 G5:2 C6:2 | G5:3 Eb5 C5:2 |
    D5:3 B4 D5:2 | G5:3 F#5 E5:2 | E5:2 C5:2 B4:2 | A4:4 r:2""")

BATTLE_QUESTION = Theme("Dm Dm C C Bb F Gm A", """
    D5:2 A4 D5 F5:2 E5 D5 | A5:3 G5 F5:2 D5:2 | E5:2 C5 E5 G5:2 F5 E5 | G5:3 E5 C5:3 r |
    D5:2 Bb4 D5 F5:2 G5 F5 | A5:2 F5:2 C5:3 r | Bb4 C5 D5:2 G5:2 F5:2 | E5:3 C#5 A4:2 r:2""")
BATTLE_ANSWER = Theme("Dm Dm C G Bb C Dm Dm", """
    D5:2 A4 D5 F5:2 E5 D5 | A5:3 G5 F5:2 A5:2 | G5:2 E5 G5 C6:2 G5:2 | B5:3 A5 G5:3 r |
    F5:2 D5 F5 Bb5:2 A5 F5 | G5:2 E5:2 C5:2 E5:2 | D5:6 r:2 | r:4 A4 C5 D5 E5""")
BATTLE_CHORUS = Theme("F C Dm Bb F C Bb C", """
    F5:3 G5 A5:4 | G5:3 E5 C5:3 r | D5:3 E5 F5:2 A5:2 | F5:3 D5 Bb4:3 r |
    C5:2 F5:2 A5:2 C6:2 | G5:3 A5 G5:2 E5:2 | F5:2 D5:2 Bb5:2 A5:2 | G5:6 r:2""")
BATTLE_RESPITE = Theme("Bb F Gm Dm Bb F Gm A", """
    F5:4 D5:2 F5:2 | C5:6 r:2 | D5:4 Bb4:2 D5:2 | A4:6 r:2 |
    F5:4 G5:2 Bb5:2 | A5:4 F5:2 C5:2 | D5:2 G5:2 Bb5:2 G5:2 | A5:4 E5:2 C#5:2""")
BATTLE_LAST_CHORUS = Theme("F C Dm Bb F Gm Bb A", """
    F5:3 G5 A5:4 | G5:3 E5 C5:3 r | D5:3 E5 F5:2 A5:2 | Bb5:3 A5 F5:3 r |
    A5:2 C6:2 A5:2 F5:2 | G5:3 A5 Bb5:2 G5:2 | F5:2 D5:2 F5:2 G5:2 | E5:4 C#5:2 r:2""")

# The battle's opening motif comes back in the finale, pressed into three, three and two steps.
FINALE_QUESTION = Theme("Dm Dm Eb Dm Gm Dm Bb A", """
    D5:3 A4:3 D5:2 | F5:3 E5:3 D5:2 | Eb5:3 G5:3 Eb5:2 | D5:6 r:2 |
    G5:3 D5:3 G5:2 | A5:3 F5:3 D5:2 | F5:3 D5:3 Bb4:2 | C#5:4 E5:2 r:2""")
FINALE_ANSWER = Theme("Dm Dm Eb Gm Bb A Dm Dm", """
    D5:3 A4:3 D5:2 | F5:3 G5:3 A5:2 | Bb5:3 G5:3 Eb5:2 | G5:6 r:2 |
    F5:3 Bb5:3 F5:2 | E5:3 A5:3 C#5:2 | D5:6 r:2 | r:4 A4 D5 E5 F5""")
FINALE_MIDDLE = Theme("Gm Dm A Dm Gm Bb E A", """
    G5:2 A5 Bb5:3 A5 G5 | F5:2 G5 A5:3 F5 D5 | E5:2 F5 G5:3 F5 E5 | F5:2 E5 D5:4 r |
    G5:2 A5 Bb5:3 A5 G5 | F5:2 Bb5 D6:3 Bb5 F5 | G#5:3 B5:3 G#5:2 | A5:6 r:2""")
FINALE_CLIMB = Theme("Bb Gm A A", """
    D5 F5 Bb5 D5 F5 Bb5 F5 D5 | D5 G5 Bb5 D5 G5 Bb5 G5 D5 | E5 A5 Bb5 E5 A5 Bb5 A5 E5 | A5 G5 F5 E5 C#5:2 A4:2""")


def _menu_section(theme: Theme, lead: Instrument, full: bool) -> Section:
    parts = [
        Part(lead, melody(theme.tune, WALTZ_STEPS), -1, 0.1),
        Part(harp, figure(theme.chords, "0 2 3 4 3 2", "E3"), -4, -0.4),
        Part(bass, figure(theme.chords, "0 - - - - -", "E2"), -6),
        Part(strings, figure(theme.chords, "012 - - - - -", "G3", inverted=True), -9 if full else -14, 0.35),
        Part(shaker, rhythm("....X...x.x.", theme.bars, "A7"), -30 if full else -34, 0.5),
    ]
    if full:
        parts.append(Part(marimba, figure(theme.chords, ". . 12 . 12 .", "B3", inverted=True), -13, 0.5))
        parts.append(Part(drum, rhythm("X...........", theme.bars, "G2"), -17))
    return Section(theme.bars, parts)


def _battle_section(theme: Theme, lead: Instrument, double: Instrument | None = None, broad: bool = False) -> Section:
    tune = melody(theme.tune, MARCH_STEPS)
    parts = [
        Part(lead, tune, -1, 0.1),
        Part(bass, figure(theme.chords, "0 - . 0 2 - 0 2" if broad else "0 - 0 0 - 0 2 0", "C2"), -3),
        Part(drum, rhythm("X.......X.....x." * 3 + "X.....x.X...x.xx", theme.bars // 4, "D2"), -9),
        Part(brush, rhythm("....X.......X..." * 3 + "....X.....x.X.xx", theme.bars // 4, "F4"), -19, -0.15),
        Part(shaker, rhythm("x.X.x.X.x.X.x.Xx", theme.bars, "A7"), -25, 0.5),
    ]
    if broad:
        parts.append(Part(lute, figure(theme.chords, "0 1 2 3 2 1 2 1", "A3", inverted=True), -6, -0.45))
        parts.append(Part(strings, figure(theme.chords, "012 - - - - - - -", "F3", inverted=True), -8, 0.35))
    else:
        parts.append(Part(lute, figure(theme.chords, "0 . 012 12 . 012 . 12", "G3", inverted=True), -6, -0.45))
        parts.append(Part(woodblock, rhythm("......X.......x...x...X.....X...", theme.bars // 2, "A5"), -21, 0.45))
    if double:
        parts.append(Part(double, octave_below(tune), -6, -0.2))
    return Section(theme.bars, parts)


def _battle_respite(theme: Theme) -> Section:
    """Eight thin bars rest the ear in a loop that plays for most of a match."""
    return Section(theme.bars, [
        Part(celesta, melody(theme.tune, MARCH_STEPS), -4, 0.2),
        Part(harp, figure(theme.chords, "0 2 3 4 2 3 4 2", "D3"), -5, -0.4),
        Part(bass, figure(theme.chords, "0 - - - - - 0 -", "C2"), -6),
        Part(strings, figure(theme.chords, "012 - - - - - - -", "F3", inverted=True), -10, 0.35),
        Part(drum, rhythm("x..............." * (theme.bars - 1) + "x...x...x.x.X.xx", 1, "D2"), -15),
        Part(shaker, rhythm("..X.", 4 * theme.bars, "A7"), -29, 0.5),
    ])


def _finale_section(theme: Theme, high: Instrument | None, low: Instrument | None) -> Section:
    tune = melody(theme.tune, MARCH_STEPS)
    parts = [
        Part(lute, figure(theme.chords, "3 0 2 3 0 2 3 2", "D3"), -5, -0.45),
        Part(bass, figure(theme.chords, "0 0 0 3 0 0 3 0", "C2"), -3),
        Part(strings, figure(theme.chords, "012 - - - - - - -", "A3", inverted=True), -8, 0.4),
        Part(timpani, figure(theme.chords, "0 . . . . . 0 .", "D2"), -10, -0.1),
        Part(drum, rhythm("X.....X.....X..." * 3 + "X.....X.x.x.XxXx", theme.bars // 4, "D2"), -9),
        Part(brush, rhythm("....x...X..x..xx", theme.bars, "F4"), -17, 0.2),
        Part(shaker, rhythm("X.xx", 4 * theme.bars, "A7"), -25, 0.5),
    ]
    if high:
        parts.append(Part(high, tune, -3 if low else -1, 0.2))
    if low:
        parts.append(Part(low, octave_below(tune), -2 if high else -1, -0.1))
    return Section(theme.bars, parts)


PIECES = (
    Piece("menu", beats_per_minute=96, steps_per_bar=WALTZ_STEPS, reverb_seconds=2.4, sections=[
        _menu_section(MENU_QUESTION, celesta, full=False),
        _menu_section(MENU_ANSWER, flute, full=False),
        _menu_section(MENU_MIDDLE, celesta, full=True),
        _menu_section(MENU_RETURN, flute, full=True),
    ]),
    Piece("battle", beats_per_minute=128, steps_per_bar=MARCH_STEPS, reverb_seconds=1.5, sections=[
        _battle_section(BATTLE_QUESTION, marimba),
        _battle_section(BATTLE_ANSWER, flute, marimba),
        _battle_section(BATTLE_CHORUS, flute, broad=True),
        _battle_respite(BATTLE_RESPITE),
        _battle_section(BATTLE_ANSWER, marimba, horn),
        _battle_section(BATTLE_LAST_CHORUS, flute, horn, broad=True),
    ]),
    Piece("finale", beats_per_minute=144, steps_per_bar=MARCH_STEPS, reverb_seconds=1.8, sections=[
        _finale_section(FINALE_QUESTION, None, horn),
        _finale_section(FINALE_ANSWER, marimba, horn),
        _finale_section(FINALE_MIDDLE, flute, None),
        _finale_section(FINALE_ANSWER, flute, horn),
        _finale_section(FINALE_CLIMB, marimba, lute),
    ]),
)
