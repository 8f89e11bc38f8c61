"""The family as JSON."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...core import journey
from ...core.fields import TIMES, Fields, bad
from ...core.game import Game
from ...core.options import SEAT_COUNTS, Options, settle
from ...core.seats import CHILD, LEVELS, Aids, computers
from ..bedtime import Bedtime
from ..model import (
    FACES,
    LEANS,
    MAX_CHILDREN,
    MAX_GROUPS,
    MAX_RECENT,
    MAX_RESIDENTS,
    NAME_LENGTH,
    PACES,
    PICTURES,
    PLAY_MINUTES,
    STEPS,
    THOUSANDTHS,
    VOLUMES,
    Child,
    Family,
    Finished,
    Group,
    Settings,
    Spot,
)
from .game import read_seating
from .upgrade import from_format_1, with_unused_faces

FORMAT = 2
MAX_LESSONS = MAX_STOPS = 500
NUMBERS = range(10**9)

ORIGIN_LENGTH = 20
VOICE_ID_LENGTH = 300
DRAFT_LENGTH = 20_000


def write_family(family: Family) -> dict[str, object]:
    """Finished games' records are kept apart, so that this stays small however much is played."""
    bedtime = family.bedtime._asdict()
    switches = {name: bedtime.pop(name) for name in ("last_game", "asleep")}
    return {
        "format": FORMAT,
        "children": [child._asdict() | {"aids": child.aids._asdict()} for child in family.children],
        "groups": [
            group._asdict()
            | {"recent": [result._asdict() for result in group.recent]}
            | {"journey": group.journey._asdict()}
            for group in family.groups
        ],
        "playing": family.playing,
        "settings": family.settings._asdict() | switches,
        "in_hand": family.in_hand,
        "bedtime": bedtime,
        "origin": family.origin,
    }


def read_family(data: object, games: Mapping[str, Game[Any]]) -> Family:
    fields = Fields(data, "family")
    fields.check_format(FORMAT)
    parts = enumerate(fields.parts("children", MAX_CHILDREN), start=1)
    children = tuple(_child(part, number) for number, part in parts)
    known = _distinct("children", [child.id for child in children])
    found = fields.parts("groups", MAX_GROUPS)
    if fields.data["format"] == 1:
        found = [from_format_1(part, games) for part in found]
    parts = enumerate(found, start=1)
    groups = tuple(_group(part, number, known, games) for number, part in parts)
    if not any("trying" in part.data for part in fields.parts("children", MAX_CHILDREN)):
        children = with_unused_faces(children, groups)
    return Family(
        children,
        groups,
        playing=fields.get("playing", "", _distinct("groups", [group.id for group in groups])),
        settings=_settings(fields.part("settings"), games),
        in_hand=fields.text("in_hand"),
        bedtime=_bedtime(fields.part("bedtime"), fields.part("settings")),
        origin=_origin(fields),
    )


def _origin(fields: Fields) -> str:
    """It becomes the end of other ids, so it is short."""
    return fields.text("origin", ORIGIN_LENGTH) and fields.id("origin")


def _child(fields: Fields, number: int) -> Child:
    aids, steps = fields.part("aids"), fields.part("steps")
    return Child(
        fields.id(),
        face=fields.get("face", 0, range(FACES)),
        name=fields.text("name", NAME_LENGTH),
        level=fields.get("level", "", ("", *LEVELS)),
        aids=Aids(
            aids.get("scan_ms", 0, range(60_000)),
            *(aids.get(name, False) for name in Aids._fields[1:]),
        ),
        number=fields.get("number", number, NUMBERS),
        learnt=fields.words("learnt", MAX_LESSONS),
        steps={name: steps.get(name, 0, STEPS) for name in steps.data},
        trying=fields.get("trying", False),
        plays_as=fields.get("plays_as", "", ("", *LEVELS)),
        lean=fields.get("lean", 0, LEANS),
    )


def _group(
    fields: Fields, number: int, children: set[str], games: Mapping[str, Game[Any]]
) -> Group:
    members = fields.words("children", MAX_CHILDREN)
    if strangers := _distinct("children", members) - children:
        raise bad("children", min(strangers))
    rungs = fields.part("rungs")
    made, drafts = (_by_game(fields, name, games) for name in ("made", "drafts"))
    residents = tuple(dict.fromkeys(fields.words("residents", MAX_RESIDENTS)))
    progress = _progress(fields.part("journey"))
    return Group(
        fields.id(),
        members,
        name=fields.text("name", NAME_LENGTH),
        picture=fields.get("picture", PICTURES[0], PICTURES),
        lineup=fields.words("lineup", SEAT_COUNTS[-1]),
        learnt=fields.words("learnt", MAX_LESSONS),
        recent=tuple(_result(part, games) for part in fields.parts("recent", MAX_RECENT)),
        shelf=tuple(dict.fromkeys(fields.words("shelf"))),
        number=fields.get("number", number, NUMBERS),
        rungs={name: rungs.get(name, 0, NUMBERS) for name in rungs.data},
        journey=progress,
        picks=_options(fields, "picks", games),
        options=_options(fields, "options", games),
        last=_options(fields, "last", games),
        made={name: _boards(made.words(name), games[name]) for name in made.data},
        drafts={name: drafts.text(name, DRAFT_LENGTH) for name in drafts.data},
        printed=tuple(name for name in fields.words("printed", len(games)) if name in games),
        residents=residents,
        newcomers=fields.words("newcomers", MAX_RESIDENTS),
        spots=_spots(fields.part("spots"), (*residents, *progress.unwrapped)),
        foods=tuple(dict.fromkeys(fields.words("foods", MAX_RESIDENTS))),
        invitations=fields.get("invitations", 0, NUMBERS),
        caught_up=fields.get("caught_up", False),
    )


def _progress(fields: Fields) -> journey.Progress:
    """Names are not looked up: another release may have stops that this one lacks."""

    def names(key: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fields.words(key, MAX_STOPS)))

    steps = fields.part("steps")
    return journey.Progress(
        finished=names("finished"),
        won=names("won"),
        unwrapped=names("unwrapped"),
        all_open=fields.get("all_open", False),
        surprises=fields.get("surprises", 0, NUMBERS),
        steps={game: steps.get(game, 0, journey.STEPS) for game in steps.data},
    )


def _spots(fields: Fields, things: Sequence[str]) -> dict[str, Spot]:
    pairs = {name: fields.numbers(name, 2, THOUSANDTHS) for name in fields.data if name in things}
    return {name: (across, down) for name, (across, down) in pairs.items()}


def _by_game(fields: Fields, name: str, games: Mapping[str, Game[Any]]) -> Fields:
    part = fields.part(name)
    if unknown := part.data.keys() - games.keys():
        raise bad("game", min(unknown))
    return part


def _options(fields: Fields, name: str, games: Mapping[str, Game[Any]]) -> dict[str, Options]:
    """A group's options must suit any number of seats."""
    by_game = _by_game(fields, name, games)
    for game in by_game.data:
        known = [option for option in games[game].options if not option.per_seat]
        settle(known, by_game.part(game).data, SEAT_COUNTS[0])
    return {game: options for game, options in by_game.data.items() if options}


def _boards(boards: tuple[str, ...], game: Game[Any]) -> tuple[str, ...]:
    option = next((o for o in game.options if o.is_board), None)
    for board in boards:
        if not (option and option.allows(board)):
            raise bad("made", board)
    return boards


def _result(fields: Fields, games: Mapping[str, Game[Any]]) -> Finished:
    """A player of no known kind is left out: that is not worth a family's being set aside."""
    game = games[fields.get("game", "", games)]
    kinds, people = read_seating(fields, 2 * MAX_CHILDREN)
    known = [n for n, kind in enumerate(kinds) if kind.lower() in (CHILD, *computers(game))]
    return Finished(
        fields.id(),
        game.name,
        fields.get("when", 0, TIMES),
        seats=tuple(kinds[n].lower() for n in known),
        people=tuple(people[n] for n in known),
        ms=fields.get("ms", 0, TIMES),
    )


def _settings(fields: Fields, games: Mapping[str, Game[Any]]) -> Settings:
    usual = Settings()
    return Settings(
        language=fields.text("language"),
        voice=fields.get("voice", usual.voice, VOLUMES),
        effects=fields.get("effects", usual.effects, VOLUMES),
        captions=fields.get("captions", usual.captions),
        pace=fields.get("pace", usual.pace, PACES),
        calm=fields.get("calm", usual.calm),
        flat=fields.get("flat", usual.flat),
        only=fields.get("only", usual.only, ("", *games)),
        play_minutes=fields.get("play_minutes", usual.play_minutes, PLAY_MINUTES),
        device_voice=fields.text("device_voice", VOICE_ID_LENGTH),
        own_voice=fields.get("own_voice", usual.own_voice),
        voice_language=fields.text("voice_language"),
        told_mute=fields.text("told_mute"),
    )


def _bedtime(fields: Fields, settings: Fields) -> Bedtime:
    return Bedtime(
        day=fields.get("day", 0, NUMBERS),
        played_ms=fields.get("played_ms", 0, TIMES),
        last_game=settings.get("last_game", False),
        game=fields.text("game"),
        asleep=settings.get("asleep", False),
    )


def _distinct(name: str, ids: Sequence[str]) -> set[str]:
    seen: set[str] = set()
    for id in ids:
        if id in seen:
            raise bad(name, [id, id])
        seen.add(id)
    return seen
