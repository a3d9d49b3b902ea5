import { picture } from "../common/herd.js";

const WOOL = picture(new URL("wool.svg", import.meta.url));
const GOLDEN_WOOL = picture(new URL("golden-wool.svg", import.meta.url));

/** Everyone wears a fleece, and your own is golden. @type {import("../common/herd.js").Costume} */
export const SHEEP = {
  pictures: [WOOL, GOLDEN_WOOL],
  paint(brush, side, player, isMine) {
    const wool = isMine ? GOLDEN_WOOL : WOOL;
    if (wool.naturalWidth) brush.context.drawImage(wool, 0, 0, side, side);
    brush.avatar(player, side * 0.33, side * 0.37, side * 0.59);
  },
};
