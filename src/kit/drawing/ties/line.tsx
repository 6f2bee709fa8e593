/** Each kind of line has a pattern and a mark of its own, so that none depends on its colour. */
import { Coins, EyeOff, Flag, Handshake, Link, type LucideIcon, Smile, Swords, Zap } from "lucide-react";
import { memo } from "react";
import { apart, coordinates, heading, leftOf, line, moved, type Point, polygon } from "../../../engine/geometry.ts";
import { ACCENT, INK, PAPER } from "../palette.ts";
import type { LineKind } from "./graph.ts";
import { type Route, tracer } from "./routes.ts";

export const SOFT_INK = "var(--ink-2, #544C41)";
const ARROW = 11;

export const LINE_ICONS: Record<LineKind, LucideIcon> = {
  war: Swords,
  rival: Zap,
  friendly: Smile,
  ally: Handshake,
  truce: Flag,
  vassalage: Link,
  debt: Coins,
};

export const inkOf = (kind: LineKind) => (kind === "war" || kind === "rival" ? ACCENT : INK);

const steps = (length: number, step: number) => Array.from({ length: Math.floor(length / step) }, (_, at) => at * step);

/** `at` gives the point that is so far along the line, and so far to its left. */
function patternOf(kind: LineKind, length: number, at: (along: number, aside?: number) => Point, isBent: boolean) {
  const plain = (aside = 0) => line([...(isBent ? steps(length, 10) : [0]), length].map((x) => at(x, aside)));
  switch (kind) {
    case "war":
      return {
        d: line([at(0), ...steps(length, 6).map((x, nth) => at(x + 3, nth % 2 ? 3.2 : -3.2))]),
        strokeWidth: 2.1,
      };
    case "rival": {
      const barbs = steps(length - 3, 12).map((x) => line([at(x + 5, -3.8), at(x + 9, 3.8)]));
      return { d: plain() + barbs.join(""), strokeWidth: 1.4 };
    }
    case "friendly":
      return { d: plain(), strokeWidth: 1.6 };
    case "ally":
      return { d: plain(2.4) + plain(-2.4), strokeWidth: 1.8 };
    case "truce":
      return { d: plain(), strokeWidth: 1.7, strokeDasharray: "10 8", stroke: SOFT_INK };
    case "vassalage": {
      const link = (x: number) =>
        [3.7, -3.7].map(
          (aside) => `M${coordinates(at(x))}C${[at(x + 1, aside), at(x + 10, aside), at(x + 11)].map(coordinates)}`,
        );
      return { d: steps(length, 11).flatMap(link).join(""), strokeWidth: 1.2, stroke: SOFT_INK };
    }
    case "debt":
      return { d: plain(), strokeWidth: 2.6, strokeDasharray: "0.1 6.5", stroke: SOFT_INK };
  }
}

export function Stroke({ kind, route, arrow }: { kind: LineKind; route: Route; arrow?: boolean }) {
  const length = Math.max(ARROW, apart(route.start, route.end));
  const trace = tracer(route);
  const at = (along: number, aside = 0) => trace(along / length, aside);
  const pen = { stroke: inkOf(kind), ...patternOf(kind, arrow ? length - ARROW + 2 : length, at, route.bow !== 0) };
  const [base, across] = [at(length - ARROW), leftOf(heading(at(length - ARROW), route.end))];
  return (
    <>
      <path fill="none" strokeLinecap="round" strokeLinejoin="round" {...pen} />
      {arrow && (
        <path d={polygon([route.end, moved(base, across, 5.5), moved(base, across, -5.5)])} fill={pen.stroke} />
      )}
    </>
  );
}

export const straight = (length: number): Route => ({ start: [1, 0], end: [length - 1, 0], bow: 0 });

export const SecretMark = ({ at: [x, y], size = 18 }: { at: Point; size?: number }) => (
  <g transform={`translate(${coordinates([x - size / 2, y - size / 2])}) scale(${(size / 18).toFixed(2)})`}>
    <rect width={18} height={18} rx={4} fill={INK} stroke={PAPER} />
    <EyeOff x={3} y={3} size={12} color={PAPER} strokeWidth={2.4} />
  </g>
);

/** About the origin. */
export const Mark = memo(function Mark({ kind, radius, secret }: { kind: LineKind; radius: number; secret?: boolean }) {
  const [Icon, ink, size] = [LINE_ICONS[kind], inkOf(kind), Math.round(radius * 1.2)];
  return (
    <>
      {secret && <circle r={radius + 3.5} fill={PAPER} stroke={SOFT_INK} strokeDasharray="3 2.5" />}
      <circle r={radius} fill={kind === "war" ? ink : PAPER} stroke={ink} strokeWidth={1.2} />
      <Icon x={-size / 2} y={-size / 2} size={size} color={kind === "war" ? PAPER : ink} strokeWidth={2.1} />
      {secret && <SecretMark at={[radius * 1.1, radius * 1.05]} size={radius * 1.25} />}
    </>
  );
});

export const SAMPLE = { width: 58, height: 24 };

/** A short length of line for a key, from the origin to the right. */
export const Sample = ({ kind }: { kind: LineKind }) => (
  <>
    <Stroke kind={kind} route={straight(SAMPLE.width)} />
    <g transform={`translate(${SAMPLE.width / 2})`}>
      <Mark kind={kind} radius={10} />
    </g>
  </>
);
