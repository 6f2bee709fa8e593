import { memo } from "react";
import { line, type Point } from "../../../engine/geometry.ts";
import { groupBy } from "../../../engine/group-by.ts";
import type { PlacedCrest } from "./crests.ts";
import type { GraphTie } from "./graph.ts";
import { inkOf } from "./line.tsx";

/** Ties that are too many to tell apart, as the plain threads of a web. */
export const Hairlines = memo(function Hairlines({
  ties,
  crests,
}: {
  ties: readonly GraphTie[];
  crests: PlacedCrest[];
}) {
  const spots = new Map(crests.map(({ faction, at }) => [faction.id, at]));
  return [...groupBy(ties, ({ kind }) => inkOf(kind))].map(([ink, alike]) => (
    <path
      key={ink}
      d={alike.map(({ from, to }) => line([spots.get(from), spots.get(to)] as Point[])).join("")}
      stroke={ink}
      strokeWidth={0.5}
      strokeOpacity={0.2}
    />
  ));
});
