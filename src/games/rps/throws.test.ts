import { expect, test } from "vitest";
import { beater, EVERY_THROW, rotate, score, stepsBetween, THROWS } from "./throws.ts";

test("paper beats rock, scissors beat paper and rock beats scissors", () => {
  expect(EVERY_THROW.map((beaten) => THROWS[beater(beaten)])).toEqual(["paper", "scissors", "rock"]);
});

test("every pair of throws has its score", () => {
  expect(EVERY_THROW.map((mine) => EVERY_THROW.map((theirs) => score(mine, theirs)))).toEqual([
    [0, -1, 1],
    [1, 0, -1],
    [-1, 1, 0],
  ]);
});

test.each(EVERY_THROW)("counting steps from throw %i undoes rotating", (from) => {
  expect([0, 1, 2].map((steps) => stepsBetween(from, rotate(from, steps)))).toEqual([0, 1, 2]);
});

test("rotating goes round in both directions", () => {
  expect([-4, -3, -1, 0, 1, 5].map((steps) => rotate(0, steps))).toEqual([2, 0, 2, 0, 1, 2]);
});
