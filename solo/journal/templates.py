"""Draws text with Jinja, from the campaign's templates, the player's, or the built-in ones."""

import marshal
import re
import sys
import traceback
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2
from jinja2 import (
    BaseLoader,
    Environment,
    FileSystemLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    select_autoescape,
)
from jinja2.loaders import split_template_path

from solo.content.cache import fingerprint, remembered
from solo.content.campaign import FILE
from solo.content.folders import built_in, home, inside, own_folders
from solo.content.text import read_text
from solo.errors import FileFault
from solo.journal.markdown import escape

if TYPE_CHECKING:
    from solo.journal.allowance import Allowance
    from solo.journal.sandbox import Sandbox

LONGEST_CAUSE = 300

is_markup = select_autoescape(("html.j2", "xhtml.j2", "xml.j2", "svg.j2"), default_for_string=False)


class _Markdown(str):
    """Text that is Markdown already."""


class _Loader(BaseLoader):
    """The player's folders, then the built-in one."""

    def __init__(self, folders: tuple[Path, ...]) -> None:
        self.folders = folders

    def get_source(self, environment: Any, template: str) -> tuple[str, str, Callable[[], bool]]:
        def first() -> tuple[Path, Path, str]:
            for folder in self.folders:
                file = Path("/".join((str(folder), *split_template_path(template))))
                if file.is_file():
                    return folder, file, fingerprint(file)
            raise TemplateNotFound(template, f"there is no template {template}")

        folder, file, _ = found = first()
        # A link in a stranger's campaign must not draw one of the player's files into a book.
        if (folder.parent / FILE).is_file() and not inside(file, folder.parent):
            raise FileFault(file, 0, "this link leads out of the campaign")
        if (folder.parent / FILE).is_file() and is_markup(template):
            cause = "a campaign can come from anyone, so it can't supply a page's markup"
            raise FileFault(file, 0, f"{cause}. If you trust it, move it to {home() / 'templates'}")
        source = file.read_text("utf-8") if folder == self.folders[-1] else read_text(file)
        return source, str(file), lambda: first() == found


class _Precompiled(Environment):
    """Compiling the templates would be a fifth of the time that a roll takes in a shell."""

    def compile(self, source: Any, *given: Any, **named: Any) -> Any:
        made = partial(super().compile, source, *given, **named)
        name = f"template {given} {named} {self.finalize is None}"
        version = f"{sys.version} {jinja2.__version__} {source}"
        return marshal.loads(remembered(name, version, lambda: marshal.dumps(made())))


def _as_text(value: object) -> str:
    return value if isinstance(value, _Markdown) else escape(str(value))


def _options(markdown: bool) -> dict[str, Any]:
    return {
        "undefined": StrictUndefined,
        "autoescape": is_markup,
        "finalize": _as_text if markdown else None,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }


@cache
def _built_in(markdown: bool) -> Environment:
    environment = _Precompiled(loader=FileSystemLoader(built_in("templates")), **_options(markdown))
    environment.filters["markdown"] = _Markdown
    return environment


@cache
def _sandbox(own: tuple[Path, ...], markdown: bool) -> "Sandbox":
    from solo.journal.sandbox import Sandbox

    loader = _Loader((*own, built_in("templates")))
    return Sandbox({"markdown": lambda text: _Markdown(text)}, loader=loader, **_options(markdown))


class Templates:
    """In a .md.j2 template every value is escaped unless it goes through `|markdown`."""

    def __init__(self, campaign: Path | None, notify: Callable[[str], None]) -> None:
        self.own = tuple(own_folders("templates", campaign))
        self.notify = notify
        self._allowance: Allowance | None = None
        self._broken: set[str] = set()

    def render(self, name: str, values: Mapping[str, Any]) -> str:
        """A broken template of the player's is named, and the built-in one stands in for it."""
        markdown = name.endswith(".md.j2")
        if self.own and name not in self._broken:
            try:
                return _drawn(self._metered(markdown, values), name, values)
            except Exception as error:
                self._broken.add(name)
                self.notify(f"{_explained(error, name)}. The built-in template was used.")
        return _drawn(_built_in(markdown), name, values)

    def _metered(self, markdown: bool, values: Mapping[str, Any]) -> "Sandbox":
        from solo.journal.allowance import Allowance

        sandbox = _sandbox(self.own, markdown)
        sandbox.allowance = self._allowance = self._allowance or Allowance()
        sandbox.allowance.grant(values)
        return sandbox


def _drawn(environment: Environment, name: str, values: Mapping[str, Any]) -> str:
    return re.sub(r"\n{3,}", "\n\n", environment.get_template(name).render(values)).strip()


def _explained(error: Exception, name: str) -> str:
    cause = "this goes too deep" if isinstance(error, RecursionError) else str(error).rstrip(".")
    if isinstance(error, FileFault):
        return cause
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.endswith(".j2")]
    if isinstance(error, TemplateSyntaxError):
        name = f"{error.filename}, line {error.lineno}"
    elif frames:
        name = f"{frames[-1].filename}, line {frames[-1].lineno}"
    return f"{name}: {cause[:LONGEST_CAUSE]}"
