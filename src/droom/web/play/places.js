// Who won, and who came where.

import { avatar } from "../kit/avatar.js";
import { h, personName } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { ordinal, t } from "../kit/messages.js";
import { MOST_NAMED_WINNERS } from "./outcome.js";

/** @import { Snapshot } from "../net/session.js" */
/** @import { Ending, Player } from "../screen.d.ts" */

/** Of a larger game, a phone shows the first few and its own row. */
const ROWS = { whole: 10, cut: 5 };

/** @param {Player[]} winners */
export function crownedFaces(winners) {
  // Where there is no room for a disc each, partners share theirs rather than be left out.
  const isCrowded = winners.flatMap(({ people }) => people).length > MOST_NAMED_WINNERS;
  const faces = winners
    .flatMap((winner) =>
      winner.bot || isCrowded
        ? avatar(winner)
        : winner.people.map((one) => avatar({ ...one, team: winner.team })),
    )
    .slice(0, MOST_NAMED_WINNERS);
  return h("div.shell-winners", null, icon("crown"), h("div", null, faces));
}

/**
 * @param {Snapshot} now
 * @param {Ending["scores"]} scores
 * @param {(() => void) | null} showAll Given where a long list is to be cut.
 */
export function placeList({ players, standings, seat: mine }, scores, showAll) {
  const all = (standings ?? [])
    .map((place, seat) => ({ place, seat }))
    .filter(({ seat }) => !players[seat].removed)
    .sort((a, b) => a.place - b.place);
  const isCut = showAll && all.length > ROWS.whole;
  const rows = all
    .filter(({ seat }, at) => !isCut || at < ROWS.cut || seat === mine)
    .map(({ place, seat }, index) =>
      h(
        "li",
        { key: seat, class: { "shell-first": place === 1 }, style: { "--index": index } },
        h("span.shell-place", null, ordinal(place)),
        avatar(players[seat]),
        h(
          "span.shell-placed",
          null,
          personName(players[seat].name),
          seat === mine && h("span.chip", null, t("member.you")),
          !players[seat].people.length && h("span.chip", null, t("player.bot")),
        ),
        h("span.shell-score", null, scores?.[seat]),
      ),
    );
  const more = h("button.button.quiet", { onclick: showAll }, t("end.all", { count: all.length }));
  return h("ol.paper.shell-places", null, rows, isCut && h("li", null, more));
}
