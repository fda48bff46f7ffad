"""What a page is told when it starts: the games, and the limits that it should keep to."""

from collections.abc import Sequence

from dragontable._bots import LEVELS, levels_for
from dragontable._decks import built_in_files
from dragontable._decks.sheets import MOST_BYTES
from dragontable._engine.options import Count, RuleOption, Series, Switch
from dragontable._games.registry import GAMES, has_part
from dragontable._table.backups.file import LONGEST_BACKUP
from dragontable._table.features.score_pad import pad_of
from dragontable._table.features.uploads import LONGEST_RECORD
from dragontable._table.model.house_rules import head_start_in
from dragontable._table.model.own_bots import own_level
from dragontable._table.model.state import LONGEST_NAME, PORTRAITS
from dragontable._table.players.ladder import rivals_in
from dragontable._table.presenter import Data
from dragontable._table.protocol import fields
from dragontable._table.settings import Waits
from dragontable._text.languages import LANGUAGES


def welcome(waits: Waits, own_bots: Sequence[str] = ()) -> Data:
    return {
        "games": {name: _game(name) for name in GAMES},
        "levels": list(LEVELS),
        "own_bots": [own_level(name) for name in own_bots],
        "languages": LANGUAGES,
        "portraits": list(PORTRAITS),
        "longest_name": LONGEST_NAME,
        "longest_remark": fields.LONGEST_CHAT_MESSAGE,
        "longest_record": LONGEST_RECORD,
        "longest_backup": LONGEST_BACKUP,
        "longest_deck_file": MOST_BYTES,
        "longest_deck_name": fields.LONGEST_DECK_NAME,
        "patience": {"live": waits.for_live_player, "turns": waits.for_turn_based_player},
    }


def _game(name: str) -> Data:
    spec, head_start, pad = GAMES[name], head_start_in(name), pad_of(name)
    return {
        "fewest": spec.player_counts[0],
        "most": spec.player_counts[-1],
        "options": [
            _option(one) for one in spec.options.values() if isinstance(one, Switch | Series)
        ],
        "counts": [_count(one) for one in spec.options.values() if isinstance(one, Count)],
        "most_head_start": head_start.most if head_start else 0,
        "decks": list(built_in_files(name)),
        "levels": levels_for(name),
        "rivals": rivals_in(name),
        "puzzles": has_part(name, "puzzles"),
        "tutorial": has_part(name, "tutorial"),
        "lab": has_part(name, "lab"),
        "coach": has_part(name, "coach"),
        "score_pad": pad.reference() if pad else None,
    }


def _count(option: Count) -> Data:
    usual = {str(players): number for players, number in option.usual.items()}
    return {"name": option.name, "least": option.least, "most": option.most, "usual": usual}


def _option(option: RuleOption) -> Data:
    words = option.words if isinstance(option, Series) else None
    return {"name": option.name, "words": words, "usual": option.default}
