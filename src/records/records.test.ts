import { expect, test } from "vitest";
import { scratch } from "../../test/support/built.ts";
import { fileStore } from "../storage/files.ts";
import { Records } from "./records.ts";

test("results come in the order that they were played, whenever they were added, and each match once", () => {
  const records = new Records(fileStore(scratch()), expect.fail);
  for (const [id, day] of [
    ["b", 2],
    ["c", 3],
    ["a", 1],
    ["b", 4],
  ]) {
    records.addResult({ id, game: "rps", at: `2027-01-0${day}T12:00:00.000Z`, players: [] });
  }
  expect(records.results().map(({ id }) => id)).toEqual(["a", "b", "c"]);
});
