import type { ComponentChildren, VNode } from "preact";
import "./picture.css";

/** How far scenery runs each way from the origin, so that no shape of box shows its edge. */
export const FAR = 900;

interface PictureProps {
  name: string;
  /** How long its motion lasts. Its style sheet reads this as `--ms`. */
  ms?: number;
  viewBox?: string;
  preserveAspectRatio?: string;
  children: ComponentChildren;
}

/** The root of an illustration. It fills its box; the subject stays inside the view box, and the scenery does not. */
export function Picture({ name, ms = 0, viewBox = "0 0 320 180", ...rest }: PictureProps): VNode {
  return (
    <svg
      aria-hidden="true"
      class={`art-picture ${name}-picture`}
      style={{ "--ms": `${ms}ms` }}
      viewBox={viewBox}
      {...rest}
    />
  );
}

interface Place {
  x: number;
  y: number;
  scale?: number;
  /** Clockwise, in degrees. */
  turn?: number;
}

/** Places a part that is drawn around its own origin. It does so in CSS, so that a transition can carry it. */
export function At({ x, y, scale = 1, turn = 0, ...rest }: Place & { class?: string; children: ComponentChildren }) {
  return <g style={{ transform: `translate(${x}px,${y}px) rotate(${turn}deg) scale(${scale})` }} {...rest} />;
}

/** A stroke with round ends. Its colour is the name of one in the palette. */
export function Line({ d, colour, width }: { d: string; colour: string; width: number }): VNode {
  return <path d={d} fill="none" stroke={`var(--${colour})`} stroke-width={width} />;
}

/** A filled outline. Its colour is the name of one in the palette. */
export function Shape({ colour, ...rest }: { d: string; colour: string; opacity?: number }): VNode {
  return <path fill={`var(--${colour})`} {...rest} />;
}

interface DiscProps {
  x?: number;
  y?: number;
  r: number;
  colour: string;
  opacity?: number;
}

export function Disc({ x = 0, y = 0, colour, ...rest }: DiscProps): VNode {
  return <circle cx={x} cy={y} fill={`var(--${colour})`} {...rest} />;
}

/** Everything below `y`. */
export function Ground({ y, colour }: { y: number; colour: string }): VNode {
  return <Shape d={`M${-FAR} ${y}H${FAR}V${FAR}H${-FAR}z`} colour={colour} />;
}
