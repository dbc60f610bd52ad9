import type { VNode } from "preact";
import { type Scatter, Scattered, Sparkles } from "../../../page/art/ornaments.tsx";
import { At, Disc, Line, Shape } from "../../../page/art/picture.tsx";
import "./weather.css";

/** Drawn around the middle of its flat underside. */
export const CLOUD = "M-22 0a8 8 0 0 1 0-16 13 13 0 0 1 23-6 10 10 0 0 1 17 6h3a8 8 0 0 1 0 16z";

const CLOUDS: Scatter = [
  [112, 34, 0.7],
  [228, 22, 0.55],
  [-30, 48, 0.9],
  [372, 40, 0.8],
  [60, -26, 1],
  [236, -34, 0.8],
];

const STARS: Scatter = [
  [14, 16, 0.5],
  [84, 12, 0.4],
  [150, 18, 0.6],
  [192, 38, 0.35],
  [262, 20, 0.5],
  [304, 14, 0.4],
  [92, 54, 0.35],
  [-40, 12, 0.5],
  [350, 8, 0.5],
  [140, -40, 0.7],
  [290, -20, 0.5],
  [10, -52, 0.4],
];

const GULLS: Scatter = [
  [70, 16, 0.7],
  [84, 22, 0.5],
  [160, -30, 0.9],
];

/** Sun and gulls in the light scheme, moon and stars in the dark. The sky itself is the picture's background. */
export function Sky(): VNode {
  return (
    <g>
      <At x={42} y={36}>
        <Disc r={30} colour="halo" />
        <Disc r={22} colour="halo" />
        <g class="weather-day">
          <Disc r={15} colour="gold" />
        </g>
        <path class="weather-night" d="M3-14A14 14 0 1 0 14 4 11 11 0 0 1 3-14" fill="var(--cream)" />
      </At>
      <g class="weather-day">
        <Scattered over={GULLS}>
          <Line d="M-8 0q4-4 8 1 4-5 8-1" colour="navy" width={1.4} />
        </Scattered>
      </g>
      <g class="weather-night">
        <Sparkles over={STARS} colour="gold" />
      </g>
      <Scattered over={CLOUDS}>
        <Shape d={CLOUD} colour="cloud" />
      </Scattered>
    </g>
  );
}
