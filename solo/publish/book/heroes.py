"""The heroes' sheets, as they stand at the end of the book."""

from typing import Any

from solo.rules.hero import Hero
from solo.rules.sectorbob.character import grown, sheet_of
from solo.story.state import State


def sheet(hero: Hero, state: State, story: bool) -> dict[str, Any]:
    """Fiction alone says who they are, and nothing of their numbers."""
    groups = {} if story else hero.groups()
    facts: list[tuple[str, str]] = []
    attributes: dict[str, int] = {}
    standing = state.crunch.of(hero.id)
    if not story:
        facts.append(("Fights with", hero.combat_style))
    if hero.sectorbob and not story:
        numbers = grown(sheet_of(hero), standing.gains)
        attributes = {name.title(): value for name, value in numbers.attributes.items()}
        gear = [*numbers.weapons, *[f"armor {numbers.armor}"] * bool(numbers.armor)]
        facts += [
            ("Professions", ", ".join(f"{n.title()}/{v}" for n, v in numbers.professions.items())),
            ("Traits", ", ".join((*numbers.traits, *standing.traits))),
            ("Gear", ", ".join(gear)),
        ]
    if not story:
        wounds = {"bruising": standing.wounds.bruising, "lethal": standing.wounds.lethal}
        conditions = [
            one.name
            for one in state.all("condition")
            if one.details.get("hero", hero.id) == hero.id
        ]
        facts += [
            ("Wounds", ", ".join(f"{count} {kind}" for kind, count in wounds.items() if count)),
            ("Conditions", ", ".join(conditions)),
        ]
    return {
        "id": hero.id,
        "name": hero.name,
        "pronouns": hero.pronouns,
        "about": hero.about,
        "credit": hero.credit,
        "attributes": attributes,
        "groups": [
            {
                "name": name.title(),
                "advantages": [one.name for one in group.advantages],
                "disadvantages": [one.name for one in group.disadvantages],
            }
            for name, group in groups.items()
            if group.advantages or group.disadvantages
        ],
        "facts": [{"name": name, "value": value} for name, value in facts if value],
    }
