"""The hex map.

A hex is (x, y) in doubled coordinates: its neighbours in a row are two apart, and x + y is even.
That makes x a screen column as well as a position.
"""

from functools import cache

Hex = tuple[int, int]
DIRECTIONS = {
    "east": (2, 0),
    "south-east": (1, 1),
    "south-west": (-1, 1),
    "west": (-2, 0),
    "north-west": (-1, -1),
    "north-east": (1, -1),
}
# Rows above and below the middle one.
DEPTH = 3


def distance(a: Hex, b: Hex) -> int:
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return down + (across - down) // 2 if across > down else down


def step(start: Hex, direction: Hex, count: int = 1) -> Hex:
    return start[0] + direction[0] * count, start[1] + direction[1] * count


def on_map(spot: Hex, width: int) -> bool:
    return abs(spot[0]) <= width and abs(spot[1]) <= DEPTH


def steps_off(spot: Hex, width: int) -> int:
    """How many hexes it takes to leave the map."""
    return min(DEPTH - abs(spot[1]), (width - abs(spot[0])) // 2) + 1


@cache
def around(centre: Hex, radius: int, width: int) -> tuple[Hex, ...]:
    """The hexes of the map within so many of this one, nearest first."""
    spots = [
        (x, y)
        for y in range(-DEPTH, DEPTH + 1)
        for x in range(-width, width + 1)
        if (x + y) % 2 == 0 and distance(centre, (x, y)) <= radius
    ]
    return tuple(sorted(spots, key=lambda spot: (distance(centre, spot), abs(spot[1]))))
