/**
 * What a reroll must leave: all that the GM has locked, written, marked or moved. Text counts as written when the
 * template does not have it, which also holds for sheets that were typed in a file or saved with no `edited` marks.
 */

import { called } from "../../../../engine/text/names.ts";
import { goalOf, targetOf } from "../../../../world/goals/records.ts";
import type { Area, Feature, Hoard, Lair, Passage, Row } from "../schema.ts";
import { notesOf, unnumbered } from "../sheet.ts";
import { everyAreaKind } from "../template/reading.ts";
import type { FeatureKind, Template } from "../template/schema.ts";
import type { LairBuilder } from "./builder.ts";
import { newFeature, newRow } from "./from-template.ts";
import { textsOf } from "./writing.ts";

type Sheet = Pick<LairBuilder, "lair" | "template">;

const ofAnyTheme = <K extends "features" | "histories" | "goals">(template: Template, key: K) =>
  [template, ...template.themes].flatMap((each): Template[K][number][] => each[key]);

export function isOwnText({ lair, template }: Sheet, key: "name" | "alignment" | "history"): boolean {
  const lines = {
    name: template.lairNames,
    alignment: template.alignments,
    history: ofAnyTheme(template, "histories"),
  };
  return lair[key] !== "" && !lines[key].includes(lair[key]);
}

/** One that the GM has aimed, or said what comes of, counts as written. */
export function isOwnGoal({ draft, lair, template }: LairBuilder): boolean {
  const goal = goalOf(draft, lair.id);
  if (!goal) return false;
  return Boolean(goal.outcome || targetOf(draft, goal)) || !ofAnyTheme(template, "goals").includes(goal.text);
}

export function isOwnRow(template: Template, row: Row): boolean {
  if (row.edited || !template.formations.some(({ prefix }) => prefix === row.prefix)) return true;
  const words = ({ name, members }: Row) => String([name, members.map((each) => [each.name, each.count, each.cr])]);
  return words(row) !== words(newRow(template, row.prefix, row.count));
}

/** The formations that have had losses or been moved, by their tags. */
export const markedUnits = ({ formations }: Lair): string[] =>
  formations.flatMap(({ prefix, fallen, moved = [], losses = [] }) =>
    [...fallen, ...moved, ...losses.map(({ number }) => number)].map((number) => `${prefix}${number}`),
  );

export const staysPut = ({ locked, taken, moved }: Hoard): boolean => locked || taken || Boolean(moved);

export const isKeptWay = ({ found, edited }: Passage): boolean => found || Boolean(edited);

/** Whether a new drop leaves the area where it is. A mapped area with no die had its depth set by the GM. */
export const isFixed = ({ locked, explored, moved, w, die }: Area): boolean =>
  locked || explored || Boolean(moved) || (w > 0 && die === 0);

function wordsOf({ name, type, effect, quantity, hidden, ...rest }: Feature): string {
  return JSON.stringify([name, type, effect, notesOf(rest), quantity, hidden]);
}

function isOwnFeature({ lair, template }: Sheet, feature: Feature): boolean {
  if (feature.locked || feature.edited || feature.spotted || feature.sprung) return true;
  if (feature.tunnel && lair.passages.some((way) => way.tunnel && way.from === feature.area && isKeptWay(way)))
    return true;
  return !ofAnyTheme(template, "features")
    .filter(({ letter }) => letter === feature.letter)
    .some((kind) => wordsOf(newFeature(template, kind)) === wordsOf(feature));
}

export function isOwnArea(template: Template, area: Area): boolean {
  const kinds = everyAreaKind(template);
  const isUsual = ({ role = "room", size = "medium", decor, ...texts }: Partial<(typeof kinds)[number]>) =>
    textsOf(texts).includes(area.text) && role === area.role && size === area.size && decor === area.decor;
  return (
    Boolean(area.edited) || !kinds.some((kind) => unnumbered(kind.name) === unnumbered(area.name) && isUsual(kind))
  );
}

const areAreasLocked = ({ locks }: Lair): boolean => locks.includes("areas") || locks.includes("map");

/** An area is kept if the GM has changed or marked it, or anything in it. */
export function isKeptArea(sheet: Sheet, area: Area): boolean {
  const { lair, template } = sheet;
  const { name } = area;
  return (
    areAreasLocked(lair) ||
    isFixed(area) ||
    isOwnArea(template, area) ||
    markedUnits(lair).some((tag) => area.formations.includes(tag)) ||
    lair.hoards.some((hoard) => hoard.area === name && staysPut(hoard)) ||
    lair.passages.some((way) => isKeptWay(way) && [way.from, way.to].includes(name)) ||
    lair.features.some((each) => each.area === name && (lair.locks.includes("features") || isOwnFeature(sheet, each)))
  );
}

/** A feature that brought an area or dug a tunnel is kept for as long as that must be. */
export function isKeptFeature(sheet: Sheet, feature: Feature): boolean {
  const { lair } = sheet;
  if (isOwnFeature(sheet, feature) || (feature.tunnel && lair.locks.includes("map"))) return true;
  const area = feature.bond === "adds" && called(lair.areas, feature.area);
  return Boolean(area && isKeptArea(sheet, area));
}

/** Whether a roll may bring this feature without changing what is locked. */
export const fitsLocks = (lair: Lair, { area, tunnel }: FeatureKind): boolean =>
  !(area && areAreasLocked(lair)) && !(tunnel && lair.locks.includes("map"));
