import type { Wording } from "../engine/event.ts";
import type { Draft } from "../engine/records/draft.ts";
import type { Kind, State, Stored } from "../engine/records/state.ts";
import { sameName } from "../engine/text/names.ts";
import type { Visibility } from "./kinds/fields.ts";
import { kindNamed, nameOfRecord } from "./kinds/installed.ts";
import { PEOPLE } from "./people/records.ts";
import { FACTIONS, FORMER, factionNamed, formerId, PLACES, UNCLAIMED } from "./records.ts";
import { spell } from "./wording.ts";

export { VISIBILITIES, type Visibility } from "./kinds/fields.ts";

/** Any record that the GM can reveal. One that belongs to a faction names it. */
export interface Revealable {
  id: string;
  name: string;
  visibility: Visibility;
  faction?: string | undefined;
}

/** The viewer for whom nothing is secret. */
export const GM = Symbol("GM");

/** One viewer's knowledge of a state: the GM, all the players (null), or the player of one faction, by its id. */
export class Lens {
  readonly faction: string | null;
  readonly isGm: boolean;

  constructor(
    readonly state: State,
    viewer: string | null | typeof GM,
  ) {
    this.isGm = viewer === GM;
    this.faction = viewer === GM ? null : viewer;
  }

  owns(thing: Pick<Revealable, "id" | "faction">): boolean {
    return this.isGm || (thing.faction ?? thing.id) === this.faction;
  }

  sight(thing: Omit<Revealable, "name">): Visibility {
    if (this.owns(thing)) return "open";
    // Whatever belongs to a secret faction would give the faction away.
    const hidden = thing.faction !== undefined && this.nameOf(FACTIONS.name, thing.faction) === undefined;
    return hidden ? "secret" : thing.visibility;
  }

  knows(thing: Omit<Revealable, "name">): boolean {
    return this.sight(thing) !== "secret";
  }

  /** For a record of any kind. One with no visibility has that of its faction or place, or else is secret. */
  sightOf(of: Kind<Stored>, record: Stored & Partial<Revealable>): Visibility {
    const { id, visibility, faction } = record;
    const kind = kindNamed(this.state, of.name);
    if (kind?.sight && !this.isGm) return kind.sight(this, record as never);
    if (visibility) return this.sight({ id, visibility, faction });
    if (kind?.public || this.isGm) return "open";
    const holder = kind?.sheetOf ? this.state.get(kind.sheetOf, id) : kind && this.state.get(FACTIONS, faction ?? "");
    return holder ? this.sight(holder as Revealable) : "secret";
  }

  /** Undefined for a record that the viewer does not know. A deleted one keeps the name that they knew it by. */
  nameOf(kind: string, id: string): string | undefined {
    const record = this.state.get({ name: kind }, id);
    if (record) {
      const sight = this.sightOf({ name: kind }, record);
      const hidden =
        sight === "secret" || (sight === "known" && kindNamed(this.state, kind)?.fields.name?.seen === "open");
      return hidden ? undefined : nameOfRecord(this.state, kind, id);
    }
    const former = this.state.get(FORMER, formerId(kind, id));
    return former && this.knows(former) ? former.name : undefined;
  }

  /** A record that still stands, if the viewer knows it. */
  find(kind: string, id: string): Revealable | undefined {
    const thing = this.state.get<Revealable>({ name: kind }, id);
    return thing && this.sightOf({ name: kind }, thing) !== "secret" ? thing : undefined;
  }

  word(wording: Wording): string {
    return spell(this.state, wording, ({ kind, id }) => this.nameOf(kind, id));
  }
}

/** `viewer` is `players`, or a faction's name or id. */
export const lensOfViewer = (state: State, viewer: string): Lens =>
  new Lens(state, sameName(viewer, "players") ? null : factionNamed(state, viewer).id);

/**
 * Keeps the name of each faction, place or person that a command has deleted, and of whatever else the players knew. Play
 * deletes secret assets and clocks without end, so those are left to the names that their stories hold. So are the
 * factions and people that the world forgets.
 */
export function keepFormerNames(before: State, draft: Draft): void {
  const players = new Lens(before, null);
  for (const { kind, id, before: gone, paged } of draft.removed()) {
    const { name, faction, visibility } = gone as Partial<Revealable>;
    if (paged || name === undefined || kind === FORMER.name) continue;
    const known = players.nameOf(kind, id) !== undefined;
    const hasPage = [FACTIONS, PLACES, PEOPLE].some((each) => each.name === kind);
    if (!known && (!hasPage || before.get(UNCLAIMED, id))) continue;
    const owner = visibility && faction && !hasPage ? { faction } : {};
    draft.put(FORMER, { id: formerId(kind, id), name, visibility: known ? "known" : "secret", ...owner });
  }
}
