/** Tokens on their way. `unit` is the size of a drawn pixel in the map's own measure. */
import { line, moved, overlaps, type Point, type ViewBox } from "../../../engine/geometry.ts";
import { ACCENT, PAPER } from "../../../kit/drawing/palette.ts";
import { label } from "../rules/numbers.ts";
import type { Move } from "../rules/turn/move.ts";
import type { Chart, Plot } from "./chart.ts";
import { freeTagSpot, placed, Tag, tagBox } from "./features.tsx";
import { SHIFTS } from "./label-places.ts";

/** A tag that finds no room this near to its arrow is left off. The panel lists every move. */
const TAG_REACH = 50;

/** `before` is a point from which it heads for its `end`. */
type Course = { path: string; middle: Point; before: Point; end: Point };

/** How much of the way an arrow may leave bare at each end, and how much it does where no such spot is clear. */
const GAPS = [0.14, 0.18, 0.22, 0.26, 0.3, 0.34, 0.38, 0.42, 0.46];
const USUAL_GAP = 0.3;
const SHORTEST = 0.28;
const HEAD = 10;

/** A curve from one region to another, with both ends off the labels if there is room. */
function bow(from: Point, to: Point, labels: readonly ViewBox[], unit: number): Course {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];

  const along = (share: number, aside: number): Point => [
    from[0] + across * share + down * aside,
    from[1] + down * share - across * aside,
  ];
  const isClear = (share: number, reach: number) => {
    const spot: ViewBox = [...moved(along(share, 0.1), [-reach, -reach]), 2 * reach, 2 * reach];
    return !labels.some((box) => overlaps(box, spot));
  };
  const last = GAPS.find((gap) => isClear(1 - gap, HEAD * unit)) ?? USUAL_GAP;
  const first = Math.min(GAPS.find((gap) => isClear(gap, 0)) ?? USUAL_GAP, 1 - last - SHORTEST);
  const half = (first + 1 - last) / 2;
  const [start, bend, end] = [along(first, 0.1), along(half, 0.2), along(1 - last, 0.1)];
  return { path: `M${start}Q${bend} ${end}`, middle: along(half, 0.15), before: bend, end };
}

/** Along the route between the two, if they do not touch. */
function courseOf({ plots }: Chart, { from, to }: Move, labels: readonly ViewBox[], unit: number): Course {
  const route = plots[Math.min(from, to)]?.routes.find((each) => each.to === Math.max(from, to));
  if (route) {
    const spots = from < to ? route.line : route.line.toReversed();
    const [middle, before, end] = [spots.length >> 1, -2, -1].map((at) => spots.at(at)) as [Point, Point, Point];
    return { path: line(spots), middle, before, end };
  }
  return bow((plots[from] as Plot).at, (plots[to] as Plot).at, labels, unit);
}

function Arrow({
  path,
  before,
  end,
  text,
  tag,
  unit,
}: Course & { text: string; tag: Point | undefined; unit: number }) {
  const heading = (Math.atan2(end[1] - before[1], end[0] - before[0]) * 180) / Math.PI;
  return (
    <g pointerEvents="none">
      <path d={path} fill="none" stroke={PAPER} strokeWidth={7 * unit} opacity={0.8} />
      <path d={path} fill="none" stroke={ACCENT} strokeWidth={2.8 * unit} strokeDasharray={`${7 * unit} ${5 * unit}`} />
      <path d="M12 0-3-8V8Z" transform={`${placed(end, unit)} rotate(${heading})`} fill={ACCENT} />
      {tag && <Tag at={tag} unit={unit} text={text} fill={ACCENT} />}
    </g>
  );
}

/** One arrow for each border that is crossed. */
export function arrows(chart: Chart, moves: readonly Move[], unit: number, labels: readonly ViewBox[]) {
  const taken = [...labels];
  const crossing = ({ from, to }: Move) => `${from} ${to}`;
  return [...new Map(moves.map((move) => [crossing(move), move]))].map(([key, move]) => {
    const text = moves
      .flatMap((each) => (crossing(each) === key ? `${each.count} ${label(each.type)}` : []))
      .join(" + ");
    const course = courseOf(chart, move, labels, unit);
    const near = SHIFTS.filter((shift) => Math.hypot(...shift) < TAG_REACH).map((shift) =>
      moved(course.middle, shift, unit),
    );
    const tag = freeTagSpot(near, text, taken, unit);
    if (tag) taken.push(tagBox(tag, text, unit));
    return <Arrow key={key} {...course} {...{ text, tag, unit }} />;
  });
}
