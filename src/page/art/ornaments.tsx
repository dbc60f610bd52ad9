import type { VNode } from "preact";
import { At, FAR, Shape } from "./picture.tsx";

/** The x and y of each of several parts, and its scale. */
export type Scatter = readonly (readonly [x: number, y: number, scale: number])[];

/** The same part in several places. */
export function Scattered({ over, children }: { over: Scatter; children: VNode }): VNode {
  return (
    <g>
      {over.map(([x, y, scale]) => (
        <At key={`${x} ${y}`} x={x} y={y} scale={scale}>
          {children}
        </At>
      ))}
    </g>
  );
}

export function Sparkles({ over, colour }: { over: Scatter; colour: string }): VNode {
  return (
    <Scattered over={over}>
      <Shape d="M0-6Q1-1 6 0 1 1 0 6-1 1-6 0-1-1 0-6" colour={colour} />
    </Scattered>
  );
}

/** A sunburst from the origin: the dashes of a circle whose stroke reaches its centre. */
export function Rays(): VNode {
  return <circle class="art-rays" r={FAR / 2} stroke-width={FAR} pathLength={36} />;
}
