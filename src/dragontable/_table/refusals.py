"""Why a table or its host will not do something, in a player's words."""

from typing import Final

from dragontable._engine.messages import Message, Phrase
from dragontable._engine.wording import translated
from dragontable._text.languages import Language

NO_SUCH_TABLE: Final = Phrase(
    "table.unknown", "There is no table with that code. Check the link or the code."
)
DAMAGED: Final = Phrase(
    "table.damaged", "This table's saved game is damaged, and cannot be opened."
)
NO_COOKIE: Final = Phrase(
    "table.no-cookie", "Your seat is kept in a cookie. Allow cookies for this page, and reload it."
)
NOT_UNDERSTOOD: Final = Phrase(
    "table.not-understood", "Dragontable could not read that request ({text}). Reload the page."
)
NOT_SAVED: Final = Phrase(
    "table.not-saved",
    "That could not be saved, so it was not done. Is the server's disk full or read-only?",
)
DATA_GONE: Final = Phrase(
    "table.data-gone",
    "That could not be saved, so it was not done. The server's data folder has been deleted or "
    "replaced: put it back, or restart the server.",
)
DEVICE_FULL: Final = Phrase(
    "table.device-full",
    "This device has no room left, so that was not saved and not done. Free some space, and try "
    "again.",
)
DEVICE_REFUSED: Final = Phrase(
    "table.device-refused", "This browser would not save that, so it was not done. Reload the page."
)
NOT_OFFERED: Final = Phrase("table.not-offered", "This game does not offer that.")
FILE_FAILED: Final = Phrase(
    "table.file-failed", "That file took too long, or could not be handled. Try it as CSV."
)
HOST_ONLY: Final = Phrase("table.host-only", "Only the host can change the table.")
SCREEN_ONLY_SHOWS: Final = Phrase(
    "table.screen-only-shows", "A big screen only shows the table. Do that on your own device."
)
NOT_YOUR_SEAT: Final = Phrase("table.not-your-seat", "That seat is not yours.")
SEAT_GONE: Final = Phrase("table.seat-gone", "That seat has been removed.")
NO_FREE_SEAT: Final = Phrase("table.no-free-seat", "No seat is free. Ask the host to add one.")
SEATED_ALREADY: Final = Phrase("table.seated-already", "You already have a seat.")
TOO_MANY_SEATS: Final = Phrase("table.too-many-seats", "This game seats at most {count} players.")
TOO_FEW_SEATS: Final = Phrase("table.too-few-seats", "This game needs at least {count} players.")
SEAT_STILL_OPEN: Final = Phrase(
    "table.seat-still-open", "A seat is still empty. Wait for your friend, or give it to a bot."
)
HEAD_START_RANGE: Final = Phrase(
    "table.head-start-range", "A head start is from 0 to {count} points."
)
HEAD_START_FOR_NOBODY: Final = Phrase(
    "table.head-start-for-nobody", "That seat is empty. Give the head start once it is taken."
)
NAME_NEEDED: Final = Phrase("table.name-needed", "A name needs at least one visible character.")
NAME_TAKEN: Final = Phrase("table.name-taken", "Someone at this table is already called {text}.")
NAME_ALIKE: Final = Phrase(
    "table.name-alike", "That name could be taken for “{text}”. Choose another."
)
NOT_DEALT_YET: Final = Phrase("table.not-dealt-yet", "There is no deal for that day yet.")
NO_SUCH_PUZZLE: Final = Phrase("table.no-such-puzzle", "There is no such puzzle.")
NO_ANSWER: Final = Phrase("table.no-answer", "Those moves are no answer to this puzzle.")
PORTRAIT_TAKEN: Final = Phrase("table.portrait-taken", "Someone at this table has that dragon.")
NOTHING_SAID: Final = Phrase("table.nothing-said", "Type a message first.")
STARTED_ALREADY: Final = Phrase("table.started-already", "The game has already begun.")
NOT_STARTED: Final = Phrase("table.not-started", "The game has not begun yet.")
NOT_OVER: Final = Phrase("table.not-over", "That has to wait until the game is over.")
STALE: Final = Phrase("table.stale", "The game has moved on, so that move was not made.")
ONE_AT_A_TIME: Final = Phrase("table.one-at-a-time", "Those moves are made one at a time.")
NOT_IN_PLAY: Final = Phrase("table.not-in-play", "That can be done only during the game.")
BOT_GONE: Final = Phrase(
    "table.bot-gone", "This server no longer has the bot {text}. Choose another for its seat."
)
PLAYERS_ONLY: Final = Phrase("table.players-only", "Only a player at this table can do that.")
NOT_OVERDUE: Final = Phrase(
    "table.not-overdue", "That player has not been awaited for long enough."
)
NEEDS_EVERYONE: Final = Phrase(
    "table.needs-everyone", "Less time can be set only while every player is here."
)
LINK_USED: Final = Phrase(
    "table.link-used",
    "This link has been used or replaced. Make a new one on the device that has the seat.",
)
NO_HINTS: Final = Phrase(
    "table.no-hints", "With other people at the table, the host has to allow you hints."
)
GUIDE_FOR_PEOPLE: Final = Phrase("table.guide-for-people", "Only a person can have a guide.")
NOTHING_TO_ADVISE: Final = Phrase("table.nothing-to-advise", "It is not your move just now.")
HINT_FAILED: Final = Phrase("table.hint-failed", "No hint could be worked out. Try again.")
NOTHING_TO_TAKE_BACK: Final = Phrase("table.nothing-to-take-back", "You have no move to take back.")
TAKE_BACK_PENDING: Final = Phrase(
    "table.take-back-pending", "A take-back has been asked for already."
)
TAKE_BACK_LAPSED: Final = Phrase("table.take-back-lapsed", "That take-back is no longer asked for.")
OFF_THE_TUTORIAL: Final = Phrase(
    "table.off-the-lesson", "For now, do as the tutorial says. Or end it, and play freely."
)
BAD_RECORD: Final = Phrase("table.bad-record", "That record cannot be opened. {text}")
RECORD_TOO_LARGE: Final = Phrase(
    "table.record-too-large", "That file is too large to be a record: the limit is 1 MB."
)
NO_SUCH_POSITION: Final = Phrase("table.no-such-position", "This game has no such move or seat.")
OVER_BY_THEN: Final = Phrase("table.over-by-then", "The game is over by then. Go back a little.")
REVIEW_FAILED: Final = Phrase("table.review-failed", "The review was not finished. Try again.")
TOO_MANY_REVIEWS: Final = Phrase(
    "table.too-many-reviews", "Too many reviews have been asked for. Wait a minute."
)
TOO_LONG: Final = Phrase("table.too-long", "A request can be at most {count} bytes long.")
TOO_DEEP: Final = Phrase("table.too-deep", "A request can be nested at most {count} deep.")
TOO_FAST: Final = Phrase("table.too-fast", "That is too much at once. Wait a moment.")
TOO_MANY_GUESSES: Final = Phrase(
    "table.too-many-guesses", "Too many wrong codes have been tried. Wait a minute."
)
TOO_MANY_NEW_TABLES: Final = Phrase(
    "table.too-many-new-tables",
    "Too many tables have been opened from your network. Wait a minute.",
)
NO_ROOM_FOR_TABLES: Final = Phrase(
    "table.no-room-for-tables",
    "This server has no room for another table. Tell the person who runs it.",
)
TOO_MANY_CONNECTIONS: Final = Phrase(
    "table.too-many-connections", "Too many pages are open from your network. Close some."
)
TOO_MANY_TABS: Final = Phrase(
    "table.too-many-tabs", "This table is open in too many of your tabs. Close one."
)
TOO_MANY_SPECTATORS: Final = Phrase(
    "table.too-many-spectators", "This table has no room for another spectator."
)
SERVER_FULL: Final = Phrase("table.server-full", "This server is full at the moment.")
FAULT: Final = Phrase(
    "table.fault", "Something went wrong in Dragontable. Its log has the details."
)
ADMIN_ONLY: Final = Phrase(
    "table.keeper-only", "Only the person who started Dragontable can do that, on that computer."
)
NO_HOME_NETWORK: Final = Phrase(
    "table.no-home-network",
    "This computer is not on a home network. Connect it to the Wi-Fi, and try again.",
)
CANNOT_LISTEN: Final = Phrase("table.cannot-listen", "The network could not be opened: {text}.")
NO_SUCH_DECK: Final = Phrase("deck.unknown", "This browser has no such deck.")
CANNOT_TEST: Final = Phrase("deck.cannot-test", "That cannot be tested. {text}")
NO_SUCH_TEST: Final = Phrase("deck.no-test", "That test is no longer running. Start it again.")
DECK_CHANGED: Final = Phrase(
    "deck.changed", "This deck has just been changed elsewhere. Look at it again, and then go on."
)
BAD_DECK: Final = Phrase("deck.bad", "That cannot be kept: {text}")
CARD_TWICE: Final = Phrase(
    "deck.card-twice", "The deck has that card already: {text}. Change that one."
)
DECK_NAME_NEEDED: Final = Phrase("deck.name-needed", "A deck needs a name.")
TOO_MANY_DECKS: Final = Phrase("deck.too-many", "You have {count} decks. Delete one first.")
DECK_TOO_SMALL: Final = Phrase(
    "deck.too-small", "This deck could run out with {count} players. Add cards, or choose another."
)
RULES_NEED_CARDS: Final = Phrase(
    "deck.too-small-for-rules", "The deck is too small for these house rules. {text}"
)
BAD_BACKUP: Final = Phrase("backup.bad", "That file was not read, and nothing has changed. {text}")
BACKUP_FAILED: Final = Phrase(
    "backup.failed", "That file took too long, or could not be handled. Nothing has changed."
)
BACKUP_TOO_LARGE: Final = Phrase(
    "backup.too-large", "That file is too large to be a backup: the limit is {count} MB."
)
RECONNECT: Final = Phrase("table.reconnect", "Something has changed here. One moment…")
REMOVED: Final = Phrase("table.removed", "The host has removed you from this table.")
NO_SPECTATORS: Final = Phrase("table.no-spectators", "This table is closed to spectators.")
PLAYER_STAYS: Final = Phrase(
    "table.player-stays", "A player cannot be removed once the game has begun. You can mute them."
)
NOBODY_THERE: Final = Phrase("table.nobody-there", "That person is no longer here.")
CHAT_OFF: Final = Phrase("table.chat-off", "The host has switched the chat off.")
MUTED: Final = Phrase("table.muted", "The host has muted you.")
INVITED_ONLY: Final = Phrase(
    "player.invited-only",
    "Only invited players can open a table here. Ask whoever runs this server for an invitation, "
    "or join a friend's table.",
)
INVITATION_USED: Final = Phrase(
    "player.invitation-used", "This invitation has been used, or is too old. Ask for a new one."
)
NO_SUCH_PLAYER: Final = Phrase("player.unknown", "That player is no longer here.")
ANOTHER_PLAYER: Final = Phrase(
    "player.another", "Another player is using this device now, so that was not done."
)
NO_SUCH_DEVICE: Final = Phrase("player.unknown-device", "That device is no longer one of yours.")
LAST_DEVICE: Final = Phrase(
    "player.last-device",
    "This is your only device. Make a recovery key first, or your games would be lost.",
)
TOO_MANY_DEVICES: Final = Phrase(
    "player.too-many-devices", "A player can have {count} devices. Remove one first."
)
TOO_MANY_PLAYERS: Final = Phrase(
    "player.too-many-players", "A device can have {count} players. Remove one first."
)
LINK_EXPIRED: Final = Phrase(
    "player.link-expired",
    "This link has been used, or is too old. Make a new one on your other device.",
)
WRONG_KEY: Final = Phrase(
    "player.wrong-key", "No player has that recovery key. Check it letter by letter."
)
LINKED_ALREADY: Final = Phrase("player.linked-already", "{text} is on this device already.")
BOTH_AT_TABLE: Final = Phrase(
    "player.both-at-table",
    "Both players sit at table {text}, so they cannot become one until that game is over.",
)
PAD_PLAYERS: Final = Phrase("pad.players", "This game cannot be played by {count}.")
PAD_SEATS: Final = Phrase("pad.seats", "The score pad needs an entry for each of {count} players.")
PAD_UNFINISHED: Final = Phrase("pad.unfinished", "Score the game to its end first.")
PAD_FOR_NOBODY: Final = Phrase("pad.for-nobody", "Choose whose history the game goes into.")
PAD_TWO_SEATS: Final = Phrase("pad.two-seats", "Two people cannot share one history.")
NO_PUSH: Final = Phrase("notice.no-push", "This server sends no notices.")
UNKNOWN_PUSH_SERVICE: Final = Phrase(
    "notice.unknown-service",
    "This browser's notices go through {text}, which this server does not send to. Tell the "
    "person who runs it, or use another browser.",
)

# Trying again may help with these.
SAVE_FAILURES: Final = (NOT_SAVED, DATA_GONE, DEVICE_FULL, DEVICE_REFUSED)


class Refusal(Exception):
    """Nothing has changed when one of these is raised."""

    def __init__(self, phrase: Phrase, *, count: int = 0, text: str = "") -> None:
        super().__init__(phrase.key)
        self.phrase: Final = phrase
        self._count: Final = count
        self._text: Final = text

    def say(self, language: Language) -> str:
        text = translated(self._text, language)
        return language.template(self.phrase).format(count=self._count, text=text)


class RuleBroken(Exception):
    """A refusal by the engine. Its reasons name cards and players, so they need a translator."""

    def __init__(self, reasons: list[Message]) -> None:
        super().__init__(reasons[0].phrase.key)
        self.reasons: Final = reasons
