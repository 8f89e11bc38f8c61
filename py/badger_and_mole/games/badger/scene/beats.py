"""The beats that show and say each event in the forest.

Only the tumbling die and a lifted hiding place hold the table. The rest goes on behind the next
choice. A friend's beats are brisker, as children only watch them.
"""

from collections.abc import Iterator, Sequence

from ....core.words import Said, spoken
from ....ui.scene import Beat
from ....ui.seats import Seat
from ....ui.sound import Sound
from .. import events as e
from ..board import GARBAGE
from ..rules import put
from ..state import Forest
from ..words import NAME_OF, SUNSET, card_said, glade_said, under
from . import magpie, one_more, poses

LEARNING_MS = 1300  # nobody can cut this short: everybody must see what was there
LINGER_MS = 800  # and it stays for this much longer, unless the next child is ready
FOUND_MS = 600
SHRINK_MS = 300
TUMBLE_MS = 560  # until the die's face can be read
COUNT_MS = 520
FULL = spoken("The basket is full!")
WHY_NAP = spoken("Sleep, and the flies will go.")


def beats(
    event: e.Event, forest: Forest, after: Forest, seats: Sequence[Seat]
) -> Iterator[Beat[Forest]]:
    friend, short = seats[forest.seat].computer, forest.setup.short_turns
    brisk = friend or seats[after.seat].computer  # then whatever lingers holds the table
    match event:
        case e.Started(seat, _):
            forest, pose = forest._replace(figures=after.figures), poses.Doing(seat, "walking")
            said, ms = ((), 250) if short else ((spoken("Here we go!"),), 800)
            yield Beat(forest, ms=ms, said=said, sound=Sound.HOP, pose=pose, behind=not short)
            if forest.setup.targets[seat] < max(forest.setup.targets):
                gift = seats[seat].called, spoken("Here are some apples to start you off!")
                yield Beat(forest, ms=2600, said=gift, sound=Sound.YES, pose=poses.Given(seat))
            if after.phase == "show":
                yield Beat(after, ms=1500, said=(spoken("Look what is hiding here!"),))
        case e.Peeked(seat, card) if friend:
            line, peeking = spoken("A secret look!"), poses.Peeking(card)
            yield Beat(forest, ms=1000, said=(line,), sound=Sound.PEEK, pose=peeking)
        case e.Saw(_, card, kind):
            yield from _secret_look(forest, card, kind)
        case e.Shown(card, kind):
            yield from _learn(forest, poses.Turned(card, kind, "shown"), (), Sound.FLIP, brisk=True)
        case e.Walked(seat, _, glade):
            forest, chip = forest._replace(figures=after.figures), forest.numbers[glade]
            line = spoken("Off we go!") if chip else spoken("Nothing here.")
            quiet = chip and (friend or short)
            yield Beat(
                forest,
                ms=450 if quiet or friend else 800,
                said=() if quiet else (line,),
                sound=Sound.HOP,
                pose=poses.Doing(seat, "walking"),
                place=glade_said(forest, glade)[:2],
                behind=True,
            )
        case e.Tried(order=order) if order:
            searching = after.phase == "flip"  # after a dare, all of its foods may be up already
            yield Beat(after if searching else forest, ms=0, sound=Sound.TAP, behind=True)
        case e.Tried():
            yield Beat(after, ms=100, said=(spoken("Let's try!"),), sound=Sound.TAP)
        case e.Stopped(seat):
            line, pose = spoken("Maybe next time."), poses.Doing(seat, "resting")
            yield _behind(_cleared(forest), line, ms=1200, sound=Sound.TAP, pose=pose)
        case e.Napped(seat):
            pose = poses.Doing(seat, "asleep")
            yield _behind(forest, spoken("Nap time!"), ms=1100, sound=Sound.NAP, pose=pose)
            line = spoken("The flies are gone!")
            yield _behind(_scored(forest, after), line, ms=1200, sound=Sound.DOT, pose=pose)
        case e.Rolled(_, food):
            yield Beat(forest, ms=TUMBLE_MS, sound=Sound.ROLL, pose=poses.Tumbling(food))
            forest, ms = forest._replace(phase="flip", food=food), 300 if friend else 800
            yield Beat(forest, ms=ms, said=(NAME_OF[food],), behind=after.phase == "flip")
        case e.RanOut():
            line, sign = spoken("There are no more of those."), poses.Sign("i-no")
            yield Beat(forest, ms=2000, said=(line,), sound=Sound.MISS, pose=sign)
        case e.Flipped(_, card, kind, right=True):
            goes_on = after.phase in ("roll", "flip")
            yield from _found(forest, poses.Turned(card, kind, "right"), goes_on, friend)
        case e.Flipped(_, card, kind):
            smell = kind == GARBAGE
            line = spoken("What a smell!") if smell else under(card)
            sound = Sound.GARBAGE if smell else Sound.MISS
            yield from _learn(forest, poses.Turned(card, kind, "wrong"), (line,), sound, brisk)
        case e.Dropped(seat):
            line, pose = spoken("Oh no, here come the flies!"), poses.Doing(seat, "smelly")
            forest = _scored(_cleared(forest), after)
            yield _behind(forest, line, ms=1600, sound=Sound.UNDO, pose=pose)
        case e.Forgiven():
            line, sign = spoken("Have another try!"), poses.Sign("i-again")
            yield _behind(forest, line, ms=1100, sound=Sound.HINT, pose=sign)
        case e.Took():
            yield from _took(forest, event, after, friend)
        case e.Earned() | e.Dared() | e.Forfeited():
            yield from one_more.beats(event, forest, after)
        case e.Rewarded(seat, points):
            yield from _rewarded(forest, seat, points)
        case e.Perched() | e.Carried():
            yield from magpie.beats(event, forest, after)
        case e.TurnBegan() if after.setup.day - after.turns == len(seats):
            line = spoken("The sun is low. One more turn each!")
            yield _behind(after, line, ms=2600, sound=Sound.SUN)
        case e.Ended(()):
            yield Beat(after, ms=2000, said=(SUNSET,), sound=Sound.NAP)
        case e.Ended(winners):
            line = FULL if after.setup.together else spoken("The feast is ready!")
            said, pose = (line,), poses.Doing(winners[0], "walking")
            yield Beat(after, ms=1100, said=said, sound=Sound.CHIP, pose=pose)


def _behind(forest: Forest, line: str, ms: int, sound: Sound, pose: object = None) -> Beat[Forest]:
    return Beat(forest, ms=ms, said=(line,), sound=sound, pose=pose, behind=True)


def _cleared(forest: Forest) -> Forest:
    """With the search over, though the turn has not passed yet."""
    return forest._replace(phase="turn", up=(), food="")


def _scored(forest: Forest, after: Forest) -> Forest:
    return forest._replace(points=after.points, lost=after.lost, turned=after.turned)


def _secret_look(forest: Forest, card: int, kind: str) -> Iterator[Beat[Forest]]:
    yield Beat(forest, ms=0, sound=Sound.PEEK, pose=poses.Looking(card), hold=True)
    looking, secret = poses.Looking(card, kind), (NAME_OF[kind], *card_said(card))
    seeing = looking._replace(waiting=False)
    yield Beat(forest, ms=1500, sound=Sound.FLIP, pose=seeing, firm=True, secret=secret)
    yield Beat(forest, ms=0, pose=looking, hold=True)
    yield _behind(forest, spoken("Open your eyes!"), ms=1200, sound=Sound.HINT)


def _learn(
    forest: Forest, pose: poses.Turned, more: Said, sound: Sound, brisk: bool
) -> Iterator[Beat[Forest]]:
    said = NAME_OF[pose.kind], *more
    place = () if under(pose.card) in said else card_said(pose.card)
    yield Beat(forest, ms=LEARNING_MS, said=said, sound=sound, pose=pose, firm=True, place=place)
    yield Beat(forest, ms=100 if brisk else LINGER_MS, pose=pose, behind=True)
    yield Beat(forest, ms=SHRINK_MS, pose=pose._replace(shrinking=True), behind=True)


def _found(
    forest: Forest, pose: poses.Turned, goes_on: bool, friend: bool
) -> Iterator[Beat[Forest]]:
    """While the search goes on the food stays in sight anyway, so it need not hold the table."""
    forest = forest._replace(up=(*forest.up, (pose.card, pose.kind)), food="")
    shown = Beat(forest, ms=FOUND_MS - 170 * friend, pose=pose, firm=not goes_on, behind=goes_on)
    yield shown._replace(said=(spoken("Yes!"),), sound=Sound.RIGHT, place=card_said(pose.card))
    if goes_on and not friend:
        yield shown._replace(ms=SHRINK_MS, pose=pose._replace(shrinking=True))


def _took(forest: Forest, took: e.Took, after: Forest, friend: bool) -> Iterator[Beat[Forest]]:
    """The last food is still in sight while the picnic is won, so that it too can be learnt."""
    (seat, glade, chip), said = took, (one_more.KEEP,)
    first = glade == forest.figures[seat]  # the chips that she had staked on it follow at once
    if first:
        yield Beat(forest, 500, said, Sound.CHIP, poses.Winning(glade), firm=True)
    had, staked = forest.points[seat], tuple(at for at in forest.staked if at != glade)
    forest = forest._replace(numbers=put(forest.numbers, glade, 0), menus=after.menus)
    forest, pose = (
        _cleared(forest)._replace(staked=staked),
        poses.Counting(seat, glade, chip.dots, 0),
    )
    ms = (350 if friend else 450) if first else 150  # for the words to end before the counting
    yield Beat(forest, ms, (), Sound.MUNCH, pose, behind=True)
    for counted in range(1, chip.dots + 1):
        forest = forest._replace(points=put(forest.points, seat, had + counted))
        yield _behind(forest, str(counted), COUNT_MS, Sound.DOT, pose._replace(counted=counted))
    yield Beat(forest._replace(hauls=after.hauls), ms=0, behind=True)


def _rewarded(forest: Forest, seat: int, points: int) -> Iterator[Beat[Forest]]:
    pose = poses.Counting(seat, forest.figures[seat], points, counted=0, extra=True)
    yield _behind(forest, spoken("An acorn for being brave!"), 700, Sound.WISH, pose)
    for counted in range(1, points + 1):
        forest = forest._replace(
            points=put(forest.points, seat, forest.points[seat] + 1),
            extras=put(forest.extras, seat, forest.extras[seat] + 1),
        )
        yield Beat(forest, COUNT_MS, (), Sound.DOT, pose._replace(counted=counted), behind=True)
