"""A saved game as JSON: a record that `replay` reads, with a few more keys."""

from collections.abc import Mapping
from typing import Any

from ...core.fields import TIMES, Fields, bad
from ...core.game import Game, Json
from ...core.match import Match
from ...core.options import SEAT_COUNTS
from ...core.record import FORMAT, MAX_MOVES, to_record
from ...core.seats import CHILD, check_seat, computers
from ..saved_game import Handover, SavedGame, Seating, Summary

PLACES = range(-(2**47), 2**47)
COUNTS = range(2 * MAX_MOVES)


def write_game(saved: SavedGame, when: int) -> Json:
    return to_record(saved.match) | {
        "id": saved.id,
        "group": saved.group,
        "people": list(saved.people),
        "when": when,
        "played": max(saved.played, int(saved.touched)),
        "ms": saved.ms,
        "over": saved.over,
        "on_ladder": saved.on_ladder,
        "linked": saved.linked,
        "stop": saved.stop,
        "instant": saved.instant,
        "retry": saved.retry,
        "tried": {"moves": saved.tried[0], "move": saved.tried[1]},
        "held": saved.held,
        "handovers": [handover._asdict() for handover in saved.handovers],
    }


def with_people(game: Json, ids: Mapping[str, str]) -> Json:
    """A checked game, with new ids for its children. Anybody else becomes nobody."""
    handovers = game.get("handovers", ())
    return game | {
        "people": [ids.get(id, "") for id in game["people"]],
        "handovers": [was | {"person": ids.get(was.get("person"), "")} for was in handovers],
    }


def read_summary(data: object, games: Mapping[str, Game[Any]]) -> Summary:
    fields = Fields(data, "game")
    fields.check_format(FORMAT)
    seating, when = read_seating(fields, SEAT_COUNTS[-1]), fields.get("when", 0, TIMES)
    if len(seating.kinds) not in SEAT_COUNTS:
        raise bad("seats", seating.kinds)
    game = games[fields.get("game", "", games)]
    for kind in seating.kinds:
        check_seat(game, kind)
    return Summary(
        fields.id(),
        fields.id("group"),
        game.name,
        seating,
        when,
        place=fields.get("place", when, PLACES),
        # The first release had no handovers. It shelved every deal, which so stays shelved.
        played=max(fields.get("played", 0, COUNTS), int("handovers" not in fields.data)),
        over=fields.get("over", False),
        stop=fields.text("stop"),
    )


def read_game(data: object, match: Match) -> SavedGame:
    """The saved game round a match, which the caller has replayed from the same data."""
    summary, fields = read_summary(data, {match.game.name: match.game}), Fields(data, "game")
    instant, retry = fields.get("instant", False), fields.get("retry", False)
    people = summary.seating.people
    # Where nothing says so: a link's pace, a retry and a record's empty seats are not set-up's.
    on_ladder = fields.get("on_ladder", any(people) and not instant and not retry)
    linked = fields.get("linked", any(people) and not on_ladder and not retry)
    saved = SavedGame(
        match, people, on_ladder=on_ladder, linked=linked, retry=retry, instant=instant
    )
    saved.id, saved.group, saved.stop = summary.id, summary.group, summary.stop
    saved.played, saved.ms = summary.played, fields.get("ms", 0, TIMES)
    saved.held = fields.get("held", False)
    tried = fields.part("tried")
    saved.tried = tried.get("moves", 0, COUNTS), tried.text("move")
    saved.handovers = [_handover(part, match) for part in fields.parts("handovers", MAX_MOVES)]
    return saved


def read_seating(fields: Fields, most: int) -> Seating:
    kinds, people = fields.words("seats", most), fields.words("people", most)
    if len(people) != len(kinds):
        raise bad("people", people)
    return Seating(kinds, people)


def _handover(fields: Fields, match: Match) -> Handover:
    return Handover(
        fields.get("moves", 0, COUNTS),
        fields.get("seat", 0, range(len(match.seats))),
        fields.get("kind", "", (CHILD, *computers(match.game))),
        fields.text("person"),
    )
