import json
import os
import subprocess
import sys
from typing import NamedTuple

import pytest


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def data(self):
        return json.loads(self.out)


@pytest.fixture
def solo():
    """Runs the program as a shell would."""

    def run(*words, piped=b"", **environment):
        done = subprocess.run(
            [sys.executable, "-m", "solo", *words],
            input=piped if isinstance(piped, bytes) else piped.encode(),
            capture_output=True,
            env=os.environ | environment,
            timeout=60,
        )
        return Ran(done.returncode, done.stdout.decode(), done.stderr.decode())

    return run


@pytest.fixture
def journal(home):
    files = "journals/*/sessions/*.md"
    return lambda: "".join(file.read_text("utf-8") for file in sorted(home.glob(files)))
