"""Compiles the app, and the library modules that it uses, to bytecode. Runs inside Pyodide."""

import ast
import marshal
import os
import sys
from importlib import import_module
from types import ModuleType

SOURCE = "/source"
# Python imports these by itself, before sitecustomize.py has taught it to read the table.
EARLY = ("encodings/", "sitecustomize.py")
# Imported only when first used, so importing the app does not reveal them.
LATE = (
    "struct",  # by gettext
    "encodings.ascii",
    "encodings.cp437",  # by zipimport
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
)


def module_in(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def sources() -> dict[str, bytes]:
    found = {}
    for folder, _, names in os.walk(SOURCE):
        for name in names:
            with open(f"{folder}/{name}", "rb") as file:  # noqa: PTH123  # pathlib would be shipped
                found[f"{folder}/{name}".removeprefix(f"{SOURCE}/")] = file.read()
    return found


def library_in_use(app: dict[str, bytes]) -> dict[str, bytes]:
    sys.path.insert(0, SOURCE)
    # There is no page here, so a module that has every name stands in for it.
    tablet = sys.modules["tablet"] = ModuleType("tablet")
    vars(tablet)["__getattr__"] = lambda name: None
    for path in sorted(app):
        if path.startswith("badger_and_mole/") and path.endswith(".py"):
            import_module(module_in(path))
    for name in LATE:
        import_module(name)
    library = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if (loader := getattr(spec, "loader", None)) and hasattr(loader, "archive") and spec:
            library[spec.origin.removeprefix(f"{loader.archive}/")] = loader.get_data(spec.origin)
    return library


def lightened(source: bytes) -> ast.Module:
    """Without the work that Python would do again at each launch. Only mypy reads our hints."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.ClassDef(bases=[ast.Name("NamedTuple"), *_generic]):
                spell_out(node)
            case ast.FunctionDef():
                node.returns = None
            case ast.arg():
                node.annotation = None
            case ast.AnnAssign():  # a field needs one, to be a field
                node.annotation = ast.copy_location(ast.Name("object", ast.Load()), node)
    return tree


def spell_out(named_tuple: ast.ClassDef) -> None:
    """Give it a base from named_tuple.py. A field's default is by then a name in the class."""
    fields = {
        ast.unparse(line.target): line.value
        for line in named_tuple.body
        if isinstance(line, ast.AnnAssign)
    }
    parameters = ", ".join(f"{name}={name}" if value else name for name, value in fields.items())
    values = "".join(f"{name}, " for name in fields)
    added = ast.parse(
        f"class _(__import__('named_tuple').NamedTuple):\n"
        f"  __slots__, __match_args__ = (), {tuple(fields)}\n"
        f"  def __new__(_cls, {parameters}): return tuple.__new__(_cls, ({values}))"
    )
    [spelt] = ast.increment_lineno(added, named_tuple.lineno - 1).body
    assert isinstance(spelt, ast.ClassDef)
    named_tuple.bases = spelt.bases
    named_tuple.body += spelt.body


def pack(target: str, files: dict[str, bytes]) -> None:
    from importlib.util import MAGIC_NUMBER
    from zipfile import ZipFile, ZipInfo

    unchecked = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)  # a .pyc that looks for no source
    table = {}
    with ZipFile(target, "w") as archive:
        for name, data in sorted(files.items()):
            if not name.endswith(".py"):
                archive.writestr(ZipInfo(name), data)
                continue
            source = lightened(data) if name.startswith("badger_and_mole/") else data
            code = marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=2))
            if name.startswith(EARLY):
                archive.writestr(ZipInfo(f"{name}c"), unchecked + code)
            else:
                table[module_in(name)] = name, code
        archive.writestr(ZipInfo("modules"), marshal.dumps(table))


if __name__ == "__main__":
    app = sources()
    customising = {"sitecustomize.py": app.pop("sitecustomize.py")}
    pack("/python_stdlib.zip", library_in_use(app) | customising)
    pack("/app.zip", app)
