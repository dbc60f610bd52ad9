import type { VNode } from "preact";
import { At, Disc, Line, Shape } from "../../../page/art/picture.tsx";
import type { Peril } from "../scenes.ts";

/** From 0 before any wrong guess to 1 on the last chance. */
export const worryOf = ({ used, chances }: Peril): number => Math.min(1, used / (chances - 1));

/** Where the hand of a raised right arm is, from the middle of the head. */
export const GRIP = { x: 25, y: -8 };

/** A right arm, from the shoulder through the elbow to the hand. A left arm is its mirror image. */
const ARMS = {
  hanging: { elbow: "17 26", x: 17, y: 38 },
  spread: { elbow: "20 26", x: 29, y: 16 },
  raised: { elbow: "25 16", ...GRIP },
  fretting: { elbow: "24 30", x: 14, y: 12 },
};

type Pose = keyof typeof ARMS;

function poseOf(peril: Peril, atEase: Pose): Pose {
  if (peril.ending === "won") return "raised";
  if (peril.ending === "lost") return "hanging";
  return worryOf(peril) > 0.65 ? "fretting" : atEase;
}

function Mirrored({ children }: { children: VNode | VNode[] }): VNode {
  return (
    <g>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </g>
  );
}

function Arm({ pose }: { pose: Pose }): VNode {
  const { elbow, x, y } = ARMS[pose];
  return (
    <g>
      <Line d={`M8 21Q${elbow} ${x} ${y}`} colour="red" width={6.5} />
      <circle cx={x} cy={y} r="4" fill="var(--skin)" stroke="var(--skin-line)" stroke-width=".6" />
    </g>
  );
}

function Body(): VNode {
  return (
    <g>
      <Mirrored>
        <Line d="M5.5 44l1 13" colour="skin" width={5.5} />
        <Line d="M6 59h4" colour="gold" width={6} />
      </Mirrored>
      <Shape d="M-11 37h22l1 12H1.5L0 45l-1.5 4H-12z" colour="navy" />
      <Shape d="M-11.5 39V24q0-9 11.5-9t11.5 9v15z" colour="red" />
      <Line d="M-10 26h20M-10 33h20" colour="cream" width={2.8} />
    </g>
  );
}

function WorriedMouth({ worry }: { worry: number }): VNode {
  if (worry > 0.8) return <ellipse cy="10" rx={worry * 4} ry={worry * 4} fill="var(--ink)" />;
  return <Line d={`M-5 ${8 + worry * 3}q5 ${6 - worry * 15} 10 0`} colour="ink" width={1.6} />;
}

/** The eyes widen, the brows climb and the smile turns over. The child looks to its right, where the trouble is. */
function Worried({ worry }: { worry: number }): VNode {
  return (
    <g>
      <Mirrored>
        <Disc x={6.2} y={1} r={3.4 + worry * 1.3} colour="cream" />
        <Line d={`M3.5 ${-4.5 - worry * 3.5}q3-1.5 6 ${0.5 + worry * 2}`} colour="ink" width={1.3} />
      </Mirrored>
      <Line d={`M${-6.6 - worry} 1.2h0m12.4 0h0`} colour="ink" width={4.4 - worry * 0.8} />
      <WorriedMouth worry={worry} />
      {worry > 0.45 && (
        <At x={-22} y={-12} scale={0.4 + worry * 0.7} turn={25}>
          <path d="M0-6c6 8 2 10 0 10s-6-2 0-10" fill="var(--blue)" stroke="var(--cream)" stroke-width=".8" />
        </At>
      )}
    </g>
  );
}

function Overjoyed(): VNode {
  return (
    <g>
      <Line d="M-9.5 2q3-5 6 0m7 0q3-5 6 0" colour="ink" width={1.8} />
      <Shape d="M-6.5 6h13c0 10-13 10-13 0" colour="ink" />
      <Shape d="M-3.5 12q3.5-4 7 0-3.5 2.5-7 0" colour="pink" />
    </g>
  );
}

function Glum(): VNode {
  return <Line d="M-9.5 1q3 4 6 0m7 0q3 4 6 0M-10-3l6-3m8 0l6 3M-4.5 12q4.5-5 9 0" colour="ink" width={1.6} />;
}

function Head({ peril }: { peril: Peril }): VNode {
  return (
    <g>
      <Disc y={-3} r={18.5} colour="hair" />
      <Disc r={16.5} colour="skin" />
      <Mirrored>
        <Disc x={16.5} y={3} r={3.5} colour="skin" />
        <Disc x={11} y={7.5} r={3} colour="red" opacity={0.3} />
      </Mirrored>
      <Shape
        d="M-17-2C-20-24 20-24 17-2q-3-5-6-10-10 4-22 1-4 3-6 9M-2-20q-1-7-6-7 7-2 9 4 2-5 8-4-5 2-5 7"
        colour="hair"
      />
      {peril.ending === "none" && <Worried worry={worryOf(peril)} />}
      {peril.ending === "won" && <Overjoyed />}
      {peril.ending === "lost" && <Glum />}
    </g>
  );
}

interface ChildProps {
  peril: Peril;
  /** What the arms do until the child frets. */
  atEase: Pose;
  /** Keeps one hand at GRIP. */
  holding?: boolean;
}

/** The hero of every look, drawn around the middle of the head. The soles are 62 below it. */
export function Child({ peril, atEase, holding }: ChildProps): VNode {
  const pose = poseOf(peril, atEase);
  return (
    <g>
      <Body />
      <Head peril={peril} />
      <Arm pose={holding ? "raised" : pose} />
      <g transform="scale(-1 1)">
        <Arm pose={pose} />
      </g>
    </g>
  );
}
