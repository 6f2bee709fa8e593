import { Die } from "../../../kit/drawing/die.tsx";
import { type Chance, OddsBar } from "../../../kit/play/odds.tsx";
import { type Pool, poolOdds, poolText, segmentsText } from "../rules/system/dice.ts";
import type { System } from "../rules/system/system.ts";

/** `left` is how many segments the clock still needs. */
export function Chances({ system, pool, left }: { system: System; pool: Pool; left?: number }) {
  const { total, results } = poolOdds(system, pool);
  const amounts = results.map(({ segments }) => segments);
  const toneOf = (segments: number): Chance["tone"] => {
    if (segments <= 0) return segments < 0 ? "worst" : "harm";
    const above = new Set(amounts.filter((each) => each > segments)).size;
    return above === 0 ? "best" : above === 1 ? "good" : above === 2 ? "neutral" : "harm";
  };
  const chances = results.map(({ name, when, segments, ways }, at): Chance => {
    const repeated = results.findIndex((each) => each.name === name) < at;
    const means = [
      name !== segmentsText(segments) && `${segmentsText(segments)}.`,
      left && segments >= left && "It is finished.",
    ];
    return {
      label: repeated ? `${name} (${at + 1})` : name,
      when,
      count: ways,
      tone: toneOf(segments),
      means: means.filter(Boolean).join(" "),
    };
  });
  return (
    <section className="stack tight">
      <div className="row">
        <h3 className="label grow">Exact odds</h3>
        <span className="caption">{poolText(pool)}</span>
      </div>
      <OddsBar chances={chances.filter(({ count }) => count > 0).toReversed()} total={total} />
    </section>
  );
}

export const Faces = ({
  faces,
  die,
  look,
}: {
  faces: number[];
  die: number;
  look?: Parameters<typeof Die>[0]["look"];
}) => (
  <div className="row wrap track-faces" role="img" aria-label={`Rolled ${faces.join(", ")}`}>
    {faces.map((face, at) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: two dice may show the same face
      <Die key={at} sides={die} shows={face} size={56} look={look ?? "plain"} />
    ))}
  </div>
);
