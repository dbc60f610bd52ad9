import { textArt } from "../../../page/drawing.ts";
import type { Spin } from "../scenes.ts";
import { drawDisc } from "./disc.ts";
import { drawStrip } from "./strip.ts";

const LEAST_DISC = { width: 30, height: 7 };

/** Where the pointer is, in wedges. The wheel makes at least half a turn, and slows all the way. */
function positionOf({ wedges, from, to }: Spin, progress: number): number {
  if (from === null) return to;
  const half = wedges.length / 2;
  const distance = half + ((to - from + 3 * half) % wedges.length);
  return to - distance * (1 - progress) ** 2.5;
}

export default textArt<Spin>({ width: 15, height: 1 }, (canvas, spin, { progress }) => {
  const isRound = canvas.width >= LEAST_DISC.width && canvas.height >= LEAST_DISC.height;
  (isRound ? drawDisc : drawStrip)(canvas, spin.wedges, positionOf(spin, progress));
});
