import pytest

from solo.commands.completion import complete, names_in


@pytest.fixture
def offers(table):
    table.type("/new Salt --character little-nim --adventure salt-ledger")

    def offered(line):
        with table.runner.game() as game:
            found = complete(line, lambda kind: names_in(game, kind))
        return [line[: len(line) - offer.replaces] + offer.text for offer in found]

    return offered


@pytest.mark.parametrize(
    ("typed", "whole"),
    [
        ("/rete", "/retell "),
        ("/roll climb Nim's wall +nim", "/roll climb Nim's wall +Nimble "),
        ("/roll lie +nimble -ly", "/roll lie +nimble -Lying "),
        ("/roll --asi", "/roll --aside "),
        ("/scene counting", "/scene counting-house"),
        ("/table twi", "/table twist"),
        ("She thought of [[sab", "She thought of [[Mother Sable]]"),
        ("? Is it locked, very u", "? Is it locked, very unlikely"),
    ],
)
def test_tab(offers, typed, whole):
    assert offers(typed)[0] == whole
