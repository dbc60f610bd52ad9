import type { Game } from "../game.ts";
import { levelOption } from "../options.ts";
import { present, question } from "./present.ts";
import { type Deal, type Event, rules, type State, type View } from "./rules.ts";
import { handsScene } from "./scenes.ts";

/** How many throws a rematch carries over. They are stored with it, and relearnt before its first throw. */
const MEMORY = 250;

export const rps: Game<Deal, State, View, Event> = {
  id: "rps",
  title: "Rock Paper Scissors",
  tagline: "Are you as random as you think?",
  howToPlay: [
    "Both players throw at once: r for rock, p for paper, s for scissors. Rock blunts scissors, scissors cut paper, and paper wraps rock. The first to three points wins.",
    "The computer never sees your throw. At easy it is random, at normal it spots simple habits, and at hard it learns whatever pattern you have, across rematches too.",
    "Two people at one keyboard throw one after the other, unseen.",
  ],
  cover: () => handsScene([1, 2]),
  options: [
    levelOption({ easy: "the computer is random", normal: "it spots simple habits", hard: "it learns how you think" }),
  ],
  mainOption: "players",
  seats: { min: 2, max: 2 },
  opponents: () => 1,
  hasRounds: () => true,
  deal: ({ settings, previous }) => ({
    length: settings.rounds ? Number(settings.rounds) : null,
    earlier: previous ? [...previous.earlier, ...previous.pairs].slice(-MEMORY) : [],
  }),
  rules,
  bot: async (level) => (await import("./bot.ts")).createBot(level),
  pauseMs: 0,
  present,
  question,
};
