"""The versions of a draft from before each weave, kept out of the writer's own folders."""

import os
from hashlib import sha256
from pathlib import Path

from solo.commands.result import NewFile, Result
from solo.commands.screen import hint, say
from solo.content.folders import state_folder
from solo.errors import Refusal


def swapped(draft: Path, before: bytes, after: bytes, step: str = "weave") -> list[NewFile]:
    """The old version is safe on disk before the draft changes. Its name says what replaced it."""
    folder = _folder(draft)
    name = f"{len(list(folder.glob('*.md'))) + 1:05}-{step}-{_digest(after)}.md"
    return [
        NewFile(folder / name, before, replaces=True, private=True),
        NewFile(draft, after, replaces=True, was=before),
    ]


def unweave(draft: Path) -> Result:
    now, folder = draft.read_bytes() if draft.exists() else None, _folder(draft)
    if now is not None:
        # Found by its words, so that a draft can be renamed or moved in between.
        pattern = f"*-weave-{_digest(now)}.md"
        if found := sorted(folder.glob(pattern)) or sorted(folder.parent.glob(f"*/{pattern}")):
            files = swapped(draft, now, found[-1].read_bytes(), "undo")
            shown = [say(f"{draft} is as it was before it was woven.")]
            return Result(shown, {"file": str(draft), "restored": True}, files=files)
    kept = (path.read_bytes() for path in sorted(folder.glob("*-weave-*.md"), reverse=True))
    earlier = next((version for version in kept if version != now), None)
    if earlier is None:
        raise Refusal(f"There is no earlier version of {draft}: no weave is left to take back.")
    copy, number = draft if now is None else draft.with_stem(f"{draft.stem} (unwoven)"), 1
    while os.path.lexists(copy):
        number += 1
        copy = draft.with_stem(f"{draft.stem} (unwoven {number})")
    why = "is gone" if now is None else "has been edited since it was woven, so it is left alone"
    return Result(
        [
            say(f"{draft} {why}. The earlier version is now in {copy}"),
            hint(f"Every earlier version is in {folder}"),
        ],
        {"file": str(copy), "restored": now is None},
        files=[NewFile(copy, earlier)],
    )


def _folder(draft: Path) -> Path:
    return state_folder() / "drafts" / _digest(os.fsencode(os.path.normcase(draft.resolve())))


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:20]
