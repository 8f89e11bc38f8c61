"""Builds an earlier release of the site from git, to measure against. It needs a full clone."""

import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from filelock import FileLock

from ....site.node import LOCK_FILE, MODULES, ROOT, BuildError, install_packages

RELEASE = "a97883c"
BUILT = ROOT / "build" / "earlier"


def site_of(commit: str) -> Path:
    """The site that this commit's own tools build. It is kept, as a commit never changes."""
    site = BUILT / commit
    BUILT.mkdir(parents=True, exist_ok=True)
    with FileLock(BUILT / "building.lock"):
        if not site.exists():
            with TemporaryDirectory(dir=BUILT) as scratch:
                _check_out(commit, Path(scratch))
                subprocess.run([sys.executable, "-m", "tools.site"], cwd=scratch, check=True)
                shutil.move(Path(scratch, "dist"), site)
    return site


def _check_out(commit: str, to: Path) -> None:
    git = subprocess.run(["git", "archive", "--format=zip", commit], cwd=ROOT, capture_output=True)
    if git.returncode:
        raise BuildError(f"{git.stderr.decode()}A shallow clone needs `git fetch --unshallow`.")
    ZipFile(BytesIO(git.stdout)).extractall(to)
    if (to / LOCK_FILE.name).read_bytes() == LOCK_FILE.read_bytes():  # or it fetches its own
        install_packages()
        (to / MODULES.name).symlink_to(MODULES, target_is_directory=True)
