// The peer: boardgame.io in memory, with about the least that a four-seat card game can be.

const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const COLOURS = ["red", "yellow", "green", "blue"];
const HAND = 7;

const game = {
  name: "cards",
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  setup: ({ ctx, random }) => {
    const cards = Array.from({ length: 108 }, (_, n) => `${COLOURS[n % 4]}-${(n >> 2) % 10}`);
    const deck = random.Shuffle(cards);
    const hands = Array.from({ length: ctx.numPlayers }, () => deck.splice(0, HAND));
    return { top: deck.pop(), deck, hands };
  },
  moves: {
    // Play a card and draw another, so that the game goes on for as long as it is measured.
    play: ({ G, playerID }, card) => {
      const hand = G.hands[playerID];
      const index = hand.indexOf(card);
      if (index < 0) return INVALID_MOVE;
      hand.splice(index, 1);
      hand.push(G.deck.pop());
      G.deck.unshift(G.top);
      G.top = card;
    },
  },
  playerView: ({ G, playerID }) => ({
    top: G.top,
    hand: G.hands[playerID],
    counts: G.hands.map((hand) => hand.length),
  }),
};

// `port` is handed to Node's `listen` as it is, which is the only way to name the host.
const address = { port: Number(process.argv[2]), host: "127.0.0.1" };
Server({ games: [game], origins: [] }).run({ port: address, callback: () => console.log("ready") });
