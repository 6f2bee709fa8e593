import type { PlayerView } from "../../campaign/views.ts";
import { LairMap } from "../../drawing/lair/map.tsx";
import { frameOf } from "../../rulesets/lairs/map/plan.ts";
import { viewTitle } from "../../rulesets/lairs/sheet.ts";
import { knownFacts } from "./facts.ts";
import { PaperHead } from "./paper.tsx";

/** A page for each lair that has been explored. */
export function KnownLairsPaper({ view }: { view: PlayerView }) {
  return view.lairs?.map((lair, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a view has no ids
    <section key={at} className="paper-lair">
      <PaperHead title={viewTitle(lair)} facts={knownFacts(view)} />
      <LairMap id={`paper${at}`} plan={lair} label="The map" style={{ maxWidth: frameOf(lair).w * 1.4 }} />
    </section>
  ));
}
