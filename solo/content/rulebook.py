"""SectorBob's tables: the built-in ones, with the player's and then the campaign's laid over."""

from functools import reduce
from pathlib import Path

from solo.content.cache import load_yaml
from solo.content.folders import built_in, own_folders
from solo.content.library import yaml_files
from solo.rules.sectorbob.book import Book

FOLDER = "sectorbob"


def load_book(campaign: Path | None = None) -> Book:
    folders = [built_in("scenes") / "core" / FOLDER, *reversed(own_folders(FOLDER, campaign))]
    parts = (load_yaml(path, Book) for folder in folders for path in yaml_files(folder))
    return reduce(Book.extended, parts)
