"""The translations: one gettext catalogue a language, in static/locales/LANG.po.

Run as a command, it brings every catalogue up to date with the source and lists what is left
to translate.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import Locale, localedata
from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileParser, write_po

ROOT = Path(__file__).resolve().parents[2]
LOCALES = ROOT / "static" / "locales"
CLIPS = ROOT / "static" / "voice"
KEYWORDS = {"_": None, "N_": None, "spoken": None, "recognised": None, "ngettext": (1, 2)}

Id = str | tuple[str, ...]  # a message, or its singular and plural


class Catalogue(Catalog):
    """One language's messages, headed by what its pack holds and by no date that keeps changing."""

    def __init__(self, code: str) -> None:
        super().__init__(code, header_comment="", fuzzy=False)
        locale = Locale.parse(code)
        name = str(locale.display_name)
        self.pack = {
            "X-Language-Name": name[0].upper() + name[1:],
            "X-Direction": locale.text_direction,
        }

    @property
    def is_complete(self) -> bool:
        """Or it has only the messages that differ from the source."""
        return self.pack.get("X-Messages") != "differences"

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Language", str(self.locale)),
            *self.pack.items(),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self.pack |= {name: value for name, value in headers if name.startswith("X-")}


def marked(keywords: Iterable[str] = KEYWORDS, source: Path = ROOT / "py") -> list[Id]:
    """What the source marks with these keywords, in the order that it is met."""
    return list(_found(tuple(keywords), source))


def spoken_lines() -> dict[str, str]:
    """Each spoken line, with the game that it is first met in, or ""."""
    lines = _found(("spoken",), ROOT / "py").items()
    folders = ((line, path.parent.parts[1:]) for line, path in lines)
    return {str(line): "".join(parts[1:2]) if "games" in parts else "" for line, parts in folders}


def recognised() -> dict[str, list[str]]:
    """Each message that is marked so, in every language: a launch loads only one catalogue."""
    languages = [GNUTranslations(BytesIO(data)) for data in compiled().values()]
    messages = map(str, marked(["recognised"]))
    return {message: [each.gettext(message) for each in languages] for message in messages}


def _found(keywords: tuple[str, ...], source: Path) -> dict[Id, Path]:
    found: dict[Id, Path] = {}
    for path in sorted(source.rglob("*.py")):
        for id in _extract(keywords, path.read_bytes()):
            found.setdefault(id, path.relative_to(source))
    return found


@cache  # as is `_compile`, for the development server, which asks again at every save
def _extract(keywords: tuple[str, ...], text: bytes) -> list[Id]:
    if not any(f"{name}(".encode() in text for name in keywords):
        return []
    found = extract("python", BytesIO(text), {name: KEYWORDS[name] for name in keywords})
    return [message for _line, message, _notes, _context in found]


def packs() -> dict[str, dict[str, str]]:
    """What each catalogue's header says of its language."""
    heads = ((path, path.read_bytes().partition(b"\n\n")[0]) for path in LOCALES.glob("*.po"))
    return {path.stem: _parse(path, head).pack for path, head in sorted(heads)}


def described() -> list[tuple[str, str, str, bool]]:
    """The fields of the app's `Pack`, in the order of the languages' names."""
    fields = (
        (code, pack["X-Language-Name"], pack["X-Direction"], (CLIPS / code).is_dir())
        for code, pack in packs().items()
    )
    return sorted(fields, key=lambda pack: pack[1].casefold())


def load(path: Path) -> Catalogue:
    return _parse(path, path.read_bytes() if path.exists() else b"")


def _parse(path: Path, text: bytes) -> Catalogue:
    catalogue = Catalogue(path.stem)
    PoFileParser(catalogue, abort_invalid=True).parse(BytesIO(text))
    return catalogue


def compiled() -> dict[str, bytes]:
    """Each language's catalogue in the form that `gettext` reads."""
    return {path.stem: _compile(path, path.read_bytes()) for path in sorted(LOCALES.glob("*.po"))}


@lru_cache  # the development server asks at every save
def _compile(path: Path, text: bytes) -> bytes:
    old, result = _parse(path, text), BytesIO()
    write_mo(result, _holding([_id(message) for message in old if message.id], old))
    return result.getvalue()


def save(path: Path, catalogue: Catalogue, ids: Sequence[Id]) -> None:
    """Write exactly these messages, with the translations that the catalogue has for them."""
    result = BytesIO()
    write_po(result, _holding(ids, catalogue), width=0)
    path.write_bytes(result.getvalue().rstrip() + b"\n")


def faults(catalogue: Catalogue, ids: Sequence[Id]) -> Iterator[str]:
    have = {_id(message): message for message in catalogue if message.id}
    for id in _wanted(ids, catalogue):
        message = have.pop(id, None)
        forms = _forms(message.string or "") if message else ("",)
        if not all(forms) or len(forms) != (1 if isinstance(id, str) else catalogue.num_plurals):
            yield f"missing: {id!r}"
        elif message and message.fuzzy:
            yield f"fuzzy: {id!r}"
        elif not _keeps_placeholders(forms, _forms(id)[-1]):
            yield f"placeholders differ: {id!r}"
    yield from (f"stale: {id!r}" for id in have)


def _wanted(ids: Sequence[Id], catalogue: Catalogue) -> list[Id]:
    return [id for id in ids if catalogue.is_complete or _forms(id)[0] in catalogue]


def _holding(ids: Sequence[Id], old: Catalogue) -> Catalogue:
    new = Catalogue(str(old.locale))
    new.header_comment, new.pack = old.header_comment, old.pack
    for id in _wanted(ids, old):
        message = old.get(_forms(id)[0])
        new[_forms(id)[0]] = message if message and _id(message) == id else Message(id)
    return new


def _id(message: Message) -> Id:
    return message.id if isinstance(message.id, str) else tuple(message.id)


def _forms(text: str | Sequence[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _keeps_placeholders(forms: Sequence[str], source: str) -> bool:
    """A plural's form may say its number in the word itself, as Arabic's does for two."""
    wanted = _placeholders(source) or []
    wordy = [each for each in wanted if each[0] != "count"]
    *some, last = map(_placeholders, forms)
    return last == wanted and all(found in (wanted, wordy) for found in some)


def _placeholders(text: str) -> list[tuple[str, str | None]] | None:
    try:
        parts = list(Formatter().parse(text))
    except ValueError:  # a brace without its partner
        return None
    return sorted((name, form) for _text, name, form, _conversion in parts if name is not None)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.site.locales", description=__doc__)
    parser.add_argument("new", nargs="*", metavar="LANG", help="start a language, such as pt_BR")
    new = parser.parse_args().new
    for code in new:
        if code not in localedata.locale_identifiers():
            parser.error(f"{code} is not the code of a language, such as it or pt_BR")
    ids, left = marked(), 0
    for path in sorted({*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in new)}):
        save(path, load(path), ids)
        for fault in faults(load(path), ids):
            print(f"{path.name}: {fault}")
            left += 1
    print(f"{len(ids)} messages a language; {left} still to do.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
