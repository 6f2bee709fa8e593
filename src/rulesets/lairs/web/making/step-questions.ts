/** What each step of making a faction asks of the GM. */

import { namesOf } from "../../../../engine/text/names.ts";
import { capital, count, list } from "../../../../engine/text/words.ts";
import { wordChoices } from "../../../../kit/forms/choices.tsx";
import type { Choices } from "../../../../kit/forms/fields.tsx";
import { isFixed, isKeptFeature } from "../../rules/making/kept.ts";
import { wavesOf } from "../../rules/map/drop.ts";
import type { Step } from "../../rules/records.ts";
import type { Lair } from "../../rules/schema.ts";
import { awaitsFeature, spelt } from "../../rules/sheet.ts";
import { canAdd, type Offer, picksLeft } from "../../rules/template/reading.ts";

interface Questions {
  about: string;
  /** The input that the picks fill. It takes a list, unless `single`. */
  field?: "theme" | "support" | "areas" | "features" | "history" | "goal";
  single?: true;
  picks?: { label: string; none?: string; choices: Choices<string> }[];
  /** `exactly` is how many faces it must have when later ones are given. */
  dice?: { label: string; hint: string; exactly?: number }[];
}

const own = (hint: string) => [{ label: "Use my dice", hint }];

const numbered = (lines: string[]) => lines.map((line, at) => [line, `${at + 1}. ${line}`] as const);

export const featureChoices = (kinds: Offer["features"]) =>
  kinds.map(({ letter, name }) => [letter, `${letter} · ${name}`] as const);

export function questionsOf(step: Step, lair: Lair, offer: Offer): Questions {
  const { template, row } = offer;
  const formation = (prefix: string) =>
    [prefix, `${prefix} ${template.formations.find((each) => each.prefix === prefix)?.name}`] as const;
  if (step === "formations") {
    return {
      about: `FR ${row.rating} has ${row.core} core formations (${template.core}) and ${count(offer.picks.length, "support pick")}.`,
      field: "support",
      picks: offer.picks.map((options, at) => ({ label: `Support pick ${at + 1}`, choices: options.map(formation) })),
      dice: own(`The core dice of ${row.core}, then one for each pick that is left to roll.`),
    };
  }
  if (step === "areas") {
    const choices = wordChoices(namesOf(offer.areas.filter(canAdd)));
    const picks = choices.slice(0, 4).map((_, at) => ({ label: `Extra area ${at + 1}`, none: "None", choices }));
    const fixed = namesOf(offer.areas.filter(({ optional }) => !optional));
    return { about: `It has ${list(fixed)}.`, field: "areas", picks };
  }
  if (step === "features") {
    const kept = lair.features.filter((feature) => isKeptFeature({ lair, template }, feature));
    const open = picksLeft(row, kept);
    const holders = lair.areas.filter((area) => area.holds.length > 1 && awaitsFeature({ features: kept }, area));
    return {
      about: `Make ${count(open, "pick")}. The same feature may be picked again.`,
      field: "features",
      picks: [
        ...Array.from({ length: open }, (_, at) => ({
          label: `Pick ${at + 1}`,
          choices: featureChoices(offer.pickable),
        })),
        ...holders.map(({ name, holds }) => ({
          label: `In ${name}`,
          choices: featureChoices(offer.features.filter(({ letter }) => holds.includes(letter))),
        })),
      ],
      dice: own(`A d${offer.pickable.length} for each pick that is left to roll.`),
    };
  }
  if (step === "map") {
    const loose = lair.areas.filter((area) => !isFixed(area) || area.w === 0);
    const dice = wavesOf(loose, template.map).map((wave, at) => ({
      label: `Wave ${at + 1}: ${wave.length}d${template.map.die}`,
      hint: `From the highest die down: ${wave.map(({ name }) => name).join(", ")}.`,
      exactly: wave.length,
    }));
    return {
      about: "Drop a die for each area. Its face gives the depth. Type what you rolled, or leave it to the app.",
      dice,
    };
  }
  if (step === "treasure" || step === "identity") {
    const hoards = row.hoards.map((each) => `${count(each.count, "hoard")} of CR ${each.cr}`);
    const all = [...hoards, ...row.items.map((each) => count(each.count, `${spelt(each.rarity)} item`)), ...row.gear];
    return {
      about: `It has ${list(all) || "no treasure"}. Once it is rolled, you can type over any of it with a result from your own book.`,
    };
  }
  const lines = { theme: template.themes.map(({ name }) => name), history: offer.histories, goal: offer.goals }[step];
  const about =
    step === "theme"
      ? "A new theme also rolls the formations, areas and features that are not locked. What you have written or marked stays."
      : `Choose its ${step}, or roll.`;
  return {
    about,
    field: step,
    single: true,
    picks: [{ label: capital(step), choices: numbered(lines) }],
    dice: own(`One d${lines.length}.`),
  };
}
