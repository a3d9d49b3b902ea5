// The question that is before the table, or in a crowd before the host.

import { h, icon, keep, oneAtATime, play, render, t, tAbout } from "../../../../web/kit.js";
import { hostDecides } from "../host/tools.js";
import { token } from "../marks.js";
import { voteQuestion } from "../narration.js";
import { waitingLine } from "../waiting.js";

/** @import { OpenVote, Showing } from "../droll-types.d.ts" */
/** @import { Scene, Stage } from "../types.d.ts" */

/**
 * In a tree for `render`.
 * @type {(stage: Stage, scene: Scene, showing: Showing, vote: OpenVote) => Node}
 */
export const voteCard = (stage, scene, showing, vote) =>
  keep(
    `vote ${vote.guesser}`,
    () => openVote(stage),
    (card) => card.show(scene, showing, vote),
  );

/** @param {Stage} stage */
function openVote(stage) {
  const node = h("div.droll-vote.paper");
  const answering = oneAtATime((/** @type {() => Promise<boolean> | undefined} */ send) =>
    Promise.resolve(send()),
  );
  const focusQuestion = () => node.querySelector("h3")?.focus();

  /** @type {(scene: Scene, showing: Showing, vote: OpenVote) => void} */
  function show(scene, showing, vote) {
    const { guesser } = vote;
    const decides = hostDecides(scene, guesser);
    const mayAnswer = stage.mode === "player" && (decides || scene.view.can_act);

    /** @param {boolean} agree */
    function send(agree) {
      if (!decides) return stage.act({ type: "vote", agree });
      const counts = showing.answers.some((each) => each.guesser === guesser && each.right);
      return stage.hostAct?.({
        type: "decide",
        die: showing.owner,
        guesser,
        yes: agree !== counts,
      });
    }

    /** @param {boolean} agree */
    function side(agree) {
      const label = [
        icon(agree ? "check" : "close"),
        t(agree ? "droll.vote.yes" : "droll.vote.no"),
      ];
      const onclick = () => {
        focusQuestion();
        play("pop");
        answering.run(() => send(agree));
      };
      const seats = agree ? vote.ayes : vote.noes;
      const spoken = { role: "img", "aria-label": t("droll.vote.count", { count: seats.length }) };
      return h(
        "div.droll-side",
        null,
        mayAnswer
          ? h("button.button", { class: { primary: agree }, onclick }, label)
          : h("span.droll-side-name.display", null, label),
        !vote.by_host &&
          h(
            "span.droll-voters",
            spoken,
            seats.map((seat) => token(scene, seat)),
          ),
      );
    }

    const isNew = !node.hasChildNodes();
    const question = voteQuestion(scene, showing, guesser);
    render(
      node,
      h(
        "p.soft",
        null,
        tAbout(scene, vote.caller, vote.by_host ? "droll.ruling.asks" : "droll.vote.asks"),
      ),
      h("h3", { tabindex: -1, class: { long: question.length > 70 } }, question),
      (mayAnswer || !vote.by_host) && [true, false].map(side),
      !mayAnswer &&
        (vote.by_host ? h("p.droll-waiting", null, t("droll.ruling.awaited")) : waitingLine(scene)),
    );
    if (isNew && stage.mode === "player" && (decides || scene.seat !== null)) focusQuestion();
  }

  return { node, show };
}
