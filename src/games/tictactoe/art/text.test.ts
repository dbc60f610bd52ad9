import { expect, test } from "vitest";
import { expectToKeepToItsStage, stageOf, textOf } from "../../../../test/support/pictures.ts";
import cover from "./cover.text.ts";

test.each([5, 8, 11, 18])("on %i rows the cover has a whole grid", (height) => {
  for (const width of [17, 36, 76]) expect(textOf(cover(null, stageOf(width, height))).match(/─┼/g)).toHaveLength(4);
});

test("the cover keeps to its stage", () => {
  expectToKeepToItsStage(cover, null);
});
