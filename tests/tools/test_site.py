import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from badger_and_mole.core.journey import Progress
from badger_and_mole.games.stops import JOURNEY
from tools.dev.checkout import build_copy, copy_checkout
from tools.site import art
from tools.site.build import build, publish
from tools.site.node import ROOT, BuildError, digest, install_packages, read
from tools.site.notices import notices


@pytest.fixture(scope="module")
def site():
    return build()


def test_a_build_from_nothing_in_another_folder_gives_the_same_bytes(site, tmp_path):
    dist = build_copy(copy_checkout(tmp_path, with_cache=False))
    theirs = read([path for path in dist.rglob("*") if path.is_file()], dist)
    assert [name for name in site if site[name] != theirs[name]] == []
    assert digest(site) == digest(theirs)


def test_without_node_the_build_says_so(tmp_path):
    command = [sys.executable, "-m", "tools.site", "--out", tmp_path]
    done = subprocess.run(command, cwd=ROOT, env={"PATH": ""}, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.fullmatch(r"Building the site needs Node.js 20 .*\n", done.stderr)


def test_a_folder_of_other_things_is_not_overwritten(tmp_path):
    (tmp_path / "homework.txt").write_text("mine")
    with pytest.raises(BuildError, match="left alone"):
        publish({"index.html": b""}, tmp_path)
    assert (tmp_path / "homework.txt").exists()


def test_the_manifest_leaves_the_tablets_rotation_lock_alone():
    assert "orientation" not in json.loads((ROOT / "static" / "manifest.json").read_bytes())


def test_the_notices_name_what_is_inside_pyodide():
    install_packages()
    headings = re.findall("<h2>(.*?)</h2>", notices().decode())
    assert {"mimalloc", "hiwire", "MiniLZ4"} <= set(headings)


def test_every_id_in_the_sprite_is_unique_and_every_reference_is_met():
    install_packages()
    sprite = "".join(art.symbols().values())
    ids = re.findall(r'\bid="([^"]+)"', sprite)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', sprite)) <= set(ids)
    assert " style=" not in sprite


def test_each_stop_and_parcel_has_its_picture():
    install_packages()
    parcels = [stop.parcel for stop in JOURNEY.stops if stop.parcel]
    things = [*JOURNEY.stops, JOURNEY.surprise(Progress()), *parcels]
    assert {f"art/{thing.picture}.svg" for thing in things} <= art.images(art.symbols()).keys()


def test_the_journeys_pictures_are_whole_files_that_are_kept_offline_but_not_in_the_page(site):
    page = (site["index.html"] + site["art.svg"]).decode()
    drawn = [path.stem for path in (art.ART / "journey").glob("*.svg")]
    assert len(drawn) > len(JOURNEY.stops)
    for name in drawn:
        file = f"art/{name}.svg"
        assert file not in page and f'"art-{name}"' not in page
        assert file in site["sw.js"].decode()
        elements = list(ElementTree.fromstring(site[file]).iter())
        assert elements[0].tag == f"{{{art.SVG}}}svg" and elements[0].get("viewBox")
        links = {element.get("href") for element in elements} - {None}
        assert links <= {f"#{element.get('id')}" for element in elements}


def test_a_drawing_is_read_however_an_editor_spells_it(tmp_path, monkeypatch):
    monkeypatch.setattr(art, "ART", tmp_path)
    (tmp_path / "noto.json").write_text("{}")
    (tmp_path / "sun.svg").write_text("""<?xml version='1.0'?><!-- <svg> -->
        <svg xmlns='http://www.w3.org/2000/svg' xmlns:x='http://www.w3.org/1999/xlink'
             id='drawing' width='9' viewBox='0 0 9 9'>
          <path id='fff' fill='#fff' style='stroke: url(#fff);'/> <use x:href='#fff'/>
        </svg>""")
    assert art.symbols()["sun"] == (
        '<symbol id="art-sun" viewBox="0 0 9 9">'
        '<path id="sun--0" fill="#fff" stroke="url(#sun--0)"/><use href="#sun--0"/></symbol>'
    )
    (tmp_path / "sun.svg").write_text("<svg><g></svg>")
    with pytest.raises(BuildError, match=r"sun\.svg: mismatched tag"):
        art.symbols()
