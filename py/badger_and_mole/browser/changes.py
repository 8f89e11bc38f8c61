"""The difference between two pages, as the message that static/js/drawing/page.js carries out."""

import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from ..app.host import Page
from ..ui.tree import Node

Child = Node | str

# A node's control is the one thing that JSON cannot hold, and the page has no use for it.
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=lambda _: 0).encode


class Changes:
    """Remembers the page last sent, so as to send only what differs."""

    def __init__(self, drawn: str = "[]") -> None:
        """`drawn` is the JSON of the nodes that the page came with."""
        self._nodes: Sequence[Child] = [*map(_read, json.loads(drawn))]
        self._page: Page | None = None

    def to(self, page: Page) -> str | None:
        """The page in JSON, or None if nothing is new."""
        if page == self._page:
            return None
        keys = [node.key for node in page.nodes]
        if "" in keys or len(set(keys)) < len(keys):
            raise ValueError(f"Each child of #app needs a key of its own: {keys}")
        nodes = _children(self._nodes, page.nodes)
        self._page, self._nodes = page, page.nodes
        return _encode(page._asdict() | {"nodes": nodes})


def _read(node: Any) -> Child:
    if isinstance(node, str):
        return node
    tag, key, attributes, children = node
    return Node(tag, key, tuple(map(tuple, attributes)), tuple(map(_read, children)))


def _children(old: Sequence[Child], new: Sequence[Child]) -> list[object]:
    """Each child is the number of an old one that stays as it was, a change to one, or new."""
    return [
        child if was is None else was if old[was] == child else _change(was, old[was], child)
        for was, child in zip(_places(_kinds(old), _kinds(new)), new, strict=True)
    ]


def _change(was: int, old: Child, new: Child) -> object:
    if isinstance(old, str) or isinstance(new, str):
        return new
    attributes: list[tuple[str, str | None]] = []
    if old.attributes != new.attributes:
        before, now = dict(old.attributes), dict(new.attributes)
        attributes += *now.items() - before.items(), *((name, None) for name in before.keys() - now)
    children = None if old.children == new.children else _children(old.children, new.children)
    return {"was": was, "attributes": attributes, "children": children}


def _kinds(children: Sequence[Child]) -> list[object]:
    """An element is used again only for a node with its tag and its key."""
    return [isinstance(child, Node) and child[:2] for child in children]


def _places(old: list[object], new: list[object]) -> Sequence[int | None]:
    """Where each child stood. Those after the first difference are paired from the end."""
    if old == new:
        return range(len(new))
    same = len([*takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))])
    free: dict[object, list[int]] = defaultdict(list)
    for place in range(same, len(old)):
        free[old[place]].append(place)
    rest = [free[kind].pop() if free[kind] else None for kind in reversed(new[same:])]
    return [*range(same), *reversed(rest)]
