import type { PlayerView } from "../../../campaign/views.ts";
import { list } from "../../../engine/text/words.ts";
import { knownFacts, PaperHead, PrintButton } from "../../../kit/print/paper.tsx";
import { useRoute } from "../../../kit/session/route.ts";
import { LairMap } from "../drawing/map.tsx";
import { frameOf } from "../rules/map/plan.ts";
import { viewTitle } from "../rules/sheet.ts";
import type { LairView } from "../rules/view.ts";
import { chosenIn, shapeOf } from "./chosen.ts";
import "@fontsource/kalam/700.css";
import "./sheet/key.css";
import "./map/map.css";

function KnownMap({ lair, id }: { lair: LairView; id: string }) {
  const label = `A map of ${list(lair.areas.map(({ name }) => name || "an unnamed area"))}`;
  return <LairMap id={id} plan={lair} label={label} className="lair-map" style={{ maxWidth: frameOf(lair).w * 1.4 }} />;
}

const has = ({ areas }: LairView, shape: string | undefined) => areas.some((area) => shapeOf(area) === shape);

/** A page for each lair that has been explored, or for the one with an area of the shape `only`. */
export function KnownLairsPaper({ view, only }: { view: PlayerView; only?: string }) {
  const lairs = view.lairs?.filter((lair) => only === undefined || has(lair, only)) ?? [];
  if (lairs.length === 0) return <p className="prose">The players have explored none of this lair.</p>;
  return lairs.map((lair, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a view has no ids
    <section key={at} className="paper-lair">
      <PaperHead title={viewTitle(lair)} facts={knownFacts(view)} />
      <KnownMap id={`paper${at}`} lair={lair} />
    </section>
  ));
}

export default function PlayerLairs({ view }: { view: PlayerView }) {
  // On the GM's own screen, the lair that they had open comes first.
  const { shape } = chosenIn(useRoute().file);
  const lairs = view.lairs?.toSorted((a, b) => Number(has(b, shape)) - Number(has(a, shape)));
  return (
    <div className="page stack">
      <div className="row">
        <h1 className="grow">Where you have been</h1>
        <PrintButton>
          <KnownLairsPaper view={view} />
        </PrintButton>
      </div>
      {lairs?.map((lair, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a view has no ids
        <section key={at} className="sheet lair-seen">
          <h2>{viewTitle(lair)}</h2>
          <KnownMap id={`seen${at}`} lair={lair} />
        </section>
      ))}
    </div>
  );
}
