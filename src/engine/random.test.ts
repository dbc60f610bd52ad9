import { expect, test } from "vitest";
import { seeded } from "./random.ts";

test("a seed's numbers never change, since saved matches replay through them", () => {
  const random = seeded("parlor", "move", 7);
  expect([random.below(24), random.below(1000), random.shuffle([1, 2, 3, 4, 5])]).toMatchInlineSnapshot(`
    [
      4,
      477,
      [
        5,
        1,
        2,
        3,
        4,
      ],
    ]
  `);
});

test("neighbouring seeds give unrelated first draws", () => {
  const counts = new Array(24).fill(0);
  let neighbours = 0;
  for (let seed = 0; seed < 4800; seed++) {
    const draw = seeded(seed).below(24);
    counts[draw]++;
    if (Math.abs(draw - seeded(seed + 1).below(24)) <= 1) neighbours++;
  }
  expect([Math.min(...counts) > 150, Math.max(...counts) < 250, neighbours < 700]).toEqual([true, true, true]);
});
