// Generated from the Python types by scripts/generate_types.py. Do not edit.

export type Action = Answer | Vote;

export type Answer = {
  type: "answer";
  text: string;
  draft?: boolean;
};

export type Best = {
  question: Question;
  entries: Array<Entry>;
};

export type Entry = {
  seats: Array<number>;
  texts: Array<string>;
  showings: number;
  heat_votes: number;
  voters: Array<number>;
  points: number;
};

export type GameEvent = TimedOut | Quit;

export type Line = {
  id: number;
  text: string;
  ours: boolean;
};

export type Options = ZingerOptions;

export type Question = {
  text: string;
  language: string;
  about?: [number, number] | null;
};

export type Quit = {
  type: "quit";
  seat: number;
};

export type TimedOut = {
  type: "timed_out";
  seats: Array<number>;
};

export type View = ZingerView;

export type Vote = {
  type: "vote";
  answer: number | null;
};

export type ZingerOptions = {
  language: "de" | "en" | "es" | "fr";
  own_questions_only: boolean;
  rounds: number;
  answer_seconds: number;
  vote_seconds: number;
};

export type ZingerView = {
  round: number;
  rounds: number;
  scores: Array<number>;
  gains: Array<number>;
  awaited: Array<number> | null;
  mine: string;
  phase: "count" | "final" | "heat" | "writing" | "checking" | "over";
  heat: number;
  question: Question;
  lines: Array<Line>;
  voted: number | null;
  count: Array<Entry>;
  best: Array<Best>;
  moves: Array<Answer | Vote>;
};
