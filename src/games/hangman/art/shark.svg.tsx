import type { VNode } from "preact";
import { type Scatter, Scattered } from "../../../page/art/ornaments.tsx";
import { At, Disc, FAR, Ground, Line, Picture, Shape } from "../../../page/art/picture.tsx";
import type { Peril } from "../scenes.ts";
import { Child, worryOf } from "./child.tsx";
import { Confetti, Drizzle } from "./endings.tsx";
import { Sky } from "./weather.tsx";
import "./shark.css";

const SURFACE = 104;
const HALF_WAVE = 18;

const FISH: Scatter = [
  [150, 164, 0.8],
  [167, 171, 0.6],
  [134, 173, 0.6],
  [70, 200, 1.1],
  [-34, 140, 0.9],
];

const WEEDS: Scatter = [
  [16, 228, 1.35],
  [34, 226, 0.8],
  [196, 228, 0.7],
  [-40, 228, 1.1],
];

const CORALS: Scatter = [
  [274, 168, 1],
  [306, 150, 0.7],
  [356, 172, 1],
  [296, 208, 1.2],
];

function Waves({ y, layer }: { y: number; layer: "back" | "front" }): VNode {
  const crests = `t${HALF_WAVE} 0`.repeat((2 * FAR) / HALF_WAVE);
  return (
    <path
      class={`shark-waves shark-${layer}`}
      d={`M${-FAR} ${y}q${HALF_WAVE / 2}-4 ${HALF_WAVE} 0${crests}V${FAR}H${-FAR}z`}
    />
  );
}

function Distance(): VNode {
  return (
    <g>
      <Shape d="M-90 82q40-26 74-8 20-10 46 8z" colour="sea-far" opacity={0.6} />
      <At x={88} y={80} scale={0.6}>
        <Shape d="M0-21V-4h11zM-2-17v13h-7z" colour="cream" />
        <Shape d="M-11-2.5h23l-4 5H-8z" colour="red" />
      </At>
      <Ground y={81} colour="sea-far" />
    </g>
  );
}

function Island(): VNode {
  return (
    <g>
      <Line d="M304 94q7-26-3-50" colour="bark" width={6} />
      <At x={301} y={43}>
        <Shape
          d="M0 0q-20-13-34 7Q-16 0 0 0q-20 3-20 23Q-12 8 0 0q18 2 20 22Q11 8 0 0q20-14 33 6Q16-1 0 0q2-20 21-18Q9-11 0 0q-6-21-24-15Q-9-10 0 0"
          colour="palm"
        />
        <Line d="M-3 4h0m6 1h0" colour="hair" width={6} />
      </At>
      <Shape d="M170 240q20-44 52-52 8-24 26-32 0-30 12-52h104q12 22 12 52 18 8 26 32 32 8 52 52z" colour="reef" />
      <Scattered over={CORALS}>
        <Line d="M0 0v-10l-4-9m4 9l5-10M0-2l-10-7-2-7m2 7l-7-1M0-2l10-7 3-6m-3 6l7 1" colour="pink" width={3} />
      </Scattered>
      <Shape d="M252 112c16-30 104-30 120 0q-60 16-120 0" colour="sand" />
    </g>
  );
}

function Seabed(): VNode {
  return (
    <g>
      <Scattered over={WEEDS}>
        <Line d="M0 0q-8-12 0-24t0-24 0-20M8 0q8-10 2-20t2-22" colour="weed" width={4} />
      </Scattered>
      <Scattered over={FISH}>
        <g>
          <Shape d="M-10 0q8-10 17-1l6-5V6L7 1q-9 9-17-1" colour="gold" />
          <Disc x={-5} y={-1} r={1} colour="ink" />
        </g>
      </Scattered>
      <Shape d={`M${-FAR} 226H0q60-14 140-2t180-4H${FAR}V${FAR}H${-FAR}z`} colour="seabed" />
      <Line d="M130 234v-8m0 8l8-3m-8 3l5 7m-5-7l-5 7m5-7l-8-3" colour="orange" width={4} />
    </g>
  );
}

function Ring(): VNode {
  return (
    <g>
      <Line d="M-17 0q17 6 34 0" colour="gold" width={12} />
      <path class="shark-ring-bands" d="M-17 0q17 6 34 0" />
    </g>
  );
}

/** Drawn around the middle of its back, facing right. */
function Shark({ ending }: Pick<Peril, "ending">): VNode {
  return (
    <g>
      <Shape d="M-20 8Q-12-6-16-31 8-22 16 6zM-46 20q-8-14-20-18 2 12 6 20-4 6-5 16 12-3 19-12z" colour="shark" />
      <Shape d="M-52 22C-24-2 34-4 58 20 46 46-18 46-52 24z" colour="shark" />
      <Shape d="M-34 32q50 2 90-9C42 45-8 44-34 32" colour="cream" />
      <Shape d="M8 30Q4 46-12 51q4-10 2-22z" colour="shark" />
      <Line d="M10 16q-2 4 0 8m-5-8q-2 4 0 8m-5-8q-2 4 0 8" colour="ink" width={0.8} />
      <Disc x={35} y={15} r={4.2} colour="cream" />
      <Disc x={36.2} y={15.4} r={2.2} colour="ink" />
      {ending === "won" ? (
        <Line d="M30 13l9-4M30 33q8-8 20-5" colour="ink" width={1.6} />
      ) : (
        <g>
          <Shape d="M23 25q14 4 29 0-14 19-29 0" colour="ink" />
          <Shape d="M26 26l3 4.5 3-3.5 3 4.5 3-4.3 3 4.3 3-4.8 2.5 3 2.5-4q-12 3-23 .3" colour="cream" />
          <Line d="M30 9l9 2" colour="ink" width={1.6} />
        </g>
      )}
    </g>
  );
}

/** It closes in with each wrong guess. Then it slinks off, or it leaps up and makes off with the ring. */
function Hunter({ peril }: { peril: Peril }): VNode {
  const place = {
    none: { x: 46 + worryOf(peril) * 102, y: SURFACE },
    won: { x: 76, y: SURFACE + 8 },
    lost: { x: 128, y: SURFACE - 22, turn: -42 },
  }[peril.ending];
  return (
    <At class="art-glide" {...place}>
      <g class="art-glide" style={{ transform: `scaleX(${peril.ending === "won" ? -1 : 1})` }}>
        <Shark ending={peril.ending} />
      </g>
      {peril.ending === "lost" && (
        <At class="art-appear" x={58} y={18} turn={80} scale={0.9}>
          <Ring />
        </At>
      )}
    </At>
  );
}

const SWIMMER = {
  none: { x: 226, y: SURFACE - 33 },
  won: { x: 270, y: SURFACE - 66 },
  lost: { x: 230, y: SURFACE - 21 },
};

function Swimmer({ peril }: { peril: Peril }): VNode {
  return (
    <At class="art-glide" {...SWIMMER[peril.ending]}>
      <Child peril={peril} atEase="spread" />
      {peril.ending === "lost" ? (
        <Drizzle />
      ) : (
        <At x={0} y={31}>
          <Ring />
        </At>
      )}
    </At>
  );
}

export default function SharkFin(peril: Peril): VNode {
  return (
    <Picture name="shark">
      <Sky />
      <Distance />
      <Waves y={SURFACE - 9} layer="back" />
      <Island />
      {peril.ending === "won" && <Confetti />}
      <Hunter peril={peril} />
      <Swimmer peril={peril} />
      <Waves y={SURFACE + 2} layer="front" />
      <Seabed />
    </Picture>
  );
}
