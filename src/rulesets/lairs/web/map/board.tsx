import { Dices, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { capital } from "../../../../engine/text/words.ts";
import { useWorld } from "../../../../kit/session/session.ts";
import { Button, IconButton } from "../../../../kit/ui/button.tsx";
import { InlineBadge } from "../../drawing/badge.tsx";
import { FLOORS } from "../../drawing/inks.ts";
import { LairMap } from "../../drawing/map.tsx";
import { SecretMark, ShaftMark } from "../../drawing/ways.tsx";
import { planOf } from "../../rules/map/plan.ts";
import { OUTLINES, titleOf } from "../../rules/records.ts";
import type { Lair } from "../../rules/schema.ts";
import { DEPTHS } from "../../rules/template/terms.ts";
import { useCommands } from "../commands.ts";
import { Handles } from "./handles.tsx";
import "./map.css";

const ZOOMS = [1, 1.6, 2.5, 4];

const small = (mark: ReactNode) => (
  <svg width={21} height={21} viewBox="-12.5 -12.5 25 25" aria-hidden="true">
    {mark}
  </svg>
);

const LEGEND = {
  ...Object.fromEntries(DEPTHS.map((depth) => [depth, <i key={depth} style={{ background: FLOORS[depth] }} />])),
  formation: <InlineBadge kind="formation" text="F1" />,
  feature: <InlineBadge kind="feature" text="A" />,
  hoard: <InlineBadge kind="hoard" text="I" />,
  shaft: small(<ShaftMark />),
  secret: small(<SecretMark />),
};

export const Legend = () => (
  <ul className="row wrap lair-legend">
    {Object.entries(LEGEND).map(([name, mark]) => (
      <li key={name} className="row">
        {mark}
        {capital(name)}
      </li>
    ))}
  </ul>
);

interface Props {
  lair: Lair;
  selected: string | undefined;
  /** At the table, nothing can be dropped again or dragged out of place. */
  playing: boolean;
}

export function Board({ lair, selected, playing }: Props) {
  const state = useWorld();
  const commands = useCommands(lair);
  const outlines = state.must(OUTLINES, lair.id);
  const plan = useMemo(() => planOf(lair, outlines), [lair, outlines]);
  // The handles cannot be seen, so they follow the first paint.
  const painted = useDeferredValue(true, false);
  const [zoom, setZoom] = useState(0);
  const frame = useRef<HTMLDivElement>(null);
  /** What was in the middle of the window stays there. */
  const zoomOnMiddle = (level: number) => {
    const box = frame.current as HTMLDivElement;
    const across = (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth;
    const down = (box.scrollTop + box.clientHeight / 2) / box.scrollHeight;
    flushSync(() => setZoom(level));
    box.scrollTo(across * box.scrollWidth - box.clientWidth / 2, down * box.scrollHeight - box.clientHeight / 2);
  };
  const zoomTo = (level: number) => ({
    "data-repeats": true,
    disabled: !ZOOMS[level],
    onClick: () => zoomOnMiddle(level),
  });
  const size = `${(ZOOMS[zoom] ?? 1) * 100}%`;
  return (
    <section className="sheet stack grow lair-board" aria-label="Map">
      <div ref={frame} className="grow lair-window">
        <LairMap
          plan={plan}
          label={`Map of ${titleOf(state, lair)}`}
          role="group"
          style={{ width: size, height: size }}
        >
          {painted && <Handles {...{ plan, commands, selected, playing }} />}
        </LairMap>
      </div>
      <div className="row wrap lair-board-foot">
        <Legend />
        <IconButton className="push" icon={ZoomOut} label="Zoom out" {...zoomTo(zoom - 1)} />
        <IconButton icon={ZoomIn} label="Zoom in" {...zoomTo(zoom + 1)} />
        {!playing && (
          <Button
            size="compact"
            icon={Dices}
            disabled={lair.locks.includes("map")}
            onClick={() => commands.announce("roll", { step: "map" })}
          >
            Drop again
          </Button>
        )}
      </div>
    </section>
  );
}
