// The question that is before the table, or in a crowd before the host.

import { h, icon, play, t, tAbout } from "../../../../web/kit.js";
import { hostDecides } from "../host.js";
import { token } from "../marks.js";
import { voteQuestion } from "../narration.js";
import { waitingLine } from "../waiting.js";

/** @import { OpenVote, Showing } from "../droll-types.d.ts" */
/** @import { Scene } from "../types.d.ts" */

/** @type {(scene: Scene, showing: Showing, vote: OpenVote, answer: (agree: boolean) => unknown) => HTMLElement} */
export function voteCard(scene, showing, vote, answer) {
  const mayAnswer = hostDecides(scene, vote.guesser) || scene.view.can_act;

  /** @param {boolean} agree */
  function side(agree) {
    const label = [icon(agree ? "check" : "close"), t(agree ? "droll.vote.yes" : "droll.vote.no")];
    const onclick = () => {
      play("pop");
      answer(agree);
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

  const question = voteQuestion(scene, showing, vote.guesser);
  return h(
    "div.droll-vote.paper",
    { key: String(vote.guesser) },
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
}
