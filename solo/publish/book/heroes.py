"""The heroes' sheets, as they stand at the end of the book."""

from typing import Any

from solo.rules.hero import Hero
from solo.rules.sectorbob.character import grown, sheet_of
from solo.story.state import Kind, State


def sheet(hero: Hero, state: State, story: bool, alone: bool) -> dict[str, Any]:
    """Fiction alone says who they are, and nothing of their numbers."""
    who = {name: getattr(hero, name) for name in ("id", "name", "pronouns", "about", "credit")}
    if story:
        return {**who, "attributes": {}, "groups": [], "facts": []}
    standing, wounds = state.crunch.of(hero.id), state.crunch.wounds(hero.id)
    numbers = grown(sheet_of(hero), standing.gains)
    hurts = {"bruising": wounds.bruising, "lethal": wounds.lethal}
    facts = {
        "Fights with": [hero.combat_style],
        "Professions": [f"{name.title()}/{level}" for name, level in numbers.professions.items()],
        "Traits": [*numbers.traits, *standing.traits],
        "Gear": [*numbers.weapons, f"armor {numbers.armor}" if numbers.armor else ""],
        "Carries": _own(hero, state, "item", unowned=alone),
        "Wounds": [f"{count} {kind}" for kind, count in hurts.items() if count],
        "Conditions": _own(hero, state, "condition", unowned=True),
    }
    attributes = numbers.attributes if hero.sectorbob else {}
    return {
        **who,
        "attributes": {name.title(): value for name, value in attributes.items()},
        "groups": [
            {
                "name": name.title(),
                "advantages": [one.name for one in group.advantages],
                "disadvantages": [one.name for one in group.disadvantages],
            }
            for name, group in hero.groups().items()
            if group.advantages or group.disadvantages
        ],
        "facts": [
            {"name": name, "value": ", ".join(filter(None, parts))}
            for name, parts in facts.items()
            if any(parts)
        ],
    }


def _own(hero: Hero, state: State, kind: Kind, unowned: bool) -> list[str]:
    owners = (hero.id, None) if unowned else (hero.id,)
    return [one.name for one in state.all(kind) if one.details.get("hero") in owners]
