from collections import Counter

import pytest

from solo.commands.runner import Runner
from solo.content.folders import built_in
from solo.content.tables.faults import table_faults
from solo.content.tables.shelf import shelf_for
from solo.errors import Refusal


def results(runner, name, times=1, **options):
    return runner.run("table", name, times=times, **options).data["results"]


def test_references_dice_braces_and_articles(shell, drop):
    drop("beast.txt", "owl")
    drop("Road Signs.txt", "{1d1+2} miles on, a(n) {beast} {{sic}} {absent|and so on}")
    assert results(shell, "road signs") == ["3 miles on, an owl {sic} and so on"]


def test_weights_count(shell, drop):
    drop("sky.txt", "fog ^9\nsun")
    assert 80 < Counter(results(shell, "sky", 100))["fog"] < 98


def test_a_real_die_picks_the_row_and_is_not_asked_for_again_inside(shell, drop):
    drop("sky.txt", "fog\n{1d1} suns")
    assert results(shell, "sky", dice=[2]) == ["1 suns"]


def test_obsidian_links_reach_blocks_and_columns(shell, drop):
    drop(
        "Inn.md",
        "|Guest|\n|-|\n|`dice: [[Inn#^folk]]|Coat` coat|\n^guest\n\n"
        "|Mood|Coat|\n|-|-|\n|Sly|Wet|\n^folk",
    )
    assert results(shell, "inn/guest") == ["Wet coat"]


def test_a_table_without_repeats_remembers_across_restarts_and_undo(prompt, drop):
    drop("deck.txt", "# repeats: no\n" + "\n".join("abcdef"))
    drawn = [results(Runner(seed=1), "deck")[0] for _ in range(6)]
    assert sorted(drawn) == list("abcdef")
    prompt.run("undo")
    assert results(prompt, "deck") == drawn[-1:]
    assert sorted(results(prompt, "deck", 6)) == list("abcdef")


def test_fresh_draws_never_repeat(shell, drop):
    drop("sky.txt", "fog ^9999\nsun\nhail")
    assert sorted(results(shell, "sky", 3, fresh=True)) == ["fog", "hail", "sun"]


def test_the_campaigns_own_names(prompt, drop):
    drop("news.txt", "{cast|Someone} sends word")
    assert results(prompt, "news") == ["Someone sends word"]
    prompt.type("/cast Mother Wick")
    assert results(prompt, "news") == ["Mother Wick sends word"]
    assert results(prompt, "cast") == ["Mother Wick"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a": "# A\n{nowhere}"}, 'line 2: there is no table called "nowhere"'),
        ({"a": "{a}"}, "back to itself"),
        ({"a": "Roll twice"}, "back to itself"),
        ({"a": "{b}", "b": "{a}"}, "back to itself"),
        ({"a": "{1d1!}"}, "explode for ever"),
        ({"a": "{1000000000d6}"}, "too many dice"),
        ({"a": "# dice: 1d4\n7. fog\n8. sun"}, "can reach no row"),
        ({"a": "{t0}", **{f"t{n}": f"{{t{n + 1}}}" for n in range(25)}, "t25": "x"}, "20 tables"),
    ],
)
def test_faults_are_refused_in_play_and_found_before_it(shell, drop, shelf_folder, files, cause):
    for name, text in files.items():
        drop(f"{name}.txt", text)
    with pytest.raises(Refusal, match=cause):
        results(shell, "a")
    assert any(cause in fault for fault in table_faults(shelf_for(None), shelf_folder).faults)


def test_references_that_multiply_are_stopped(shell, drop):
    for n in range(9):
        drop(f"t{n}.txt", f"{{t{n + 1}}}" * 10)
    drop("t9.txt", "x")
    with pytest.raises(Refusal, match="too many rolls"):
        results(shell, "t0")


def test_a_link_out_of_the_folder_is_not_read(shell, shelf_folder, tmp_path):
    (tmp_path / "diary.txt").write_text("private")
    (shelf_folder / "sky.txt").symlink_to(tmp_path / "diary.txt")
    with pytest.raises(Refusal, match="outside its folder"):
        results(shell, "sky")


def test_one_roll_reads_only_the_files_it_needs(drop):
    drop("big.json", "not even JSON")
    shelf = shelf_for(None)
    shelf.choose("spark")
    assert (list(shelf.readings), shelf.unreadable) == (["spark"], {})


@pytest.mark.parametrize("pack", ["core", "fantasy", "modern", "space"])
def test_built_in_tables_are_sound(shelf_folder, pack):
    assert table_faults(shelf_for(None, pack), built_in("scenes") / pack / "tables") == ([], [])


@pytest.mark.parametrize(
    ("text", "face", "result"),
    [
        ("1-2 Rain\n3-4 Fog\n6 Sun", 6, "Sun"),
        ("1-3 Rain\n3-6 Fog", 5, "Fog"),
        ("# dice: d6\n1-2 rain\n5-6 sun", 5, "sun"),
        ("1-3 wolves\n3-6 goblins", 2, "3-6 goblins"),
        ("1-96: mud\n97-00: crown", 0, "crown"),
    ],
)
def test_ranges_with_a_gap_an_overlap_or_a_top_face_of_zeros(shell, drop, text, face, result):
    drop("sky.txt", text)
    assert results(shell, "sky", dice=[face]) == [result]


@pytest.mark.parametrize(
    ("text", "dice", "result"),
    [
        ("2d6 Mood\n2 or less Attack\n3 to 8 Wary\n9—11 Calm\n12 or more Glad", [2, 2], "Wary"),
        ("2d6 Mood\n2 or less Attack\n3 to 8 Wary\n9—11 Calm\n12 or more Glad", [10], "Calm"),
        ("1, 2 Rain\n3, 4 Fog\n5, 6 Sun", [4], "Fog"),
        ("1 or 2 Rain\n3 to 5 Fog\n6 Sun", [5], "Fog"),
        ("d4 Thing d4 Thing\n1 A comb 3 A tooth\n2 A key 4 A bell", [3], "A tooth"),
        ("1. Frog 2. Coin 3. Skull 4. Hat", [3], "Skull"),
        ("1\nA frog\n2\nA coin\n3\nA hat", [2], "A coin"),
        ("1 A pool of stag-\nnant water\n2 Bones of\nsix men", [1], "A pool of stagnant water"),
    ],
)
def test_a_list_as_it_comes_out_of_a_book(shell, drop, text, dice, result):
    drop("sky.txt", text)
    assert results(shell, "sky", dice=dice) == [result]


def test_numbers_that_were_not_taken_for_rolls_are_pointed_out(shell, drop, shelf_folder):
    drop("sky.txt", "01-50 Nothing\n51-9O Wolves\n91-00 Dragon")
    shelf = shelf_for(None, "")
    assert table_faults(shelf, shelf_folder).notes
