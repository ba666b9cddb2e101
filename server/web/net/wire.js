// The shapes that the server sends; api/schema describes each field.

/** @typedef {'x' | 'o'} Seat */
/** @typedef {{id: string, name: string}} Player */
/** @typedef {{winner: Seat | null, reason: string, line: string[]}} Result */
/**
 * @typedef {{first: Seat, turn: Seat | null, ply: number, last: string | null, board: string[],
 *   pieces: Record<Seat, string[]> | null, vacated: string | null, leaving: Record<Seat, string | null>,
 *   locked: string[], result: Result | null}} Position
 */
/**
 * @typedef {Position & {type: 'state', code: string, seq: number, variant: string, game: string | null,
 *   round: number, status: 'waiting' | 'playing' | 'over', rematch: Seat[], spectators: number,
 *   players: Record<Seat, (Player & {connected: boolean, wins: number}) | null>,
 *   clock: {x_ms: number, o_ms: number, running: Seat | null} | null, claim_in_ms: number | null}} State
 */
/**
 * @typedef {{type: 'welcome', player: Player, token: string, public_url: string | null,
 *   rooms: {code: string, seat: Seat, variant: string, opponent: string | null}[]}} Welcome
 */
/** @typedef {{type: 'joined', code: string, seat: Seat | null}} Joined */
/** @typedef {{type: 'error', error: string, message: string}} Refusal */
/** @typedef {(State | Welcome | Joined | Refusal | {type: 'left' | 'pong'}) & {ref?: number}} Message */
/**
 * @typedef {{id: string, name: string, goal: string, levels: string[], passes: boolean,
 *   chooses_mark: boolean}} Variant
 */
/**
 * @typedef {{id: string, variant: string, players: Record<Seat, Player>, moves: string[], result: Result,
 *   ended_at: string}} Game
 */
/** @typedef {{move: string, value: string, plies: number | null}} MoveValue */
/** @typedef {MoveValue & {seat: Seat, best: MoveValue, options: MoveValue[]}} ReviewedMove */
/** @typedef {{deciding_move: number | null, moves: ReviewedMove[]}} Analysis */
/** @typedef {Player & {wins: number, losses: number, draws: number}} Tally */
/** @typedef {Tally & {win_rate: number, opponents: Tally[]}} Profile */

/** @type {Seat[]} */
export const SEATS = ['x', 'o'];

/** @type {(seat: Seat) => Seat} */
export const other = (seat) => (seat === 'x' ? 'o' : 'x');

/** @type {Refusal} */
export const OFFLINE = { type: 'error', error: 'offline', message: "The server isn't answering. Trying again…" };

/** @type {(refusal: Refusal) => boolean} Whether asking again later may work. */
export const isTemporary = ({ error }) => ['offline', 'unavailable', 'server_full', 'rate_limited'].includes(error);
