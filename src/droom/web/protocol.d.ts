// Generated from the Python types by scripts/generate_types.py. Do not edit.

export type AbsentMember = {
  id: number;
  name: string;
};

export type Act = {
  type: "act";
  id: number;
  prompt: number | null;
  action: Record<string, any>;
};

export type AddBot = {
  type: "add_bot";
  id: number;
  level?: "easy" | "hard" | "normal" | "random";
};

export type Admission = {
  code: string;
  token: string;
};

export type AnyCommand = Act | Rename | React | Leave | Configure | SetClocks | AddBot | Remove | Start | End | Pause | Lock | MakeHost | StandIn | Approve;

export type Approve = {
  type: "approve";
  id: number;
  member: number;
  allow?: boolean;
};

export type ClientMessage = Hello | Ping | Act | Rename | React | Leave | Configure | SetClocks | AddBot | Remove | Start | End | Pause | Lock | MakeHost | StandIn | Approve;

export type Closed = {
  type: "closed";
  code: string;
  message: string;
};

export type Configure = {
  type: "configure";
  id: number;
  game?: string | null;
  options?: Record<string, any>;
};

export type Doorstep = {
  code: string;
  game: string;
  phase: "finished" | "lobby" | "playing";
  locked: boolean;
  host: string | null;
  people: number;
  seat_free: boolean;
  absent: Array<AbsentMember>;
};

export type End = {
  type: "end";
  id: number;
};

export type Error = {
  code: string;
  message: string;
  details: Record<string, string | number>;
};

export type ErrorAnswer = {
  error: Error;
};

export type Frame = {
  view: any;
  events: Array<any>;
};

export type GameInfo = {
  id: string;
  title: string;
  min_seats: number;
  max_seats: number;
  options: Record<string, any>;
  variants: Array<Variant>;
  levels: Array<"easy" | "hard" | "normal" | "random">;
  screen: string;
  cover: string;
};

export type GameList = {
  games: Array<GameInfo>;
};

export type Hello = {
  type: "hello";
  protocol: number;
  token?: string | null;
  watch_token?: string | null;
};

export type History = {
  frames: Array<Frame>;
  next: number | null;
};

export type Leave = {
  type: "leave";
  id: number;
};

export type Link = {
  url: string;
  qr: Qr;
};

export type Lock = {
  type: "lock";
  id: number;
  locked?: boolean;
};

export type MakeHost = {
  type: "make_host";
  id: number;
  member: number;
};

export type MemberInfo = {
  id: number;
  name: string;
  seat: number | null;
  host: boolean;
  connected: boolean;
  bot: "easy" | "hard" | "normal" | "random" | null;
  stand_in: "easy" | "hard" | "normal" | "random" | null;
  gone: boolean;
  claims: number | null;
};

export type NewMember = {
  name?: string;
  ticket?: string | null;
  claim?: number | null;
};

export type NewRoom = {
  name: string;
  game: string;
  options?: Record<string, any>;
};

export type Pause = {
  type: "pause";
  id: number;
  paused?: boolean;
};

export type Ping = {
  type: "ping";
};

export type Pong = {
  type: "pong";
};

export type Qr = {
  size: number;
  path: string;
};

export type React = {
  type: "react";
  id: number;
  reaction: "cheer" | "hurry" | "laugh" | "love" | "ouch" | "wow";
};

export type Reacted = {
  type: "reacted";
  member: number;
  reaction: "cheer" | "hurry" | "laugh" | "love" | "ouch" | "wow";
};

export type Refusal = {
  type: "refused";
  id: number | null;
  code: string;
  message: string;
  details: Record<string, string | number>;
};

export type Remove = {
  type: "remove";
  id: number;
  member: number;
};

export type Rename = {
  type: "rename";
  id: number;
  name: string;
};

export type RoomInfo = {
  code: string;
  game: string;
  options: Record<string, any>;
  members: Array<MemberInfo>;
  clocks: "long" | "longest" | "normal" | "off";
  locked: boolean;
  paused: boolean;
  faulted: boolean;
  match: number;
  upload: number | null;
  preview: any;
  history: boolean;
};

export type ServerMessage = Update | SheetPart | Reacted | Refusal | Closed | Pong;

export type SetClocks = {
  type: "set_clocks";
  id: number;
  clocks: "long" | "longest" | "normal" | "off";
};

export type SheetPart = {
  type: "sheet";
  id: string;
  start: number;
  entries: Array<any>;
};

export type StandIn = {
  type: "stand_in";
  id: number;
  member: number;
  level?: "easy" | "hard" | "normal" | "random" | null;
};

export type Start = {
  type: "start";
  id: number;
};

export type Transfer = {
  url: string;
  qr: Qr;
  seconds: number;
};

export type Update = {
  type: "update";
  version: number;
  ack: number;
  phase: "finished" | "lobby" | "playing";
  prompt: number | null;
  ms_left: number | null;
  view: any;
  events: Array<any>;
  standings: Array<number> | null;
  member: number | null;
  seat: number | null;
  awaited: boolean;
  ms_total: number | null;
  ticking: boolean;
  room?: RoomInfo;
  ms_held?: number;
  watch_token?: string;
};

export type Upload = {
  count: number;
  items: Array<any>;
};

export type Variant = {
  id: string;
  minutes: number;
  options: Record<string, any>;
};
