// The question that is before the table.

import { h, icon, play, t } from "../../../web/kit.js";
import { badge } from "./marks.js";
import { about, voteQuestion } from "./narration.js";
import { waitingLine } from "./waiting.js";

/** @import { Panel, Stage } from "./types.d.ts" */

/**
 * @param {Stage} stage
 * @returns {Panel}
 */
export function createVote(stage) {
  const caller = h("p.soft");
  const question = h("h3", { tabindex: -1 });
  const sides = [true, false].map((agree) => {
    const onclick = () => {
      for (const { button } of sides) button.disabled = true;
      question.focus();
      play("pop");
      stage.act({ type: "vote", agree });
    };
    const label = () => [icon(agree ? "check" : "close"), t(`droll.vote.${agree ? "yes" : "no"}`)];
    const button = h("button.button", { class: { primary: agree }, onclick }, label());
    const heading = h("span.droll-side-name.display", null, label());
    const voters = h("span.droll-voters", { role: "img" });
    return { agree, button, heading, voters };
  });
  const tally = sides.map(({ button, heading, voters }) =>
    h("div.droll-side", null, button, heading, voters),
  );
  const waiting = waitingLine();
  const node = h("div.droll-vote.paper", { hidden: true }, caller, question, tally, waiting.node);

  return {
    node,
    update(scene) {
      const { showing, can_act } = scene.view;
      const opened = node.hidden;
      node.hidden = !showing?.vote;
      if (!showing?.vote) return;
      const { vote } = showing;
      caller.textContent = about(scene, "droll.vote.asks", vote.caller);
      question.textContent = voteQuestion(scene, showing, vote.guesser);
      question.classList.toggle("long", question.textContent.length > 70);
      waiting.update(scene);
      waiting.node.hidden = can_act;
      const mayVote = can_act && stage.mode === "player";
      for (const { agree, button, heading, voters } of sides) {
        const seats = agree ? vote.ayes : vote.noes;
        [button.hidden, heading.hidden] = [!mayVote, mayVote];
        if (opened) {
          button.disabled = false;
          voters.replaceChildren();
        }
        voters.append(...seats.slice(voters.children.length).map(badge));
        voters.setAttribute("aria-label", t("droll.vote.count", { count: seats.length }));
      }
      if (opened && stage.mode === "player" && scene.seat !== null) question.focus();
    },
  };
}
