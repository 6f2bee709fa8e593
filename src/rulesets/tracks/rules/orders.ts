/** What a faction's player may send from a seat: one roll, for a clock that it has or for a new one. */
import { type Call, called, FACTIONS, nameAmong, refuse, type State } from "../../../authoring/records.ts";
import { type Orders, onceATurn } from "../../../authoring/rules.ts";
import { CLOCKS, clocksOf, SHEETS, TURN } from "./records.ts";
import type { SheetView } from "./view.ts";

type Given = { name?: string; against?: string; reward?: string; clock?: string };

/** It has the system's usual size. */
function readNewClock({ faction, clocks }: SheetView, { name = "", against, reward }: Given, known: string[]): Call[] {
  if (called(clocks, name)) refuse(`You have a clock called “${name}” already.`);
  const rivals = known.filter((each) => each !== faction);
  const rival = against ? nameAmong(rivals, against, "You know of no rival") : undefined;
  return [
    { command: "tracks.clock.add", input: { faction, name, against: rival, reward } },
    { command: "tracks.roll", input: { faction, clock: name } },
  ];
}

function readRoll({ faction, clocks }: SheetView, { clock }: Given): Call[] {
  const running = clocks.flatMap(({ name, filled, segments }) => (filled === segments ? [] : name));
  const name = nameAmong(running, clock ?? refuse("Say which clock to roll for."), "You have no unfinished clock");
  return [{ command: "tracks.roll", input: { faction, clock: name } }];
}

const hasRolled = (state: State, faction: string) => state.get(SHEETS, faction)?.owed === 0;

export const orders: Orders<SheetView[]> = {
  read(sheets, sender, calls, known) {
    const sheet = sheets.find(({ faction }) => faction === sender.faction) ?? refuse("You have no sheet to roll with.");
    const [commands, given] = [calls.map(({ command }) => command).join(), calls[0]?.input as Given];
    if (commands === "tracks.clock.add,tracks.roll") return readNewClock(sheet, given, known);
    return commands === "tracks.roll" ? readRoll(sheet, given) : refuse("A seat can only roll for one clock a turn.");
  },
  line({ command, input }) {
    const { name, against, reward, clock } = input as Given;
    if (command === "tracks.roll") return `Roll for “${clock}”`;
    return `Start the clock “${name}”${against ? ` against ${against}` : ""}${reward ? `. Then: ${reward}` : ""}`;
  },
  references: { faction: { kind: FACTIONS }, against: { kind: FACTIONS }, clock: { kind: CLOCKS, among: clocksOf } },
  ...onceATurn((state) => state.one(TURN).number, hasRolled, "rolled"),
};
