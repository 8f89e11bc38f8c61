"""Controls: what can be tapped or typed in. Each is declared once, where it is drawn.

The page gets only a control's key. When that comes back, `find` looks among the nodes that were
drawn last, so a tap on something that has gone finds nothing.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from ..core.words import Said, _
from .kit import icon
from .tree import Node, h

ECHO_MS = 400  # small hands tap twice


@dataclass(frozen=True)
class Control:
    """Something to tap. If its action returns a screen, the app goes there."""

    key: str
    run: Callable[[], object] | None = field(compare=False)  # None while it does not work
    icon: str = ""
    said: Said = ()  # to a child who plays by ear, who then taps it again to choose
    label: str = ""  # for a screen reader, if that differs from what is said
    forward: bool = False  # it carries the game forward
    shortcut: str = ""
    scan: Literal["", "late", "last", "never"] = ""  # when a switch's highlight comes to it
    echo_ms: int = ECHO_MS  # a tap that follows another so soon, on the same spot, is not meant

    def button(self, *content: Node | str | None, **attributes: Any) -> Node:
        """A <button> with the control's picture, and then this content."""
        usual: dict[str, Any] = {
            "key": self.key,
            "data_play": self.forward and self.run is not None and self.key,
            "data_tap": not self.forward and self.key,
            "data_key": self.shortcut or None,
            "data_scan": self.scan or None,
            "aria_label": self.label or " ".join(map(_, self.said)) or None,
            "disabled": self.run is None,
        }
        picture = icon(self.icon) if self.icon else None
        return h("button", picture, *content, **usual | attributes)._replace(control=self)

    def round(self, class_: str = "", **attributes: Any) -> Node:
        return self.button(class_=f"round {class_}".strip(), **attributes)


@dataclass(frozen=True)
class Field:
    """Something to type in, tick or choose from.

    What is typed is a draft, which stays in the page as it is. `keep` gets it when the field is
    left or handed in, and may raise `Refused`; the old value then stands.
    """

    key: str
    keep: Callable[[str], object] = field(compare=False)
    eager: bool = False  # no draft can be wrong, so each key is kept: the page may close any time

    def element(self, tag: str, *content: Node, **attributes: Any) -> Node:
        node = h(tag, *content, data_enter=self.key, data_eager=self.eager, **attributes)
        return node._replace(control=self)


def find(nodes: Sequence[Node], attribute: str, key: str) -> Control | Field | None:
    """The control that has this key in this attribute. Controls are drawn last, so look back."""
    reachable = (top for top in reversed(nodes) if top.get("inert") is None)
    controls = (node for top in reachable for node in top.walk() if node.control)
    return next((node.control for node in controls if (attribute, key) in node.attributes), None)
