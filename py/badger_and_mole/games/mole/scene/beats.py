"""The beats that show and say each event on the meadow. Nearly all go on behind the next choice."""

from collections.abc import Iterator, Sequence

from ....core.words import spoken
from ....ui.kit import icon
from ....ui.scene import Beat
from ....ui.seats import Seat, face
from ....ui.sound import Audible, Sound
from .. import events as e
from ..state import Meadow
from ..words import GROUND_NAMES, NAME_OF, RAISED, STAYED_DRY, space_said
from . import poses
from .cast import CAST

TUMBLE_MS = 400  # until the die's face can be read
SETTLE_MS = 300  # and until it lies still
NUMBER_MS = 600  # to say a number, and to hop one space
LANDING_MS = 450  # of a hop's time, the part in the air
WALK_MS = 1100  # from the fence to a space
SET_OFF_MS = 250  # the start of that walk
HOPING_MS = 950  # and nearly all of it
SIDE_BY_SIDE = spoken("Best friends, side by side!")


def active(meadow: Meadow) -> int:
    return meadow.wish[0] if meadow.phase == "answer" else meadow.seat


def beats(
    event: e.Event, meadow: Meadow, after: Meadow, seats: Sequence[Seat]
) -> Iterator[Beat[Meadow]]:
    board = meadow.setup.board
    # A computer pauses before each thing that it does. That pause is time enough for a word to
    # be heard out and a walk to be finished, unless somebody follows the game by ear.
    by_ear = any(seat.aids.listens for seat in seats)
    pauses = seats[active(after)].computer and after.phase not in ("won", "lost") and not by_ear
    # One move can earn hearts and end a round. Each of those waits for its own event.
    so_far = after._replace(
        granted=meadow.granted, molehills=meadow.molehills, showers=meadow.showers
    )
    showers = after.showers > meadow.showers
    match event:
        case e.GroundLaid(ground) if ground not in meadow.grounds:  # later patches need no word
            yield _behind(after, GROUND_NAMES[ground], ms=800, sound=Sound.FLOWER)
        case e.MoleCame(space):
            line = spoken("Here comes Mole!")
            call, arriving = CAST["mole"].call, poses.Arriving("mole")
            yield _behind(after, line, ms=1400, sound=call, pose=arriving, at=space)
        case e.Started(seat, space):
            pose = poses.Hopping(seat, (space,))
            yield _behind(after, seats[seat].called, ms=700, sound=Sound.HOP, pose=pose, at=space)
        case e.Rolled(_, number):
            # A roll that passes the turn must be seen before the die goes on to the next seat.
            usable, tumbling = after.phase == "hop", poses.Tumbling(number)
            yield Beat(meadow, ms=TUMBLE_MS, sound=Sound.ROLL, pose=tumbling)
            meadow = meadow._replace(phase="hop", roll=number)
            ms = SETTLE_MS if pauses and usable else NUMBER_MS
            yield Beat(meadow, ms=ms, said=(str(number),), pose=tumbling, behind=usable)
        case e.Stuck(seat):
            line, ms = spoken("No room to land!"), 850 if pauses and after.phase == "hop" else 1400
            yield _behind(meadow, line, ms=ms, sound=Sound.MISS, pose=poses.Blocked((seat,)))
        case e.Asked(seat, _, space):
            # Yes and no are dead meanwhile, so that a stray tap cannot answer for the owner.
            asking = Beat(
                after,
                ms=700 if pauses else 1500,
                said=(spoken("Let's ask nicely."),),
                sound=Sound.HINT,
                rebus=(face(seats[seat]), icon("i-feet"), icon("i-question")),
                firm=True,
            )
            yield _placed(asking, space)
        case e.Answered(owner, True):
            thanks = poses.Answering(owner, yes=True)
            yield _behind(meadow, spoken("Thank you!"), ms=900, sound=Sound.YES, pose=thanks)
        case e.Answered(owner):
            line, refusal = spoken("That's all right."), poses.Answering(owner, yes=False)
            meadow = meadow._replace(phase="hop")
            yield _behind(meadow, line, ms=1200, sound=Sound.NO, pose=refusal)
        case e.Hopped(hopper, start, end):
            steps, slides = board.way(start, end), after.figures[hopper] != end
            for count in range(1, len(steps) + 1):
                last, pose = count == len(steps), poses.Hopping(hopper, steps[:count])
                ms = LANDING_MS if last and (pauses or slides) else NUMBER_MS
                at = end if last else None
                yield _behind(so_far, str(count), ms=ms, sound=Sound.NOTE, pose=pose, at=at)
        case e.Slid(figure, over, end, _, raised):
            line, sliding = spoken("What a slide!"), poses.Sliding(figure, over)
            meadow = meadow._replace(granted=after.granted)
            yield _behind(meadow, line, ms=1000, sound=Sound.SLIDE, pose=sliding, at=end)
            yield from _raising(after, raised)
        case e.Invited(_, animal, space):
            ms = SET_OFF_MS if pauses else WALK_MS
            call, arriving = CAST[animal].call, poses.Arriving(animal)
            walk = _behind(so_far, NAME_OF[animal], ms=ms, sound=call, pose=arriving, at=space)
            if meadow.delights(animal, space):  # the table waits, lest a quick roll hide its joy
                walk = walk._replace(ms=HOPING_MS, behind=False)
            elif showers:
                walk = walk._replace(ms=NUMBER_MS)
            yield walk
        case e.Granted(animal, _, raised) | e.Reunited(animal, _, raised):
            wished = isinstance(event, e.Granted)
            line = spoken("Just what I wished for!") if wished else SIDE_BY_SIDE
            meadow, joy = meadow._replace(granted=meadow.granted + 1), poses.Delighted(animal)
            ms = 900 if pauses or showers else 1400
            yield _behind(meadow, line, ms=ms, sound=Sound.WISH, pose=joy)._replace(
                behind=not raised
            )
            yield from _raising(
                meadow._replace(molehills=meadow.molehills + (raised == "molehill")), raised
            )
        case e.Rained(wet, raised):
            line = spoken("Somebody got wet.") if wet else spoken("Here comes the rain.")
            shower = _behind(meadow, line, ms=1400, sound=Sound.RAIN, pose=poses.Raining(wet))
            if wet:
                yield shower
            else:  # as for a wish, the table waits
                yield shower._replace(ms=900, said=shower.said * by_ear, behind=False)
                meadow, dry = (
                    meadow._replace(granted=after.granted),
                    poses.Rainbow(after.figures),
                )
                yield _behind(meadow, STAYED_DRY, ms=1400, sound=Sound.WISH, pose=dry)
                yield from _raising(after, raised)
        case e.MolePopped(left):
            yield Beat(
                meadow._replace(molehills=left),
                ms=2200,
                said=(spoken("Mole to the rescue!"),),
                sound=Sound.CHIP,
                pose=poses.Popping(left),
                firm=True,
            )
        case e.Passed():
            yield _behind(so_far, spoken("Pass the die on."), ms=1200, sound=Sound.TAP)
        case e.Ended(won=True):
            said, party = (spoken("Everybody is here!"),), poses.Party(poses.Moment.NEWS)
            yield Beat(after, ms=1700, said=said, sound=Sound.CHIP, pose=party)
        case e.Ended(hemmed_in=hemmed_in):
            if hemmed_in:
                line = spoken("Nobody can hop any more.")
            else:
                line = spoken("Nobody can hop with this number.")
            yield Beat(after, ms=3000, said=(line,), pose=poses.Blocked(tuple(range(len(seats)))))


def _raising(meadow: Meadow, raised: e.Raised) -> Iterator[Beat[Meadow]]:
    if raised:
        yield _behind(meadow, RAISED[raised], ms=1300, sound=Sound.GROW)


def _behind(
    meadow: Meadow, line: str, ms: int, sound: Audible, pose: object = None, at: int | None = None
) -> Beat[Meadow]:
    beat = Beat(meadow, ms=ms, said=(line,), sound=sound, pose=pose, behind=True)
    return beat if at is None else _placed(beat, at)


def _placed(beat: Beat[Meadow], space: int) -> Beat[Meadow]:
    board = beat.view.setup.board
    upright = space_said(board, space, upright=True)
    return beat._replace(place=space_said(board, space), upright_place=upright)
