/** What stands in an area. Each is drawn in a strip about 30 high, around the origin. */
import type { ReactNode } from "react";
import { clamp } from "../../engine/arithmetic.ts";
import type { Decor } from "../../rulesets/lairs/template/terms.ts";
import { GOLD, INK, PAPER, PENCIL, wobble, xy } from "./inks.ts";

const WOOD = "#DCC9A0";
const WATER = "#C5D6D6";
const EMBER = "#E9A071";

interface Strip {
  width: number;
  caves: boolean;
  luck(salt: number): number;
}

/** A closed, uneven curve. */
function blob(rx: number, ry: number, luck: Strip["luck"], corners = 9): string {
  const points = Array.from({ length: corners }, (_, at) => {
    const [turn, far] = [(2 * Math.PI * at) / corners, 0.85 + 0.32 * luck(at)];
    return [rx * far * Math.cos(turn), ry * far * Math.sin(turn)] as const;
  });
  const half = (at: number) => {
    const [a = [0, 0], b = [0, 0]] = [points[at % corners], points[(at + 1) % corners]];
    return xy([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]);
  };
  return `M${half(corners - 1)}${points.map((point, at) => `Q${xy(point)} ${half(at)}`).join("")}Z`;
}

/** As many as fit, each `step` wide. In a cave they lie anyhow. */
function several(
  { width, caves, luck }: Strip,
  step: number,
  draw: (luck: Strip["luck"], at: number) => ReactNode,
  askew = 40,
) {
  const count = clamp(Math.floor(width / step), 1, 7);
  return Array.from({ length: count }, (_, at) => {
    const own = (salt: number) => luck(20 * at + salt + 30);
    const x = (at - (count - 1) / 2) * step;
    const lie = caves ? `translate(0 ${Math.round(8 * own(0) - 4)}) rotate(${Math.round(askew * (own(1) - 0.5))})` : "";
    return (
      <g key={x} transform={`translate(${x} 0) ${lie}`}>
        {draw(own, at)}
      </g>
    );
  });
}

const flanked = (far: number, thing: ReactNode) =>
  [-far, far].map((x) => (
    <g key={x} transform={`translate(${x} 0)`}>
      {thing}
    </g>
  ));

const brazier = (
  <>
    <circle r={5} fill={PAPER} />
    <circle r={2.2} fill={EMBER} strokeWidth={0.7} />
  </>
);

function liquid({ width, caves, luck }: Strip, fill: string, ripples: string) {
  const half = Math.min(width / 2, 56);
  return (
    <>
      {!caves && <rect x={-half} y={-14} width={2 * half} height={28} rx={14} fill={PAPER} />}
      {caves ? (
        <path d={blob(half, 16, luck)} fill={fill} />
      ) : (
        <rect x={3.5 - half} y={-10.5} width={2 * half - 7} height={21} rx={10.5} fill={fill} />
      )}
      <path d="M-22-3q5 3 10 0t10 0M0 4q5 3 10 0t10 0" stroke={ripples} strokeWidth={0.9} />
    </>
  );
}

const DRAW: Record<Decor, (strip: Strip) => ReactNode> = {
  pool: (strip) => liquid(strip, WATER, "#4A5B5C"),
  lava: (strip) => liquid(strip, EMBER, "#8E2B14"),
  pit: ({ caves, luck }) =>
    [1, 0.76, 0.5].map((size, at) => {
      const [rx, ry] = [28 * size + 2, 15 * size];
      return (
        <path
          key={size}
          d={caves ? blob(rx, ry, luck) : `M${-rx} ${-ry}H${rx}V${ry}H${-rx}Z`}
          fill={["#A99E8A", "#6B6254", INK][at]}
          strokeWidth={at ? 0 : 1.2}
        />
      );
    }),
  fire: () => (
    <>
      {Array.from({ length: 9 }, (_, at) => at * 40).map((turn) => (
        <ellipse key={turn} transform={`rotate(${turn})`} cy={-11.5} rx={3.4} ry={2.4} fill={PAPER} strokeWidth={0.9} />
      ))}
      <path d="M0-7c1 4 5 4 5 8a5 5 0 0 1-10 0c0-2 1-3 2-4 1 2 3 0 3-4Z" fill={EMBER} strokeWidth={0.9} />
      {flanked(27, <rect x={-3} y={-10} width={6} height={20} rx={2} fill={WOOD} />)}
    </>
  ),
  altar: () => (
    <>
      <rect x={-22} y={-12} width={44} height={24} rx={2} strokeWidth={0.8} />
      <rect x={-16} y={-7.5} width={32} height={15} fill={PAPER} />
      <path d="M0-5l1.4 3.6L5 0 1.4 1.4 0 5-1.4 1.4-5 0l3.6-1.4Z" fill={INK} stroke="none" />
      {flanked(33, brazier)}
    </>
  ),
  throne: () => (
    <>
      <path d="M-27 13a27 26 0 0 1 54 0ZM-20 13a20 19.5 0 0 1 40 0" strokeWidth={0.8} />
      <path d="M-8-1V11H8V-1H5V7H-5V-1Z" fill={INK} />
      <rect x={-5} y={-1} width={10} height={8} fill={GOLD} strokeWidth={0.8} />
      {flanked(38, brazier)}
    </>
  ),
  beds: (strip) =>
    several(strip, 22, (luck) =>
      strip.caves ? (
        <>
          <path d={blob(9.5, 7.5, luck, 7)} fill={WOOD} strokeWidth={0.9} />
          <path d="M-5-1q4-4 9-1M-4 2q4 3 8 0" strokeWidth={0.7} />
        </>
      ) : (
        <>
          <rect x={-6.5} y={-12} width={13} height={24} rx={1.5} fill={PAPER} />
          <path d="M-6.5-4h13v16h-13ZM-4-9.5h8v3h-8Z" fill={WOOD} strokeWidth={0.7} />
        </>
      ),
    ),
  tables: (strip) =>
    several(
      strip,
      44,
      () => (
        <>
          <path d="M-13-12h26v3h-26ZM-13 9h26v3h-26Z" fill={WOOD} strokeWidth={0.8} />
          <rect x={-17} y={-6.5} width={34} height={13} rx={1} fill={WOOD} />
          <circle cx={-7} r={2.6} fill={PAPER} strokeWidth={0.7} />
          <path d="M3-3l8 1-1 5-8-1Z" fill={PAPER} strokeWidth={0.7} />
        </>
      ),
      16,
    ),
  stores: (strip) =>
    several({ ...strip, caves: true }, 19, (luck) =>
      luck(2) < 0.5 ? (
        <path d="M-7-7H7V7H-7ZM-7-7L7 7M7-7L-7 7" fill={WOOD} strokeWidth={0.9} />
      ) : (
        <>
          <circle r={7} fill={WOOD} />
          <circle r={4.4} strokeWidth={0.6} />
        </>
      ),
    ),
  cages: (strip) =>
    several(
      strip,
      30,
      () => (
        <>
          <rect x={-11} y={-10} width={22} height={20} fill={PAPER} fillOpacity={0.5} strokeWidth={1.4} />
          <path d="M-6.6-10v20M-2.2-10v20M2.2-10v20M6.6-10v20" strokeWidth={0.8} />
        </>
      ),
      18,
    ),
  bones: (strip) =>
    several(
      { ...strip, caves: true },
      19,
      (_, at) =>
        at % 3 === 1 ? (
          <>
            <path d="M-3 6V3.5a5.5 5.5 0 1 1 6 0V6Z" fill={PAPER} strokeWidth={0.9} />
            <path d="M-2.2-1h.1M2.2-1h.1" strokeWidth={2.6} />
          </>
        ) : (
          <path d="M-5-1a2 2 0 1 0-3 1 2 2 0 1 0 3 1H5a2 2 0 1 0 3-1 2 2 0 1 0-3-1Z" fill={PAPER} strokeWidth={0.8} />
        ),
      130,
    ),
  pillars: (strip) =>
    several(strip, 30, (luck) =>
      strip.caves ? (
        <>
          <path d={blob(8 + 3 * luck(9), 8, luck, 7)} fill="#F6F0E0" strokeWidth={2} />
          <path d="M-4-1l4-3M-3 2l7-5M0 3l4-3" strokeWidth={0.7} />
        </>
      ) : (
        <>
          <rect x={-7} y={-7} width={14} height={14} fill={PAPER} strokeWidth={0.8} />
          <circle r={4.6} fill={INK} />
        </>
      ),
    ),
  fungi: (strip) =>
    several({ ...strip, caves: true }, 17, (luck) => (
      <g transform={`scale(${(0.75 + 0.5 * luck(3)).toFixed(2)})`} strokeWidth={0.9}>
        <path d="M-1.8 0l-.7 7h5l-.7-7" fill={PAPER} />
        <path d="M-7 0a7 7 0 0 1 14 0Z" fill="#D9B8A4" />
        <path d="M-2.5-3h.1M2-4h.1" stroke={PAPER} strokeWidth={2} />
      </g>
    )),
  webs: (strip) =>
    several({ ...strip, caves: true }, 36, () => (
      <g stroke={PENCIL} strokeWidth={0.6}>
        <path d="M-16 0H16M-8-14L8 14M8-14L-8 14" />
        {[1, 0.66, 0.33].map((size) => (
          <path
            key={size}
            transform={`scale(${size})`}
            strokeWidth={0.6 / size}
            d="M14 0Q8 4.6 7 12Q0 9-7 12Q-8 4.6-14 0Q-8-4.6-7-12Q0-9 7-12Q8-4.6 14 0"
          />
        ))}
      </g>
    )),
};

export function Furnishing({
  decor,
  width,
  caves,
  seed,
}: {
  decor: Decor;
  width: number;
  caves: boolean;
  seed: number;
}) {
  return (
    <g fill="none" stroke={INK} strokeWidth={1.1} strokeLinejoin="round" strokeLinecap="round">
      {DRAW[decor]({ width, caves, luck: (salt) => wobble(seed, salt) })}
    </g>
  );
}
