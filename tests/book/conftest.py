import re
from html import unescape
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

FORMATS = ("html", "md", "epub", "docx", "lonelog", "json")


class Shelf:
    """A campaign one scene in, and the books that can be made of it."""

    def __init__(self, table):
        self.table, self.type = table, table.type
        table.type("/new Salt Road --character little-nim --adventure salt-ledger")
        table.type("She counted the lit windows twice.", "/roll --bare --dice 4 climb the wall")
        self.folder = table.folder

    def export(self, kind, **options):
        self.reply = self.table.runner.run("export", kind, **options)
        return Path(self.reply.data["file"])

    def source(self, kind, **options):
        """All the text in the file, unzipped."""
        path = self.export(kind, **options)
        if kind not in ("epub", "docx"):
            return path.read_text("utf-8")
        with ZipFile(path) as packed:
            names = [name for name in packed.namelist() if not name.endswith(("png", "jpeg"))]
            return "\n".join(packed.read(name).decode() for name in names)

    def words(self, kind, **options):
        """What a reader sees, near enough."""
        source = self.source(kind, **options)
        if kind in ("html", "epub", "docx"):
            return unescape(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", "", source))
        return source

    def by_hand(self, text):
        with self.table.files[-1].open("a", encoding="utf-8") as file:
            file.write(f"\n{text}\n")

    def edit(self, old, new):
        file = self.table.files[-1]
        assert old in file.read_text("utf-8")
        file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")

    def picture(self, name, size=(40, 30), **options):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", size, "teal").save(path, **options)
        return path


@pytest.fixture
def shelf(table):
    return Shelf(table)


@pytest.fixture(params=FORMATS)
def kind(request):
    return request.param
