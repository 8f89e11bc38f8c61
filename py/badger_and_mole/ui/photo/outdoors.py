"""What is behind everybody in a photograph: the light, the sky, the hills and what grows there."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from ..kit import art
from ..tree import Node, h
from . import FRAME, Layer, Spot, line, oval, put

HORIZON = 370
RAINBOW = ("#f2766b", "#ffb057", "#ffe270", "#8fd47a", "#6db8ee", "#a98be0")
PARTY = ("#e0483e", "#f2b01e", "#2f7fd6", "#6dbb4f", "#8e5bc8", "#ff8fb1")


class Light(NamedTuple):
    """A time of day, as the colours of everything from the sky to the nearest grass."""

    sky: str
    glow: str
    far: str
    hill: str
    grass: str
    lawn: str
    sun: float  # how far down the picture it is
    haze: float = 0  # how much of the sky's colour lies over the distance
    rainbow: bool = False
    night: bool = False


MORNING = Light("#c4e9f5", "#fff6cf", "#b4dcc0", "#a4d584", "#92cc6c", "#b4e08a", sun=190)
NOON = Light("#7fcdf3", "#d3f0fb", "#9fd3a0", "#86c766", "#77be58", "#9ad672", sun=95)
SHOWER = Light("#a5d2ee", "#eef7f5", "#a2cfb6", "#84c57c", "#74bb68", "#98d584", 80, rainbow=True)
SUNSET = Light("#ff9f87", "#ffe39a", "#d9a489", "#b5bb5e", "#9fb653", "#c6d06c", sun=235, haze=0.14)
NIGHT = Light(
    "#39458c", "#8f86cf", "#4d5f9a", "#468073", "#4b8d6b", "#7db57b", 110, 0.16, night=True
)
SNOWY = tuple(
    light._replace(far="#b9cde8", hill="#d3e4f4", grass="#e6f0fa", lawn="#fbfdff")
    for light in (MORNING, NOON, SUNSET)
)


def land(light: Light, luck: Random, distance: Iterable[Node], plants: Sequence[str]) -> Layer:
    """`distance` stands along the horizon, and small `plants` are strewn over the grass."""
    downs = (Spot(luck.uniform(0, FRAME.w), y, y * 0.085) for y in range(HORIZON + 60, 900, 17))
    shapes = (
        *_sky(light, luck),
        _ridge(HORIZON - 90, 70, light.far, luck),
        _ridge(HORIZON - 40, 25, light.hill, luck),
        _ridge(HORIZON + 50, 25, light.grass, luck),
        oval(600, 740, 640, 235, light.lawn),
        *(put(luck.choice(plants), spot) for spot in downs),
        *distance,
        _wash(light.sky, light.haze) if light.haze else None,
    )
    return Layer(0, h("g", *shapes, class_="backdrop"))


def along(
    pictures: Sequence[str], luck: Random, size: float, count: int, y: float = HORIZON
) -> list[Node]:
    """An uneven row from edge to edge, the furthest first."""
    spots = [
        Spot(
            FRAME.w * (n + luck.uniform(0.2, 0.8)) / count,
            y + luck.uniform(-14, 22),
            size * luck.uniform(0.82, 1.15),
        )
        for n in range(count)
    ]
    return [put(luck.choice(pictures), spot) for spot in sorted(spots, key=lambda spot: spot.y)]


def verge(plants: Sequence[str], luck: Random) -> Layer:
    """Plants so near the camera that the bottom corners cut them off."""
    tufts = (
        put(luck.choice(plants), Spot(600 + side * out, 925, size, side * lean))
        for side in (-1, 1)
        for out, size, lean in ((590, 170, -8), (535, 115, -14))
    )
    return Layer(800, h("g", *tufts, class_="backdrop"))


def overhead(light: Light, luck: Random, balloons: bool = True) -> Layer:
    """Something festive: a string of flags or of lamps, confetti or balloons."""
    choices = (_lamps,) if light.night else (_flags, _confetti, *[_balloons] * balloons)
    return Layer(1, h("g", *luck.choice(choices)(luck), class_="backdrop"))


def _wash(colour: str, opacity: float | None = None) -> Node:
    return h("rect", width=FRAME.w, height=FRAME.h, fill=colour, opacity=opacity)


def _sky(light: Light, luck: Random) -> Iterator[Node]:
    x, y = luck.uniform(130, 380), light.sun
    yield _wash(light.sky)
    yield from (oval(x, y, radius, radius, light.glow, 0.3) for radius in (620, 400, 240, 135))
    if light.night:
        stars = (f"M{luck.uniform(0, 1200):.0f} {luck.uniform(0, 270):.0f}h.1" for _ in range(36))
        yield line("".join(stars), "#fff6cf", 7)
        yield art("moon", x - 60, y - 60, 120)
        return
    if light.rainbow:
        for n, colour in enumerate(RAINBOW):
            radius = 500 - 24 * n
            yield line(f"M{680 - radius} 540a1 1 0 0 1 {2 * radius} 0", colour, 25)
    yield art("sun", x - 85, y - 85, 170)
    for left in (440, 720, 980):
        yield art(
            "cloud", left + luck.uniform(-60, 60), luck.uniform(-30, 90), luck.uniform(130, 230)
        )


def _ridge(y: float, swell: float, colour: str, luck: Random) -> Node:
    a, b, c, d, e = (round(y + luck.uniform(-swell, swell) * way) for way in (0.5, 1, 0.4, 1, 0.5))
    return h("path", d=f"M0 {a}Q300 {b - swell} 600 {c}T1200 {(d + e) // 2}V900H0z", fill=colour)


def _string(luck: Random) -> tuple[Node, list[tuple[float, float]]]:
    """It sags across the top. Gives the places along it too."""
    left, right = luck.sample((-10, 50), 2)
    shares = [(n + 0.5) / 13 for n in range(13)]
    places = [(1200 * t, left + (right - left) * t + 260 * t * (1 - t)) for t in shares]
    return line(f"M0 {left}Q600 {(left + right) / 2 + 130} 1200 {right}", "#8a6538", 4), places


def _flags(luck: Random) -> Iterator[Node]:
    string, places = _string(luck)
    for n, (x, y) in enumerate(places):
        turn = f"translate({x:.0f} {y:.0f}) rotate({(600 - x) / 50:.0f})"
        yield h("path", d="M-34 0H34L0 66z", fill=PARTY[n % len(PARTY)], transform=turn)
    yield string


def _lamps(luck: Random) -> Iterator[Node]:
    string, places = _string(luck)
    yield string
    for n, (x, y) in enumerate(places):
        yield oval(x, y + 20, 40, 40, "#ffe9a0", 0.22)
        yield oval(x, y + 20, 17, 21, ("#ffe270", "#ffb3a0", "#c8f0ff")[n % 3])


def _confetti(luck: Random) -> Iterator[Node]:
    for colour in PARTY:
        scraps = (
            f"M{luck.uniform(0, 1200):.0f} {luck.uniform(0, 420):.0f}"
            f"l{luck.uniform(-12, 12):.0f} {luck.uniform(4, 12):.0f}"
            for _ in range(9)
        )
        yield line("".join(scraps), colour, 11)


def _balloons(luck: Random) -> Iterator[Node]:
    for n, colour in enumerate(luck.sample(PARTY, 5)):
        x, y = 430 + 170 * n + luck.uniform(-40, 40), luck.uniform(60, 190)
        yield line(f"M{x:.0f} {y + 46:.0f}q-16 30 0 55t-6 50", "#fff", 3)
        yield h("path", d=f"M{x:.0f} {y + 38:.0f}l9 16h-18z", fill=colour)
        yield oval(x, y, 37, 45, colour)
        yield oval(x - 13, y - 17, 8, 13, "#fff", 0.5)
