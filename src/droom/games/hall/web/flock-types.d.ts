// Generated from the Python types by scripts/generate_types.py. Do not edit.

export type Action = Answer | Point;

export type Answer = {
  type: "answer";
  text: string;
  draft?: boolean;
};

export type Flock = {
  seats: Array<number>;
  texts: Array<string>;
  likely?: string;
  person?: number | null;
};

export type FlockOptions = {
  language: "de" | "en" | "es" | "fr";
  own_questions_only: boolean;
  rounds: number;
  answer_seconds: number;
};

export type FlockView = {
  round: number;
  rounds: number;
  scores: Array<number>;
  gains: Array<number>;
  awaited: Array<number> | null;
  mine: string;
  phase: "asking" | "held" | "reveal" | "settled" | "over";
  question: Question;
  pointed: number | null;
  flocks: Array<Flock>;
  largest: Array<Largest>;
  moves: Array<Answer | Point>;
};

export type GameEvent = TimedOut | Quit;

export type Hold = {
  type: "hold";
  round: number;
};

export type HostAction = Hold | Join;

export type Join = {
  type: "join";
  round: number;
  seats: Array<number>;
};

export type Largest = {
  question: Question;
  flock: Flock;
  size: number;
};

export type Options = FlockOptions;

export type Point = {
  type: "point";
  seat: number;
};

export type Question = {
  text: string;
  language: string;
  people?: Array<number>;
};

export type Quit = {
  type: "quit";
  seat: number;
};

export type TimedOut = {
  type: "timed_out";
  seats: Array<number>;
};

export type View = FlockView;
