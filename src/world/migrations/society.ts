/**
 * Format 1 had no shared people, ties or goals. These make them from a ruleset's old records. Their ids come from what
 * they were made of, so that each point in a campaign's history gives the same ones.
 */
import { hash } from "../../engine/dice/streams.ts";
import type { Migration } from "../../engine/records/migration.ts";
import type { Records, Stored } from "../../engine/records/state.ts";
import { nameKey } from "../../engine/text/names.ts";

type Stance = "war" | "rival" | "friendly" | "ally";

/** The kinds that such a step adds to. It lists them among its own. */
export const SOCIETY = ["person", "tie", "pact", "goal"] as const;

const idFrom = (text: string) => [0, 1].map((lane) => hash(text, lane).toString(36)).join("");

/** The shared records, being added to by one step. */
export class Society {
  private readonly made = new Map<string, Map<string, Stored & Record<string, unknown>>>();

  constructor(records: Records) {
    for (const kind of SOCIETY) this.made.set(kind, new Map(records[kind]?.map((each) => [each.id, { ...each }])));
  }

  /** A faction had several stances where its lists disagreed. The first that is given stands, and notes the rest. */
  tie(from: string, to: string, stance: Stance, source: string): void {
    const id = `${from}>${to}`;
    const old = this.made.get("tie")?.get(id);
    const hostile = (each: unknown) => each === "war" || each === "rival";
    if (!old) {
      const reason = { because: "", cause: [], story: null };
      this.put("tie", {
        id,
        from,
        to,
        stance,
        ...reason,
        since: null,
        gained: null,
        fades: false,
        visibility: "secret",
      });
    } else if (hostile(old.stance) !== hostile(stance)) {
      const [kept, lost] = hostile(stance) ? [stance, old.stance] : [old.stance, stance];
      Object.assign(old, {
        stance: kept,
        cause: [`It was also marked ${lost === "ally" ? "an ally" : lost}${source}`],
      });
    } else if (stance === "war" || stance === "ally") old.stance = stance;
  }

  /** Returns the id of the person of that name, who is made if there is none. */
  person(name: string, given: { faction: string | null; leads?: string; [field: string]: unknown }): string {
    const id = idFrom(`person ${nameKey(name)}`);
    const { leads, ...rest } = given;
    const person =
      this.made.get("person")?.get(id) ??
      this.ranked("person", {
        id,
        name,
        role: "",
        place: null,
        wants: "",
        secret: "",
        exposed: false,
        pronouns: "",
        facts: [],
        leads: [],
        fate: "alive",
        captor: null,
        notes: "",
        fields: [],
        visibility: "secret",
        withFaction: true,
        ...rest,
      });
    const taken = [...(this.made.get("person")?.values() ?? [])].some((each) =>
      (each.leads as string[]).includes(leads ?? ""),
    );
    if (leads && !taken) person.leads = [...(person.leads as string[]), leads];
    return id;
  }

  /** It goes to the end of the faction's queue, unless the faction already has those words. */
  goal(faction: string, text: string, source: string, withFaction: boolean): void {
    const goals = [...(this.made.get("goal")?.values() ?? [])];
    if (!text || goals.some((each) => each.faction === faction && each.text === text)) return;
    const aimed = {
      aim: "make",
      place: null,
      foe: null,
      person: null,
      outcome: "",
      invented: false,
      kept: 0,
      wasOwed: false,
      story: null,
    };
    const id = idFrom(`goal ${source} ${faction}`);
    this.ranked("goal", { id, faction, text, ...aimed, visibility: "secret", withFaction });
  }

  pact(kind: "vassalage" | "debt", from: string, to: string, given: { id?: string; amount?: number }): void {
    const terms = {
      since: null,
      until: null,
      amount: 0,
      favour: "",
      visibility: "secret",
      withFaction: true,
    };
    this.ranked("pact", { id: idFrom(`${kind} ${from}`), kind, from, to, ...terms, ...given });
  }

  records(): Records {
    return Object.fromEntries([...this.made].map(([kind, records]) => [kind, [...records.values()]]));
  }

  private put<T extends Stored & Record<string, unknown>>(kind: string, record: T) {
    this.made.get(kind)?.set(record.id, record);
    return record as Stored & Record<string, unknown>;
  }

  private ranked(kind: string, record: Stored & Record<string, unknown>) {
    return this.put(kind, { ...record, rank: (this.made.get(kind)?.size ?? 0) + 1 });
  }
}

interface Mind {
  id: string;
  control: string;
  temperament: string;
  rivals: string[];
  allies: string[];
}

export const mindsAreAutopilots: Migration = {
  name: "Minds are autopilots and ties",
  format: 2,
  together: {
    kinds: ["mind", ...SOCIETY],
    up(records) {
      const society = new Society(records);
      const autopilot = (records.mind as Mind[]).map(({ rivals, allies, ...rest }) => {
        for (const other of rivals) society.tie(rest.id, other, "rival", "");
        for (const other of allies) society.tie(rest.id, other, "ally", "");
        return rest;
      });
      // One that only had rivals or allies is now as the default, which has no record.
      const unusual = autopilot.filter(({ control, temperament }) => control !== "suggest" || temperament !== "steady");
      return { autopilot: unusual, ...society.records() };
    },
  },
};

export const pagesHaveOwnFields: Migration = {
  name: "Factions and places have the GM's own fields",
  format: 2,
  records: {
    faction: (old: Stored) => ({ ...old, tags: [], fields: [], fortune: "active", newcomer: false }),
    campaign: (old: Stored) => ({ ...old, marks: [] }),
    place: (old: Stored) => ({ ...old, holder: null, marks: [], fields: [] }),
  },
};
