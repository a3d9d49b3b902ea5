// The family-safe host's look at every die before its roll: a tap to blank, one button for the rest.

import { h, icon, oneAtATime, personName, play, render, t } from "../../../../web/kit.js";
import { ink } from "../face.js";
import { waitingLine } from "../waiting.js";
import { moveOnButton } from "./tools.js";

/** @import { Proof } from "../droll-types.d.ts" */
/** @import { Face, Panel, Scene, Stage } from "../types.d.ts" */

/** A die that came into sight later than this before the tap has not been looked at. */
const GLANCE_MS = 500;

/** A roll can begin while other dice still wait, so the grid stays for those. @param {Scene} scene */
export function isReviewing({ view: { desk, family_safe, phase } }) {
  if (!desk || !family_safe) return false;
  return (
    phase === "drawing" || (phase === "guessing" && desk.proofs.some((proof) => !proof.passed))
  );
}

/**
 * @param {Stage} stage
 * @param {Scene} scene
 * @returns {Panel}
 */
export function openReview(stage, scene) {
  const node = h("div.droll-review");
  /** The owners of the dice that wait, as they came. None moves until some are allowed. @type {Set<number>} */
  const queue = new Set();
  /** The sheets that have been in sight. @type {Set<string>} */
  const seen = new Set();
  /** Taps on faces that the server has not answered. @type {Map<string, boolean>} */
  const tapped = new Map();
  const allowing = oneAtATime(
    async (/** @type {string[]} */ proofs) => stage.hostAct?.({ type: "allow", proofs }),
    draw,
  );
  const sight = new IntersectionObserver(
    (entries) => {
      const inSight = entries.filter((entry) => entry.intersectionRatio > 0.75);
      setTimeout(() => {
        for (const { target } of inSight) seen.add(target.getAttribute("key") ?? "");
        if (inSight.length) draw();
      }, GLANCE_MS);
    },
    { threshold: 0.8 },
  );
  const proofs = () => scene.view.desk?.proofs ?? [];

  /** @type {(die: number, faces: number[], blank: boolean) => Promise<void>} */
  async function setBlank(die, faces, blank) {
    play("tap");
    for (const face of faces) tapped.set(`${die} ${face}`, blank);
    draw();
    await Promise.all(
      faces.map((face) => stage.hostAct?.({ type: "blank_face", die, face, blank })),
    );
    for (const face of faces) tapped.delete(`${die} ${face}`);
    draw();
  }

  /** @param {Proof} proof */
  function row({ owner, faces: sheet, blanked, passed }) {
    const { name } = scene.players[owner];
    /** @type {readonly Face[]} */
    const faces = stage.sheet(sheet);
    /** @param {number} face */
    const isBlanked = (face) => tapped.get(`${owner} ${face}`) ?? blanked.includes(face);
    const isAllBlanked = faces.every((_, face) => isBlanked(face));
    const tiles = faces.map((lines, face) => {
      const label = t("droll.review.face", { name, n: face + 1 });
      const onclick = () => setBlank(owner, [face], !isBlanked(face));
      return h(
        "button.droll-face",
        { "aria-label": label, "aria-pressed": isBlanked(face), onclick },
        ink(lines),
      );
    });
    const whole = {
      "aria-label": t("droll.blank.die", { name }),
      "aria-pressed": isAllBlanked,
      onclick: () => setBlank(owner, [...faces.keys()], !isAllBlanked),
    };
    return h(
      "li.droll-proof",
      {
        key: sheet,
        class: { passed },
        onrender: (/** @type {Element} */ item) => sight.observe(item),
      },
      h("p", null, passed && icon("check"), personName(name), passed && t("droll.review.passed")),
      tiles,
      h("button.droll-whole", whole, icon(isAllBlanked ? "undo" : "hidden")),
    );
  }

  /** The place of a die that its owner has taken back. @param {number} owner */
  function gap(owner) {
    const name = h("p", null, personName(scene.players[owner].name));
    return h(
      "li.droll-proof",
      { key: owner },
      name,
      h("span.soft", null, t("droll.review.redrawing")),
    );
  }

  function draw() {
    const waiting = proofs().filter((proof) => !proof.passed);
    const passed = proofs().filter((proof) => proof.passed);
    for (const { owner } of waiting) queue.add(owner);
    for (const { owner } of passed) queue.delete(owner);
    const rows = [...queue].flatMap((owner) => {
      const proof = waiting.find((each) => each.owner === owner);
      if (proof) return row(proof);
      return scene.view.awaited.includes(owner) && scene.view.phase === "drawing" ? gap(owner) : [];
    });
    const sheets = waiting.map((proof) => proof.faces).filter((sheet) => seen.has(sheet));
    const [count, unseen] = [sheets.length, waiting.length - sheets.length];
    const onclick = () =>
      count && allowing.run(sheets).then(() => node.querySelector("ul")?.scrollTo(0, 0));
    const allow = { onclick, "aria-disabled": !count, "data-meaning": "allow" };
    render(
      node,
      h("p.droll-rubric", null, t(proofs().length ? "droll.review.advice" : "droll.review.empty")),
      h("ul.droll-proofs", null, rows, passed.map(row)),
      unseen
        ? h("p.droll-waiting", null, t("droll.review.unseen", { count: unseen }))
        : waitingLine(scene),
      h(
        "div.droll-actions",
        null,
        scene.view.phase === "drawing" && moveOnButton(stage, scene),
        h(
          "button.button.primary.droll-allow",
          allow,
          icon("check"),
          t("droll.review.allow", { count }),
        ),
      ),
    );
  }

  return {
    node,
    update(latest) {
      scene = latest;
      draw();
    },
    destroy: () => sight.disconnect(),
  };
}
