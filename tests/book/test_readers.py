"""Books, opened in the programs that people will open them in."""

import json
import re
import shutil
import subprocess
from html import unescape

import pytest
from docx import Document

BROWSER = shutil.which("chromium") or shutil.which("google-chrome")
# The book allows no script, so it is worked from a page around it.
HANDS = """<!DOCTYPE html><iframe src="book.html" width="360" height="700"></iframe>
<pre></pre><script>
onload = () => {
  const book = frames[0].document, seen = [];
  for (const id of [null, "dice", "dice", "lamp"]) {
    if (id) book.querySelector(`label[for=${id}]`).click();
    seen.push({
      text: book.querySelector("main").innerText,
      paper: getComputedStyle(book.body).backgroundColor,
      width: book.documentElement.scrollWidth,
      pictures: [...book.images].map(image => image.naturalWidth),
      title: book.title,
    });
  }
  document.querySelector("pre").textContent = JSON.stringify(seen);
};
</script>"""


@pytest.fixture
def full(shelf):
    shelf.picture("map.png", (900, 300))
    shelf.type("![The map](map.png)", "? Is it dark", "/cast Odile", "[[Odile]] " + "long" * 40)
    shelf.by_hand(
        "<script>document.title = 'ran'</script> \uffff [a](https://example.com/a?b=c&d)"
        " [b](http://)\n\n| a | b |\n|---|--:|\n| 1 | 2 |"
        "\n\n3. one\n   - two\n\n```\ncode\n```\n\n#### Deep\n\n---"
    )
    shelf.type("/fight thug --auto")
    return shelf


@pytest.mark.skipif(not BROWSER, reason="needs Chromium or Chrome")
def test_the_switches_work_in_a_real_browser(full, tmp_path):
    full.export("html", output="book.html")
    (tmp_path / "hands.html").write_text(HANDS)
    flags = "--headless --no-sandbox --disable-gpu --allow-file-access-from-files --dump-dom"
    profile = f"--user-data-dir={tmp_path / 'profile'}"
    command = [BROWSER, *flags.split(), profile, (tmp_path / "hands.html").as_uri()]
    page = subprocess.run(command, capture_output=True, check=True, timeout=180).stdout.decode()
    on, off, again, dark = json.loads(unescape(re.search(r"<pre>(.*?)</pre>", page, re.S)[1]))
    for words in ("Drat!", "Is it dark?", "How Fortune Ran", "Blow by blow", "Nimble"):
        assert words in on["text"] and words not in off["text"]
    assert "She counted the lit windows twice." in off["text"]
    assert again == on and dark["paper"] != on["paper"]
    assert (on["title"], on["pictures"]) == ("Salt Road", [900]) and on["width"] <= 360


@pytest.mark.skipif(not shutil.which("epubcheck"), reason="needs epubcheck")
def test_epubcheck_has_no_complaint(full):
    # Debian's is a bare jar, which only some systems can run by name.
    program = shutil.which("epubcheck")
    with open(program, "rb") as file:
        java = ["java", "-jar"] if file.read(2) == b"PK" else []
    command = [*java, program, "--failonwarnings", full.export("epub")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr


def test_word_gets_real_styles(full):
    document = Document(full.export("docx"))
    styled = {(paragraph.style.name, paragraph.text) for paragraph in document.paragraphs}
    assert {
        ("Title", "Salt Road"),
        ("Heading 1", "The Salt Ledger"),
        ("Heading 2", "1. The Counting House"),
        ("Heading 3", "Act II"),
        ("Caption", "The map"),
    } <= styled
    assert len(document.inline_shapes) == 1 and document.tables[0].cell(1, 1).text == "2"
