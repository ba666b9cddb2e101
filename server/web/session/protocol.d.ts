// Generated from the server's /api/schema by `npm run types`. Don't edit it.

export type Alert = {
  about: AlertCause;
  code: RoomCode;
  opponent: Name;
  player: string;
  variant: string;
};

export type AlertCause = "joined" | "your_turn" | "game_over" | "rematch" | "challenge";

export type Analysis = {
  deciding_move?: number | null;
  loser_stood_to_win: boolean;
  moves: Array<ReviewedMove>;
};

export type Cause = "code_length" | "code_character" | "not_a_room_link" | "several_links" | "incomplete_link" | "link_to_results" | "key_length" | "key_character" | "wrong_key" | "name_too_long" | "name_has_controls" | "name_reserved" | "unfit_title" | "banned" | "overline" | "double_four" | "double_three" | "claim_too_early" | "offer_too_soon" | "phrase_too_soon" | "no_strangers" | "computer_busy" | "damaged" | "no_such_event" | "event_over" | "event_entry_closed" | "event_full" | "out_of_event" | "needs_two_players" | "clock_out_of_range" | "unknown_push_service" | "in_a_pairing" | "file_too_large" | "no_such_group" | "group_entry_closed" | "group_full" | "group_has_too_many_events" | "too_many_own_groups" | "too_many_memberships" | "too_many_made_players" | "too_many_today" | "organiser_only" | "members_only" | "not_a_member" | "not_a_made_player" | "list_has_no_names" | "list_has_many_columns" | "list_too_long" | "unknown";

export type Cell = string;

export type Challenge = {
  code: RoomCode;
  from: Player;
  variant: string;
};

export type Choice = "black" | "white" | "add_two";

export type ClassList = {
  names: Array<ListedName>;
  skipped: Array<SkippedLine>;
};

export type ClientMessageEnvelope = ({
  ref?: number | null;
}) & (SessionRequest | RoomRequest | EventRequest | GroupRequest);

export type Clock = {
  increment_ms?: number;
  initial_ms?: number;
  o_ms: number;
  per_move_ms?: number | null;
  running?: Seat | null;
  x_ms: number;
};

export type Decider = "points" | "second_move" | "lot" | "unknown";

export type Detail = number | string;

export type EarlyEnd = "everyone_met" | "no_pairing" | "organiser" | "lapsed" | "unknown";

export type EntrantStatus = "ready" | "playing" | "paused" | "out" | "unknown";

export type Error = {
  cause?: Cause | null;
  details?: Record<string, Detail>;
  error: ErrorKind;
  message: string;
  supported?: Array<number> | null;
};

export type ErrorKind = "bad_message" | "hello_required" | "unsupported_protocol" | "bad_name" | "bad_token" | "bad_options" | "not_in_room" | "not_a_player" | "not_playing" | "stale" | "not_your_turn" | "bad_move" | "leaving_square" | "occupied" | "repeats_position" | "forbidden" | "bad_code" | "room_not_found" | "room_full" | "replaced" | "too_early" | "rate_limited" | "server_full" | "unavailable" | "not_found" | "not_allowed" | "bad_link_code" | "code_is_event" | "code_is_group" | "unknown";

export type EventAction = "start" | "end" | "close_entry" | "open_entry" | "remove" | "hold" | "continue";

export type EventFormat = "arena" | "swiss" | "round_robin" | "knockout" | "unknown";

export type EventOptions = {
  clock?: TimeControl | null;
  duration_ms?: number | null;
  format?: EventFormat | null;
  games?: number | null;
  group?: string | null;
  key?: number | null;
  name?: string | null;
  opening?: string | null;
  pause_ms?: number | null;
  rounds?: number | null;
  show_up_ms?: number | null;
  variant?: string | null;
};

export type EventPage = {
  events: Array<EventSummary>;
  next?: string | null;
};

export type EventRequest = (EventOptions) & ({
  type: "create_event";
}) | {
  code: string;
  device?: number | null;
  play?: boolean | null;
  type: "join_event";
} | {
  type: "pause_event";
} | {
  type: "leave_event";
} | {
  action: EventAction;
  player?: string | null;
  type: "manage_event";
} | {
  present: boolean;
  type: "attend";
};

export type EventSettings = {
  clock: TimeControl;
  duration_ms?: number | null;
  format: EventFormat;
  games: number;
  members_only?: boolean;
  name: Name;
  opening?: Opening;
  pause_ms: number;
  rounds?: number | null;
  show_up_ms: number;
  variant: string;
};

export type EventState = {
  clock: TimeControl;
  code?: RoomCode | null;
  duration_ms?: number | null;
  ended_early?: EarlyEnd | null;
  ends_in_ms?: number | null;
  entrants: number;
  entry_open: boolean;
  format: EventFormat;
  games: number;
  held?: HoldCause | null;
  id: string;
  me?: OwnStanding | null;
  members_only?: boolean;
  name: Name;
  next_round_in_ms?: number | null;
  opening?: Opening;
  organiser: Player;
  paced?: boolean;
  pairings_under_way: number;
  pause_ms: number;
  removed?: boolean;
  round?: number | null;
  rounds?: number | null;
  rounds_asked?: number | null;
  seq: number;
  show_up_ms: number;
  standings: Array<Standing>;
  status: EventStatus;
  variant: string;
};

export type EventStatus = "open" | "running" | "finished" | "unknown";

export type EventSummary = {
  code?: RoomCode | null;
  format: EventFormat;
  id: string;
  is_organiser: boolean;
  name: Name;
  status: EventStatus;
  variant: string;
};

export type Feature = "abort" | "unseat" | "offer" | "say" | "link" | "erase" | "seek" | "events" | "practice" | "groups" | "notify" | "unknown";

export type GameCourse = {
  chances: Array<number>;
  turning_point?: number | null;
};

export type GamePage = {
  games: Array<GameRecord>;
  next?: string | null;
};

export type GameRecord = {
  counted?: boolean;
  ended_at: string;
  first: Seat;
  id: string;
  moves: Array<string>;
  opening?: Opening;
  players: PerSeat_Player;
  result: GameResult;
  started_at: string;
  variant: string;
};

export type GameResult = {
  line: Array<Cell>;
  reason: Reason;
  winner?: Seat | null;
};

export type GroupAction = "add" | "new_key" | "remove" | "rename" | "close_entry" | "open_entry" | "delete";

export type GroupChange = {
  action: GroupAction;
  code: string;
  key?: number | null;
  name?: string | null;
  names?: Array<string> | null;
  player?: string | null;
};

export type GroupEvent = {
  code?: RoomCode | null;
  created_at: string;
  format: EventFormat;
  id: string;
  is_organiser: boolean;
  name: Name;
  status: EventStatus;
  variant: string;
  winners: Array<Name>;
};

export type GroupPage = {
  code: RoomCode;
  entry_open: boolean;
  events: Array<GroupEvent>;
  expires_at: string;
  ladders: Record<string, Array<LadderRow>>;
  last_settings?: EventSettings | null;
  members: Array<Member>;
  name: Name;
  next?: string | null;
  organiser: Player;
};

export type GroupRequest = {
  key?: number | null;
  name: string;
  type: "create_group";
} | {
  code: string;
  type: "join_group";
} | {
  code: string;
  type: "leave_group";
} | (GroupChange) & ({
  type: "manage_group";
}) | {
  code: string;
  player: string;
  type: "challenge";
};

export type Happened = {
  by: Seat;
  what: Happening;
};

export type Happening = "offer_declined" | "offer_withdrawn" | "took_back" | "rematch_declined" | "rematch_withdrawn" | "left" | "unseated" | "chose_black" | "chose_white" | "aborted" | "unknown";

export type HeldSeat = {
  against_computer: boolean;
  board: Array<string>;
  clock?: Clock | null;
  code: RoomCode;
  first: Seat;
  opponent?: Name | null;
  rematch_asked: boolean;
  seat: Seat;
  seeking: boolean;
  status: Status;
  variant: string;
  your_turn: boolean;
};

export type HoldCause = "organiser" | "absence" | "unknown";

export type LadderRow = {
  deviation: number;
  games: number;
  history: Array<number>;
  id: string;
  is_uncertain: boolean;
  name: Name;
  rating: number;
};

export type Line = {
  first: Seat;
  moves: Array<string>;
  opening?: Opening | null;
  size?: number | null;
  variant: string;
};

export type Link = {
  id: string;
  kind: LinkKind;
  ply?: number | null;
  server?: string | null;
};

export type LinkCode = {
  code: string;
  expires_in_ms?: number | null;
};

export type LinkKind = "room" | "event" | "event_results" | "game" | "group" | "link_code";

export type ListedName = {
  is_numbered: boolean;
  name: Name;
};

export type Member = {
  id: string;
  is_made: boolean;
  name: Name;
};

export type MemberKey = {
  id: string;
  key: string;
  name: Name;
};

export type MoveValue = {
  move: string;
  plies?: number | null;
  value: Verdict;
};

export type Name = string;

export type Offer = {
  by: Seat;
  what: OfferKind;
};

export type OfferKind = "draw" | "takeback" | "unknown";

export type Opening = "free" | "swap2";

export type OpeningStep = "place_three" | "choose_or_add" | "place_two" | "choose";

export type Opponent = {
  draws: number;
  id: string;
  losses: number;
  name: Name;
  wins: number;
};

export type OwnEvent = {
  code: RoomCode;
  group?: RoomCode | null;
  is_organiser: boolean;
  name: Name;
};

export type OwnGroup = {
  code: RoomCode;
  is_organiser: boolean;
  name: Name;
};

export type OwnStanding = {
  byes: number;
  connected: boolean;
  device?: number | null;
  draws: number;
  forfeit_losses: number;
  forfeit_wins: number;
  id: string;
  losses: number;
  name: Name;
  paused?: PauseCause | null;
  points: number;
  rank: number;
  room?: RoomCode | null;
  seat?: Seat | null;
  status: EntrantStatus;
  tiebreak: number;
  wins: number;
};

export type Pairing = {
  counted: boolean;
  decided_by?: Decider | null;
  games: Array<PairingGame>;
  goes_on?: Seat | null;
  o?: Player | null;
  room?: RoomCode | null;
  round?: number | null;
  x: Player;
};

export type PairingGame = {
  first: Seat;
  id?: string | null;
  reason: Reason;
  winner?: Seat | null;
};

export type PairingPage = {
  next?: string | null;
  pairings: Array<Pairing>;
};

export type PauseCause = "asked" | "no_show" | "left" | "away" | "unknown";

export type PerSeat_Array_of_Cell = {
  o: Array<Cell>;
  x: Array<Cell>;
};

export type PerSeat_Array_of_SeatAction = {
  o: Array<SeatAction>;
  x: Array<SeatAction>;
};

export type PerSeat_Name = {
  o: Name;
  x: Name;
};

export type PerSeat_Nullable_Cell = {
  o?: Cell | null;
  x?: Cell | null;
};

export type PerSeat_Nullable_Said = {
  o?: Said | null;
  x?: Said | null;
};

export type PerSeat_Nullable_SeatedPlayer = {
  o?: SeatedPlayer | null;
  x?: SeatedPlayer | null;
};

export type PerSeat_Player = {
  o: Player;
  x: Player;
};

export type Phrase = "hello" | "good_luck" | "well_played" | "oops" | "thanks" | "one_more" | "must_go" | "unknown";

export type Player = {
  id: string;
  name: Name;
};

export type Position = {
  board: Array<string>;
  first: Seat;
  last?: string | null;
  leaving: PerSeat_Nullable_Cell;
  locked: Array<Cell>;
  pieces?: PerSeat_Array_of_Cell | null;
  ply: number;
  result?: GameResult | null;
  turn?: Seat | null;
  vacated?: Cell | null;
};

export type PositionStudy = {
  chance: number;
  line: Array<string>;
  options: Array<MoveValue>;
};

export type Positions = {
  positions: Array<Position>;
};

export type Profile = {
  best_levels: Record<string, string>;
  draws: number;
  id: string;
  losses: number;
  name: Name;
  opponents: Array<Opponent>;
  variants: Record<string, Tally>;
  win_rate: number;
  wins: number;
};

export type PushInfo = {
  public_key: string;
};

export type PushKeys = {
  auth: string;
  p256dh: string;
};

export type PushSubscription = {
  endpoint: string;
  keys: PushKeys;
};

export type Puzzle = {
  first: Seat;
  moves: Array<string>;
  position: Position;
  seed: number;
  variant: string;
  wins_in: number;
};

export type PuzzleTry = {
  after_defence?: Position | null;
  is_right: boolean;
  position: Position;
};

export type ReadGame = {
  line?: Line | null;
  names?: PerSeat_Name | null;
  opening: Opening;
  problem?: string | null;
  result?: GameResult | null;
};

export type ReadGames = {
  games: Array<ReadGame>;
};

export type Reason = "line" | "no_moves" | "board_full" | "passes" | "resign" | "timeout" | "abandoned" | "agreed" | "aborted" | "no_show" | "expired" | "unknown";

export type ReviewedMove = {
  best: MoveValue;
  move: string;
  options: Array<MoveValue>;
  plies?: number | null;
  seat: Seat;
  value: Verdict;
};

export type RoomCode = string;

export type RoomDetails = {
  board: Array<string>;
  can: PerSeat_Array_of_SeatAction;
  claim_in_ms?: number | null;
  clock?: Clock | null;
  code: RoomCode;
  counted: boolean;
  event?: RoomCode | null;
  first: Seat;
  game?: string | null;
  happened?: Happened | null;
  host?: Seat | null;
  last?: string | null;
  leaving: PerSeat_Nullable_Cell;
  locked: Array<Cell>;
  moves: Array<string>;
  next_game_in_ms?: number | null;
  offer?: Offer | null;
  opening: Opening;
  opening_step?: OpeningStep | null;
  pieces?: PerSeat_Array_of_Cell | null;
  players: PerSeat_Nullable_SeatedPlayer;
  ply: number;
  rematch: Array<Seat>;
  result?: GameResult | null;
  round: number;
  said: PerSeat_Nullable_Said;
  seeking?: boolean;
  seq: number;
  show_up_in_ms?: number | null;
  spectators: number;
  start_ply: number;
  status: Status;
  takebacks: number;
  turn?: Seat | null;
  vacated?: Cell | null;
  variant: string;
};

export type RoomOptions = {
  clock?: TimeControl | null;
  computer?: string | null;
  first?: Seat | null;
  key?: number | null;
  moves?: Array<string> | null;
  opening?: string | null;
  variant?: string | null;
};

export type RoomRequest = {
  move: string;
  ply: number;
  round: number;
  takebacks?: number | null;
  type: "move";
} | {
  ply: number;
  round: number;
  side: Choice;
  type: "choose";
} | {
  round?: number | null;
  type: "resign";
} | {
  round?: number | null;
  type: "claim";
} | {
  round?: number | null;
  type: "abort";
} | {
  round?: number | null;
  type: "unseat";
} | {
  round?: number | null;
  type: "rematch";
  want?: boolean | null;
} | {
  round?: number | null;
  type: "undo";
} | {
  ply: number;
  round: number;
  takebacks?: number | null;
  type: "offer";
  want?: boolean | null;
  what: OfferKind;
} | {
  phrase: Phrase;
  type: "say";
} | {
  ply: number;
  round: number;
  type: "hint";
} | {
  type: "leave";
};

export type Said = {
  phrase: Phrase;
  seq: number;
};

export type Seat = "x" | "o";

export type SeatAction = "move" | "resign" | "abort" | "unseat" | "claim" | "rematch" | "undo" | "hint" | "draw" | "takeback" | "unknown";

export type SeatedPlayer = {
  connected: boolean;
  id: string;
  name: Name;
  wins: number;
};

export type ServerMessageEnvelope = ({
  ref?: number | null;
}) & ((Welcome) & ({
  type: "welcome";
}) | {
  code: RoomCode;
  seat?: Seat | null;
  type: "joined";
} | (State) & ({
  type: "state";
}) | {
  type: "left";
} | {
  type: "pong";
} | (Error) & ({
  type: "error";
}) | (LinkCode) & ({
  type: "link_code";
}) | {
  type: "erased";
} | (MoveValue) & ({
  type: "hint";
}) | {
  code: RoomCode;
  type: "event_joined";
} | (EventState) & ({
  type: "event";
}) | {
  code: RoomCode;
  type: "group_joined";
} | {
  keys: Array<MemberKey>;
  type: "group_keys";
} | {
  type: "roll_call";
} | {
  type: "signed_out";
} | {
  type: "ack";
});

export type SessionRequest = {
  default_name?: string | null;
  link_code?: string | null;
  name?: string | null;
  protocol: number;
  token?: string | null;
  type: "hello";
} | {
  type: "ping";
} | {
  name: string;
  type: "rename";
} | {
  lasting?: boolean | null;
  type: "link";
} | {
  type: "unlink";
} | {
  type: "sign_out";
} | {
  type: "erase";
} | (RoomOptions) & ({
  type: "create";
}) | {
  code: string;
  key?: number | null;
  reconnect?: boolean | null;
  seat?: Seat | null;
  type: "join";
} | {
  code: string;
  type: "watch";
} | (RoomOptions) & ({
  type: "seek";
}) | {
  subscription?: PushSubscription | null;
  type: "notify";
} | {
  type: "refresh";
};

export type SkippedLine = {
  text: string;
  why: WhySkipped;
};

export type Standing = {
  byes: number;
  connected: boolean;
  draws: number;
  forfeit_losses: number;
  forfeit_wins: number;
  id: string;
  losses: number;
  name: Name;
  points: number;
  rank: number;
  status: EntrantStatus;
  tiebreak: number;
  wins: number;
};

export type State = {
  board: Array<string>;
  can: PerSeat_Array_of_SeatAction;
  claim_in_ms?: number | null;
  clock?: Clock | null;
  code: RoomCode;
  counted: boolean;
  event?: RoomCode | null;
  first: Seat;
  game?: string | null;
  happened?: Happened | null;
  host?: Seat | null;
  last?: string | null;
  leaving: PerSeat_Nullable_Cell;
  locked: Array<Cell>;
  next_game_in_ms?: number | null;
  offer?: Offer | null;
  opening: Opening;
  opening_step?: OpeningStep | null;
  pieces?: PerSeat_Array_of_Cell | null;
  players: PerSeat_Nullable_SeatedPlayer;
  ply: number;
  rematch: Array<Seat>;
  result?: GameResult | null;
  round: number;
  said: PerSeat_Nullable_Said;
  seeking?: boolean;
  seq: number;
  show_up_in_ms?: number | null;
  spectators: number;
  start_ply: number;
  status: Status;
  takebacks: number;
  turn?: Seat | null;
  vacated?: Cell | null;
  variant: string;
};

export type Status = "waiting" | "playing" | "over";

export type Tally = {
  draws: number;
  losses: number;
  wins: number;
};

export type TimeControl = {
  increment_ms?: number;
  initial_ms?: number;
  per_move_ms?: number | null;
};

export type VariantInfo = {
  chooses_mark: boolean;
  draws: boolean;
  goal: string;
  id: string;
  layers: number;
  levels: Array<string>;
  name: string;
  passes: boolean;
  size: number;
  stones?: boolean;
};

export type Verdict = "win" | "loss" | "draw" | "unknown";

export type Welcome = {
  challenges: Array<Challenge>;
  events: Array<OwnEvent>;
  features: Array<Feature>;
  groups: Array<OwnGroup>;
  has_key: boolean;
  is_notified?: boolean;
  other_devices: number;
  player: Player;
  protocol: number;
  public_url?: string | null;
  rooms: Array<HeldSeat>;
  token: string;
};

export type WhySkipped = "heading" | "no_name" | "unfit_name" | "already_member";
