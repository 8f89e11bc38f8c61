"""A release of the site as names and bytes: the app, made quick to launch and kept offline."""

import json
import shutil
import tempfile
import tomllib
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from . import art, contents, fonts, locales, page
from .first_page import first_page
from .node import HERE, MODULES, ROOT, BuildError, Files, digest, install_packages, read, run


def build() -> Files:
    install_packages()
    catalogues, symbols = locales.compiled(), art.symbols()
    first, trouble = first_page(), page.trouble_screen(catalogues)
    home = "".join(map(page.markup, first.nodes))  # shown before Python is up
    first_art = art.with_parts(art.shown_in(home + trouble), symbols)
    scripts = run("scripts", {}, contents.scripts_and_styles())
    later_art = art.sprite([symbol for name, symbol in symbols.items() if name not in first_art])
    quickeners = read([HERE / "sitecustomize.py", HERE / "named_tuple.py"], HERE)
    python = contents.python() | _library() | quickeners
    needed = {
        **read((MODULES / "pyodide").glob("pyodide.asm.*"), MODULES / "pyodide"),
        **run("bytecode", python, [HERE / "in_pyodide.py"]),
        **read(contents.FOR_PYSCRIPT, ROOT),
        "art.svg": f'<svg xmlns="{art.SVG}">{later_art}</svg>'.encode(),
    }
    translations, links = contents.translations(catalogues)
    site = {
        **needed,
        **translations,
        **contents.assets(symbols),
        **{name: scripts[name] for name in ("app.js", "interpreter.js")},
    }
    # These must all come from one release, whatever a cache on the way has kept.
    urls = {name: f"{name}?v={digest({name: site[name]})}" for name in [*needed, "app.js"]}
    everything = digest(site | scripts | read([ROOT / "index.html"], ROOT))
    release = {
        "version": f"{contents.version()} ({everything[:7]})",
        "catalogues": links,
        "files": {
            name: {"url": urls[name], "size": len(data), "integrity": page.integrity(data)}
            for name, data in needed.items()
        },
    }
    site["index.html"] = page.html(
        styles=fonts.styles() + scripts["styles.css"].decode(),
        preflight=scripts["preflight.js"].decode(),
        symbols=first_art.values(),
        trouble=trouble,
        app=urls["app.js"],
        release=release,
        home=home,
        screen=first.screen,
        flags=first.flags,
    )
    # Hosts add comments and scripts to HTML, so the cache is filled from copies that are not.
    site |= {f"pages/{Path(name).stem}.txt": site[name] for name in site if name.endswith(".html")}
    return site | _service_worker(site, urls)


def publish(site: Files, out: Path) -> None:
    """Put the site in place of whatever site was there."""
    out = out.resolve()
    if out.exists() and not (out / "sw.js").exists() and (out.is_file() or any(out.iterdir())):
        raise BuildError(f"{out} holds something other than a built site, so it is left alone.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".site-") as scratch:
        new = Path(scratch, "new")
        for name, data in site.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(data)
        if out.exists():
            shutil.move(out, Path(scratch, "old"))
        new.rename(out)


def _library() -> Files:
    """Pyodide's standard library, with the stand-ins of slim.toml."""
    slim, made = tomllib.loads((HERE / "slim.toml").read_text("utf-8")), BytesIO()
    with ZipFile(MODULES / "pyodide/python_stdlib.zip") as stock, ZipFile(made, "w") as ours:
        for entry in stock.infolist():
            source = slim[entry.filename] if entry.filename in slim else stock.read(entry)
            ours.writestr(ZipInfo(entry.filename), source)
    return {"library.zip": made.getvalue()}


def _service_worker(site: Files, urls: dict[str, str]) -> Files:
    entries = [
        {
            "url": urls.get(name, name),
            # With its hash in its address, a file is taken from the first visit's download.
            "revision": None if name in urls else digest({name: data}),
            "integrity": page.integrity(data),
        }
        for name, data in sorted(site.items())
        if not name.endswith(".html") and not name.startswith("voice/")
    ]
    clips: dict[str, list[dict[str, str]]] = {}
    for name in sorted(name for name in site if name.startswith("voice/")):
        clip = {"url": name, "integrity": page.integrity(site[name])}
        clips.setdefault(name.split("/")[1], []).append(clip)
    lists = {"precache": json.dumps(entries).encode(), "clips": json.dumps(clips).encode()}
    return run("worker", lists, list(contents.STATIC.glob("js/offline/*.js")))
