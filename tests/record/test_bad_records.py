import contextlib
import json
import os
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dragontable import BadRecord, new_game, read_record, replay
from dragontable._decks import rows_of, standard_deck
from dragontable._record.files import write_record
from dragontable._timeline import up_to_line
from support.playing import example

PARKS, SHEEP = example("parks-01"), example("sheep-01")
STOLEN = SHEEP["log"].index("*: stolen purple-gems")
RESHUFFLE = [n for n, line in enumerate(SHEEP["log"]) if line.startswith("*: shuffle")][1]


def why(record):
    with pytest.raises(BadRecord) as caught:
        replay(record)
    return str(caught.value)


def with_line(record, index, line):
    return record | {"log": [*record["log"][:index], line, *record["log"][index + 1 :]]}


class TestShape:
    @pytest.mark.parametrize("record", [None, [], "game.json", 1])
    def test_a_record_is_an_object(self, record):
        assert why(record).startswith("A record is a JSON object, not ")

    @pytest.mark.parametrize("key", ["format", "game", "deck", "options", "players", "log"])
    def test_a_missing_key_is_named(self, key):
        assert why({k: v for k, v in PARKS.items() if k != key}) == f"The record has no '{key}'."

    @pytest.mark.parametrize(
        ("change", "cause"),
        [
            ({"format": 2, "game": 5}, "format 2, which is newer"),
            ({"format": 0}, "no record format 0"),
            ({"format": "1"}, "'format' should be a whole number, not '1'"),
            ({"format": True}, "'format' should be a whole number, not True"),
            ({"game": "chess"}, "no game 'chess'"),
            ({"players": 2}, "'players' should be a list of names, not 2"),
            ({"players": ["Ada"]}, "2 to 5 players, not 1"),
            ({"players": ["Ada", None]}, "name is text, not None"),
            ({"options": {"speed": 1}}, "no option 'speed'"),
            ({"options": []}, "'options' should be an object"),
            ({"deck": "mine.csv"}, "'deck' should be 'standard' or a list of rows, not 'mine.csv'"),
            ({"deck": []}, "deck is wrong. 2 players need 24 cards and 6 tiles"),
            ({"deck": [{"piece": "card"}]}, "row 1, id: this column is missing"),
            ({"log": "0: pass"}, "'log' should be a list of lines"),
            ({"log": []}, "The log is empty"),
            ({"result": [25, 25]}, "'result' should be an object"),
            ({"result": {"scores": [25, 25]}}, "'result' has no 'winners'"),
            (
                {"result": {"scores": [25, 26], "winners": [1]}},
                "scores [25, 26], but its log leads",
            ),
            (
                {"result": {"scores": [25, 25], "winners": [0]}},
                "winners [0], but its log leads to [1]",
            ),
            ({"result": {"scores": [25, 25], "winners": [True]}}, "winners [True], but"),
            ({"log": PARKS["log"][:-1]}, "has a 'result', but its log stops before"),
        ],
    )
    def test_a_wrong_value_is_named(self, change, cause):
        assert cause in why(PARKS | change)

    def test_unknown_keys_are_ignored_and_a_result_may_be_left_out(self):
        assert replay(up_to_line(PARKS, None) | {"comment": [1]}).winners == [1]


class TestLog:
    @pytest.mark.parametrize(
        ("record", "index", "line", "cause"),
        [
            (PARKS, 0, "*: shuffle 1 2 3", "A '*: tiles' line is due here."),
            (PARKS, 0, "*: tiles 1 2 3", "It should list 6, and lists 3."),
            (PARKS, 0, "*: tiles 1 2 3 4 5 16", "The deck has no '16'."),
            (PARKS, 0, "*: tiles 1 2 3 4 5 1", "'1' is listed too often."),
            (PARKS, 1, "0: sides aaa", "A '*: shuffle' line is due here."),
            (PARKS, 2, "*: tiles 1 2 3 4 5 6", "No chance outcome is due here."),
            (PARKS, 2, "2: sides aaa", "There is no seat 2; the seats are 0 to 1."),
            (PARKS, 2, "0 sides aaa", "A line is 'SEAT: MOVE' or '*: OUTCOME'."),
            (PARKS, 2, "-1: sides aaa", "A line is 'SEAT: MOVE' or '*: OUTCOME'."),
            (PARKS, 3, "0: sides aaa", "the game is waiting for Player 2."),
            (PARKS, len(PARKS["log"]), "0: pick 1", "The game is over."),
            (SHEEP, STOLEN, "*: stolen yellow-coins", "is not among those that could be drawn."),
            (SHEEP, STOLEN, "1: steal yellow", "A '*: stolen' line is due here."),
            (SHEEP, RESHUFFLE, SHEEP["log"][0], "and lists 95."),
        ],
        ids=lambda value: value[:20] if isinstance(value, str) else "",
    )
    def test_the_first_wrong_line_is_named_and_quoted(self, record, index, line, cause):
        message = why(with_line(record, index, line))
        assert message.startswith(f"Log line {index + 1}, '{line}', is wrong. ")
        assert message.endswith(cause)

    def test_a_line_that_is_no_text_is_quoted_too(self):
        assert why(with_line(PARKS, 4, {"seat": 0})).startswith(
            "Log line 5, {'seat': 0}, is wrong."
        )

    @pytest.mark.parametrize(("record", "lines"), [(PARKS, 1), (SHEEP, STOLEN), (SHEEP, RESHUFFLE)])
    def test_a_log_cannot_stop_before_a_chance_line_that_is_due(self, record, lines):
        assert re.match(
            rf"Log line {lines}, .* line has to follow\.$", why(up_to_line(record, lines))
        )

    def test_a_quoted_line_cannot_steer_a_terminal(self):
        assert "\x1b" not in why(with_line(PARKS, 2, "0: \x1b[2J"))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=300)
@given(st.sampled_from([PARKS, up_to_line(SHEEP, 60)]), st.data(), JSON)
def test_any_value_anywhere_gives_a_game_or_a_bad_record_and_no_other_error(record, data, value):
    record = json.loads(json.dumps(record | {"deck": rows_of(standard_deck(record["game"]))}))
    record.pop("checks")
    parent, key = record, data.draw(st.sampled_from(sorted(record)))
    while parent[key] and isinstance(parent[key], list | dict) and data.draw(st.booleans()):
        parent = parent[key]
        key = data.draw(
            st.sampled_from(sorted(parent) if isinstance(parent, dict) else range(len(parent)))
        )
    parent[key] = value
    with contextlib.suppress(BadRecord):
        assert replay(record).record()["log"] == record["log"]


class TestFiles:
    TEXT = json.dumps(PARKS | {"players": ["Zoë", "龍"]}, ensure_ascii=False, indent=1)

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
    def test_a_record_saved_by_notepad_opens(self, tmp_path, encoding):
        path = tmp_path / "game.json"
        path.write_bytes(self.TEXT.replace("\n", "\r\n").encode(encoding))
        assert read_record(path) == json.loads(self.TEXT)

    def test_a_record_whose_whole_numbers_were_rewritten_with_a_point_opens(self, tmp_path):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(json.loads(self.TEXT, parse_int=float)), encoding="utf-8")
        assert replay(read_record(path)).scores == PARKS["result"]["scores"]

    @pytest.mark.parametrize(
        ("content", "cause"),
        [
            (b"", "is empty"),
            (b"\xef\xbb\xbf \r\n", "is empty"),
            (b"colour,card\n", "is not JSON: Expecting value at line 1, column 1"),
            (b'{"format": 1,, "game": "parks"}', "is not JSON: Expecting property name"),
            (b"[1, 2]", r"is not a record: it holds \[1, 2\]"),
            (b'{\n"players": ["Zo\xeb"]}', r"is not UTF-8 text \(see line 2\)"),
            (b"[" * 1_000_000, "nested too deeply"),
            (b'{"format": ' + b"9" * 5000 + b"}", "number too long"),
            (b" " * 5_000_000 + b"{}", "too large: the limit is 5 MB"),
        ],
        ids=lambda value: value if isinstance(value, str) else "",
    )
    def test_a_file_that_is_no_record_says_why(self, tmp_path, content, cause):
        path = tmp_path / "game.json"
        path.write_bytes(content)
        with pytest.raises(BadRecord, match=f"game.json .*{cause}"):
            read_record(path)

    def test_a_file_cut_off_at_any_byte_is_called_truncated(self, tmp_path):
        path, data = tmp_path / "game.json", self.TEXT.encode()
        for size in [*range(1, 400), *range(400, len(data), 37), len(data) - 1]:
            path.write_bytes(data[:size])
            with pytest.raises(BadRecord, match="is truncated"):
                read_record(path)

    @pytest.mark.skipif(not os.path.exists("/dev/zero"), reason="needs an endless file")
    def test_the_size_limit_holds_without_reading_to_the_end(self):
        with pytest.raises(BadRecord, match="too large"):
            read_record("/dev/zero")

    def test_a_missing_file_and_a_folder_are_named(self, tmp_path):
        for path in (tmp_path / "gone.json", tmp_path):
            with pytest.raises(BadRecord, match=f"Cannot read {re.escape(str(path))}: "):
                read_record(path)

    def test_an_impossible_path_is_a_bad_record(self):
        with pytest.raises(BadRecord, match="no file can have that name"):
            read_record("game\0.json")

    def test_any_name_survives_being_written(self, tmp_path):
        record = new_game("parks", ["Zoë \ud83d", '"\\\n\x1b']).record()
        write_record(tmp_path / "game.json", record)
        assert read_record(tmp_path / "game.json") == record

    def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(self, tmp_path, monkeypatch):
        def full_disk(descriptor):
            raise OSError(28, "No space left on device")

        path = tmp_path / "game.json"
        write_record(path, PARKS)
        monkeypatch.setattr(os, "fsync", full_disk)
        with pytest.raises(OSError, match="No space"):
            write_record(path, SHEEP)
        assert (read_record(path), list(tmp_path.iterdir())) == (PARKS, [path])


def test_a_format_that_was_written_with_a_decimal_point_is_the_same_format():
    record = new_game("sheep", 2, seed=1).record()
    assert replay(record | {"format": 1.0}).record() == record
    with pytest.raises(BadRecord, match="format"):
        replay(record | {"format": 1.5})
