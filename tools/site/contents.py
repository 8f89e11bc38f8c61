"""The files that the app is made of, which a release and the development server both hold."""

import json
import tomllib
from pathlib import Path

from . import art, fonts, locales
from .node import ROOT, Files, digest, read, run
from .notices import notices
from .page import integrity

STATIC = ROOT / "static"
PACKAGE = ROOT / "py" / "badger_and_mole"
IN_THE_BROWSER = ("core", "family", "ui", "games", "app", "browser")
FOR_PYSCRIPT = (ROOT / "pyscript.toml", ROOT / "py" / "main.py")


def python() -> Files:
    """What goes into app.zip: the source that runs in the browser, and the list of languages."""
    paths = [path for layer in IN_THE_BROWSER for path in (PACKAGE / layer).rglob("*")]
    files = [path for path in paths if path.is_file() and "__pycache__" not in path.parts]
    return {
        **read([PACKAGE / "__init__.py", *files], PACKAGE.parent),
        "locales/packs": json.dumps(locales.described()).encode(),
        "locales/recognised": json.dumps(locales.recognised()).encode(),
        "locales/spoken": json.dumps(locales.spoken_lines()).encode(),
    }


def translations(catalogues: Files) -> tuple[Files, dict[str, dict[str, str]]]:
    """Their files, and for the page the address and hash of each language's."""
    files, links = {}, {}
    for code, data in catalogues.items():
        name = f"locales/{code}.{digest({code: data})}.mo"
        files[name], links[code] = data, {"url": name, "integrity": integrity(data)}
    return files, links


def scripts_and_styles() -> list[Path]:
    return [*STATIC.glob("js/**/*.js"), *STATIC.glob("css/**/*.css")]


def assets(symbols: dict[str, str]) -> Files:
    """What is not code: the icons, images, manifest, voice, fonts and licences."""
    icon = "".join(art.with_parts(["icon"], symbols).values())
    return {
        **run("icons", {"symbols": icon.encode()}),
        **art.images(symbols),
        **read([STATIC / "manifest.json", *STATIC.glob("voice/*/*.mp3")], STATIC),
        **fonts.files(),
        "notices.html": notices(),
    }


def version() -> str:
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"])
