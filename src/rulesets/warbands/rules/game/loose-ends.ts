/** What cannot follow from a corrected game by itself, and is put to the organiser. */
import { ref } from "../../../../engine/event.ts";
import type { Draft } from "../../../../engine/records/draft.ts";
import { type OptionInput, option, raise, settle } from "../../../../world/decisions.ts";
import { PEOPLE } from "../../../../world/people/records.ts";
import { DECISIONS } from "../../../../world/records.ts";
import { type Game, livingAgents, PLAYERS } from "../records.ts";
import { roundOf, roundsOf } from "../schedule/rounds.ts";
import { scarText } from "./scars.ts";
import { supportAt } from "./support.ts";
import { tablesInPlay, whichGame } from "./tables.ts";

const asked = { source: "warbands", factions: [], suggested: "keep" };
const KEEP = { key: "keep" };

/** Settles the league's open questions on a topic that are about all of these records. */
export function overtake(draft: Draft, topic: string, ...ids: string[]): void {
  for (const open of draft.where(DECISIONS, "source", "warbands"))
    if (open.topic === topic && ids.every((id) => open.about.includes(id)))
      settle(draft, open, { type: "decision.overtaken" });
}

/** A scar was rolled for what happened on the table, which may be true whoever won. */
export function askAboutHarm(draft: Draft, game: Game, struck: boolean): void {
  const players = game.players.map((id) => ref(PLAYERS, id));
  for (const [agent, { scar, plague, died }] of Object.entries(game.parts)) {
    if (!scar && !plague && !died) continue;
    overtake(draft, "harm", game.id, agent);
    const harm = { ...(scar && { scar }), ...(plague && { plague }), died };
    const values = { ...harm, scar: scar && scarText(scar), players, struck };
    raise(draft, {
      ...asked,
      topic: "harm",
      about: struck ? [agent] : [game.id, agent],
      facts: { type: "warbands.harmStands", roles: { agent: ref(PEOPLE, agent) }, values },
      options: [option("undo", "warbands.agent.revert", { agent, ...harm, ...(!struck && { game: game.id }) }), KEEP],
    });
  }
}

/** For the former winners of a Special Scenario that has no record of its Agents, as one typed in a file has none. */
export function askAboutPatrons(draft: Draft, players: readonly string[]): void {
  for (const { id, patronOf } of livingAgents(draft))
    for (const player of patronOf.filter((each) => players.includes(each)))
      raise(draft, {
        ...asked,
        topic: "patron",
        about: [id, player],
        facts: { type: "warbands.patronStands", roles: { agent: ref(PEOPLE, id), player: ref(PLAYERS, player) } },
        options: [option("undo", "warbands.agent.revert", { agent: id, patronOf: player }), KEEP],
      });
}

/** What it returns is called once the standings have changed, and asks about each hire that had more Support than is due. */
export function watchHires(draft: Draft): () => void {
  const purse = (game: Game, player: string) => supportAt(draft, game, draft.must(PLAYERS, player)).gold;
  const hires = tablesInPlay(draft).flatMap((game) =>
    game.hires.map(({ player }) => ({ game, player, had: purse(game, player) })),
  );
  return () => {
    for (const { game, player, had } of hires.filter((each) => purse(each.game, each.player) < each.had)) {
      const which = whichGame(game.kind, roundOf(roundsOf(draft), game)?.number) as OptionInput;
      overtake(draft, "hire", game.id, player);
      raise(draft, {
        ...asked,
        topic: "hire",
        about: [game.id, player],
        facts: {
          type: "warbands.hireStands",
          roles: { player: ref(PLAYERS, player) },
          values: { had, has: purse(game, player) },
        },
        options: [option("undo", "warbands.clear", { players: game.players, ...which }), KEEP],
      });
    }
  };
}
