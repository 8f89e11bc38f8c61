"""The project's tasks: `nox -s build`, or `python3 run.py build` where nox is not installed."""

import nox

nox.options.sessions = ["test"]
nox.options.reuse_venv = "yes"

PROJECT = nox.project.load_toml("pyproject.toml")


def install(session: nox.Session, group: str) -> None:
    """Install one of pyproject.toml's dependency groups, and put py/ on the path."""
    session.install(*nox.project.dependency_groups(PROJECT, group))
    session.env["PYTHONPATH"] = "py"


def tool(session: nox.Session, module: str, *arguments: str) -> None:
    session.run("python", "-m", module, *arguments)


@nox.session
def build(session: nox.Session) -> None:
    """Write the static site to dist/."""
    install(session, "site")
    tool(session, "tools.site", *session.posargs)


@nox.session
def play(session: nox.Session) -> None:
    """Build the site, serve it and open it."""
    install(session, "play")
    tool(session, "tools.site")
    tool(session, "badger_and_mole", "serve", *session.posargs)


@nox.session
def dev(session: nox.Session) -> None:
    """Serve the app from its source files, and reload it at each save."""
    install(session, "dev")
    tool(session, "tools.dev", *session.posargs)


@nox.session
def test(session: nox.Session) -> None:
    """Run every check. Arguments go to pytest."""
    install(session, "test")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports", "--no-logo")
    tool(session, "tools.site")
    session.run("npx", "--no", "biome", "check", "--error-on-warnings", external=True)
    session.run("npm", "run", "--silent", "oldest", external=True)
    tool(session, "tools.browser.chromium")
    session.run("pytest", "-q", "--numprocesses=2", "--dist=worksteal", *session.posargs)


@nox.session
def twin(session: nox.Session) -> None:
    """Check the benchmarks' Numba twin against the shipped code."""
    install(session, "twin")
    session.run("pytest", "-q", "-m", "twin", "tests/games/mole")


@nox.session
def locales(session: nox.Session) -> None:
    """Bring the translations up to date with the source, or start a language."""
    install(session, "site")
    tool(session, "tools.site.locales", *session.posargs)


@nox.session
def voice(session: nox.Session) -> None:
    """Record the clips that are missing or stale, and report how well each language is heard."""
    install(session, "voice")
    tool(session, "tools.voice.clips", *session.posargs)


@nox.session
def release(session: nox.Session) -> None:
    """Write the wheel and a zip of the site to build/release/."""
    install(session, "release")
    tool(session, "tools.release.package")


@nox.session
def delivery(session: nox.Session) -> None:
    """Install the last commit's wheel and git URL elsewhere, and play a game from each."""
    install(session, "delivery")
    tool(session, "tools.release.delivery")


@nox.session
def pictures(session: nox.Session) -> None:
    """Write a contact sheet of every screen at every size. With --readme, the README's."""
    install(session, "browser")
    tool(session, "tools.site")
    tool(session, "tools.browser.pictures", *session.posargs)


@nox.session(name="other-browsers")
def other_browsers(session: nox.Session) -> None:
    """Play both games to the end in WebKitGTK and Firefox."""
    install(session, "others")
    tool(session, "tools.site")
    tool(session, "tools.browser.other_browsers", *session.posargs)


@nox.session
def train(session: nox.Session) -> None:
    """Learn the meadow's network again."""
    install(session, "players")
    tool(session, "tools.training.mole", *session.posargs)


@nox.session(name="bench-speed")
def bench_speed(session: nox.Session) -> None:
    """Measure the site beside stock PyScript and a plain page."""
    install(session, "browser")
    tool(session, "tools.site")
    tool(session, "tools.bench.speed", *session.posargs)


@nox.session(name="bench-reload")
def bench_reload(session: nox.Session) -> None:
    """Measure the development server, from a save until the app is ready again."""
    install(session, "browser")
    tool(session, "tools.dev.stopwatch")


@nox.session(name="bench-players", requires=["twin"])
def bench_players(session: nox.Session) -> None:
    """Measure the computer players, the handicaps and the meadow's chances."""
    install(session, "players")
    tool(session, "tools.bench.players", *session.posargs)


@nox.session(name="bench-pace")
def bench_pace(session: nox.Session) -> None:
    """Measure a simulated family's minutes, taps and waiting in each game and set."""
    session.run("python", "-m", "tools.bench.pace", *session.posargs, env={"PYTHONPATH": "py"})


@nox.session(name="bench-journey")
def bench_journey(session: nox.Session) -> None:
    """Measure each idea's gain, and each stop's wins and minutes."""
    session.run("python", "-m", "tools.bench.journey", *session.posargs, env={"PYTHONPATH": "py"})


@nox.session(name="fit-journey")
def fit_journey(session: nox.Session) -> None:
    """Fit the journey's new stops to the model children."""
    module = "tools.bench.journey.fit"
    session.run("python", "-m", module, *session.posargs, env={"PYTHONPATH": "py"})


@nox.session(name="bench-engine")
def bench_engine(session: nox.Session) -> None:
    """Measure how many random games the engines play in a second."""
    session.run("python", "-m", "tools.bench.engine", env={"PYTHONPATH": "py"})
