"""A release's named tuples behave as Python's own, on which the other tests run."""

import ast
import sys
from collections import namedtuple

import pytest

from tools.site import contents, named_tuple
from tools.site.in_pyodide import lightened

SOURCE = b"""
from typing import Generic, NamedTuple, TypeVar

View = TypeVar("View")

class Nothing(NamedTuple):
    "It has no fields."

class Hop(NamedTuple, Generic[View]):
    seat: int
    count: int = 1
    view: View = None

    @property
    def twice(self):
        return 2 * self.count

def matched(value):
    match value:
        case Hop(seat, count=3):
            return seat
"""


def outcome(code, expression):
    names = {"__name__": "sample"}
    exec(compile(code, "sample", "exec"), names)
    try:
        return repr(eval(expression, names))
    except (TypeError, AttributeError) as error:
        return type(error)


@pytest.mark.parametrize(
    "expression",
    [
        "Nothing(), Hop(4), Hop[int](4, view='far'), Hop(view=3, count=2, seat=1)",
        "Hop(4).count, Hop(4, 5).twice, [*Hop(4)], Hop._fields, Hop(4)._asdict()",
        "Hop(4) == (4, 1, None), hash(Hop(4)) == hash((4, 1, None)), bool(Nothing())",
        "Hop(4)._replace(view=(), seat=0), matched(Hop(7, 3)), matched((7, 3, None))",
        "Hop()",
        "Hop(4, colour=1)",
        "setattr(Hop(4), 'seat', 1)",
        "setattr(Hop(4), 'colour', 1)",
    ],
)
def test_they_give_the_same(expression, monkeypatch):
    monkeypatch.setitem(sys.modules, "named_tuple", named_tuple)
    assert outcome(lightened(SOURCE), expression) == outcome(SOURCE, expression)


def test_only_a_field_can_be_replaced(monkeypatch):
    monkeypatch.setitem(sys.modules, "named_tuple", named_tuple)
    assert outcome(lightened(SOURCE), "Hop(4)._replace(colour=1)") is TypeError


def test_the_app_uses_nothing_that_they_lack():
    usual = {*dir(namedtuple("Usual", ""))}
    lacking = usual - {*dir(named_tuple.NamedTuple), "_fields"} | {"__annotations__"}
    assert "_make" in lacking
    for name, source in contents.python().items():
        nodes = ast.walk(ast.parse(source)) if name.endswith(".py") else ()
        assert not lacking & {node.attr for node in nodes if isinstance(node, ast.Attribute)}, name
