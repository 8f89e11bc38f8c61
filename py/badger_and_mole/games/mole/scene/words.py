"""What the meadow says when it is asked: where things are, the score, and a hint's reason."""

from functools import partial

from ....core.game import Advice
from ....core.words import N_, Said, _, ngettext, spoken, stopped
from ....ui.kit import icon
from ....ui.scene import ROLL_THE_DIE, ROLL_WORDINGS, Remark, Script, Stage, Words
from ....ui.seats import face
from ..danger import hemmed_in
from ..state import Meadow
from ..words import GROUND_NAMES, NAME_OF, place, space_said, tell
from . import best_friends, fence, hops, ice, rain, wishes

SCRIPT = Script(
    carrying={
        "Where will you hop?": "i-feet",
        "Who will you invite?": "hedgehog",
        "No room to land!": "i-no",
        "Ask a friend to hop.": "i-group",
        "Can you hop for me, please?": "i-question",
        "Hooray! You did it together!": "popper",
    },
    pictures={line: animal for animal, line in NAME_OF.items()}
    | {line: f"ground-{name}" for name, line in (*GROUND_NAMES.items(), *wishes.WISH_FOR.items())},
    wordings={
        **ROLL_WORDINGS,
        "Where will you hop?": (spoken("Which way will you hop?"), spoken("Time to hop!")),
        "Who will you invite?": (spoken("Who comes next?"), spoken("Pick an animal!")),
        "No room to land!": (spoken("No room there!"), spoken("No space!")),
        "Ask a friend to hop.": (spoken("Ask a friend to help."), spoken("Who can help you?")),
        "Let's ask nicely.": (spoken("Let's ask a friend."), spoken("Time to ask.")),
        "Can you hop for me, please?": (
            spoken("Will you help me?"),
            spoken("Will you hop for me?"),
        ),
        "Thank you!": (spoken("How kind!"), spoken("Thanks a lot!")),
    },
    routine=(
        *(ROLL_THE_DIE, "Where will you hop?", "Who will you invite?", "Let's ask nicely."),
        *("Who would love to live here?", "Just what I wished for!", "Pass the die on."),
        *("What a slide!", "Best friends, side by side!", "Somebody got wet."),
    ),
)
REASONS = {
    "only": (spoken("This is the only way."), "i-feet"),
    "room": (spoken("From here there is lots of room to hop on."), "i-room"),
    "friend": (spoken("This leaves room for your friends."), "i-room"),
    "safe": (spoken("This way, every animal is sure to fit."), "trophy"),
    "best": (spoken("This gives us the best chance."), "star"),
    "kind": (spoken("A yes helps everybody."), "i-yes"),
    "any": (spoken("Any animal will do. Pick your favourite!"), "paw"),
    "wish": (wishes.CAN_COME_TRUE, "wish"),
    "ground": (hops.WISHED_FOR, "wish"),
    "slide": (ice.HOP_ON, "ground-ice"),
    "dry": (spoken("Here you will stay dry."), "stay-dry"),
}
TO_GO = spoken("How many hearts to go?")


def about(stage: Stage[Meadow], key: str) -> Said:
    meadow, board = stage.view, stage.view.setup.board
    by_ear, upright = stage.seats[stage.active].aids.self_voicing, stage.frame.screen.tall
    match key.split("-"):
        case ["guest" | "wish", animal] if animal in meadow.waiting and meadow.phase != "lost":
            return fence.introduced(meadow, animal)
        case ["guest", animal]:
            homes = (space for space, guest in meadow.guests if guest == animal and by_ear)
            where = (word for home in homes for word in space_said(board, home, upright))
            calls = [best_friends.CALLING] * (animal in best_friends.callers(meadow))
            return NAME_OF[animal], *where, *calls * (meadow.phase != "lost")
        case ["cloud", _]:
            return rain.COMING, *(rain.rows_said(meadow, upright) if by_ear else ())
        case ["molehill", number] if int(number) < meadow.molehills:
            return (spoken("Mole will help when nobody can hop."),)
        case ["molehill", _]:
            return (spoken("This molehill is empty."),)
        case ["wishes"]:
            return TO_GO, str(_wishes_to_go(meadow))
        case ["count"]:
            return spoken("How many animals are waiting?"), str(len(meadow.waiting))
        case ["figure", seat]:
            space, called = meadow.figures[int(seat)], stage.seats[int(seat)].called
            stands = (*space_said(board, space, upright), *hops.about_space(meadow, space))
            tight = [hops.TIGHT] * (meadow.phase != "lost" and hemmed_in(meadow, int(seat)))
            return called, *(stands if by_ear else ()), *tight
        case ["die"] if meadow.roll:
            return (str(meadow.roll),)
    return ()


def _wishes_to_go(meadow: Meadow) -> int:
    return meadow.setup.wishes_needed - meadow.granted % meadow.setup.wishes_needed


def reason(stage: Stage[Meadow], advice: Advice) -> Remark:
    line, picture = REASONS[advice.reason]
    friends = (face(seat) for seat in stage.seats if seat.number != stage.active)
    return Remark((line,), (*(friends if advice.reason == "friend" else ()), icon(picture)))


def whereabouts(stage: Stage[Meadow]) -> str:
    """The figures, the active one first; then the rain, the wishes at the gate, and the guests."""
    meadow, at = stage.view, partial(place, stage.view.setup.board, upright=stage.frame.screen.tall)
    figures = [
        stopped(
            hops.as_label(f"{seat.name}: {at(space)}", *map(_, hops.about_space(meadow, space)))
        )
        for seat, space in zip(stage.seats, meadow.figures, strict=False)
    ]
    wishing = meadow.at_gate if meadow.setup.queue else ()
    gate = (fence.labelled(fence.introduced(meadow, animal)) for animal in wishing)
    guests = (f"{_(NAME_OF[animal])}: {at(space)}." for space, animal in sorted(meadow.guests))
    rows = " ".join(map(_, rain.rows_said(meadow, stage.frame.screen.tall)))
    cloud = [f"{_(rain.COMING)} {rows}."] * meadow.setup.rain
    return " ".join([*figures[stage.active :], *figures[: stage.active], *cloud, *gate, *guests])


def score(stage: Stage[Meadow]) -> str:
    meadow, setup, came = stage.view, stage.view.setup, len(stage.view.guests)
    guests = ngettext(
        "{count} animal of {goal} has come.", "{count} animals of {goal} have come.", came
    )
    lines = [guests.format(count=came, goal=setup.tiles)]
    if (setup.molehills or setup.hearts) and not setup.gentle:
        left = meadow.molehills
        hills = ngettext("{count} molehill is left.", "{count} molehills are left.", left)
        lines.append(hills.format(count=left))
    if setup.hearts and meadow.phase not in ("won", "lost"):
        lines.append(f"{_(TO_GO)} {_wishes_to_go(meadow)}.")
    return " ".join(lines)


WORDS: Words[Meadow] = Words(
    whereabouts,
    score,
    about,
    reason,
    tell_upright=partial(tell, upright=True),
    script=SCRIPT,
    labels={
        "shape": N_("Meadow"),
        "tiles": N_("Animals to invite"),
        "surprise": N_("Animals come as a surprise"),
        "beside": N_("Never land beside a figure"),
        "gentle": N_("Gentle: an unlucky roll only passes the turn"),
        "molehills": N_("Molehills: each saves one unlucky roll"),
        "wishes": N_("Wishes: granting them earns molehills"),
        "ice": N_("Ice: sliding earns molehills"),
        "best_friends": N_("Best friends: homes side by side earn molehills"),
        "rain": N_("Rain: staying dry earns molehills"),
    },
)
