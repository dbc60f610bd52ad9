import { expect, test } from "vitest";
import { seeded } from "../../engine/random.ts";
import { ANSWERS } from "./answers.ts";
import { eightBall } from "./index.ts";

test("ten answers say yes, five are unsure and five say no, and each fits the window", () => {
  expect(Object.values(ANSWERS).map((answers) => answers.length)).toEqual([10, 5, 5]);
  expect(
    Object.values(ANSWERS)
      .flat()
      .filter((answer) => answer.length > 24),
  ).toEqual([]);
});

test("all twenty come up", () => {
  expect(new Set(Array.from({ length: 300 }, (_, seed) => eightBall.consult(seeded(seed)).answer)).size).toBe(20);
});
