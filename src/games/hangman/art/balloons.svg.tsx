import type { VNode } from "preact";
import { type Scatter, Scattered } from "../../../page/art/ornaments.tsx";
import { At, Disc, FAR, Ground, Line, Picture, Shape } from "../../../page/art/picture.tsx";
import type { Peril } from "../scenes.ts";
import { Child, GRIP, worryOf } from "./child.tsx";
import { Confetti, Drizzle } from "./endings.tsx";
import { Sky } from "./weather.tsx";
import "./balloons.css";

/** Each balloon's place from the hand. The last goes first, so the bunch thins from its edges. */
const BUNCH = [
  { x: 0, y: -42, colour: "red" },
  { x: -27, y: -45, colour: "gold" },
  { x: 27, y: -40, colour: "teal" },
  { x: -13, y: -66, colour: "blue" },
  { x: 16, y: -65, colour: "orange" },
  { x: -42, y: -64, colour: "plum" },
  { x: 44, y: -59, colour: "pink" },
  { x: -55, y: -41, colour: "green" },
  { x: 55, y: -33, colour: "gold" },
  { x: -71, y: -59, colour: "red" },
];

const TREES: Scatter = [
  [28, 152, 1.1],
  [56, 148, 0.7],
  [300, 150, 0.9],
  [-36, 156, 1.3],
  [356, 156, 1.2],
];

const REEDS: Scatter = [
  [70, 174, 0.9],
  [262, 176, 1],
  [96, 222, 1.2],
];

const FLOWERS: Scatter = [
  [20, 170, 0.8],
  [42, 176, 0.7],
  [296, 170, 0.8],
  [30, 214, 1.2],
  [280, 222, 1.3],
  [200, 236, 1.1],
  [-30, 172, 1],
  [350, 174, 1],
];

function Meadow(): VNode {
  return (
    <g>
      <Shape d={`M${-FAR} 140H-90q90-44 190-6 70 14 130-8t190 14H${FAR}v30H${-FAR}z`} colour="hill" />
      <Ground y={148} colour="grass" />
      <Scattered over={TREES}>
        <g>
          <Line d="M0-30h0m-7 9H7" colour="leaves" width={20} />
          <Line d="M0 0v-21m0 9l5-5" colour="bark" width={3} />
        </g>
      </Scattered>
      <Shape d="M62 176c0-28 208-28 208 0 0 50-208 50-208 0" colour="pond" />
      <Line d="M100 172h14m6 22h22m50-4h14" colour="ripple" width={1.5} />
      <Scattered over={REEDS}>
        <g>
          <Line d="M0 0v-24M3 0q0-10 5-18M-3 0q0-8-6-13" colour="leaves" width={1.8} />
          <Line d="M0-21v-7m8 11l2-4" colour="bark" width={4} />
        </g>
      </Scattered>
      <Scattered over={FLOWERS}>
        <g>
          <Line d="M-3 0h6M0-3v6" colour="cream" width={3.4} />
          <Disc r={1.8} colour="gold" />
        </g>
      </Scattered>
    </g>
  );
}

function Duck(): VNode {
  return (
    <g>
      <Line d="M-11-12h-4" colour="orange" width={3} />
      <Shape d="M-10-6q10-3 16 0l6-4C13 5-12 6-10-6" colour="gold" />
      <Disc x={-6} y={-13} r={6} colour="gold" />
      <Disc x={-8} y={-14} r={1} colour="ink" />
    </g>
  );
}

function Rainbow(): VNode {
  return (
    <g class="art-appear" opacity=".7">
      {["red", "orange", "gold", "green", "blue"].map((colour, band) => (
        <Line key={colour} d={`M${30 + band * 7} 170a1 1 0 0 1 ${260 - band * 14} 0`} colour={colour} width={7} />
      ))}
    </g>
  );
}

function Balloon({ x, y, colour }: (typeof BUNCH)[number]): VNode {
  return (
    <At x={x} y={y} turn={x / 3}>
      <Shape d="M0 15C-20 6-16-17 0-17S20 6 0 15l3 4h-6z" colour={colour} />
      <path class="balloons-shine" d="M-8.5-4q0-6 5-8" />
    </At>
  );
}

/** All the strings lie behind all the balloons, so a balloon and its string leave as two parts. */
function Bunch({ chances, left }: { chances: number; left: number }): VNode {
  const balloons = BUNCH.slice(0, chances)
    .map((balloon, index) => ({ ...balloon, index, state: index < left ? "balloons-held" : "balloons-gone" }))
    .reverse();
  return (
    <At {...GRIP}>
      {balloons.map(({ x, y, index, state }) => (
        <g key={`string ${index}`} class={state}>
          <Line d={`M0 0Q${x * 0.1} ${y * 0.3} ${x * 0.9} ${y + 17}`} colour="string" width={0.7} />
        </g>
      ))}
      {balloons.map(({ index, state, ...balloon }) => (
        <g key={index} class={state}>
          <Balloon {...balloon} />
        </g>
      ))}
    </At>
  );
}

/** The child sinks toward the pond with each balloon, and lands in it when the last has gone. */
function Flyer({ peril }: { peril: Peril }): VNode {
  const lost = peril.ending === "lost";
  const y = { none: 83 + worryOf(peril) * 24, won: 82, lost: 134 }[peril.ending];
  return (
    <At class="art-glide" x={150} y={y} scale={lost ? 1.1 : 0.87}>
      <g class={lost ? undefined : "balloons-sway"}>
        <Bunch chances={peril.chances} left={peril.chances - peril.used} />
        <Child peril={peril} atEase="spread" holding={!lost} />
      </g>
      {lost && <Drizzle />}
    </At>
  );
}

/** The water that hides the legs of a child who has landed. */
function Splash(): VNode {
  return (
    <g class="balloons-splash">
      <Shape d="M118 167q32 5 64 0v36q-32 6-64 0z" colour="pond" />
      <Line d="M122 165q-8 6 28 6t28-6M116 158l-6-6m12 0l-2-6m64 12l6-6m-12 0l2-6" colour="ripple" width={2} />
    </g>
  );
}

export default function Balloons(peril: Peril): VNode {
  return (
    <Picture name="balloons">
      <Sky />
      {peril.ending === "won" && <Rainbow />}
      <Meadow />
      <At class="art-glide" x={peril.ending === "lost" ? 206 : 232} y={171}>
        <Duck />
      </At>
      {peril.ending === "won" && <Confetti />}
      <Flyer peril={peril} />
      {peril.ending === "lost" && <Splash />}
    </Picture>
  );
}
