import { line, type Point, polygon } from "../../engine/geometry.ts";
import { clip, figure } from "../../engine/text/words.ts";
import type { Crest } from "../../world/crests.ts";
import { withoutArticle } from "../../world/names-in.ts";
import { FACTION_COLOURS, INK } from "./palette.ts";

export interface ChartLine {
  name: string;
  colour: Crest["colour"];
  points: { mean: number; low: number; high: number }[];
}

const DASHES = ["", "1 5", "9 4", "4 4", "12 4 2 4", "2 3"];
const PEN = { fill: "none", strokeWidth: 2.4, strokeLinecap: "round", strokeLinejoin: "round" } as const;
const MUTED = "var(--ink-3, #6B6254)";
const LABEL_GAP = 15;
const KEY_GAP = 18;
const LEADER = 18;
const LETTER = 6.7;
/** Names that would take more of the width than this go in a key under the chart. */
const MOST_BESIDE = 0.43;

/** The top of the scale: a round number that divides into four round steps. */
function ceilingOf(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, most / 4)));
  return 4 * unit * ([1, 2, 3, 4, 5, 6, 8, 10].find((step) => 4 * step * unit >= most) ?? 10);
}

/** The darker colours would sink into a dark page. */
function inkOf({ colour }: ChartLine): string {
  const { fill } = FACTION_COLOURS[colour];
  return `light-dark(${fill}, oklch(from ${fill} max(l, 0.62) c h))`;
}

interface Props {
  title: string;
  lines: readonly ChartLine[];
  /** One for each point; only some are printed. */
  ticks: readonly string[];
  width?: number;
  height?: number;
}

/** Averages over time, each with its range as a band. A line is told by its dash and label as well as its colour. */
export function Chart({ title, lines, ticks, width = 560, height: least = 220 }: Props) {
  const height = Math.max(least, 40 + lines.length * LABEL_GAP);
  const top = ceilingOf(Math.max(...lines.flatMap(({ points }) => points.flatMap(({ mean, high }) => [mean, high]))));
  const ends = lines
    .map((each, at) => {
      const end = each.points.at(-1)?.mean ?? 0;
      const pen = { stroke: inkOf(each), strokeDasharray: DASHES[at % DASHES.length], ...PEN };
      return {
        each,
        end,
        pen,
        name: withoutArticle(each.name),
        value: top > 40 ? figure(Math.round(end)) : end.toFixed(1),
      };
    })
    .sort((a, b) => a.end - b.end);
  const room = (labels: string[]) => LEADER + LETTER * Math.max(3, ...labels.map(({ length }) => length));
  const named = room(ends.map(({ value, name }) => `${value} ${name}`));
  const keyed = named > width * MOST_BESIDE;
  const beside = keyed ? room(ends.map(({ value }) => value)) + 8 : named;
  const [left, right, bottom] = [10 + 7 * figure(top).length, width - beside, height - 22];
  const x = (at: number) => left + ((right - left) * at) / Math.max(1, ticks.length - 1);
  const y = (value: number) => bottom - ((bottom - 10) * value) / top;
  const trace = ({ points }: ChartLine, of: "mean" | "low" | "high") =>
    points.map((point, at): Point => [x(at), y(point[of])]);
  // Labels are pushed up clear of one another, and then down again if the top one has left the chart.
  let floor = bottom + LABEL_GAP;
  const raised = ends.map(({ end }) => (floor = Math.min(y(end), floor - LABEL_GAP)));
  const labelY = (nth: number) => Math.max(raised[nth] ?? 0, 8 + (ends.length - 1 - nth) * LABEL_GAP);
  return (
    <svg
      viewBox={`0 0 ${width} ${height + (keyed ? 8 + ends.length * KEY_GAP : 0)}`}
      role="img"
      aria-label={`${title}: ${ends.map(({ each, end }) => `${each.name} ${end.toFixed(1)}`).join(", ")}`}
      fontSize={12}
      overflow="visible"
    >
      {[0, 1, 2, 3, 4].map((step) => (
        <g key={step}>
          <path
            d={line([
              [left, y((top * step) / 4)],
              [right, y((top * step) / 4)],
            ])}
            stroke="var(--rule, #DDD3BF)"
          />
          <text x={left - 6} y={y((top * step) / 4) + 4} textAnchor="end" fill={MUTED}>
            {figure((top * step) / 4)}
          </text>
        </g>
      ))}
      {[...new Set([0, ...(width > 450 ? [Math.floor((ticks.length - 1) / 2)] : []), ticks.length - 1])].map((at) => (
        <text key={at} x={x(at)} y={height - 4} textAnchor="middle" fill={MUTED}>
          {ticks[at]}
        </text>
      ))}
      {ends.map(({ each }) => (
        <path
          key={each.name}
          d={polygon([...trace(each, "high"), ...trace(each, "low").reverse()])}
          fill={FACTION_COLOURS[each.colour].fill}
          opacity={0.13}
        />
      ))}
      {ends.map(({ each, end, pen, name, value }, nth) => (
        <g key={each.name} fill={INK}>
          <path d={line(trace(each, "mean"))} {...pen} />
          <path d={`M${right} ${y(end)}L${right + LEADER - 3} ${labelY(nth)}`} stroke={pen.stroke} />
          <circle cx={right} cy={y(end)} r={4} fill={pen.stroke} stroke={INK} strokeWidth={0.8} />
          <text x={right + LEADER} y={labelY(nth) + 4}>
            <tspan fontWeight={650}>{value}</tspan> {!keyed && name}
          </text>
          {keyed && (
            <g transform={`translate(2 ${height + (ends.length - nth) * KEY_GAP})`}>
              <path d="M0-4h30" {...pen} />
              <text x={38}>
                <tspan fontWeight={650}>{value}</tspan> {clip(name, Math.floor((width - 40) / LETTER) - value.length)}
              </text>
            </g>
          )}
        </g>
      ))}
    </svg>
  );
}
