import type { Oracle } from "../game.ts";
import { ANSWERS } from "./answers.ts";
import { answeringBall, restingBall, SHAKE_MS, shakingBall } from "./scenes.ts";

export const eightBall: Oracle = {
  id: "8ball",
  title: "Magic 8 Ball",
  tagline: "Ask anything. Believe nothing",
  howToPlay: [
    "Type a question that could be answered yes or no. The ball shakes, and gives one of twenty answers.",
    "Ten say yes, five say no, and five will not be drawn. It knows nothing, so do not sell the house.",
  ],
  cover: restingBall,
  consult(random) {
    const answer = random.pick(Object.values(ANSWERS).flat());
    return {
      answer: `${answer}.`,
      frame: { blocks: [answeringBall(answer)], lead: { blocks: [shakingBall()], ms: SHAKE_MS } },
    };
  },
};
