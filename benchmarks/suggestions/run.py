"""Scores the suggestions against labelled cases: python run.py [--misses] [SET.yaml ...]"""

import sys
from collections import Counter
from pathlib import Path

import yaml

from solo.content.library import Library
from solo.rules.hero import Factor
from solo.story.suggest import suggest


def cases(path):
    """Each action, with its hero's descriptors, those that plainly apply and the arguable ones."""
    for hero in yaml.load(path.read_text("utf-8"), yaml.CBaseLoader).values():
        actions = hero.pop("actions")
        factors = [
            Factor(signed[1:], signed[0] == "+", source)
            for source, line in hero.items()
            for signed in line.split(", ")
        ]
        known = {factor.name: factor for factor in factors}
        for action, labels in actions.items():
            plain, _, arguable = labels.partition(" | ")
            sides = (side.split(", ") if side else [] for side in (plain, arguable))
            yield action, factors, *({known[name] for name in side} for side in sides)


def score(path, misses=False):
    vocabulary, count = Library().vocabulary, Counter()
    for action, factors, plain, arguable in cases(path):
        pool = set(suggest(action, factors, vocabulary, {}))
        missed, silly = plain - pool, pool - plain - arguable
        count.update(actions=1, proposed=len(pool), plain=len(plain & pool), silly=len(silly))
        count.update(("wanted", factor.helps) for factor in plain)
        count.update(("found", factor.helps) for factor in plain & pool)
        count.update(empty=not pool, wanted=len(plain), found=len(plain & pool))
        if misses and (missed or silly):
            faults = [f"missed {f.signed}" for f in missed] + [f"silly {f.signed}" for f in silly]
            print(f"  {action}: {', '.join(sorted(faults))}")
    return count


def report(count):
    def share(part, whole):
        return f"{count[part] / count[whole]:.0%} ({count[part]}/{count[whole]})"

    return (
        f"  recall {share('found', 'wanted')}: "
        f"Advantages {share(('found', True), ('wanted', True))}, "
        f"Disadvantages {share(('found', False), ('wanted', False))}\n"
        f"  of those proposed: plain {share('plain', 'proposed')}, "
        f"silly {share('silly', 'proposed')}\n"
        f"  mean pool {count['proposed'] / count['actions']:.1f}, empty {share('empty', 'actions')}"
    )


if __name__ == "__main__":
    named = [Path(word) for word in sys.argv[1:] if word != "--misses"]
    for path in named or sorted(Path(__file__).parent.glob("*.yaml")):
        print(path.stem)
        print(report(score(path, "--misses" in sys.argv)))
