"""What looks mistaken in a deck of Dragons and Sheep that can still be played."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from dragontable._decks.problems import deck_phrase
from dragontable._decks.rows import DeckWarning
from dragontable._engine.messages import Phrase
from dragontable._engine.quoting import harmless
from dragontable._engine.wording import Worded, worded
from dragontable._games.sheep.rules.pieces import (
    CAVE,
    DRAGON,
    UNICORN,
    WIZARD,
    SheepDeck,
    colour_of,
    front_of,
    is_action,
    is_treasure,
    pays_as,
)
from dragontable._games.sheep.rules.state import USUAL_GOALS
from dragontable._games.sheep.rules.turns import LAST_ROUND

_UNPAYABLE: Final = deck_phrase(
    "unpayable",
    "The {card} can never be paid for: it costs {count} sheep of its own colour, "
    "and the rest of the deck has {most}.",
)
_USELESS_CAVE: Final = deck_phrase(
    "useless-cave", "The {card} can never score: no treasure of its colour can be laid."
)
_NO_TREASURES: Final = deck_phrase(
    "no-treasures",
    "Nobody can score: the deck has no treasure that can be laid, "
    "so every game runs to round {count}.",
)
_NEVER_ENDS: Final = deck_phrase(
    "never-ends",
    "Too few treasures can be laid ({count}): it takes {goal} to end a game of {players}, "
    "so every such game runs to round {most}.",
)
_MAY_NOT_END: Final = deck_phrase(
    "may-not-end",
    "Too few treasures can be laid ({count}): {players} players can share them out with nobody "
    "reaching {goal}, and the game then runs to round {most}.",
)
_USELESS: Final = {
    WIZARD: deck_phrase(
        "useless-wizard",
        "A wizard has no action to go with: the deck has no mob, knight, thief or shepherdess.",
    ),
    DRAGON: deck_phrase(
        "useless-dragon",
        "A dragon has nothing to block: the deck has no mob, knight, thief or shepherdess.",
    ),
}


def warnings_about(
    deck: SheepDeck, player_counts: Sequence[int], options: Mapping[str, Any]
) -> Iterator[DeckWarning]:
    cards, payable = list(deck.cards), list[int]()
    for card in filter(is_treasure, deck.names):
        payers = sum(pays_as(other, colour_of(card)) for other in cards) - 1
        if payers >= deck.own_price[card]:
            payable += [card] * cards.count(card)
        else:
            yield _about(deck, card, _UNPAYABLE, count=deck.own_price[card], most=payers)
    if not payable:
        yield DeckWarning(worded(_NO_TREASURES, count=LAST_ROUND))
    else:
        yield from _of_goals(len(payable), player_counts, options)
        colours = set(map(colour_of, payable))
        for card in deck.names:
            if front_of(card) == CAVE and colour_of(card) not in colours:
                yield _about(deck, card, _USELESS_CAVE)
    if not any(is_action(card) and front_of(card) != UNICORN for card in deck.names):
        for front, phrase in _USELESS.items():
            if rows := [row for row, card in enumerate(deck.names) if front_of(card) == front]:
                yield DeckWarning(worded(phrase), tuple(rows))


def _of_goals(
    treasures: int, player_counts: Sequence[int], options: Mapping[str, Any]
) -> Iterator[DeckWarning]:
    """Of the fewest players that it holds for."""
    goals = {players: options.get("goal", USUAL_GOALS[players]) for players in player_counts}
    for players, goal in goals.items():
        if treasures <= players * (goal - 1):
            phrase = _NEVER_ENDS if treasures < goal else _MAY_NOT_END
            figures = {"count": treasures, "players": players, "goal": goal, "most": LAST_ROUND}
            yield DeckWarning(worded(phrase, **figures))
            return


def _about(deck: SheepDeck, card: int, phrase: Phrase, **figures: int) -> DeckWarning:
    def in_language(language: Any) -> str:
        from dragontable._games.sheep.words import label  # The catalogues are slow to import.

        return str(language.template(phrase).format(card=label(deck, card, language), **figures))

    english = phrase.english.format(card=harmless(deck.card_label(card)), **figures)
    return DeckWarning(Worded(english, in_language), (list(deck.names).index(card),))
