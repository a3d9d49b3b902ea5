import {
  announce,
  clock,
  h,
  oneAtATime,
  play,
  playerStrip,
  render,
  say,
  svg,
  t,
  tAbout,
} from "../../../web/kit.js";

/** @import { GameModule, Scene } from "../../../web/screen.d.ts" */
/** @typedef {{ type: string, face?: number }} Move */
/** @typedef {{ seat: number, count: number, face: number }} Claim */
/** @typedef {{ cups: number[][], turn: number?, claims: Claim[], call: any, moves: Move[] }} View */

/** @type {(face: number | null, dim?: boolean) => Node} */
function die(face, dim) {
  const art = svg("use", { href: new URL(`dice.svg#${face}`, import.meta.url) });
  const name = t(`fibs.face.${face}`);
  return svg("svg.fibs-die", { role: "img", "aria-label": name, class: { dim } }, art);
}

/** @type {(claim: { count: number, face: number }) => Node} */
const bid = ({ count, face }) => h("span.fibs-bid.display", null, `${count} × `, die(face));

/** @type {(view: View, seat: number) => object} */
function cup({ cups, claims, call, turn }, seat) {
  const said = claims.findLast((claim) => claim.seat === seat);
  const counted = [1, claims.at(-1)?.face];
  return {
    awaited: seat === turn,
    detail: cups[seat].map((face) => die(face, call && !counted.includes(face))),
    extras: said && bid(said),
    class: { loser: seat === call?.loser },
  };
}

/** @type {(view: View, act: (move: Move) => unknown) => Node[]} */
function buttons({ claims, moves }, act) {
  return [2, 3, 4, 5, 6, undefined].map((face) => {
    const move = moves.find((offer) => offer.face === face);
    const label = face ? bid({ count: claims.length + 1, face }) : t("fibs.call");
    const state = { class: { danger: !face }, "aria-disabled": !move };
    return h("button.button", { ...state, onclick: () => move && act(move) }, label);
  });
}

/** @type {GameModule["mount"]} */
export function mount({ root, mode, act }) {
  const { run } = oneAtATime(act);
  /** @param {Scene<View, any>} scene */
  function update(scene) {
    const { view, events, seat, players } = scene;
    const last = view.claims.at(-1);
    const count = view.cups.flat().length;
    const seats = players.map((_, step) => ((seat ?? -1) + 1 + step) % players.length);
    const cups = playerStrip(scene, (each) => cup(view, each), { seats });
    const turn = view.turn === null ? "" : tAbout(scene, view.turn, "fibs.turn");
    const news = view.call ? tAbout(scene, view.call.loser, "fibs.lost", view.call) : turn;
    const middle = [
      h("h2", null, last && bid(last), t(last ? "fibs.among" : "fibs.dice", { count })),
      h("p", null, news),
      clock(scene.countdown, { bar: true }),
    ];
    const pad = h("div.fibs-pad", null, mode === "player" && seat !== null && buttons(view, run));
    render(root, h("div.fibs", null, cups, h("section.paper", null, middle), pad));
    for (const event of events) {
      const about = event.seats ?? [event.seat];
      for (const who of about) announce(tAbout(scene, who, `fibs.${event.type}`, event));
    }
    if (events.length) play(view.call ? "thud" : "pop");
    if (news && (events.length || !last)) announce(news);
    if (view.call) say(news);
  }
  /** @param {Scene<View, any>} scene */
  const scores = ({ view }) => view.cups.map((cup) => t("fibs.dice", { count: cup.length }));
  return { update, mood: () => "tense", ending: (scene) => ({ scores: scores(scene) }) };
}

/** @type {GameModule["howTo"]} */
export function howTo() {
  const pictures = [[die(3), die(1), die(null)], [bid({ count: 3, face: 5 })], [t("fibs.call")]];
  return pictures.map((picture, page) => ({
    title: t(`fibs.how.${page}.title`),
    text: t(`fibs.how.${page}.text`),
    art: h("div.fibs-art.display", null, picture),
  }));
}
