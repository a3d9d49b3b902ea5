// Generated from the Python types by scripts/generate_types.py. Do not edit.

export type Action = Choose | Stroke | Erase | Clear | Undo | Copy | Fill | Guess | Ready | Consider | Challenge | CallFoul | Vote;

export type Answer = {
  guesser: number;
  text: string;
  verdict: "close" | "no" | "yes";
  right: boolean;
  challenged: boolean;
  same_as?: number;
  saw?: Array<string>;
};

export type CallFoul = {
  type: "call_foul";
};

export type CardsDealt = {
  type: "cards_dealt";
  turn: number;
};

export type Challenge = {
  type: "challenge";
  guesser: number;
};

export type Choose = {
  type: "choose";
  theme: number;
};

export type Clear = {
  type: "clear";
  face: number;
};

export type Consider = {
  type: "consider";
  asking?: boolean;
};

export type Copy = {
  type: "copy";
  source: number;
  face: number;
};

export type CountdownStarted = {
  type: "countdown_started";
  seat: number;
};

export type Decide = {
  type: "decide";
  die: number;
  guesser: number | null;
  yes: boolean;
};

export type Desk = {
  decision: number;
};

export type DiceRolled = {
  type: "dice_rolled";
};

export type DieShown = {
  type: "die_shown";
  owner: number;
};

export type DrawingBegan = {
  type: "drawing_began";
};

export type DrollOptions = {
  turns: number;
  easy: boolean;
  language: "de" | "en" | "es" | "fr";
  draw_seconds: number;
  guess_seconds: number;
  short: boolean;
  own_themes_only: boolean;
  seen_cards: Array<number>;
  crews_above: number;
};

export type DrollView = {
  seat: number | null;
  phase: "choosing" | "drawing" | "finished" | "guessing" | "reviewing" | "scoring";
  turn: number;
  turns: number;
  language: "de" | "en" | "es" | "fr";
  short: boolean;
  easy: boolean;
  seconds: number;
  scores: Array<number>;
  ready: Array<number>;
  awaited: Array<number>;
  can_act: boolean;
  crews: Array<Array<number>>;
  card: Array<string>;
  pictures: Array<string>;
  choice: number | null;
  draft: string | null;
  faces: number;
  ink_bytes: number;
  guess_length: number;
  dice: Array<RolledDie>;
  countdown_by: number | null;
  showing: Showing | null;
  gallery: string | null;
  roll: number;
  rolls: number;
  crowd: boolean;
  family_safe: boolean;
  last_call: boolean;
  spent_cards: Array<number>;
  desk: Desk | null;
  interval_ms: number;
};

export type Erase = {
  type: "erase";
  face: number;
  lines: Array<number>;
};

export type Fill = {
  type: "fill";
  drawings: Array<Array<Array<number>>>;
};

export type GameEvent = CardsDealt | DrawingBegan | Readied | DiceRolled | CountdownStarted | DieShown | VoteCalled | VoteClosed;

export type Guess = {
  type: "guess";
  die: number;
  text: string;
  typing?: boolean;
  saw?: Array<string>;
};

export type HostAction = Decide | MoveOn;

export type MoveOn = {
  type: "move_on";
  decision: number;
};

export type OpenVote = {
  caller: number;
  guesser: number | null;
  ayes: Array<number>;
  noes: Array<number>;
  undecided: Array<number>;
  by_host: boolean;
};

export type Options = DrollOptions;

export type Readied = {
  type: "readied";
  seat: number;
};

export type Ready = {
  type: "ready";
  ready?: boolean;
};

export type RolledDie = {
  owner: number;
  place: number;
  angle: number;
  faces: string;
  guess: string;
  colour: number;
  crew: Array<number>;
  may_guess: boolean;
};

export type Showing = {
  owner: number;
  theme: string;
  bottom: string;
  answers: Array<Answer>;
  foul: "called" | "uncalled" | "upheld";
  points: Array<number>;
  vote: OpenVote | null;
  build_up_ms: number;
  asking: Array<number>;
  artists: Array<number>;
  guessers: number;
};

export type Stroke = {
  type: "stroke";
  face: number;
  points: Array<number>;
  continues?: boolean;
};

export type Undo = {
  type: "undo";
  face: number;
};

export type View = DrollView;

export type Vote = {
  type: "vote";
  agree: boolean;
};

export type VoteCalled = {
  type: "vote_called";
  caller: number;
  guesser: number | null;
};

export type VoteClosed = {
  type: "vote_closed";
  guesser: number | null;
  carried: boolean;
};
