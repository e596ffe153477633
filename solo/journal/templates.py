"""Draws text with Jinja, from the campaign's templates, the player's, or the built-in ones."""

import re
import traceback
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import (
    BaseLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    select_autoescape,
)
from jinja2.loaders import split_template_path
from jinja2.sandbox import ImmutableSandboxedEnvironment

from solo.content.campaign import FILE
from solo.content.folders import built_in, inside, own_folders
from solo.content.text import read_text
from solo.errors import FileFault
from solo.journal.markdown import escape

_MARKUP = select_autoescape(("html.j2", "xhtml.j2", "xml.j2", "svg.j2"), default_for_string=False)


class _Markdown(str):
    """Text that is Markdown already."""


class _Loader(BaseLoader):
    def __init__(self, folders: tuple[Path, ...]) -> None:
        self.folders = folders

    def get_source(self, environment: Any, template: str) -> tuple[str, str, Callable[[], bool]]:
        found = self._find(template)
        if found is None:
            raise TemplateNotFound(template, f'there is no template called "{template}"')
        folder, file, _ = found
        # A link in a stranger's campaign must not draw one of the player's files into a book.
        if (folder.parent / FILE).is_file() and not inside(file, folder.parent):
            raise FileFault(file, 0, "this link leads out of the campaign")
        source = file.read_text("utf-8") if folder == self.folders[-1] else read_text(file)
        # Looking again notices a copy that was made while the prompt was open.
        return source, str(file), lambda: self._find(template) == found

    def _find(self, template: str) -> tuple[Path, Path, int] | None:
        for folder in self.folders:
            if (file := folder.joinpath(*split_template_path(template))).is_file():
                return folder, file, file.stat().st_mtime_ns
        return None


def _as_text(value: object) -> str:
    return value if isinstance(value, _Markdown) else escape(str(value))


@cache
def _environment(folders: tuple[Path, ...], markdown: bool) -> ImmutableSandboxedEnvironment:
    environment = ImmutableSandboxedEnvironment(
        loader=_Loader(folders),
        undefined=StrictUndefined,
        autoescape=_MARKUP,
        finalize=_as_text if markdown else None,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["markdown"] = _Markdown
    # These would go round the game's dice.
    del environment.filters["random"], environment.globals["lipsum"]
    return environment


class Templates:
    """In a .md.j2 template every value is escaped unless it goes through `|markdown`."""

    def __init__(self, campaign: Path | None, notify: Callable[[str], None]) -> None:
        self.own = tuple(own_folders("templates", campaign))
        self.notify = notify

    def render(self, name: str, values: Mapping[str, Any]) -> str:
        """A broken template of the player's is named, and the built-in one stands in for it."""
        if self.own:
            try:
                return self._render(self.own, name, values)
            except Exception as error:
                self.notify(f"{_place(error, name)}: {error}. The built-in template was used.")
        return self._render((), name, values)

    @staticmethod
    def _render(own: tuple[Path, ...], name: str, values: Mapping[str, Any]) -> str:
        environment = _environment((*own, built_in("templates")), name.endswith(".md.j2"))
        return re.sub(r"\n{3,}", "\n\n", environment.get_template(name).render(values)).strip()


def _place(error: Exception, name: str) -> str:
    if isinstance(error, TemplateSyntaxError):
        return f"{error.filename}, line {error.lineno}"
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.endswith(".j2")]
    return f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else name
