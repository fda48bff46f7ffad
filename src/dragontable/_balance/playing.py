"""Orders for games, and playing them without the arena."""

from typing import NamedTuple

from dragontable._balance.notes import notes_on
from dragontable._balance.observer import observer_for
from dragontable._balance.sums import Sums
from dragontable._bots import DEFAULT_LEVEL, built_in_bot
from dragontable._engine.chance import chance_from
from dragontable._engine.journal import Journal
from dragontable._game import Game, deal
from dragontable._record.header import Header
from dragontable._record.log_reader import LogReader
from dragontable._seeds import hashed_seed


class Order(NamedTuple):
    """Orders with one seed have the same deals, whatever their decks."""

    header: Header
    study: tuple[Header, ...]  # All that are compared, so that their cards are grouped alike.
    seed: int
    games: int


def seed_from(*parts: object) -> int:
    return hashed_seed(repr(parts))


def deal_by_name(header: Header, seed: int) -> Game:
    """A card comes at the same point, whatever its figures are and whichever others there are."""
    if (opening := observer_for(header.spec.name).opening) is None:
        return deal(header, seed)
    reader = LogReader(opening(header.rules.deck, seed), header.rules.notation)
    state = header.rules.start(reader, Journal())
    state.chance = chance_from(seed)
    return Game(header, state, seed)


def play(order: Order, numbers: range) -> Sums:
    """A job: some of the order's games, with the usual bot in every seat."""
    sums = Sums(order.header.rules.players)
    for number in numbers:
        game = deal_by_name(order.header, seed_from(order.seed, "deal", number))
        bot = built_in_bot(DEFAULT_LEVEL, seed=seed_from(order.seed, "bot", number))
        while not game.is_over:
            seat = game.to_act[0]
            game.play(seat, bot.choose(game.seen_by(seat)))
        sums.add(game.scores, game.winners, notes_on(order.study, game, is_brief=True))
    return sums
