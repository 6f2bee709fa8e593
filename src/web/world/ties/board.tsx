/** What the GM's section and the players' share: the bar, and a sheet with the diagram or the list. */

import { type ReactNode, useState } from "react";
import type { Graph } from "../../../kit/drawing/ties/graph.ts";
import { ARROW_KEY, type KeyEntry, LINE_KEY, SECRET_KEY } from "../../../kit/drawing/ties/picture.tsx";
import { STANDING_KEY } from "../../../kit/drawing/ties/standings.tsx";
import { Segmented, Select } from "../../../kit/forms/fields.tsx";
import { usePhone } from "../../../kit/session/device.ts";
import { useParams } from "../../../kit/session/route.ts";
import { SectionBar } from "../sections.tsx";
import { TieList } from "./list.tsx";
import { isDense, LiveDiagram, type LiveProps } from "./live-diagram.tsx";
import { factionChoices, type Pair } from "./pair.ts";

/** More than this do not fit across a phone, and are hard to take in at once on any screen. */
const FEW = 12;

const MODES = [
  ["diagram", "Diagram"],
  ["list", "List"],
] as const;

/** The faction whose ties are brought out. */
export function useChosen({ factions }: Graph) {
  const { a, b } = useParams("world");
  const [chosen, choose] = useState(b ? undefined : a);
  return [factions.find(({ id }) => id === chosen)?.id, choose] as const;
}

const Key = ({ entries }: { entries: KeyEntry[] }) =>
  entries.map(({ text, width, sample }) => (
    <li key={text} className="row">
      <svg width={width} height={24} viewBox={`0 -12 ${width} 24`} aria-hidden="true">
        {sample}
      </svg>
      {text}
    </li>
  ));

interface Props extends Omit<LiveProps, "pair"> {
  pair: Pair | undefined;
  /** Two that are marked in the diagram in place of `pair`. */
  marked?: LiveProps["pair"];
  onChoose(faction: string | undefined): void;
  /** In the bar, and at the head of the sheet. */
  tools?: ReactNode;
  sheetTools?: ReactNode;
  /** Stands in for the sheet while there are not two factions. */
  tooFew: ReactNode;
  /** Said while there is no tie. */
  none: string;
  /** At the foot of the sheet. */
  children?: ReactNode;
}

export function Board({ pair, marked, onChoose, tools, sheetTools, tooFew, none, children, ...live }: Props) {
  const { graph, shown, chosen } = live;
  const isCrowded = graph.factions.length > FEW;
  const [picked, setMode] = useState<(typeof MODES)[number][0]>();
  const phone = usePhone();
  const mode = picked ?? (phone && isCrowded ? "list" : "diagram");
  const isGm = graph.factions.some(({ size }) => size !== undefined);
  if (graph.factions.length < 2)
    return (
      <div className="page">
        <SectionBar />
        <h1 className="unseen">Ties</h1>
        <div className="empty">{tooFew}</div>
      </div>
    );
  return (
    <div className="page ties">
      <SectionBar>{tools}</SectionBar>
      <h1 className="unseen">Ties</h1>
      <div className="sheet ties-sheet">
        <div className="row wrap ties-tools">
          <Segmented bare label="Show as" value={mode} choices={MODES} onChange={setMode} />
          <Select
            bare
            label="Whose ties"
            value={chosen ?? ""}
            choices={[["", "Every faction"], ...factionChoices(shown.factions)]}
            onChange={(id) => onChoose(id || undefined)}
          />
          <p className="caption grow">
            {shown.ties.length === 0
              ? none
              : mode === "diagram" && isDense(graph) && !chosen && "Press a crest to see its ties."}
          </p>
          {sheetTools}
        </div>
        {mode === "list" ? (
          <TieList graph={shown} chosen={chosen} pair={pair} />
        ) : (
          <>
            <LiveDiagram
              {...live}
              chosen={chosen ?? (isCrowded ? pair?.[0].id : undefined)}
              pair={marked ?? pair?.map(({ id }) => id)}
            />
            <div className="ties-key">
              <ul className="row wrap" aria-label="Kinds of line">
                <Key entries={LINE_KEY} />
              </ul>
              <ul className="row wrap" aria-label="Marks">
                <Key entries={isGm ? [ARROW_KEY, SECRET_KEY] : [ARROW_KEY]} />
                {live.standings && <Key entries={[STANDING_KEY]} />}
                <li className="push">
                  {isGm ? "A larger crest is a greater power. No line means neutral." : "Only what you know is drawn."}
                </li>
              </ul>
            </div>
          </>
        )}
        {children}
      </div>
    </div>
  );
}
