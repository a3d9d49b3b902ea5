// Generated from the Python types by scripts/generate_types.py. Do not edit.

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

export type AddPerson = {
  type: "add_person";
  id: number;
  name: string;
  partner?: number | null;
};

export type Admission = {
  code: string;
  token: string;
};

export type Allow = {
  type: "allow";
  id: number;
  items: Array<string>;
};

export type AnyCommand = Act | HostAct | Rename | SitOut | Claim | React | Leave | Configure | SetClocks | AddBot | Remove | Start | End | Pause | Lock | MakeHost | StandIn | Approve | AddPerson | Finish | SetFamilySafe | Allow | Blank | Strike | NewNight | Pair | SamePerson | SignOut | Ready;

export type Approve = {
  type: "approve";
  id: number;
  member: number;
  allow?: boolean;
};

export type Blank = {
  type: "blank";
  id: number;
  items: Array<string>;
};

export type Claim = {
  type: "claim";
  id: number;
  member: number | null;
};

export type ClientMessage = Hello | Ping | Act | HostAct | Rename | SitOut | Claim | React | Leave | Configure | SetClocks | AddBot | Remove | Start | End | Pause | Lock | MakeHost | StandIn | Approve | AddPerson | Finish | SetFamilySafe | Allow | Blank | Strike | NewNight | Pair | SamePerson | SignOut | Ready;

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
  choose?: boolean;
  once?: boolean;
};

export type Deputy = {
  member: number;
  number: number;
};

export type End = {
  type: "end";
  id: number;
};

export type Entrant = {
  member: number | null;
  name: string;
  bot: "easy" | "hard" | "normal" | "random" | null;
  removed: boolean;
  place: number;
  points: number;
  absent: boolean;
  partners: Array<Named>;
  team: TeamLabel | null;
};

export type Error = {
  code: string;
  message: string;
  details: Record<string, string | number>;
};

export type ErrorAnswer = {
  error: Error;
};

export type FinalPosition = {
  game: string;
  view: any;
  standings: Array<number>;
  players: Array<Entrant>;
  sheets: Record<string, Array<any>>;
};

export type Finish = {
  type: "finish";
  id: number;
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
  user_content: "none" | "reviewed" | "unknown";
  takes_list: boolean;
};

export type GameList = {
  games: Array<GameInfo>;
};

export type GameResult = {
  match: number;
  game: string;
  at_ms: number;
  struck: boolean;
  players: Array<Entrant>;
  kept: boolean;
  history: boolean;
  parts: Array<PartInfo>;
};

export type Hello = {
  type: "hello";
  protocol: number;
  token?: string | null;
  watch_token?: string | null;
  patches?: boolean;
  screen?: boolean;
};

export type History = {
  frames: Array<Frame>;
  next: number | null;
};

export type HostAct = {
  type: "host_act";
  id: number;
  action: Record<string, any>;
};

export type InTeams = {
  game: string;
  options: Record<string, any>;
  once: boolean;
};

export type Leave = {
  type: "leave";
  id: number;
};

export type LeftOut = {
  line: number;
  text: string;
  reason: "column" | "heading" | "other" | "repeat";
};

export type Lesson = {
  ready: Array<number>;
  awaited: Array<number>;
};

export type Link = {
  url: string;
  qr: Qr;
  others: Array<string>;
  local: boolean;
};

export type ListUse = {
  settings: Record<string, any>;
  needed: number | null;
};

export type ListedRoom = {
  code: string;
  used_ms: number;
  game: string | null;
  people: Array<string>;
  here: number;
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
  owner: boolean;
  out?: boolean;
  playing_next?: boolean;
  no_device?: boolean;
  removed?: boolean;
  alias?: string | null;
  handovers?: number;
  partner?: number | null;
  new_devices?: number;
};

export type Named = {
  id: number;
  name: string;
};

export type NewMember = {
  name?: string;
  ticket?: string | null;
  claim?: number | null;
  owner_key?: string | null;
  watch?: boolean;
};

export type NewNight = {
  type: "new_night";
  id: number;
};

export type NewRoom = {
  name: string;
  game: string;
  options?: Record<string, any>;
  watch?: boolean;
  bots?: Array<"easy" | "hard" | "normal" | "random">;
  start?: boolean;
  family_safe?: boolean;
  language?: string;
};

export type Night = {
  number: number;
  games: number;
  table: Array<Score>;
  gained: Record<string, number>;
  has_results: boolean;
  at_ms: number | null;
  over: boolean;
};

export type NightInfo = {
  number: number;
  games: number;
  at_ms: number;
};

export type Pair = {
  type: "pair";
  id: number;
  member: number;
  partner: number | null;
};

export type PartInfo = {
  part: number;
  game: string;
  round: number;
  table: number;
  history: boolean;
};

export type Patch = {
  path: Array<string | number>;
  value: any;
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

export type Ready = {
  type: "ready";
  id: number;
};

export type Refusal = {
  type: "refused";
  id: number | null;
  code: string;
  message: string;
  details: Record<string, string | number>;
};

export type Remembered = {
  token: string | null;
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
  member?: number | null;
};

export type Results = {
  night: number;
  games: Array<GameResult>;
  table: Array<Score>;
  tonight: number;
  nights: Array<NightInfo>;
  total: Array<Score>;
  over: boolean;
  member: number | null;
  host: boolean;
  revision: number;
};

export type ReviewItem = {
  id: string;
  kind: "drawing" | "name" | "text";
  member: number | null;
  text?: string | null;
  sheet?: string | null;
  waits?: boolean;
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
  preview: any;
  history: boolean;
  family_safe: boolean;
  min_seats: number;
  max_seats: number;
  offer: InTeams | null;
  minutes: number;
  next_out: Array<number>;
  away: Array<number>;
  left: Array<Named>;
  lesson: Lesson | null;
  uploads: Record<string, number>;
  lists: Record<string, ListUse>;
  night: Night;
  address: string | null;
  deputy: Deputy | null;
  heir: number | null;
  host_reviews: boolean;
  review: Array<ReviewItem>;
  revision: number;
  scored: boolean;
  kept_until_ms: number;
};

export type RoomList = {
  rooms: Array<ListedRoom>;
  more: boolean;
};

export type RoomSummary = {
  code: string;
  game: string;
  phase: "finished" | "lobby" | "playing";
  locked: boolean;
  host: string | null;
  people: number;
  seat_free: boolean;
  absent: Array<Named>;
  present: Array<Named>;
  family_safe: boolean;
  in_use: boolean;
};

export type SamePerson = {
  type: "same_person";
  id: number;
  member: number;
  same_as: number;
};

export type Score = {
  member: number;
  name: string;
  points: number;
  wins: number;
  games: number;
  place: number;
};

export type ServerMessage = Update | SheetPart | Reacted | Refusal | Closed | Pong;

export type ServerStatus = {
  link: Link;
  sharing: Sharing | null;
  unreachable: boolean;
  unvisited: boolean;
  games_on: number;
};

export type SetClocks = {
  type: "set_clocks";
  id: number;
  clocks: "long" | "longest" | "normal" | "off";
};

export type SetFamilySafe = {
  type: "set_family_safe";
  id: number;
  on: boolean;
  language?: string | null;
};

export type Sharing = {
  state: "blocked" | "connecting" | "failed" | "missing" | "off" | "on" | "refused" | "waiting";
  detail: string;
  seconds: number;
};

export type SheetPart = {
  type: "sheet";
  id: string;
  start: number;
  entries: Array<any>;
};

export type Shown = {
  items: Array<ReviewItem>;
  sheets: Record<string, Array<any>>;
};

export type SignOut = {
  type: "sign_out";
  id: number;
};

export type SitOut = {
  type: "sit_out";
  id: number;
  out?: boolean;
  member?: number | null;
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
  hold?: boolean;
  lesson?: boolean;
};

export type Strike = {
  type: "strike";
  id: number;
  match: number;
  struck?: boolean;
};

export type TeamLabel = {
  game: string;
  name: string;
  banner: number;
};

export type Transfer = {
  url: string;
  qr: Qr;
  others: Array<string>;
  local: boolean;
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
  room_patch?: Array<Patch>;
};

export type Upload = {
  count: number;
  items: Array<any>;
  left_out: Array<LeftOut>;
  left_out_count: number;
  guessed_encoding: string;
  longest: number | null;
  languages: Array<string>;
  known: boolean;
};

export type Variant = {
  id: string;
  minutes: number;
  options: Record<string, any>;
};
