"""Whole evenings, as they are typed."""

from tests.common import HAND, words


def totals(ask, path):
    return [player["total"] for player in ask("score", "show", path)["players"]]


def test_six_keep_a_pool_to_a_split(run, ask):
    script = "\nNorth,East,South,West,Aunt,Uncle\nw d 79 f f 12\nd\nw\n0\nMiddle Drop, middle_drop 8\ny\ny\n"
    screen = words(
        run("score", "keep", "s", "--entry", 100, input=f"{script}fix 1 west 5\nfix 1 un 13\nsettle\n")
    )
    assert "would upset 'rejoin West'" in screen
    assert "Equally By drops By chance*" in screen
    assert totals(ask, "s") == [20, 20, 79, 80, 80, 21]
    settled = ask("score", "settle", "s", "--split", "equal")
    assert list(settled["net"].values()) == [33.34, 33.34, 33.33, -66.67, -66.67, 33.33]
    assert len(settled["payments"]) == 4


def test_five_are_followed_through_three_deals_of_slips(run, ask):
    script = [
        *(HAND, "?", "4S", "north", "c ?", "south 2d", "c ?", "8C", "me c 8h", "KS", "cut 7d", "log"),
        *("fix 5 o 3c", "east show", "d 30 m"),
        *(HAND, "7d", "4S", "west 2d", "undo", "me c 8h", f"hand {HAND} 8D", "8D", "west won", "5 6 7"),
        *(HAND, "7d", "4S", "me drop", "north won", "1 2 3"),
    ]
    table = ("follow", "--rules", "pool101", "--players", "Me,North,East,South,West", "--record", "r")
    screen = words(run(*table, input="\n".join(script)))
    assert "Which card is open?" in screen
    assert "Now: North takes 4♠ and discards 3♣" in screen
    assert "Taken back: West draws closed and discards 2♦, with 2 unseen turns" in screen
    assert totals(ask, "r")[1:] == [25, 7, 39, 43]
    run("review", "r")
