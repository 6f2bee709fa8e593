import { storedDraft } from "../../../kit/forms/stored-draft.ts";
import { go } from "../../../kit/session/route.ts";
import { requestId, useSession } from "../../../kit/session/session.ts";
import type { Verb } from "../../../world/party/records.ts";

/** A deed as it is being entered. Records are given by id. */
export interface Entered {
  verb: Verb;
  faction?: string | undefined;
  other?: string | undefined;
  person?: string | undefined;
  job?: string | undefined;
  place?: string | undefined;
  greatly?: boolean | undefined;
  unseen?: boolean | undefined;
  for?: string | undefined;
  amount?: string | undefined;
  what?: string | undefined;
  without?: string[] | undefined;
  effect?: string | undefined;
}

export type Row = Entered & { key: string };

/** `begun` and `typed` are the line that is not finished yet. */
export const BLANK = { deeds: [] as Row[], notes: "", begun: null as Entered | null, typed: "" };

/** The form waits in the browser until it is kept, through a reload too. */
export function useNight() {
  const draft = storedDraft(`night ${useSession().file}`, BLANK);
  const add = (deed: Entered) => draft.change({ deeds: [...draft.get().deeds, { ...deed, key: requestId() }] });
  return {
    ...draft,
    add,
    edit: (key: string, changes: Partial<Entered>) =>
      draft.change({ deeds: draft.get().deeds.map((deed) => (deed.key === key ? { ...deed, ...changes } : deed)) }),
    remove: (key: string) => draft.change({ deeds: draft.get().deeds.filter((deed) => deed.key !== key) }),
    /** Opens the form with this deed about a job in it, in place of any other about that job. */
    begin(deed: Entered) {
      draft.change({ deeds: draft.get().deeds.filter(({ job }) => job !== deed.job) });
      add(deed);
      go("party", { section: "night" });
    },
  };
}
