/** Rock, walls and floors. Every wall is stroked before any floor is filled, which opens them wherever two floors meet. */
import { sum } from "../../../engine/arithmetic.ts";
import { type Box, closed, type Point, segments } from "../../../engine/geometry.ts";
import { GRID, pack, unpack } from "../rules/map/grid.ts";
import { type FloorPlan, middleOf, type Way } from "../rules/map/plan.ts";
import { Hatching, Rubble } from "./hatching.tsx";
import { FLOORS, INK, ROCK, SHADE } from "./inks.ts";
import { Doors, HiddenWay, OpenEnd, Stairs } from "./ways.tsx";

const isDug = ({ kind }: Way) => kind === "open" || kind === "mouth";
const floorOf = ({ left, right }: Way) => [...unpack(left), ...unpack(right).reverse()];

/** All floors are wound one way, so that they join into one path with no holes. A clip of many paths is slow to draw. */
function clockwise(ring: Point[]): string {
  const turn = sum(segments(closed(ring)), ([from, to]) => from[0] * to[1] - to[0] * from[1]);
  return `M0 0m${pack(turn < 0 ? ring.toReversed() : ring)}z`;
}

function Slope({ id, way }: { id: string; way: Way }) {
  const line = middleOf(way);
  const [[x1, y1], [x2, y2]] = [line[0], line.at(-1)] as [Point, Point];
  const [from = "mid", to] = way.depths;
  return (
    <linearGradient id={id} gradientUnits="userSpaceOnUse" {...{ x1, y1, x2, y2 }}>
      <stop offset={to ? 0.28 : 0.55} stopColor={FLOORS[from]} />
      <stop offset={to ? 0.72 : 1} stopColor={to ? FLOORS[to] : ROCK} />
    </linearGradient>
  );
}

/** A window that is wider or taller than the map shows what lies past its frame. */
const around = ({ x, y, w, h }: Box): Box => ({ x: x - w, y: y - h, w: 3 * w, h: 3 * h });

function Squares({ frame: { x, y, w, h }, strength }: { frame: Box; strength: number }) {
  const columns = Array.from({ length: w / GRID }, (_, at) => `M${x + at * GRID} ${y}v${h}`);
  const rows = Array.from({ length: h / GRID }, (_, at) => `M${x} ${y + at * GRID}h${w}`);
  return (
    <path d={[...columns, ...rows].join("")} fill="none" stroke={SHADE} strokeWidth={0.8} strokeOpacity={strength} />
  );
}

/** `id` keeps its gradients and clips apart from those of another map on the page. */
export function Floors({ plan, frame, id }: { plan: FloorPlan; frame: Box; id: string }) {
  const dug = plan.ways.filter(isDug);
  const rings = plan.areas.map(({ outline }) => pack(closed(unpack(outline))));
  const sides = dug.flatMap(({ left, right }) => [left, pack(unpack(right).reverse())]);
  const walls = [...rings, ...sides].join(";");
  const floors = [
    ...dug.map((way, at) => ({ d: clockwise(floorOf(way)), fill: `url(#${id}s${at})` })),
    ...plan.areas.map(({ outline, depth }) => ({ d: clockwise(unpack(outline)), fill: FLOORS[depth] })),
  ];
  const wholeFloor = floors.map(({ d }) => d).join("");
  const caves = plan.style === "caves";
  return (
    <g>
      <defs>
        {dug.map((way, at) => (
          <Slope key={way.left} id={`${id}s${at}`} way={way} />
        ))}

        <g id={`${id}f`}>
          {floors.map(({ d, fill }) => (
            <path key={d} d={d} fill={fill} />
          ))}
        </g>
        <path id={`${id}w`} d={wholeFloor} />
        <clipPath id={`${id}c`}>
          <use href={`#${id}w`} />
        </clipPath>
      </defs>
      <rect x={frame.x} y={frame.y} width={frame.w} height={frame.h} className="lair-rock" fill={ROCK} />
      {caves && <Squares frame={around(frame)} strength={0.07} />}
      <Hatching walls={walls} />
      {plan.ways.map((way) => !isDug(way) && <HiddenWay key={way.left} way={way} />)}
      <path
        d={[...rings.map((ring) => `M0 0m${ring}z`), ...sides.map((side) => `M0 0m${side}`)].join("")}
        fill="none"
        stroke={INK}
        strokeWidth={caves ? 5.2 : 6.4}
        strokeLinejoin={caves ? "round" : "miter"}
      />
      <use href={`#${id}f`} />
      {/* All is shaded, and then lit again but for a strip under the walls. */}
      <use href={`#${id}w`} fill={SHADE} fillOpacity={0.15} />
      <g clipPath={`url(#${id}c)`}>
        <use href={`#${id}f`} x={4} y={5} />
        {caves ? <Rubble walls={rings.join(";")} /> : <Squares frame={frame} strength={0.17} />}
        {dug.map((way) => (
          <Stairs key={way.left} way={way} caves={caves} />
        ))}
      </g>
      {dug.map((way) => way.depths.length < 2 && <OpenEnd key={way.left} way={way} />)}
      {dug.map((way) => (
        <Doors key={way.left} way={way} />
      ))}
    </g>
  );
}
