import { expect, test } from "vitest";
import { expectToKeepToItsStage, linesOf, stageOf, textOf } from "../../../../test/support/pictures.ts";
import { EVERY_THROW, THROWS } from "../throws.ts";
import hands from "./hands.text.ts";

const PAIRS = EVERY_THROW.flatMap((first) => EVERY_THROW.map((second) => [first, second]));

test.each([
  [30, 5],
  [38, 5],
  [36, 11],
  [76, 8],
  [76, 13],
  [100, 18],
])("at %ix%i each pair has its own hands, named in the order of the seats", (width, height) => {
  const drawings = PAIRS.map((pair) => {
    const lines = linesOf(hands({ pose: pair }, stageOf(width, height)));
    const caption = lines.findIndex((line) => line.includes("vs"));
    expect(lines[caption].match(/[A-Z]+/g)).toEqual(pair.map((thrown) => THROWS[thrown].toUpperCase()));
    return lines.slice(0, caption).join("\n");
  });
  expect(new Set(drawings).size).toBe(PAIRS.length);
});

test("the winning throw is marked, and a tie has no mark", () => {
  const marked = (pose) => textOf(hands({ pose }, stageOf(76, 13))).match(/► (\w+) ◄/)?.[1];
  expect(PAIRS.slice(0, 3).map(marked)).toEqual([undefined, "PAPER", "ROCK"]);
});

test("the fists pump three times", () => {
  const topAt = (sixths) =>
    linesOf(hands({ pose: "shaking" }, stageOf(76, 13, { progress: sixths / 6 }))).findIndex((line) => line.trim());
  expect([0, 1, 2, 3, 4, 5, 6].map(topAt)).toEqual([1, 0, 1, 0, 1, 0, 1]);
});

test.each([{ pose: "ready" }, { pose: "shaking" }, { pose: [1, 2] }])("%o keeps to its stage", (props) => {
  expectToKeepToItsStage(hands, props);
});
