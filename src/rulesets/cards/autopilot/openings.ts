/** Where the PCs could come in: as hooks for the gazette, and as what-ifs for a forecast. */
import type { State } from "../../../engine/state.ts";
import { hash } from "../../../engine/streams.ts";
import type { Hook, WhatIf } from "../../../world/living.ts";
import { FACTIONS } from "../../../world/records.ts";
import { stepDown, stepUp } from "../numbers.ts";
import { ASSETS, CLOCKS, cardHolders, isDormant, isFull } from "../records.ts";

const oneOf = (key: string, wordings: string[]) => wordings[hash(key) % wordings.length] as string;

export function hooks(state: State): Hook[] {
  const nameOf = (id: string) => state.must(FACTIONS, id).name;
  const clocks = state.all(CLOCKS).flatMap(({ id, name, faction, filled, segments, war }) => {
    if (filled >= segments) return [];
    const who = nameOf(faction);
    const key = `${id} ${filled}`;
    if (war) {
      const text = oneOf(key, [
        `${who} will pay well for anything that hurts ${nameOf(war)}.`,
        `A deserter from ${nameOf(war)} needs an escort to ${who}.`,
        `Someone inside ${who} wants a truce carried to ${nameOf(war)}, quietly.`,
      ]);
      return { faction, text, weight: 4 };
    }
    const close = [
      `${who} will pay for one last push on “${name}”.`,
      `Someone who stands to lose by “${name}” begs the party to stop ${who} in time.`,
      `An insider will sell the day on which ${who} will finish “${name}”.`,
    ];
    const early = [
      `${who} will hire outsiders for the dirty part of “${name}”.`,
      `The party stumbles on ${who} at work on “${name}”, and is seen.`,
      `A worker on “${name}” has gone missing, and ${who} would like no questions asked.`,
    ];
    const nearness = filled / segments;
    return { faction, text: oneOf(key, nearness > 0.6 ? close : early), weight: 1.5 + 3.5 * nearness };
  });
  const failing = state.all(ASSETS).flatMap(({ id, name, faction, die }) => {
    const wordings = [
      `${nameOf(faction)} will lose ${name} without outside help.`,
      `A rival offers a fee to finish off ${name}, before ${nameOf(faction)} can recover.`,
    ];
    return stepDown(die) ? [] : { faction, text: oneOf(id, wordings), weight: 3.2 };
  });
  const dormant = cardHolders(state).filter(({ id }) => isDormant(state, id));
  const revivals = dormant.map(({ id, name }) => ({
    faction: id,
    text: `The last of ${name} will promise anything for a fresh start.`,
    weight: 3.6,
  }));
  return [...clocks, ...failing, ...revivals];
}

export function whatIfs(state: State): WhatIf[] {
  const whose = (id: string) => `(${state.must(FACTIONS, id).name})`;
  const clocks = state.all(CLOCKS).filter((clock) => !isFull(clock));
  return [
    ...clocks.flatMap(({ id, name, faction, filled }) => {
      const mark = (to: number) => ({ command: "cards.clock.edit", input: { faction, clock: id, filled: to } });
      const help = { label: `The PCs help with “${name}” ${whose(faction)}`, call: mark(filled + 1) };
      return filled > 0
        ? [help, { label: `The PCs set back “${name}” ${whose(faction)}`, call: mark(filled - 1) }]
        : help;
    }),
    ...state.all(ASSETS).flatMap(({ id, name, faction, die }) => {
      const target = { faction, asset: id };
      const destroy = {
        label: `The PCs destroy ${name} ${whose(faction)}`,
        call: { command: "cards.asset.delete", input: target },
      };
      const build = { command: "cards.asset.edit", input: { ...target, die: stepUp(die) } };
      return stepUp(die) ? [{ label: `The PCs build up ${name} ${whose(faction)}`, call: build }, destroy] : destroy;
    }),
  ];
}
