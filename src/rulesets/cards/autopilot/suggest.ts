import type { State } from "../../../engine/records/state.ts";
import { percent, possessive } from "../../../engine/text/words.ts";
import type { Suggestion } from "../../../world/autopilot-parts.ts";
import { FACTIONS } from "../../../world/records.ts";
import { stepDown } from "../rules/numbers.ts";
import { yetToAct } from "../rules/turn.ts";
import { type Aim, chooseMove, NEARLY_FULL } from "./choose.ts";

function wording(state: State, aim: Aim): [deed: string, reason: string] {
  const name = (id: string | null) => state.must(FACTIONS, id ?? "").name;
  if (aim.kind === "goal") return [`Start a clock for “${aim.name}”, and work on it`, "This is their goal."];
  if (aim.kind === "war") return [`Go to war with ${name(aim.enemy)}`, "They are warlike, and this is their rival."];
  if (aim.kind === "recruit") return [`Win a new asset, ${aim.name}`, "They have too few assets to risk losing one."];
  if (aim.kind === "earn") return ["Raise Wealth", "They cannot pay for what they want."];
  if (aim.kind === "tend") {
    const failing = !stepDown(aim.asset.die);
    return [
      `${aim.asset.person ? "Give more backing to" : "Build up"} ${aim.asset.name}`,
      failing
        ? `${aim.asset.person ? "They are" : "It is"} failing, and cannot succeed alone.`
        : "A bigger die succeeds more and wears less.",
    ];
  }
  const { clock } = aim;
  const progress = `It stands at ${clock.filled} of ${clock.segments}`;
  if (aim.kind === "fight") return [`Press the war on ${name(clock.war)}`, `${progress}.`];
  if (aim.kind === "project")
    return [
      `Work on “${clock.name}”`,
      `${clock.goal ? "It is for their goal. " : ""}${clock.filled + 1 === clock.segments ? "One more success finishes it" : progress}.`,
    ];
  const near = clock.goal && clock.filled / clock.segments >= NEARLY_FULL;
  const whose =
    aim.kind === "answer" ? "they have a blow to answer" : near ? "their rival is near its goal" : "they are rivals";
  return [`Set back ${possessive(name(clock.faction))} “${clock.name}”`, `${progress}, and ${whose}.`];
}

export function suggest(state: State, faction: string): Suggestion[] {
  if (!yetToAct(state).some(({ id }) => id === faction)) return [];
  const call = { command: "cards.autoplay", input: { factions: [faction] } };
  const move = chooseMove(state, faction);
  if (!move) return [{ ...call, line: "Lie low", reason: "Nothing that they could try can succeed without help." }];
  const [deed, reason] = wording(state, move.aim);
  const { name, die } = move.asset;
  return [
    {
      ...call,
      line: `${deed}, with ${name} d${die}${move.cautious ? ", cautiously" : ""}`,
      reason: `${reason} A d${die}${move.strength ? " with their strength" : ""} succeeds ${percent(move.chance, 1)} of the time${move.cautious ? " that way, and never steps down" : ""}.`,
    },
  ];
}
