"""From a study's findings to changes that remove them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from dragontable._balance.card_fixes import CardFix, CardSearch, Search, remedies_for
from dragontable._balance.findings import SEAT_TOLERANCE, CardFinding, needs_head_start
from dragontable._balance.playing import Order, seed_from
from dragontable._balance.seat_fixes import SeatFix, even_seats
from dragontable._balance.sums import Sums
from dragontable._decks import row_of
from dragontable._engine.deck import GameDeck
from dragontable._engine.quoting import listing
from dragontable._lab.study import Study, cards_in, with_interval
from dragontable._lab.trial import Plan, playing_orders
from dragontable._record.header import Header

T = TypeVar("T")


class Proposal(NamedTuple):
    sentence: str
    deck: GameDeck | None = None  # With the change, if that is to a card and is confirmed.


def faults_in(study: Study) -> list[CardFinding]:
    """Of its first trial, those that the lab can try to mend."""
    trial = study.trials[0]
    return [one for one in study.card_findings(trial) if remedies_for(trial.header, one)]


def can_be_mended(study: Study) -> bool:
    return bool(faults_in(study)) or needs_head_start(study.trials[0].sums, study.significance)


def proposals(study: Study, plan: Plan) -> Iterator[Proposal]:
    """For the card that is furthest out of line, and then for the seats.

    Each card is measured against the others, so a change to one may clear or show up the rest.
    """
    header, sums, faults = study.trials[0].header, study.trials[0].sums, faults_in(study)
    if not can_be_mended(study):
        yield Proposal("Nothing is far enough out of line that a change to it could be confirmed.")
        return
    with playing_orders(plan) as play:
        if faults:
            search = CardSearch(header, faults[0], seed_from(plan.seed, "card"), plan.games)
            fix = finish(search.run(), play)
            yield _for_card(header, faults[0], fix)
            header = fix.header if fix and fix.is_confirmed else header
        if len(faults) > 1:
            others = cards_in(study.trials[0].header, [one.rows[0] for one in faults[1:]])
            yield Proposal(f"Once that is mended, run the lab again for: {others}.")
        if needs_head_start(sums, study.significance):
            seats = even_seats(header, sums, seed_from(plan.seed, "seats"), plan.games)
            yield _for_seats(finish(seats, play))


def finish(search: Search[T], play: Callable[[Order], Sums]) -> T:
    try:
        order = next(search)
        while True:
            order = search.send(play(order))
    except StopIteration as end:
        found: T = end.value
        return found


def _for_card(header: Header, finding: CardFinding, fix: CardFix | None) -> Proposal:
    subject = f"{cards_in(header, finding.rows)} ({finding.fault})"
    if fix is None:
        return Proposal(f"No change could be shown to mend {subject}. More --games might.")
    row = row_of(header.rules.deck, finding.rows[0])
    changes = [
        f"{column} from {row[column] or 'blank'} to {text or 'blank'}"
        for column, text in fix.cells.items()
        if text != row[column]
    ]
    after = (
        f"played {with_interval(fix.after, 'share')} of the times that it is drawn"
        if finding.fault == "never used"
        else f"worth {with_interval(fix.after, 'gain')} points"
    )
    words = f"For {subject}, change {listing(changes)}. On {_fresh(fix.after.games)} it is {after}"
    if fix.is_confirmed:
        return Proposal(f"{words}, which confirms the change.", fix.header.rules.deck)
    return Proposal(f"{words}, which does not confirm the change. More --games might.")


def _for_seats(fix: SeatFix) -> Proposal:
    option = f"head_start={','.join(map(str, fix.head_start))}"
    shares = listing([with_interval(share, "share") for share in fix.shares])
    within = f"within {100 * SEAT_TOLERANCE:g} points of fair"
    verdict = f"So each is {within}." if fix.is_confirmed else f"That does not show each {within}."
    fresh = _fresh(fix.shares[0].games)
    return Proposal(
        f"For the seats, play with -o {option}. Of {fresh} they win {shares}. {verdict}"
    )


def _fresh(games: int) -> str:
    return f"{games:,} fresh games"
