/** Where the party stands with each faction, as a mark on the point of its crest, where no name goes. */
import { coordinates, type Point } from "../../../engine/geometry.ts";
import { signed } from "../../../engine/text/words.ts";
import { ACCENT, INK, PAPER, WASH } from "../palette.ts";
import type { PlacedCrest } from "./crests.ts";
import type { KeyEntry } from "./picture.tsx";

function StandingMark({ at, standing }: { at: Point; standing: number }) {
  const [ink, fill] = standing < 0 ? [ACCENT, WASH] : [INK, PAPER];
  return (
    <g transform={`translate(${coordinates(at)})`} pointerEvents="none">
      <rect x={-13} y={-9} width={26} height={18} rx={9} fill={fill} stroke={ink} />
      <text y={4} textAnchor="middle" fontSize={11.5} fontWeight={650} fill={ink}>
        {signed(standing)}
      </text>
    </g>
  );
}

export const STANDING_KEY: KeyEntry = {
  text: "The party’s standing",
  width: 28,
  sample: <StandingMark at={[14, 0]} standing={1} />,
};

/** By faction. One that is left out, or at 0, has no mark. */
export type Standings = ReadonlyMap<string, number>;

export const StandingMarks = ({ crests, standings }: { crests: PlacedCrest[]; standings: Standings }) =>
  crests.map(({ faction: { id }, box: [x, y, width, height] }) => {
    const standing = standings.get(id);
    return standing ? <StandingMark key={id} at={[x + width / 2, y + height - 5]} standing={standing} /> : null;
  });
