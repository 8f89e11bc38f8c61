"""The pictures: our own drawings, and the Noto icons we name.

Each is a <symbol id="art-NAME"> of the page, but for the journey's. Those are image files, which a
launch does not wait for.
"""

import json
from collections.abc import Collection, Iterable
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from .node import MODULES, ROOT, BuildError, Files

ART = ROOT / "static" / "art"
SVG = "http://www.w3.org/2000/svg"


def symbols() -> dict[str, str]:
    return {name: _symbol(name, svg) for name, svg in _noto().items()} | _drawn_in(ART)


def images(shared: dict[str, str]) -> Files:
    """An image cannot reach the page's symbols, so each gets a copy of those that it shows."""
    pictures = _drawn_in(ART / "journey")
    known = shared | _drawn_in(ART / "journey" / "parts", prefix="part-") | pictures
    files = {}
    for name, symbol in pictures.items():
        parts = "".join(with_parts(shown_in(symbol), known).values())
        inside = symbol.removeprefix("<symbol").removesuffix("</symbol>")
        files[f"art/{name}.svg"] = f'<svg xmlns="{SVG}"{inside}{parts}</svg>'.encode()
    return files


def shown_in(html: str) -> list[str]:
    """The names of the pictures that this markup shows."""
    finder = _PictureFinder()
    finder.feed(html)
    return finder.names


def with_parts(names: Iterable[str], art: dict[str, str]) -> dict[str, str]:
    """These symbols, and those that they show in turn."""
    used: dict[str, str] = {}
    for name in names:
        if name not in art:
            raise BuildError(f"There is no picture named {name!r} in {ART}.")
        used |= {name: art[name]} | with_parts(shown_in(art[name]), art)
    return used


def sprite(symbols: Collection[str]) -> str:
    """Under display="none" a symbol costs the page nothing, but its gradients would not work."""
    painted = "".join(symbol for symbol in symbols if "url(#" in symbol)
    plain = "".join(symbol for symbol in symbols if "url(#" not in symbol)
    return f'{painted}<svg display="none">{plain}</svg>'


class _PictureFinder(HTMLParser):
    """Notes each picture that is used. A page is not XML, so ElementTree cannot read it."""

    def __init__(self) -> None:
        super().__init__()
        self.names: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        link = dict(attrs).get("href") or ""
        if link.startswith("#art-"):
            self.names.append(link.removeprefix("#art-"))


def _drawn_in(folder: Path, prefix: str = "") -> dict[str, str]:
    paths = {prefix + path.stem: path for path in sorted(folder.glob("*.svg"))}
    return {name: _symbol(name, _drawing(path)) for name, path in paths.items()}


def _drawing(path: Path) -> Element:
    try:
        return ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        raise BuildError(f"{path}: {error}") from None


@cache
def _every_icon() -> Any:
    return json.loads((MODULES / "@iconify-json/noto/icons.json").read_bytes())


def _noto() -> dict[str, Element]:
    noto = _every_icon()
    pictures = {}
    for name, theirs in json.loads((ART / "noto.json").read_bytes()).items():
        if theirs not in noto["icons"]:
            raise BuildError(f"noto.json: Noto has no icon named {theirs!r}.")
        icon = noto | noto["icons"][theirs]
        svg = '<svg viewBox="0 0 {width} {height}">{body}</svg>'.format_map(icon)
        pictures[name] = ElementTree.fromstring(svg)
    return pictures


def _symbol(name: str, svg: Element) -> str:
    kept = {key: value for key, value in svg.items() if key not in ("id", "width", "height")}
    symbol = Element("symbol", {"id": f"art-{name}", **kept})
    symbol.extend(svg)
    for element in symbol.iter():
        _fit_for_the_page(element)
    _own_ids(name, symbol)
    # An attribute's ">" is escaped, so this only shortens empty elements.
    return ElementTree.tostring(symbol, "unicode").replace(" />", "/>")


def _fit_for_the_page(element: Element) -> None:
    """HTML has no namespaces, and the content security policy would ignore a style attribute."""
    element.tag = element.tag.rpartition("}")[2]
    element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    for rule in element.attrib.pop("style", "").split(";"):
        key, _colon, value = rule.partition(":")
        if value:
            element.set(key.strip(), value.strip())
    element.text = (element.text or "").strip()
    element.tail = (element.tail or "").strip()


def _own_ids(name: str, symbol: Element) -> None:
    """All the pictures share one page, so each one's gradients and clips get ids of their own."""
    renamed: dict[str, str] = {}
    for number, element in enumerate(symbol.iterfind(".//*[@id]")):
        old, new = element.get("id"), f"{name}--{number}"
        element.set("id", new)
        renamed |= {f"#{old}": f"#{new}", f"url(#{old})": f"url(#{new})"}
    for element in symbol.iter():
        for key, value in element.items():
            if key == "href" or value.startswith("url("):
                element.set(key, renamed.get(value, value))
