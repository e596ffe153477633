"""The six outcomes that everything rolled for the story ends on."""

NAMES = {
    1: "Bollix!",
    2: "Well, that didn't help.",
    3: "What's that?",
    4: "Drat!",
    5: "Phew!",
    6: "Excellent!",
}
MEANINGS = {
    1: "You fail, with a major setback.",
    2: "You fail.",
    3: "You fail, with a small benefit.",
    4: "You succeed, with a complication.",
    5: "You succeed.",
    6: "You succeed, with a major benefit.",
}
# The same, of anyone.
RESULTS = {
    1: "Failure, with a major setback",
    2: "Failure",
    3: "Failure, with a small benefit",
    4: "Success, with a complication",
    5: "Success",
    6: "Success, with a major benefit",
}
RIDERS = {1: "major_setback", 3: "small_benefit", 4: "complication", 6: "major_benefit"}


def succeeds(outcome: int) -> bool:
    return outcome >= 4
