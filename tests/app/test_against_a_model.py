"""The whole app against a simple model of a family's progress, through any run of events.

Whatever was picked, set or linked, the game that is dealt must be the one that the adults' page
shows. Before each step, the model says what the step will make true. The app must then show just
that. After a relaunch, storage must hold one of the states since it last could save: never a
mixture. And however storage fills and frees, no page, meadow, recording, child or game with moves
goes unless an adult has confirmed it.
"""

from functools import wraps
from itertools import count
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from badger_and_mole.app import context
from badger_and_mole.app.option_words import in_force, in_words
from badger_and_mole.family import progress, store
from badger_and_mole.family.bedtime import Bedtime
from badger_and_mole.family.formats.audio import to_wav
from badger_and_mole.family.model import MAX_RECENT
from badger_and_mole.family.recordings import name_key
from badger_and_mole.family.storage import database
from badger_and_mole.games.catalogue import GAMES, scenes
from badger_and_mole.games.mole.shapes import MEADOWS
from tests.app.tablet import Tablet
from tests.family.support import Death, Disk, begin, finish, launch, play

DAY = 24 * 3600 * 1000
LEVELS = {"child-0": "little", "child-1": "big", "child-2": "grown-up"}
FOREST = {"set": "small", "target": 1}
RUNGS = st.sampled_from([5, 5, 6, 7, 28])
USUAL, FRIENDS = MEADOWS["classic"], "oooooooo-ooooooo-oo....oo-ooooooo-oooooooo"
EDITS = st.sampled_from(
    [
        *(("printed", text) for text in ("true", "false")),
        *(("option mole molehills", text) for text in ("", "0")),
        *(("option mole wishes", text) for text in ("", "false")),
        *(("option mole shape", text) for text in ("", MEADOWS["pond"])),
        *(("option badger together", text) for text in ("", "true")),
        *(("option badger set", text) for text in ("", "small")),
        ("option badger map", "dusk"),
        ("option badger garbage", "chip"),
        ("option mole surprise", "true"),
    ]
)
HOW_FAR = st.sampled_from(["nothing", "a move", "the last move", "the end", "the end", "again"])


class Model(NamedTuple):
    """Groups go by their names, unfinished games by their seeds, and recent ones by their count."""

    rungs: dict  # on the usual meadow
    recent: dict
    shelf: dict = {}  # noqa: RUF012  # each touched game's group, and the rung that it may move
    playing: str = ""
    children: frozenset = frozenset(LEVELS)
    bedtime: object = None  # "one more", the seed of that one, or "asleep"
    guests: dict = {}  # noqa: RUF012  # chosen or yet to be, of each group that has any
    albums: dict = {}  # noqa: RUF012  # the same for pictures, the newest first
    meadows: dict = {}  # noqa: RUF012  # and for the meadows that it has made

    def on_table(self, seed):
        return self._replace(bedtime=seed) if self.bedtime == "one more" else self

    def counted(self, seed, won):
        group, rung = self.shelf[seed]
        rungs = dict(self.rungs)
        if rung == rungs[group]:
            rungs[group] = min(28, max(5, rung + (1 if won else -1)))
        return self._replace(
            rungs=rungs,
            recent=self.recent | {group: min(self.recent[group] + 1, MAX_RECENT)},
            shelf=without(self.shelf, seed),
            bedtime=self.bedtime and "asleep",
        )

    def remembering(self, seed, match, people, by_a_child):
        if not by_a_child:
            return self
        group, view = self.shelf[seed][0], match.view()
        guests, albums = dict(self.guests), dict(self.albums)
        if any(match.seats[seat] == "child" or people[seat] for seat in match.prompt.winners):
            guests[group] = guests.get(group, 0) + 1
        if match.prompt.winners:
            albums[group] = (picture(view), *albums.get(group, ()))
        return self._replace(guests=guests, albums=albums)

    def having_made(self, meadow):
        made = dict.fromkeys((meadow, *self.meadows.get(self.playing, ())))
        return self._replace(meadows=self.meadows | {self.playing: tuple(made)})

    def without_games(self, *seeds):
        bedtime = "one more" if self.bedtime in seeds else self.bedtime
        return self._replace(shelf=without(self.shelf, *seeds), bedtime=bedtime)

    def without_group(self, name):
        rungs = without(self.rungs, name)
        if not rungs or name not in self.rungs:
            return self
        games = (seed for seed, (group, _rung) in self.shelf.items() if group == name)
        return self.without_games(*games)._replace(
            rungs=rungs,
            recent=without(self.recent, name),
            guests=without(self.guests, name),
            albums=without(self.albums, name),
            meadows=without(self.meadows, name),
            playing=next(iter(rungs)) if self.playing == name else self.playing,
        )

    def seen(self):
        """Without what only later events can show."""
        return self._replace(shelf={seed: group for seed, (group, _rung) in self.shelf.items()})


def picture(view):
    return view.figures, getattr(view, "guests", None) or (view.hauls, view.points, view.found)


def pictures(store, group):
    views = (GAMES[page.game].keepsake.unpack(page.keepsake, 2) for page in store.album(group.id))
    return tuple(map(picture, views))


def without(mapping, *keys):
    return {key: value for key, value in mapping.items() if key not in keys}


def observe(store):
    family, last = store.family, store.last_game()
    bedtime = store.match(last.id).seed if last else "one more"
    return Model(
        {g.name: g.rungs.get("mole", 20) for g in family.groups},
        {g.name: len(g.recent) for g in family.groups},
        {store.match(s.id).seed: g.name for g in family.groups for s in store.unfinished(g.id)},
        family.group.name,
        frozenset(id for id in LEVELS if family.child(id)),
        "asleep" if family.bedtime.asleep else bedtime if family.bedtime.last_game else None,
        {g.name: n for g in family.groups if (n := len(g.residents) + g.invitations)},
        {g.name: album for g in family.groups if (album := pictures(store, g))},
        {g.name: g.made["mole"] for g in family.groups if g.made.get("mole")},
    )


def step(event):
    """An event starts and ends on the home screen. The page may die on the way."""

    @wraps(event)
    def run(self, **choices):
        try:
            event(self, **choices)
            self.tablet.clock += 500
            self.tablet.go_home()
        except Death:
            self.launch()

    return run


class Evenings(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.seeds, self.luck, self.file = count(1), Random(0), None
        self.tablet = Tablet(audio={name_key(child): to_wav(bytes(3200)) for child in LEVELS})
        self.disk = self.tablet.storage
        for id, level in LEVELS.items():
            child = self.tablet.family.child(id)._replace(level=level)
            self.tablet.change(lambda family, child=child: family.with_child(child))
        group = self.tablet.family.group._replace(options={"badger": FOREST}, rungs={"mole": 6})
        self.tablet.change(lambda family: family.with_group(group))
        finish(self.tablet.store, seed=0)  # children pick nothing before a first game
        self.tablet.go_home()
        self.model = observe(self.tablet.store)
        self.stored = [self.model]  # what storage may hold
        self.linked = set()  # the seeds of the games that a link dealt

    def expect(self, model):
        if self.tablet.store.can_save:
            self.stored = [self.model]
        self.model = model
        self.stored.append(model)

    def launch(self):
        self.disk.lives = None
        self.tablet = Tablet(storage=self.disk, audio=self.tablet.audio, clock=self.tablet.clock)
        found = observe(self.tablet.store)
        allowed = [model for model in self.stored if model.seen() == found]
        assert allowed, (found, self.stored)
        self.model = allowed[0]
        self.stored = [self.model]
        self.tablet.go_home()

    def next_seed(self):
        self.tablet.seeds = next(self.seeds)
        return self.tablet.seeds + 1

    def adult(self, *pages):
        self.tablet.tap("go gate")
        self.tablet.answer_gate()
        self.tablet.taps(*(f"open {page}" for page in pages))

    def may_start(self):
        return self.model.bedtime in (None, "one more")

    def preview(self, game):
        """What the Games page shows of the next game, read on a copy so that nothing moves."""
        family, tablet = self.tablet.family, Tablet()
        tablet.change(lambda _first: family._replace(bedtime=Bedtime()))
        shown = {}
        for node in tablet.as_adult("games").piece(game).walk():
            if node.tag == "div" and node.children[:1] and node.children[0][0] == "dt":
                shown[node.children[0].children[0]] = node.children[1].children[0]
            if key := node.get("data-enter"):
                label = scenes()[game].words.labels[key.split()[-1]]
                shown[label] = tablet.shown(key).rpartition(": ")[2]
        return {label: value for label, value in shown.items() if value != "Automatic"}

    def deal(self, action, game, seated, link=None):
        """Set-up and Play again deal what the page shows. After a link, Play again deals that."""
        seed, tablet = self.next_seed(), self.tablet
        shown = self.preview(game)
        self.expect(self.model.on_table(seed))
        sat_last = tablet.family.group.lineup == tuple(seated)
        tablet.tap(action)
        options, scene = tablet.match.options, scenes()[game]
        if link is not None:
            assert options == link
            return seed, None
        dealt = in_words(scene, options, in_force(tablet.app.context, scene, options))
        if options.get("shape") in tablet.family.group.made.get(game, ()):
            dealt["Meadow"] += " 1"
        assert dealt == shown or not sat_last
        rung = self.model.rungs[self.model.playing]
        usual = game == "mole" and options.get("shape", USUAL) == USUAL
        assert not usual or options["tiles"] == rung
        return seed, rung if usual and set(seated) - {"fox", "chick"} else None

    def play(self, seed, rung, how_far):
        tablet, model = self.tablet, self.model
        saved, game = tablet.saved, tablet.match.game.name
        if how_far == "nothing":
            return
        self.expect(model._replace(shelf={seed: (model.playing, rung)} | model.shelf))
        while not saved.over and not (how_far == "a move" and saved.played):
            tablet.tap(self.luck.choice(tablet.live())) if tablet.live() else tablet.ring()
        if how_far in ("a move", "the last move") and tablet.screen == "table":
            return
        by_a_child = "child" in (*saved.match.seats, *(was.kind for was in saved.handovers))
        remembered = self.model.remembering(seed, saved.match, saved.people, by_a_child)
        self.expect(remembered.counted(seed, bool(saved.match.prompt.winners)))
        tablet.settle()
        assert tablet.screen == "end"
        if how_far == "again" and tablet.live() == ["again"]:
            tablet.wait(10_000)
            kinds, people = saved.seating
            back = [p if tablet.family.child(p) else k for k, p in zip(kinds, people, strict=True)]
            link = saved.match.options if saved.match.seed in self.linked else None
            seed, rung = self.deal("again", game, back, link)
            self.linked |= set() if link is None else {seed}
            self.play(seed, rung, "a move")

    @rule(
        game=st.sampled_from(["mole", "mole", "badger"]),
        seated=st.sampled_from([("child-0", "child-2"), ("child-1", "fox"), ("fox", "chick")]),
        pick=st.sampled_from([None, None, *range(5)]),
        how_far=HOW_FAR,
    )
    @step
    def sit_down(self, game, seated, pick, how_far):
        tablet = self.tablet
        assert (f"open {game}" in tablet.live()) == self.may_start()
        if self.may_start():
            tablet.tap(f"open {game}")
            while tablet.offered("leave"):
                tablet.tap("leave 0")
            there = set(tablet.family.group.children) & self.model.children
            seated = [
                w if w in there else friend
                for w, friend in zip(seated, ("chick", "fox"), strict=True)
            ]
            tablet.taps(*(f"seat {who}" for who in seated))
            if pick is not None and tablet.offered("boards"):
                tablet.taps("boards").tap(tablet.live()[pick % len(tablet.live())])
            if pick is not None:
                tablet.taps(*tablet.offered("variant"))
            seed, rung = self.deal("play", game, seated)
            short = game == "mole" or {"target", "basket"} & tablet.match.options.keys()
            self.play(seed, rung, how_far if short else "nothing")

    @rule(tiles=RUNGS, friends=st.booleans(), how_far=HOW_FAR)
    @step
    def follow_a_link(self, tiles, friends, how_far):
        seed, allowed = self.next_seed(), self.may_start()
        self.expect(self.model.on_table(seed))
        self.linked.add(seed)
        self.tablet.app.follow(f"game=mole&tiles={min(tiles, 24)}" + f"&shape={FRIENDS}" * friends)
        assert (self.tablet.screen == "table") == allowed
        if allowed:
            self.play(seed, None, how_far)
            if self.tablet.offered("keep"):
                self.tablet.store.finish(self.tablet.saved)  # the model has counted it already
                self.expect(self.model.having_made(FRIENDS))
                self.tablet.tap("keep")

    @precondition(lambda self: self.model.shelf)
    @rule(place=st.integers(0, 4), stand_in=st.integers(0, 7), how_far=HOW_FAR)
    @step
    def take_from_the_shelf(self, place, stand_in, how_far):
        tablet = self.tablet
        if shelf := tablet.offered("take") + [a for a in tablet.live() if a.startswith("take")]:
            action = shelf[place % len(shelf)]
            seed = tablet.store.match(action.split()[1]).seed
            assert self.model.bedtime in (None, "one more", seed)
            if seed in self.model.shelf:
                self.expect(self.model.on_table(seed))
                if tablet.taps(action, "menu").offered("swap"):  # not in a game that is over
                    faces = tablet.taps("swap 0").offered("reseat")
                    tablet.tap([*faces[stand_in:], "back"][0])
                tablet.tap("resume")
                self.play(seed, None, how_far)

    @rule(wait=st.sampled_from([0, 3500, 20_000]))
    @step
    def look_round(self, wait):
        tablet, model = self.tablet, self.model
        for guest in tablet.offered("invite")[:1]:
            tablet.tap(guest)
        album = model.albums.get(model.playing, ()) if model.bedtime != "asleep" else ()
        assert bool(tablet.offered("go album")) == bool(album)
        if album:
            tablet.taps("go album", *["next"] * (len(album) - 1))
            assert not tablet.offered("next")
            tablet.tap("go home")
        tablet.wait(wait)

    @rule(tiles=RUNGS, edit=EDITS)
    @step
    def set_options(self, tiles, edit):
        self.adult("games")
        tablet, (field, text) = self.tablet, edit
        if field in tablet.values("data-enter"):
            tablet.enter(field, text)
        rungs = [option.get("value") for option in tablet.field("option mole tiles").children]
        if str(tiles) in rungs:
            if self.preview("mole")["Meadow"] == "The big meadow":
                moved = self.model.rungs | {self.model.playing: tiles}
                self.expect(self.model._replace(rungs=moved))
            tablet.enter("option mole tiles", str(tiles))
            assert self.preview("mole")["Animals to invite"] == str(tiles)

    @rule()
    @step
    def turn_bedtime(self):
        self.adult()
        was = self.model.bedtime
        self.expect(self.model._replace(bedtime=None if was else "one more"))
        if was == "asleep":
            self.tablet.tap("wake")
        else:
            self.tablet.enter("last_game", str(not was).lower())

    @precondition(lambda self: len(self.model.rungs) > 1 and self.may_start())
    @rule(which=st.integers(0, 9))
    @step
    def change_group(self, which):
        group = self.tablet.family.groups[which % len(self.model.rungs)]
        self.expect(self.model._replace(playing=group.name))
        self.tablet.taps("go groups", f"choose {group.id}")

    @rule(how=st.sampled_from(["export", "add", "replace"]))
    @step
    def export_or_import(self, how):
        self.adult("data")
        tablet, model = self.tablet, self.model
        if how == "export":
            tablet.tap("export")
            self.file = tablet.files[-1][1], model
        elif how == "replace" and self.file:
            tablet.bring(self.file[0].encode())
            after = self.file[1]._replace(bedtime=model.bedtime)
            if model.bedtime not in (None, "one more", "asleep"):
                tablet.taps("leave")  # the last game may or may not be in the file
                return
            self.import_(after, "ask replace", "confirm replace")
        elif how == "add":
            seed = self.next_seed()
            other = launch(Disk(), tag=str(seed))
            name = f"Guests {seed}"
            group = other.family.group._replace(name=name, rungs={"mole": 6})
            other.change(lambda family: family.with_group(group))
            won = finish(other, seed=-seed, options={"tiles": 5, "gentle": True}).match
            play(other, begin(other, seed=seed, on_ladder=True), 5)
            tablet.bring(other.export().encode())
            more = model._replace(
                rungs=model.rungs | {name: 6},
                recent=model.recent | {name: 1},
                shelf=model.shelf | {seed: (name, 6)},
            )
            self.import_(more.remembering(seed, won, ["", ""], by_a_child=True), "import")

    def import_(self, after, *actions):
        before = self.model
        self.expect(after)
        self.tablet.taps(*actions)
        if "has been imported" in self.tablet.text():
            self.stored = [after]
        else:
            assert self.disk.room is not None and "no room" in self.tablet.text()
            self.model, self.stored = before, self.stored[:-1]

    @rule(what=st.sampled_from(["child", "game", "group"]), which=st.integers(0, 9))
    @step
    def delete(self, what, which):
        tablet = self.tablet
        group = tablet.family.groups[which % len(self.model.rungs)]
        games, child = tablet.store.unfinished(group.id), f"child-{which % 3}"
        if what == "child" and child in self.model.children:
            self.adult("children", f"child {child}")
            self.confirm("delete", lambda model: model._replace(children=model.children - {child}))
        elif what == "game" and games:
            seed = tablet.store.match(games[0].id).seed
            self.adult("groups", f"group {group.id}")
            self.confirm(f"drop {games[0].id}", lambda model: model.without_games(seed))
        elif what == "group" and len(self.model.rungs) > 1 and self.may_start():
            self.adult("groups", f"group {group.id}")
            self.confirm("delete", lambda model: model.without_group(group.name))

    def confirm(self, what, deleted):
        """A deletion must reach storage even while other changes wait for room."""
        self.expect(deleted(self.model))
        after = list(map(deleted, self.stored))
        self.stored += after
        self.tablet.taps(f"ask {what}", f"confirm {what}")
        self.stored = after

    @rule(days=st.sampled_from([1, 1, -100]))
    def move_the_clock(self, days):
        self.tablet.clock += days * DAY
        self.model = self.model._replace(bedtime=None)
        self.stored = [model._replace(bedtime=None) for model in self.stored]
        self.tablet.app.refresh()

    @rule(free=st.sampled_from([None, None, 0, 200, 3000, -3000]))
    def fill_storage(self, free):
        """Less than nothing is free when another page has taken the room."""
        self.disk.room = None if free is None else self.disk.used() + free

    @rule(writes=st.integers(0, 12) | st.integers(0, 80))
    def kill_after(self, writes):
        self.disk.lives = writes

    @rule()
    def relaunch(self):
        self.expect(self.model)
        self.launch()

    @invariant()
    def the_app_agrees_and_looking_writes_nothing(self):
        writes = self.disk.writes
        self.tablet.app.refresh()
        found = observe(self.tablet.store)
        assert found == self.model.seen()
        assert all(name_key(child) in self.tablet.audio for child in found.children)
        assert self.disk.writes == writes


class Deals(Evenings):
    """Only what bears on the deal, so that its rarer orders of events come up too."""

    look_round = turn_bedtime = change_group = export_or_import = delete = None
    move_the_clock = fill_storage = kill_after = None


class Room(Evenings):
    """Only what fills storage and what frees it."""

    set_options = turn_bedtime = move_the_clock = change_group = look_round = kill_after = None


def run(machine, examples):
    how = settings(
        max_examples=examples,
        stateful_step_count=25,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(machine, settings=how)


def test_the_app_keeps_a_familys_progress_as_the_model_does():
    run(Evenings, 40)


def test_the_game_that_is_dealt_is_the_one_that_the_adults_page_showed():
    run(Deals, 20)


def test_nothing_that_the_family_made_goes_while_storage_fills_and_frees():
    run(Room, 8)


def test_the_model_catches_a_store_that_makes_room_at_the_albums_cost(monkeypatch):
    monkeypatch.setattr(database, "SPARES", ("album/", *database.SPARES))
    with pytest.raises(AssertionError, match="albums"):
        run(Room, 15)


def test_the_model_catches_a_ladder_that_moves_from_the_games_own_rung(monkeypatch):
    def from_the_games_rung(family, saved, now):
        family, match = progress.after_game(family, saved, now), saved.match
        if not (ladder := match.game.ladder(match.options)) or saved.retry:
            return family
        rung = ladder.after(match.options[ladder.option], bool(match.prompt.winners))
        group = family.group_of(saved.group).with_rung(match.game.name, ladder.name, rung)
        return family.with_group(group)

    monkeypatch.setattr(store, "after_game", from_the_games_rung)
    with pytest.raises(AssertionError, match=r"rungs|tiles"):
        run(Deals, 20)


def test_the_model_catches_a_deal_that_differs_from_the_adults_page(monkeypatch):
    def forgetting_the_picks(self, game, seating=None, group=None):
        forgetful = seating and self.family.group._replace(picks={})
        return honest(self, game, seating, forgetful or group)

    honest = context.Context.next_options
    monkeypatch.setattr(context.Context, "next_options", forgetting_the_picks)
    with pytest.raises(AssertionError, match=r"Meadow|together|rungs|tiles"):
        run(Deals, 20)
