"""Makes a release's launch quicker. Python runs a module of this name as it starts."""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec  # `importlib` itself is in the table
from zipimport import zipimporter


class Table:
    """Imports from the table that in_pyodide.py packs: each module's file name and bytecode.

    Python's own zip importer would open the archive twice for each module.
    """

    def __init__(self, archive: str) -> None:
        self.archive = archive
        self.get_data = zipimporter(archive).get_data  # for `pkgutil.get_data`
        self._modules: dict[str, tuple[str, bytes]] = marshal.loads(self.get_data("modules"))

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        file = f"{self.archive}/{self._modules[name][0]}"
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]  # a Loader in all but name
        spec.has_location = True
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = [self.archive]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: object) -> None:
        names = vars(module)
        exec(marshal.loads(self._modules[names["__name__"]][1]), names)


sys.path_hooks.insert(0, Table)
sys.path_importer_cache.clear()
gc.disable()  # imports leave no garbage; browser/launch.py turns it on again
