/** How the events that every ruleset shares are news. */
import type { Facts } from "../engine/event.ts";
import type { Angle } from "../world/threads/angle.ts";

const LOSS: Angle = { stake: "succession", follows: true, won: true };
const FALL: Angle = { stake: "fall", follows: true };
const SCENE: Angle = { stake: "party", replaces: true };
const QUARRELS = ["feud", "debt"] as const;

const ANGLES: Record<string, Angle> = {
  "person.dead": LOSS,
  "person.captive": LOSS,
  "person.exiled": LOSS,
  "person.missing": LOSS,
  "person.alive": { stake: "succession", follows: true },
  "person.succeeded": { stake: "succession", ends: ["succession"] },
  "person.split": { follows: true },
  "tie.war": { battle: true },
  "tie.peace": { ends: ["feud"] },
  "tie.faded": { ends: ["feud"] },
  "pact.broken": { follows: true, battle: true },
  "goal.reached": { stake: "goal", follows: true, ends: ["goal"], won: true },
  "party.move": SCENE,
  "party.offer": SCENE,
  "goal.moot": { stake: "goal", ends: ["goal"] },
  "faction.vassal": FALL,
  "faction.underground": FALL,
  "faction.gone": { ...FALL, ends: ["fall", ...QUARRELS] },
  "faction.active": { ...FALL, ends: ["fall"] },
  "crossover.gain": { routine: true },
  "crossover.loss": { routine: true },
};

const UPHEAVALS: Record<string, Angle> = {
  revolt: { stake: "unrest" },
  breakaway: { stake: "unrest" },
  league: { stake: "unrest" },
  return: { stake: "fall", ends: ["fall"] },
  disbanding: { stake: "fall", ends: ["fall"] },
  backer: { stake: "bond" },
  merger: { stake: "bond", ends: ["bond"] },
  payment: { ends: ["debt"] },
};

export function sharedAngle({ type, values }: Facts): Angle | undefined {
  const [family, second, third] = type.split(".");
  if (family === "party" || family === "job") return ANGLES[type] ?? { stake: "party" };
  if (family !== "season") return ANGLES[type];
  if (second === "sign") return { stake: UPHEAVALS[third as string]?.stake, brews: true };
  if (second !== "calledOff") return UPHEAVALS[second as string];
  const foretold = (values?.what as Facts | undefined)?.type.split(".")[2] ?? "";
  return { stake: UPHEAVALS[foretold]?.stake, ends: ["unrest"], brews: true };
}
