"""The examples in docs/writers.md, run as they stand."""

import io
import re
import shlex
from pathlib import Path

from solo.ui.shell import main

GUIDE = (Path(__file__).parents[2] / "docs" / "writers.md").read_text("utf-8")


def test_every_command_prints_what_the_guide_shows(capsys, monkeypatch):
    for name, content in re.findall(r"```\w+ (\S+)\n(.*?)```", GUIDE, re.S):
        Path(name).write_text(content, "utf-8")
    examples = "".join(re.findall(r"```console\n(.*?)```", GUIDE, re.S)).split("$ ")[1:]
    assert len(examples) > 10
    for example in examples:
        line, *expected = example.splitlines()
        piped, _, command = line.rpartition(" | ")
        program, *words = shlex.split(command)
        monkeypatch.setattr("sys.stdin", io.StringIO(" ".join(shlex.split(piped)[1:])))
        if program == "cat":
            print(Path(words[0]).read_text("utf-8"))
        else:
            assert main(words) == 0, line
        printed = [row.strip() for row in capsys.readouterr().out.splitlines()]
        assert [row for row in printed if row in expected] == expected, (line, printed)


def test_every_marker_in_the_table_weaves(weave):
    rows = [row for row in GUIDE.splitlines() if row.startswith("| `{{")]
    markers = re.findall(r"`(\{\{.*?\}\})`", "\n".join(rows))
    assert len(markers) > 8
    assert "{{" not in weave("\n\n".join(markers))
