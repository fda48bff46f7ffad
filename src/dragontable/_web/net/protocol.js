// The types of everything that passes between the page and its host. docs/http-api.md describes it.

// What a table sends and is asked. frames.d.ts is made from the host's own definitions.

/**
 * @typedef {import("./frames.js").Frame} Frame
 * @typedef {import("./frames.js").Table} Table
 * @typedef {import("./frames.js").Chair} Chair
 * @typedef {import("./frames.js").Play} Play
 * @typedef {import("./frames.js").ChatMessage} ChatMessage
 * @typedef {import("./frames.js").LogEntry} LogEntry
 * @typedef {import("./frames.js").DryRunResult} DryRunResult
 * @typedef {import("./frames.js").EarlierEntries} EarlierEntries
 * @typedef {import("./frames.js").TableRequest} TableRequest
 * @typedef {Chair["kind"]} Kind
 * @typedef {Table["stage"]} Stage
 * @typedef {Table["tempo"]} Tempo
 * @typedef {RequestOf<"pace">["pace"]} Pace
 * @typedef {NonNullable<LogEntry["by"]>} MoveMaker
 * @typedef {{rehearse: DryRunResult, earlier: EarlierEntries}} Results By type. The others have none.
 *
 * @typedef {object} View What every game's view has. Each game's types.js has the rest.
 * @property {number | null} seat
 * @property {string} phase
 * @property {number[]} to_act
 * @property {number[]} scores
 * @property {number[]} winners
 */

/**
 * @template Offers
 * @typedef {Omit<import("./frames.js").Desk, "offers"> & {offers: Partial<Offers>}} Desk
 */

/**
 * @template {TableRequest["type"]} Type
 * @typedef {Extract<TableRequest, {type: Type}> & {type: Type}} RequestOf
 */

/**
 * @template {TableRequest["type"]} Type
 * @typedef {Type extends keyof Results ? Results[Type] : unknown} ResultOf
 */

// What the routes answer

/**
 * @typedef {{name: string, words: string[] | null, usual: unknown}} GameOption A switch, or else a series of words.
 * @typedef {{name: string, least: number, most: number, usual: Record<number, number>}} GameCount Usual by the number of players.
 *
 * @typedef {object} HostedGame
 * @property {number} fewest
 * @property {number} most
 * @property {GameOption[]} options
 * @property {GameCount[]} counts The options that are a number.
 * @property {number} most_head_start
 * @property {string[]} decks The ids of the built-in ones, apart from the standard one.
 * @property {string[]} levels
 * @property {import("./solo.js").Rival[]} rivals From the weakest. A game with none has no daily deal either.
 * @property {boolean} puzzles
 * @property {boolean} tutorial
 * @property {boolean} coach
 * @property {boolean} lab
 * @property {object | null} score_pad The figures and limits of its score pad, if it has one.
 *
 * @typedef {object} Welcome
 * @property {Record<string, HostedGame>} games
 * @property {string[]} levels
 * @property {string[]} own_bots The levels of those that the server has added.
 * @property {Record<string, string>} languages
 * @property {number[]} portraits
 * @property {number} longest_name
 * @property {number} longest_remark
 * @property {Record<Tempo, number>} patience The seconds until an awaited seat may go to a bot.
 * @property {number} answer_seconds
 * @property {number} longest_deck_name
 * @property {number} longest_deck_file In bytes.
 * @property {number} longest_record In bytes.
 * @property {number} longest_backup In bytes.
 *
 * @typedef {Pick<Chair, "kind" | "name" | "portrait">} Occupant
 *
 * @typedef {object} SetUp
 * @property {(Pick<Chair, "kind" | "name" | "level" | "head_start" | "guided" | "hints"> & {portrait: number | null})[]} chairs
 * @property {Table["options"]} options
 * @property {string | null} deck
 * @property {Tempo} tempo
 * @property {number | null} timer
 *
 * @typedef {object} TableSummary
 * @property {string} code
 * @property {string} game
 * @property {Stage} stage
 * @property {Tempo} tempo
 * @property {boolean} invited
 * @property {number} updated
 * @property {Occupant[]} chairs
 * @property {boolean} my_turn
 * @property {boolean} stand_in
 * @property {boolean} practice
 * @property {string | null} daily
 * @property {boolean} rematch_offered
 * @property {number[]} winners
 * @property {number[]} awaited
 *
 * @typedef {{tables: TableSummary[], page: number, pages: number}} TablePage
 * @typedef {{awaiting: TableSummary[], running: TablePage, finished: TablePage}} MyTables
 * @typedef {{addresses: string[], link: string | null, qr: {size: number, path: string}, code: string, may_open: boolean}} Invite
 * @typedef {{code: string, moved: boolean, seated_as: string[], name: string, portrait: number}} Claim
 * @typedef {{moves: string[], title: string, reason: string}} DescribedMove
 * @typedef {DescribedMove & {chance: number}} Hint
 * @typedef {{play: Play, news: LogEntry[]}} RecapStep
 *
 * @typedef {object} ReplayInfo
 * @property {string} game
 * @property {Chair[]} chairs With only their names, portraits and levels.
 * @property {boolean} practice
 * @property {object} reference
 * @property {number[]} stops The positions worth stepping to, the first and the last among them.
 *
 * @typedef {LogEntry & {position: number}} ReplayLogEntry
 * @typedef {{position: number, seat: number, level?: string}} PlayOn
 *
 * @typedef {object} CostlyDecision
 * @property {number} position
 * @property {number} seat
 * @property {"inaccuracy" | "mistake" | "blunder"} grade
 * @property {DescribedMove} played
 * @property {DescribedMove} better
 * @property {number} chance
 * @property {number} better_chance
 *
 * @typedef {object} Review
 * @property {{accuracy: number, decisions: number, mistakes: number}[]} players
 * @property {{position: number, chances: number[]}[]} chart
 * @property {CostlyDecision[]} costliest
 *
 * @typedef {{ahead: number, share_done: number}} ReviewProgress
 * @typedef {{review?: Review, waiting?: ReviewProgress}} ReviewStatus
 *
 * @typedef {Record<string, string>} DeckRow By the columns of a deck file.
 * @typedef {{id: string, game: string, name: string}} DeckSummary
 * @typedef {{game: string, name: string | null, rows: DeckRow[], players: number[], warnings: {text: string, rows: number[]}[], reference: any}} Deck
 * @typedef {Deck & DeckSummary & {revision: number}} OwnDeck
 * @typedef {{game: string, name: string, rows?: DeckRow[]}} NewDeck
 * @typedef {{game: string, rows: DeckRow[], notes: string[]} | {problems: string[]}} DeckFileReading
 *
 * @typedef {{backup: {games: object[], box_games: object[], decks: object[]}, left_out: {shared: number, older: number, damaged: number}}} Backup
 * @typedef {{games: number, decks: number, known: number, settings: object}} Restored
 */

// The routes: what each takes (the parts of its path, a `query`, a `body`), and its `answer`

/**
 * @typedef {{
 *   "GET welcome": {answer: Welcome},
 *   "GET texts": {query: {language: string}, answer: Record<string, string | string[]>},
 *   "POST keeper": {body: {token: string}, answer: unknown},
 *   "POST home-network": {answer: unknown},
 *   "GET my-tables": {query: {running: number, finished: number}, answer: MyTables},
 *   "POST tables": {body: {game: string, name: string, portrait: number, lesson?: boolean, deck?: string, set_up?: SetUp, matched?: boolean}, answer: {code: string}},
 *   "PUT tables/{code}/listing": {code: string, answer: unknown},
 *   "DELETE tables/{code}/listing": {code: string, answer: unknown},
 *   "POST tables/{code}/leave": {code: string, answer: unknown},
 *   "GET tables/{code}/invite": {code: string, answer: Invite},
 *   "POST tables/{code}/seat-link": {code: string, body: {chair: number}, answer: Invite & {link: string}},
 *   "POST tables/{code}/claim": {code: string, body: {token: string, only_if_unseated?: boolean}, answer: Claim},
 *   "POST tables/{code}/hint": {code: string, body: {seat: number, prompt: number}, answer: Hint[]},
 *   "GET tables/{code}/recap/{seat}": {code: string, seat: number, answer: {steps: RecapStep[]}},
 *   "GET tables/{code}/deck": {code: string, answer: Deck},
 *   "GET replays/{code}": {code: string, answer: ReplayInfo},
 *   "GET replays/{code}/logs/{viewpoint}": {code: string, viewpoint: string, answer: ReplayLogEntry[]},
 *   "GET replays/{code}/plays/{viewpoint}/{position}": {code: string, viewpoint: string, position: number, answer: Play},
 *   "GET replays/{code}/story": {code: string, answer: import("./story.js").Story},
 *   "POST replays/{code}/review": {code: string, answer: ReviewStatus},
 *   "GET replays/{code}/review": {code: string, answer: ReviewStatus},
 *   "POST replays/{code}/tables": {code: string, body: PlayOn, answer: {code: string}},
 *   "GET backup": {answer: Backup},
 *   "GET decks": {answer: DeckSummary[]},
 *   "POST decks": {body: NewDeck, answer: {id: string}},
 *   "GET decks/{id}": {id: string, answer: OwnDeck},
 *   "PUT decks/{id}": {id: string, body: {revision: number, name: string, rows: DeckRow[]}, answer: OwnDeck},
 *   "DELETE decks/{id}": {id: string, answer: unknown},
 * } & import("./players.js").PlayerRoutes & import("./solo.js").SoloRoutes & import("./deck-tests.js").DeckTestRoutes & import("./pads.js").PadRoutes} Routes
 *
 * @typedef {{
 *   "POST replays": {answer: {code: string}},
 *   "POST backup": {answer: Restored},
 *   "POST deck-files": {answer: DeckFileReading},
 * }} UploadRoutes
 *
 * @typedef {{
 *   "GET replays/{code}/record": {code: string},
 *   "GET decks/{id}/file": {id: string, query: {as: "csv" | "xlsx"}},
 *   "GET me/data": {},
 * }} DownloadRoutes
 */

export {};
