import { sceneOf } from "../../page/scene.ts";
import type { Game } from "../game.ts";
import { levelOption } from "../options.ts";
import { createBot } from "./bot.ts";
import { markOf, present } from "./present.ts";
import { type Deal, type Event, type Position, rules } from "./rules.ts";

const cover = sceneOf<null>("tictactoe", {
  text: () => import("./art/cover.text.ts"),
  svg: () => import("./art/cover.svg.tsx"),
});

export const tictactoe: Game<Deal, Position, Position, Event> = {
  id: "tictactoe",
  title: "Tic-tac-toe",
  tagline: "Three in a row, and no second chances",
  howToPlay: [
    "Take turns to mark a square. X starts. The first to have three in a row, across, down or corner to corner, wins.",
    "The squares are numbered 1, 2, 3 along the top, 4, 5, 6 in the middle and 7, 8, 9 along the bottom.",
    "The easy computer blunders, the normal one misses forks, and the hard one never loses. After a loss you are shown the move that lost it.",
  ],
  cover: () => cover(null, "A grid of Xs and Os."),
  options: [
    levelOption({ easy: "the computer blunders", normal: "it blocks, but misses forks", hard: "it never loses" }),
  ],
  mainOption: "players",
  seats: { min: 2, max: 2 },
  opponents: () => 1,
  deal: () => ({}),
  rules,
  bot: async (level) => createBot(level),
  pauseMs: 0,
  present,
  question: (_view, seat) => ({
    action: "mark",
    prompt: { kind: "square", label: `Choose a square for ${markOf(seat)} (1-9)` },
  }),
};
