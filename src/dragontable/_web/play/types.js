// What a game provides to the screens, and what they give it.

/** @import {LogEntry, RequestOf, ResultOf, Table, TableRequest, View} from "../net/protocol.js" */
/** @import {Content} from "../ui/dom.js" */
/** @import {DeckView} from "./deck-types.js" */
/** @import {LogTurn} from "./log.js" */
/** @import {Match} from "./match.js" */
/** @import {PadView} from "./pad-types.js" */
/**
 * @typedef {<Type extends TableRequest["type"]>(request: RequestOf<Type>) => Promise<{result: ResultOf<Type>} | null>} TryAsk A refusal is shown to the player, and gives null.
 * @typedef {{code: string, table: Table | null, ask: TryAsk}} TableClient An open table.
 * @typedef {Match<View, unknown, unknown, unknown>} AnyMatch
 *
 * @typedef {object} Dock The foot of the table, which is always in reach.
 * @property {string} prompt What to do now, or who is awaited.
 * @property {Content} [detail]
 * @property {Content} [tray]
 * @property {Content[]} [actions]
 * @property {boolean} [isMyTurn]
 *
 * @typedef {{label: string, picture: string, values: Content[]}} ResultRow
 *
 * @typedef {object} Topic A rule that is explained when it first matters.
 * @property {string} name Browsers remember it, so it never changes.
 * @property {string} picture
 * @property {string} title
 * @property {string} words
 * @property {Content} [more]
 * @property {() => boolean} hasOccurred
 *
 * @typedef {object} Board One game on the screen.
 * @property {(news: LogEntry[]) => void} update Comes before a change is drawn.
 * @property {(news: LogEntry[]) => void} animate Comes after.
 * @property {() => void} takeAdvice Chooses the advised move, all but confirming it.
 * @property {() => void} [markAdvice] Follows it in what the board chooses for the player unasked.
 * @property {() => Content} adviceInPictures Why the advised move is good, for a child who cannot read.
 * @property {() => Content} draw
 * @property {() => Dock} dock
 * @property {() => Dock | null} interlude Something to watch first, even at the end.
 * @property {() => LogEntry[]} visibleLog Without what the interlude has yet to show.
 * @property {(entries: LogEntry[]) => (LogEntry | LogTurn)[]} [byTurns] For a game whose turns have many entries.
 * @property {() => boolean} needsEarlierLog Whether it has to read further back than the log goes.
 * @property {(seat: number) => Content} publicMoves What a seat can do without seeing its cards.
 * @property {(entry: LogEntry) => boolean} isPublicMove Whether it tells of such a move.
 * @property {(index: number, seat: number) => boolean} harms Whether that entry of the log tells of an attack on the seat.
 * @property {() => Topic[]} topics
 * @property {() => Content} settings
 * @property {() => Content} aid
 * @property {() => {rows: ResultRow[], unit: string, tieBreak: string, more: Content}} result
 * @property {() => void} close
 *
 * @typedef {object} OptionTexts
 * @property {string} label
 * @property {string} about
 * @property {{labels: string[], nameOf(word: string): string}} [series] For a series of words.
 *
 * @typedef {object} Rule
 * @property {string} numbers Of the rules in the manual that it tells of.
 * @property {"opening" | "step" | "term" | "closing"} [brief] Where its `text` stands in the short rules, if at all.
 * @property {string} picture
 * @property {string} title
 * @property {string} text
 * @property {string} [more] What a newcomer need not read yet.
 * @property {string[]} [rulings] Our own answers to what the printed rules leave open.
 * @property {string} keywords Other words that a player may search for it by.
 *
 * @typedef {{heading: string, rules: Rule[]}} Chapter
 *
 * @typedef {object} GameSpec A game, apart from any playing of it.
 * @property {() => string} name
 * @property {() => string} blurb
 * @property {() => Chapter[]} rules
 * @property {() => Record<string, OptionTexts>} options
 * @property {string[]} stylesheets Later ones override earlier ones.
 * @property {string[]} pictures To load ahead, so that no card arrives blank.
 * @property {(match: Match<any, any, any, any>) => Board} board
 * @property {() => Promise<DeckView>} deckView
 * @property {() => Promise<PadView>} [padView]
 */

export {};
