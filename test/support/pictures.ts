import { expect } from "vitest";
import type { Canvas } from "../../src/page/canvas.ts";
import type { Stage, TextArt } from "../../src/page/scene.ts";

export const stageOf = (width: number, height: number, more: Partial<Stage> = {}): Stage => ({
  width,
  height,
  progress: 1,
  unicode: true,
  ...more,
});

/** The picture as a terminal without colour shows it. */
export const linesOf = (canvas: Canvas): string[] => canvas.rows.map((row) => row.map((cell) => cell.char).join(""));

export const textOf = (canvas: Canvas): string => linesOf(canvas).join("\n");

const SIZES = [1, 5, 7, 8, 11, 13, 18, 30].flatMap((height) =>
  [10, 36, 38, 63, 76, 100].map((w) => [w, height] as const),
);

/** What every picture owes its host, at rest and in motion: it keeps to its stage, and to ASCII when told to. */
export function expectToKeepToItsStage<Props>(art: TextArt<Props>, props: Props): void {
  expect(art(props, stageOf(10, 1)).rows).toEqual([]);
  for (const [width, height] of SIZES) {
    for (const progress of [0, 0.4, 1]) {
      const lines = linesOf(art(props, stageOf(width, height, { progress, unicode: false })));
      const where = `${width}x${height} at ${progress}`;
      expect(lines.length, where).toBeLessThanOrEqual(height);
      expect(lines.join("\n"), where).toMatch(new RegExp(`^([ -~]{0,${width}}(\n|$))*$`));
      if (width >= 36 && height >= 5) expect(lines.join("").trim(), where).not.toBe("");
    }
  }
}
