// Generated from the Python types by scripts/generate_types.py. Do not edit.

export type Action = Draw | Keep | Play;

export type Billed = {
  type: "billed";
  seat: number;
  total: number;
};

export type Choices = {
  colour?: boolean;
  number?: boolean;
  targets?: Array<number>;
  throw?: Array<string>;
};

export type Chosen = {
  seat: number;
  target: number | null;
  thrown: Array<string>;
};

export type Dealt = {
  type: "dealt";
  round: number;
  opener: number;
  top: string;
};

export type DemandView = {
  colour?: "blue" | "green" | "red" | "yellow" | null;
  number?: number | null;
};

export type Demanded = {
  type: "demanded";
  seat: number;
  wanted: "blue" | "green" | "red" | "yellow" | number;
};

export type Draw = {
  type: "draw";
};

export type Drew = {
  type: "drew";
  seat: number;
  count: number;
  reason: "bill" | "demand" | "turn";
  cards: Array<string> | null;
};

export type DrumblOptions = {
  mode: "classic" | "knockout" | "race";
  turn_seconds: number;
  target: number | null;
  knockout_at: number;
  no_stacking: boolean;
  draw_until_playable: boolean;
  must_play: boolean;
  seven_zero: boolean;
  jump_in: boolean;
  hand_size: number;
};

export type DrumblView = {
  seat: number | null;
  turn: number | null;
  direction: number;
  round: number;
  top: string;
  chosen: Chosen | null;
  colour: "blue" | "green" | "red" | "yellow";
  counts: Array<number>;
  scores: Array<number>;
  deck: number;
  out: Array<"forfeited" | "knocked_out" | "went_out" | null>;
  finishers: Array<number>;
  misses: Array<number>;
  mode: "classic" | "knockout" | "race";
  target: number | null;
  knockout_at: number | null;
  house: Array<"draw_until_playable" | "jump_in" | "must_play" | "no_stacking" | "seven_zero">;
  bill: number;
  bill_weight: number;
  demand: DemandView | null;
  result: RoundResult | null;
  hands: Array<Array<string>> | null;
  hand: Array<string>;
  playable: Array<string>;
  choices: Record<string, Choices>;
  drawn: string | null;
  can_draw: boolean;
  can_keep: boolean;
  card_bar: "bill_unanswered" | "demand_unmet" | "no_match" | "no_stacking" | "not_your_turn" | "only_drawn_card";
  draw_bar: "already_drawn" | "demand_in_hand" | "must_play" | "not_your_turn" | null;
  meanwhile: Meanwhile | null;
};

export type Forfeited = {
  type: "forfeited";
  seat: number;
};

export type GameEvent = Dealt | Played | Drew | Kept | Skipped | Reversed | Billed | Demanded | Swapped | Rotated | Reshuffled | TimedOut | KnockedOut | Forfeited | WentOut | RoundWon;

export type Keep = {
  type: "keep";
};

export type Kept = {
  type: "kept";
  seat: number;
};

export type KnockedOut = {
  type: "knocked_out";
  seat: number;
};

export type Meanwhile = {
  new_round?: boolean;
  hand_from?: number | null;
  swapped?: boolean;
  moves?: number;
  drawn?: Array<string>;
  played?: Array<string>;
};

export type Options = DrumblOptions;

export type Play = {
  type: "play";
  card: string;
  colour?: string | null;
  number?: number | null;
  target?: number | null;
  throw?: Array<string> | null;
};

export type Played = {
  type: "played";
  seat: number;
  card: string;
  colour: "blue" | "green" | "red" | "yellow";
  thrown: Array<string>;
  jumped_in: boolean;
};

export type Reshuffled = {
  type: "reshuffled";
};

export type Reversed = {
  type: "reversed";
  direction: number;
};

export type Rotated = {
  type: "rotated";
  seats: Array<number>;
};

export type RoundResult = {
  winner: number;
  how: "blocked" | "last_standing" | "went_out";
  points: Array<number>;
};

export type RoundWon = {
  type: "round_won";
  seat: number;
  how: "blocked" | "last_standing" | "went_out";
  points: number;
};

export type Skipped = {
  type: "skipped";
  seat: number;
};

export type Swapped = {
  type: "swapped";
  seat: number;
  target: number;
};

export type TimedOut = {
  type: "timed_out";
  seat: number;
  misses: number;
  is_miss: boolean;
};

export type View = DrumblView;

export type WentOut = {
  type: "went_out";
  seat: number;
  place: number;
};
