import { refuse } from "../../../../engine/refusal.ts";
import { called, firstFree, namesOf, suggestion } from "../../../../engine/text/names.ts";
import { clip } from "../../../../engine/text/words.ts";
import type { Area, Lair } from "../schema.ts";
import { placedIn, unnumbered } from "../sheet.ts";
import { canAdd } from "../template/reading.ts";
import type { AreaKind, Template } from "../template/schema.ts";
import { MOST } from "../template/terms.ts";
import type { LairBuilder } from "./builder.ts";
import { isKeptArea, isOwnArea } from "./kept.ts";
import { freshText, kindOfArea } from "./writing.ts";

/** A second `Midden` is `Midden 2`, and another `Guard Post 3` is `Guard Post 4`. */
function freeName(lair: Lair, name: string): string {
  const stem = clip(unnumbered(name), 190);
  return firstFree(
    name,
    (each) => called(lair.areas, each),
    (nth) => `${stem} ${nth}`,
  );
}

type NewArea = Pick<AreaKind, "name"> & Partial<AreaKind>;

/** The template's own areas drop by rating; those of themes and features drop last. */
function waveOf({ areas, map }: Template, kind: NewArea): number {
  const early = areas.includes(kind as AreaKind) ? map.waves.findIndex((last) => (kind.from ?? 1) <= last) : -1;
  return kind.wave ?? (early < 0 ? map.waves.length : early) + 1;
}

/** `inOrder` takes its texts from the top, for an area that a world file names. */
export function addArea(builder: LairBuilder, kind: NewArea, inOrder = false): Area {
  const { lair, template } = builder;
  if (lair.areas.length >= MOST.areas) refuse(`A lair is limited to ${MOST.areas} areas.`);
  const { role = "room", size = "medium", decor, sign, holds = [] } = kind;
  const text = freshText(builder, kind, inOrder || !kind.or ? () => 0 : builder.random("areas"));
  const all = [...lair.areas, ...template.areas, ...template.themes.flatMap(({ areas }) => areas)];
  const near = kind.near === undefined ? "" : (called(all, kind.near)?.name ?? kind.near);
  const area: Area = {
    name: freeName(lair, kind.name),
    role,
    size,
    decor,
    text,
    sign,
    near,
    holds,
    wave: waveOf(template, kind),
    depth: "mid",
    die: 0,
    x: 0,
    y: 0,
    w: 0,
    h: 0,
    grain: 0,
    formations: [],
    explored: false,
    locked: false,
  };
  lair.areas.push(area);
  return area;
}

/** Its passages go with it, as do the features that are bound to it. The rest of what was there has no place. */
export function removeArea(lair: Lair, { name }: Area): void {
  lair.areas = lair.areas.filter((area) => area.name !== name);
  lair.passages = lair.passages.filter(({ from, to }) => from !== name && to !== name);
  lair.features = lair.features.filter(({ area, bond }) => !(bond && area === name));
  lair.clues = lair.clues.filter(({ area }) => area !== name);
  for (const thing of placedIn(lair)) if (thing.area === name) thing.area = "";
  if (lair.cameBy === name) lair.cameBy = "";
}

/** Gives another text to each area that is not locked, explored or changed by the GM. */
export function rewriteAreas(builder: LairBuilder): void {
  const random = builder.random("areas");
  for (const area of builder.lair.areas.filter(({ locked, explored }) => !locked && !explored)) {
    const kind = kindOfArea(builder, area);
    if (kind && !isOwnArea(builder.template, area)) area.text = freshText(builder, kind, random);
  }
}

/** All the areas of this rating and below, and any `extra` ones that are optional or starred. */
export function listAreas(builder: LairBuilder, extra: readonly string[] = []): void {
  const { lair } = builder;
  const kinds = builder.offer.areas;
  const addable = kinds.filter(canAdd);
  const added = extra.map((name) => {
    const hint = suggestion(name, namesOf(addable));
    return called(addable, name) ?? refuse(`“${name}” is not an optional or starred area here.${hint}`);
  });
  const fixed = kinds.filter(({ optional }) => !optional);
  const stays = (area: Area) =>
    called(fixed, area.name) ||
    lair.features.some((each) => each.area === area.name && each.bond === "adds") ||
    isKeptArea(builder, area);
  for (const area of lair.areas.filter((each) => !stays(each))) removeArea(lair, area);
  const isListed = ({ name }: NewArea) =>
    called(lair.areas, name) || lair.areas.some(({ formerly }) => formerly === name);
  for (const kind of [...fixed.filter((each) => !isListed(each)), ...added]) addArea(builder, kind);
}
