"""Translation: every word that a family sees or hears passes through here."""

from collections.abc import Iterable
from gettext import NullTranslations

Said = tuple[str, ...]  # lines marked with `spoken`, and numbers, said one after the other

_translations = NullTranslations()
# The marks that open and close an isolate, and those that end a paragraph.
_FENCE_BREAKERS = dict.fromkeys(map(ord, "\u2066\u2067\u2068\u2069\u2029\x85\x1c\x1d\x1e\r\n"))


def use(translations: NullTranslations) -> None:
    """Answer in this language from now on."""
    global _translations
    _translations = translations


def _(message: str) -> str:
    return _translations.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _translations.ngettext(one, many, count)


def N_(message: str) -> str:
    """Mark a message for the catalogues; `_` translates it when it is shown."""
    return message


def spoken(line: str) -> str:
    """Mark a line for the catalogues and for the voice, which has one clip for each."""
    return line


def recognised(words: str) -> str:
    """Mark words that the app looks for in what it is given, in every language at once."""
    return words


def listed(items: Iterable[str]) -> str:
    """With the language's own comma between them."""
    return _(", ").join(items)


def listed_apart(items: Iterable[str]) -> str:
    """For items that hold commas themselves."""
    return _("; ").join(items)


def stopped(words: str) -> str:
    """With a full stop, unless they end in a mark already."""
    return words + "." * words.rstrip("\u2069")[-1:].isalnum()


def isolated(name: str) -> str:
    """Somebody's name, fenced so that its direction of writing cannot upset the line round it."""
    if name.isascii():
        return name
    return f"\u2068{name.translate(_FENCE_BREAKERS)}\u2069"
