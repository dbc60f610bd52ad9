import type { Sprite } from "../../../page/canvas.ts";
import { sprite } from "../../../page/sprite.ts";

/** Rock, paper and scissors, pointing right. All three are of one height, with the wrist on the same rows. */
export interface Shapes {
  hands: [Sprite, Sprite, Sprite];
  /** The first of the wrist's rows, and how many there are. */
  wrist: [top: number, rows: number];
}

const skin = sprite("yellow");

const LARGE: Shapes = {
  wrist: [4, 4],
  hands: [
    skin`
               ▄▄▄▄▄
           ▄▄█████████▄
         ▄████████▀████▄▄▄▄
       ▄██████████ ████ ████
      ████████████ ████ ▄▄▄▄
      ████████████▄ ▀▀ ▄█████
      █████████████▀ ▄▄▄▄▄▄▄
      █████████████ █████████
        ▀██████████▄ ▄▄▄▄▄▄
          ▀▀████████ ██████▀
    `,
    skin`
                ▄███
              ▄████▀
           ▄██████▄▄▄▄▄▄▄▄▄▄▄▄▄
        ▄▄█████████████████████▀
      █████████████▄▄▄▄▄▄▄▄▄▄▄▄▄▄
      ███████████████████████████▀
      █████████████▄▄▄▄▄▄▄▄▄▄▄▄▄
      ██████████████████████████▀
        ▀██████████▄▄▄▄▄▄▄▄▄▄
          ▀▀█████████████████▀
    `,
    skin`
                           ▄▄███▄
                      ▄▄██████▀▀
           ▄▄████████████▀▀▀
        ▄█████████████▀
      ██████████████████▄▄▄▄▄▄▄
      ████████████▀▀▀▀▀██████████▄
      ███████████ █████▄   ▀▀▀▀▀▀
      ███████████▄ ▀▀▀▀▀
        ▀█████████ █████
          ▀▀██████▄ ▀▀▀
    `,
  ],
};

const MEDIUM: Shapes = {
  wrist: [2, 3],
  hands: [
    skin`
          ▄▄▄▄▄
       ▄█████▀███▄
      ███████ ███▄▄
      ████████▄▄█▄▄
      ███████████▄▄
       ▀▀███████▀
    `,
    skin`
          ▄██
        ▄████▄▄▄▄▄▄▄
      ████████▄▄▄▄▄▄▄
      ████████▄▄▄▄▄▄▄
      ████████▄▄▄▄▄
       ▀▀▀▀▀▀▀
    `,
    skin`
                 ▄▄██
        ▄▄▄▄▄▄▄██▀▀
      █████████▀
      ███████████▄▄▄
      ████████▄ ▀▀▀██
       ▀▀████▀▀
    `,
  ],
};

const SMALL: Shapes = {
  wrist: [1, 2],
  hands: [
    skin`
        ▄▄▄▄▄
      ███████▀▀
      ███████▀▀
       ▀█████▀
    `,
    skin`
        ▄█
      ▄████▀▀▀▀▀▀
      █████▀▀▀▀▀▀▀
      ▀████▀▀▀▀▀
    `,
    skin`
              ▄▄█▀
      ▄█████▀▀▀
      ██████▄▄▄
       ▀▀▀▀   ▀▀█▄
    `,
  ],
};

export const LARGEST_FIRST = [LARGE, MEDIUM, SMALL];
