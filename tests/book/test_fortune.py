import pytest

from solo.publish.book.fortune import MOST_COLUMNS, chart
from solo.publish.book.model import Book, Chapter, Edition, Entry


def charted(outcomes):
    rolls = [Entry(None, [], [{"is": "roll", "who": "nim", "outcome": n}], []) for n in outcomes]
    chapters = [
        Chapter(f"s{at}", "", at // 3 + 1, 1, False, 1, [], rolls[at : at + 3])
        for at in range(0, len(rolls), 3)
    ]
    return chart(Book("", "", Edition(), [], chapters, [{"id": "nim"}], [], [], [], None, None))


def test_a_short_story_has_a_column_for_each_roll():
    bars = [bar for column in charted([6, 1, 4])["columns"] for bar in column["bars"]]
    assert [(bar["y"], bar["height"]) for bar in bars] == [(0, 50), (50, 50), (33.33, 16.67)]


@pytest.mark.parametrize("count", [1, 5, 49, 5000])
def test_the_chart_fits_and_counts_every_roll(count):
    drawn = charted([n * n % 7 or 6 for n in range(count)])
    assert len(drawn["columns"]) == min(count, MOST_COLUMNS)
    assert sum(row["count"] for row in drawn["tally"]) == count
    bars = [bar for column in drawn["columns"] for bar in column["bars"]]
    assert all(0 <= bar["y"] <= bar["y"] + bar["height"] <= 100.02 for bar in bars)


def test_no_rolls_make_no_chart():
    assert charted([]) is None
