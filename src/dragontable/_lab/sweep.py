"""One number at each of several values, on the same deals."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from dragontable._balance.card_fixes import rows_in, subject_of, with_cells
from dragontable._balance.estimates import Estimate
from dragontable._balance.observer import observer_for
from dragontable._balance.playing import Order
from dragontable._balance.sums import Sums
from dragontable._decks import rows_of
from dragontable._decks.words import folded
from dragontable._engine.options import Count, CountBySeat, Switch
from dragontable._engine.quoting import harmless, listing, quote
from dragontable._lab.measures import SEATS, Unit
from dragontable._lab.trial import Plan, playing_orders
from dragontable._record.header import Header

_MOST_VALUES: Final = 40
_RANGE: Final = re.compile(r"([0-9]{1,3})(?:(?:\.\.|-)([0-9]{1,3})(?:/([1-9][0-9]?))?)?")
_FIGURES: Final = {"rounds": "Rounds", "score": "Score", "margin": "Winning margin"}
_WORTH: Final = "What drawing it is worth, in points"


class Sweep(NamedTuple):
    label: str
    base: Header
    headers: dict[int, Header]  # By value.
    rows: tuple[int, ...] = ()  # In the base's deck, if it is a card's number.


class Curve(NamedTuple):
    topic: str
    name: str  # Among the curves of its topic.
    unit: Unit
    even: float | None  # Where it would lie if all were fair.
    points: dict[int, Estimate]


def sweep_of(text: str, base: Header) -> Sweep:
    """From `CARD:NUMBER=VALUES`, `OPTION=VALUES` or `OPTION:SEAT=VALUES`. Raises ValueError."""
    target, _, given = text.rpartition("=") if "=" in text else (text, "", "")
    name, _, part = target.rpartition(":") if ":" in target else (target, "", "")
    if (option := name.strip().lower().replace("-", "_")) in base.spec.options:
        return _of_option(base, option, part.strip(), given)
    observer, number = observer_for(base.spec.name), folded(part)
    if observer.with_number is None or number not in observer.numbers:
        ways = [f"an option ({', '.join(base.spec.options)})"]
        if observer.numbers:
            ways.append(
                f"a card's {listing(list(observer.numbers), 'or')}, as in 'CARD:points=3..12'"
            )
        raise ValueError(f"Cannot sweep {quote(target)}: name {', or '.join(ways)}.")
    table = rows_of(base.rules.deck)
    names = [list(row.values())[:2] for row in table]
    rows = tuple(
        at
        for at, (kind, own) in enumerate(names)
        if folded(name) in {folded(own), folded(f"{kind} {own}")}
    )
    if not rows:
        raise ValueError(
            f"The deck has no card {quote(name)}. Name one like {quote(' '.join(names[0]))}."
        )
    if len({subject_of(base, (base,), row) for row in rows}) > 1:
        example = quote(" ".join(names[rows[0]]))
        raise ValueError(f"The cards called {quote(name)} differ. Name one, such as {example}.")
    headers = {}
    for value in _values(given):
        try:
            headers[value] = with_cells(
                base, rows, observer.with_number(table[rows[0]], number, value)
            )
        except ValueError as cause:
            raise ValueError(f"With {number} at {value}: {cause}") from None
    return Sweep(f"{harmless(name.strip())}, {number}", base, headers, rows)


def _of_option(base: Header, name: str, seat: str, given: str) -> Sweep:
    option, players = base.spec.options[name], base.rules.players
    values: dict[int, object]
    if isinstance(option, CountBySeat):
        if seat not in map(str, range(1, players + 1)):
            raise ValueError(f"Name a player from 1 to {players}, as in {name}:1=0..10.")
        now, at = base.options.get(name, [0] * players), int(seat) - 1
        values = {value: [*now[:at], value, *now[at + 1 :]] for value in _values(given)}
    elif seat or not isinstance(option, Count | Switch):
        raise ValueError(f"The option {name} is not one number; use --against-option for it.")
    elif isinstance(option, Switch):
        if given:
            raise ValueError(f"The option {name} is off or on, so its sweep takes no values.")
        values = {0: False, 1: True}
    else:
        values = {value: value for value in _values(given)}
    headers = {
        value: Header(base.spec, base.names, base.options | {name: one}, base.rules.deck)
        for value, one in values.items()
    }
    return Sweep(f"{name} of player {seat}" if seat else name, base, headers)


def _values(text: str) -> list[int]:
    values = set[int]()
    for part in text.replace(" ", "").split(","):
        if not (found := _RANGE.fullmatch(part)):
            raise ValueError(
                f"A sweep's values are written as 3..12, 0..20/4 or 1,2,5, not {quote(text)}."
            )
        low, high = sorted([int(found[1]), int(found[2] or found[1])])
        values.update(range(low, high + 1, int(found[3] or 1)))
    if not 2 <= len(values) <= _MOST_VALUES:
        raise ValueError(f"A sweep has 2 to {_MOST_VALUES} values, and this one {len(values)}.")
    return sorted(values)


def _study(sweep: Sweep, header: Header) -> tuple[Header, ...]:
    """With two decks that differ in the card, it is measured apart from its other colours."""
    first, *_, last = sweep.headers.values()
    return header, first, last


def played(sweep: Sweep, plan: Plan) -> Iterator[tuple[int, Sums]]:
    with playing_orders(plan, plan.games * len(sweep.headers)) as play:
        for value, header in sweep.headers.items():
            yield value, play(Order(header, _study(sweep, header), plan.seed, plan.games))


def curves_of(sweep: Sweep, results: dict[int, Sums]) -> list[Curve]:
    """The one that the sweep is most likely about comes first."""

    def worth(value: int, sums: Sums) -> Estimate | None:
        header = sweep.headers[value]
        rows = rows_in(header, sweep.base, sweep.rows)
        return sums.worth(subject_of(header, _study(sweep, header), rows[0])) if rows else None

    players = sweep.base.rules.players
    worths = {value: found for value, sums in results.items() if (found := worth(value, sums))}
    curves = [Curve(_WORTH, "", "gain", 0, worths)]
    for seat in range(players):
        shares = {value: sums.share(seat) for value, sums in results.items()}
        curves.append(Curve(SEATS, f"Player {seat + 1}", "share", 1 / players, shares))
    for name, topic in _FIGURES.items():
        means = {value: found for value, sums in results.items() if (found := sums.figure(name))}
        curves.append(Curve(topic, "", "count", None, means))
    return [curve for curve in curves if curve.points]
