import type { Canvas } from "../../../page/canvas.ts";
import { type Specks, strew } from "../../../page/drawing.ts";
import { sprite } from "../../../page/sprite.ts";

export const OAK = sprite("green", "green", "green", "green", "yellow")`
     ▄███▄
   ▄███████▄
  ▐█████████▌
   ▀▀█████▀▀
      ▐█▌
`;

export const PINE = sprite("green", "green", "green", "yellow")`
    ▄
   ▄█▄
  ▄███▄
    █
`;

export const BUSH = sprite("green")`
  ▄██▄
`;

export const COTTAGE = sprite("red", "red", "plain")`
    ▄▄▄▄▄▄█▄
  ▄██████████▄
   │ [] ╭╮  │
   │    ││  │
`;

export const FENCE = sprite("grey")`
  ┼─┼─┼─┼
`;

export const FLOWER = sprite("magenta", "green")`
   @
  \│/
`;

const GRASS: Specks = {
  marks: ['"', "*", ",,", "\\/", "*", "'"],
  styles: (["green", "yellow", "green", "green", "magenta", "green"] as const).map((ink) => ({ ink })),
  spacing: 6,
};

/** The row of the ground. A taller stage has more meadow in front of it. */
export const groundOf = ({ height }: Canvas): number => height - 1 - Math.max(0, Math.floor((height - 9) / 3));

export function drawMeadow(canvas: Canvas, ground: number): void {
  canvas.write(0, ground, "▀".repeat(canvas.width), { ink: "green" });
  strew(canvas, GRASS, ground + 1, canvas.height);
}
