"""The program as it is installed, far from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def run(*words, **more):
    done = subprocess.run(list(map(str, words)), capture_output=True, encoding="utf-8", **more)
    assert done.returncode == 0, done.stderr
    return done.stdout


def pip(*words):
    run(sys.executable, "-m", "pip", *words, "--no-deps", "--no-build-isolation", "--no-index")


def wheel(tmp_path):
    pip("wheel", ROOT, "--wheel-dir", tmp_path / "wheels")
    return next((tmp_path / "wheels").glob("*.whl"))


def repository(tmp_path):
    if not ((ROOT / ".git").exists() and shutil.which("git")):
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, repository])
def test_an_installed_copy_plays_a_scene(source, tmp_path):
    site = tmp_path / "site"
    pip("install", source(tmp_path), "--target", site)
    assert not list(site.rglob("sessions"))
    # -S leaves out the checkout's own editable install.
    paths = os.pathsep.join((str(site), sysconfig.get_path("purelib")))
    shown = run(
        *(sys.executable, "-S", "-m", "solo"),
        input="/roll --bare --dice 5\n" * 3,
        env=os.environ | {"PYTHONPATH": paths},
    )
    assert "The Counting House" in shown and " won " in shown
