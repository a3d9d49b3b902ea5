// Generated from the Python types by scripts/generate_types.py. Do not edit.

export type Action = Bid;

export type Bid = {
  type: "bid";
  amount: number;
};

export type GameEvent = Offered | Sealed | Revealed | TimedOut | Quit;

export type Offered = {
  type: "offered";
  card: number;
};

export type OfferingsView = {
  seat: number | null;
  cards: Array<number>;
  takers: Array<number | null>;
  last: Outcome | null;
  bidding: boolean;
  awaited: Array<number>;
  sealed: Array<number | null>;
  bids_left: Array<Array<number>>;
  playable: Array<number>;
  scores: Array<number>;
  gone: Array<number>;
};

export type Options = StoneOptions;

export type Outcome = {
  card: number;
  bids: Array<number>;
  cancelled: Array<number>;
  taker: number | null;
};

export type Quit = {
  type: "quit";
  seat: number;
};

export type Revealed = {
  type: "revealed";
  outcome: Outcome;
};

export type Sealed = {
  type: "sealed";
  seat: number;
};

export type StoneOptions = {
  decision_seconds: number;
};

export type TimedOut = {
  type: "timed_out";
  seats: Array<number>;
};

export type View = OfferingsView;
