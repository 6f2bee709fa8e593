import { name, oneOf, text } from "../../../../engine/fields.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { featureNamed } from "../look-up.ts";
import { addFeature, featureKind, fillHolders, removeFeature } from "../making/features.ts";
import { fitsLocks, isKeptFeature } from "../making/kept.ts";
import { extendMap, stock } from "../making/steps.ts";
import { matchTunnels } from "../map/stocking.ts";
import { isMapped } from "../sheet.ts";
import { FEATURE_TYPES } from "../template/terms.ts";
import { letter, quantity } from "../template/values.ts";
import { mapNewAreas } from "./map.ts";
import { amend, areaNameOn, editedBy, locked, marked, marking, onSheet, requireStep } from "./on-sheet.ts";

const featureWords = {
  name: name.optional(),
  type: oneOf(FEATURE_TYPES).optional(),
  effect: text.optional(),
  detect: text.optional(),
  find: text.optional(),
  save: text.optional(),
  attack: text.optional(),
  reference: text.optional(),
  quantity: quantity.optional(),
  hidden: marked("It must be spotted before it can be acted against"),
  area: text.optional().describe("Where it is"),
};

const feature = name.describe("Its letter; A2 is the second A");

export const featureCommands = {
  "lairs.feature.add": onSheet(
    "Add a feature: one of the template's by its letter, or with --name one of your own",
    ["letter"],
    { letter, ...featureWords },
    (builder, input) => {
      const { lair } = builder;
      requireStep(builder, "features");
      if (lair.areas.length === 0) refuse("It has no lair yet.");
      const { letter, name } = input;
      const added = addFeature(builder, name ? { letter, name } : featureKind(builder.offer.features, letter));
      mapNewAreas(builder);
      amend(added, { ...input, edited: true, area: added.bond ? undefined : areaNameOn(builder, input.area) });
      if (isMapped(lair)) stock(builder, false);
      return `Add ${added.name}`;
    },
  ),

  "lairs.feature.edit": marking(
    "Change, move or lock a feature, or mark it sprung",
    ["feature"],
    {
      feature,
      ...featureWords,
      spotted: marked("The players have spotted it"),
      sprung: marked("It is sprung, or slain"),
      locked,
    },
    (builder, { feature: tag, area, spotted, sprung, locked, ...changes }) => {
      const found = featureNamed(builder.lair, tag);
      amend(found, { ...changes, ...editedBy(changes), spotted, sprung, locked });
      const to = areaNameOn(builder, area);
      if (to === undefined || to === found.area) return `${sprung ? "Spring" : "Edit"} ${found.name}`;
      Object.assign(found, { area: to, bond: undefined, edited: true });
      if (found.tunnel) matchTunnels(builder.lair, builder.random("map"), ({ area }) => area === to);
      return `Move ${found.name}`;
    },
  ),

  "lairs.feature.roll": onSheet("Roll one feature again", ["feature"], { feature }, (builder, input) => {
    const { lair } = builder;
    const old = featureNamed(lair, input.feature);
    if (old.locked) refuse(`${old.name} is locked.`);
    if (isKeptFeature(builder, old))
      refuse(
        `A reroll leaves ${old.name}: you have changed, marked or locked it or its part of the map. Delete it, and add another.`,
      );
    const at = lair.features.indexOf(old);
    const areas = lair.areas.length;
    removeFeature(lair, old);
    const shrunk = lair.areas.length < areas;
    const kinds = builder.offer.pickable.filter((kind) => fitsLocks(lair, kind));
    if (old.bond === "held") fillHolders(builder);
    else if (kinds.length > 0) addFeature(builder, builder.pick("features", kinds));
    lair.features.splice(at, 0, ...lair.features.splice(-1));
    if (isMapped(lair)) {
      if (shrunk) extendMap(builder, { mend: true, loops: true });
      mapNewAreas(builder);
      stock(builder, false);
    }
    return `Reroll ${old.name}`;
  }),

  "lairs.feature.delete": onSheet(
    "Delete a feature, and any area that it added",
    ["feature"],
    { feature },
    (builder, input) => {
      const found = featureNamed(builder.lair, input.feature);
      removeFeature(builder.lair, found);
      matchTunnels(builder.lair, builder.random("map"));
      return `Delete ${found.name}`;
    },
  ),
};
