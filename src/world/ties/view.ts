import type { Shown } from "../kinds/define.ts";
import { shown } from "../kinds/view.ts";
import type { Lens } from "../visibility.ts";
import { inOrder, LAST_KNOWN, TIES, type Tie } from "./records.ts";

type ShownTie = Shown<typeof TIES.fields>;

/** Each stance as it is, if the viewer knows that, or else as they last knew it. */
export function tiesThrough(lens: Lens): ShownTie[] {
  const { state } = lens;
  const seen = new Map<string, { from: string; to: string; tie: ShownTie }>();
  const see = ({ id, from, to }: Pick<Tie, "id" | "from" | "to">, tie: ShownTie | undefined) =>
    tie && seen.set(id, { from, to, tie });
  if (!lens.isGm) for (const old of state.all(LAST_KNOWN)) see(old, shown(lens, LAST_KNOWN, old));
  for (const tie of state.all(TIES)) see(tie, shown(lens, TIES, tie));
  return inOrder(state, [...seen.values()]).map(({ tie }) => tie);
}
