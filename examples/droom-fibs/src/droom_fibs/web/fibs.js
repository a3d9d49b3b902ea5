import {
  announce,
  avatar,
  clock,
  h,
  personName,
  play,
  render,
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

/** @type {(scene: Scene<View, any>, seat: number) => Node} */
function cup({ view: { cups, claims, call, turn }, players, seat: me }, seat) {
  const said = claims.findLast((claim) => claim.seat === seat);
  const counted = [1, claims.at(-1)?.face];
  const dice = cups[seat].map((face) => die(face, call && !counted.includes(face)));
  const who = [avatar(players[seat]), personName(players[seat].name), said && bid(said)];
  const marks = { mine: seat === me, turn: seat === turn, loser: seat === call?.loser };
  return h("li", { class: marks }, h("p.display", null, who), h("p", null, dice));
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
  /** @param {Scene<View, any>} scene */
  function update(scene) {
    const { view, events, seat, players } = scene;
    const last = view.claims.at(-1);
    const count = view.cups.flat().length;
    const cups = players.map((_, step) => cup(scene, ((seat ?? -1) + 1 + step) % players.length));
    const turn = view.turn === null ? "" : tAbout(scene, view.turn, "fibs.turn");
    const news = view.call ? tAbout(scene, view.call.loser, "fibs.lost", view.call) : turn;
    const middle = [
      h("h2", null, last && bid(last), t(last ? "fibs.among" : "fibs.dice", { count })),
      h("p", null, news),
      clock(scene.countdown, { bar: true }),
    ];
    const pad = h("div.fibs-pad", null, mode === "player" && seat !== null && buttons(view, act));
    render(root, h("div.fibs", null, h("ul", null, cups), h("section.paper", null, middle), pad));
    for (const event of events) {
      const seats = event.seats ?? [event.seat];
      for (const who of seats) announce(tAbout(scene, who, `fibs.${event.type}`, event));
    }
    if (events.length) play(view.call ? "thud" : "pop");
    if (news && (events.length || !last)) announce(news);
  }
  /** @param {Scene<View, any>} scene */
  const scores = ({ view }) => view.cups.map((cup) => t("fibs.dice", { count: cup.length }));
  return { update, ending: (scene) => ({ scores: scores(scene) }) };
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
