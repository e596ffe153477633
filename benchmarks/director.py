"""Measures the director over seeded runs of autoplay: python benchmarks/director.py"""

import argparse
import os
import re
import tempfile
from collections import Counter
from itertools import cycle, pairwise
from pathlib import Path

import solo
from solo.content.library import Library
from solo.rules.pronouns import FORMS, pronouns_of
from solo.story.fold import read_events
from solo.story.state import State

SLOT = re.compile(r"\{\{|\}\}|\{%|\bNone\b(?! of)")


def play(hero, seed, scenes, best):
    """One campaign: autoplay's report, and each entry's text with the state that it was told in."""
    game = solo.new(f"{hero} {seed} {best}", seed=seed, character=[hero])
    report = game.autoplay(scenes=scenes, best=best).data["scenes"]
    with game._runner.game() as opened:
        return report, list(opened.journal.blocks()), opened.state


def faults(blocks):
    """Unfilled slots, absent people and changed pronouns, read from the journal's own text."""
    state, pronouns = State(), {}
    for block in blocks:
        story = "\n".join(line for line in block.text.splitlines() if not line.startswith("> **"))
        if slot := SLOT.search(block.text):
            yield f"unfilled slot {slot[0]}: {block.text[:80]}"
        cast = state.all("cast")
        for person in cast:
            called = person.details.get("called", person.name)
            if person.status and re.search(rf"\b{re.escape(called)}\b", block.text):
                yield f"{person.name} is {person.status}: {block.text}"
            own = pronouns_of(person.details.get("pronouns", ""))
            if pronouns.setdefault(person.name, own) != own:
                yield f"{person.name}'s pronouns changed"
            # A reflexive straight after its subject's verb can be nobody else's.
            for word in re.findall(rf"\b{re.escape(called)} \w+ (\w+sel(?:f|ves))\b", story):
                if word != own[FORMS[-1]]:
                    yield f"{person.name} called {word}"
        if wrong := re.search(r"\b(they was|s?he were)\b", story, re.I):
            yield f"{wrong[0]}: {story}"
        for event in read_events(block.record["events"] if block.record else []):
            event.apply(state)


def measure(heroes, runs, scenes, best):
    total, found = Counter(), []
    by_hero = {hero: Counter() for hero in heroes}
    for seed, hero in zip(range(1, runs + 1), cycle(heroes)):
        report, blocks, state = play(hero, seed, scenes, best)
        ids = [scene["id"] for scene in report]
        won = [scene["outcome"] >= 4 for scene in report]
        half = len(won) // 2
        counts = Counter(
            scenes=len(report),
            later=len(report[3:]),
            callbacks=sum(bool(scene["callbacks"]) for scene in report[3:]),
            repeats=sum(id in ids[max(0, at - 10) : at] for at, id in enumerate(ids)),
            closing=any(t.details.get("end") in ("won", "lost") for t in state.all("thread")),
            twists=sum(bool(scene["twist"]) for scene in report),
            won=sum(won),
            first=half,
            won_first=sum(won[:half]),
            after_win=sum(won[:-1]),
            won_after_win=sum(a and b for a, b in pairwise(won)),
            after_loss=sum(not a for a in won[:-1]),
            won_after_loss=sum(b and not a for a, b in pairwise(won)),
        )
        total.update(counts)
        by_hero[hero].update(counts)
        found += faults(blocks)
    return total, by_hero, found


def report(total, by_hero, found, runs):
    def share(part, whole):
        return f"{part / whole:.0%}" if whole else "none"

    rest = (total["won"] - total["won_first"], total["scenes"] - total["first"])
    rows = {
        "Scenes after the third with a callback": share(total["callbacks"], total["later"]),
        "Scenes that recur within ten": total["repeats"],
        "Faults in the text": len(found),
        "Runs that close a thread": f"{total['closing']} of {runs}",
        "Scenes altered or interrupted": share(total["twists"], total["scenes"]),
        "Final acts won": share(total["won"], total["scenes"]),
        "  in the first half, and the second": (
            f"{share(total['won_first'], total['first'])}, {share(*rest)}"
        ),
        "  after a win, and after a loss": (
            f"{share(total['won_after_win'], total['after_win'])}, "
            f"{share(total['won_after_loss'], total['after_loss'])}"
        ),
        **{f"  by {hero}": share(n["won"], n["scenes"]) for hero, n in by_hero.items()},
    }
    print(*(f"{label:<42}{value}" for label, value in rows.items()), *found, sep="\n", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--scenes", type=int, default=30)
    parser.add_argument("--hero", action="append", help="the ready heroes in turn if not given")
    parser.add_argument("--keep", type=Path, help="a new folder to leave the journals in")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("SOLO_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
            os.environ[name] = str((given.keep or Path(scratch)).absolute() / name.lower())
        heroes = given.hero or list(Library().hero_files)
        for best in (False, True):
            print("\nAlways the best odds" if best else "Choosing at random")
            report(*measure(heroes, given.runs, given.scenes, best), given.runs)


if __name__ == "__main__":
    main()
