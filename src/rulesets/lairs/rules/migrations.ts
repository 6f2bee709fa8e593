import type { Migration } from "../../../engine/records/migration.ts";
import { SOCIETY, Society } from "../../../world/migrations/society.ts";

type OldLair = { id: string; goal: string; master: string; next?: string };

const lairsShareGoals: Migration = {
  name: "A lair's goal is its faction's",
  format: 2,
  together: {
    kinds: ["lairs.lair", ...SOCIETY],
    up(records) {
      const society = new Society(records);
      const lairs = (records["lairs.lair"] as OldLair[]).map(({ goal, master, next, ...rest }) => {
        society.goal(rest.id, goal, "lairs", false);
        return { ...rest, master: master || null, fallenLeader: null, next: next ?? null };
      });
      return { "lairs.lair": lairs, ...society.records() };
    },
  },
};

const lairsLive: Migration = {
  name: "A lair has a place, people and a life",
  format: 2,
  records: {
    "lairs.lair": (lair: { id: string }) => ({
      ...lair,
      place: null,
      alarm: "",
      leaderIn: "",
      lieutenantIn: "",
      lieutenant: null,
      fallenLieutenant: null,
      visited: null,
      cameBy: "",
      story: null,
      alert: false,
      stirs: null,
      still: false,
      lost: false,
      heldBy: null,
      clues: [],
      errands: [],
      lures: [],
      creatures: [],
      news: [],
    }),
  },
};

export const migrations = [lairsShareGoals, lairsLive];
