import { flag, name } from "../../../../engine/fields.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { decisionsOn, settle } from "../../../../world/decisions.ts";
import { factionNamed } from "../../../../world/records.ts";
import { wake } from "../life/due.ts";
import { tell } from "../life/news.ts";
import { giveUp, reclaim } from "../life/squatters.ts";
import { stir } from "../life/stir.ts";
import { disturb, NO_VISIT, noteDeeds } from "../life/visit.ts";
import { wayIn } from "../map/graph.ts";
import { titleOf } from "../records.ts";
import { areaNameOn, onSheet, requireMap } from "./on-sheet.ts";

export const lifeCommands = {
  "lairs.leave": onSheet(
    "End the party's visit: what was marked goes into the chronicle, and becomes their deeds",
    [],
    {
      by: name.optional().describe("The area that they came in by, which will be guarded"),
      unseen: flag.default(false).describe("Nobody knows that it was the party"),
    },
    (builder, { by, unseen }, play) => {
      const { draft, lair } = builder;
      requireMap(builder);
      const visit = lair.visit ?? NO_VISIT;
      lair.cameBy = areaNameOn(builder, by) ?? wayIn(lair)?.name ?? "";
      const { slain: _, ...values } = visit;
      const weight = visit.creatures > 0 ? 3 : 2;
      lair.story = tell(builder, { type: "lairs.visited", values: { ...values, way: lair.cameBy }, weight }) ?? null;
      const recordDeeds = () => noteDeeds(play, lair, visit, unseen);
      if (draft.narrator) draft.narrator.because(lair.story ?? undefined, recordDeeds);
      // What changed after their last mark is still new to them.
      if (lair.alert || !lair.visit) {
        lair.news = [];
        disturb(draft, lair);
      }
      lair.visit = undefined;
      return `The party leaves ${titleOf(draft, lair)}`;
    },
  ),

  "lairs.stir": onSheet("Take the next step of a lair's life now, as Advance does on its day", [], {}, (builder) => {
    stir(builder);
    return `${titleOf(builder.draft, builder.lair)} stirs`;
  }),

  "lairs.abandon": onSheet(
    "Have a faction give up its lair",
    [],
    { to: name.optional().describe("The faction that moves in; if left out, strays do") },
    (builder, input) => {
      const { draft, lair } = builder;
      requireMap(builder);
      const to = input.to ? factionNamed(draft, input.to).id : null;
      if (to === lair.id) refuse("A faction cannot give its lair up to itself.");
      for (const open of decisionsOn(draft, "lairs", "abandon", lair.id)) settle(draft, open, { option: "abandon" });
      giveUp(builder, to);
      return `${titleOf(draft, lair)} is given up`;
    },
  ),

  "lairs.reclaim": onSheet("Have a faction take back the lair that it gave up", [], {}, (builder) => {
    const { draft, lair } = builder;
    if (!lair.lost) refuse(`${titleOf(draft, lair)} has not been given up.`);
    reclaim(builder);
    wake(draft, lair);
    return `${titleOf(draft, lair)} is taken back`;
  }),
};
