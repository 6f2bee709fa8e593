/** `party show`, `job list`, and deeds with all that follows from them. */
import type { Command } from "../../engine/command.ts";
import { shapes } from "../../engine/fields.ts";
import { groupBy } from "../../engine/group-by.ts";
import { signed } from "../../engine/text/words.ts";
import { jobBlocks, partyPages } from "../../kit/book/party.ts";
import { linesOf } from "../../kit/terminal/blocks.ts";
import { flagsOf } from "../../kit/terminal/flags.ts";
import { dim, hanging, heading, joined, paragraphs, section, spaced, toType } from "../../kit/terminal/layout.ts";
import { jobsOf } from "../../world/jobs/words.ts";
import { EFFECT_GROUPS, type Effect } from "../../world/party/effects.ts";
import { reasonsFor, unseenDeeds } from "../../world/party/reasons.ts";
import { hasParty } from "../../world/party/records.ts";
import { describeScene, scenesOf } from "../../world/party/scenes.ts";
import { FACTIONS } from "../../world/records.ts";
import { PLAYING, request } from "../request.ts";
import type { Verb } from "../session.ts";
import { viewedSource } from "../source.ts";
import { preview } from "../verbs/play.ts";
import { jobLines, noParty, stakeOn, stakesIn } from "./jobs.ts";

function effectLines({ key, on, change, text, note, choices = [] }: Effect): string[] {
  const lead = `  ${key.startsWith("ripple") ? "  ↳ " : ""}${change === undefined ? "" : `${signed(change)} `}`;
  const others = choices.slice(1).map((each) => dim(`    or --effect ${each.key}: ${each.text}`));
  return [
    ...hanging(lead, spaced(on ? text : dim(`Left out: ${text}`), on && note && dim(note))),
    ...(on ? others.slice(0, 4) : []),
  ];
}

export const isDeed = ({ input }: Command): boolean => {
  const shape = shapes.get(input) ?? {};
  return "without" in shape || "deeds" in shape;
};

export const deedVerb = (name: string, definition: Command): Verb => ({
  path: name.replaceAll(".", " "),
  about: definition.about,
  takes: PLAYING,
  define(command) {
    flagsOf(definition).define(command);
    command.option("--preview", "Say what would follow, and save nothing");
  },
  async run(session, command) {
    const action = { kind: "command", command: name, input: flagsOf(definition).read(command) } as const;
    const report = await (command.opts().preview ? preview : request)(session, action);
    const { effects = [] } = (report.json() ?? {}) as { effects?: Effect[] };
    const groups = groupBy(effects, ({ group }) => group);
    const follows = Object.entries(EFFECT_GROUPS).map(([group, title]) =>
      section(title, groups.get(group as Effect["group"])?.flatMap(effectLines) ?? []),
    );
    return { ...report, text: async () => paragraphs(await report.text(), ...follows) };
  },
});

const show: Verb = {
  path: "party show",
  about: "The party: its standing and the reasons for it, its debts, and who wants it",
  takes: ["campaign", "as"],
  async run(session) {
    const source = await viewedSource(session);
    const { party = null } = source.view;
    const state = source.gm?.state;
    const behind = state && {
      reasons: Object.fromEntries(state.all(FACTIONS).map(({ id, name }) => [name, reasonsFor(state, id)])),
      scenes: scenesOf(state).map((scene) => describeScene(state, scene)),
      unseen: unseenDeeds(state),
    };
    return {
      json: () => party && { ...party, ...behind },
      text: () => (party ? linesOf(partyPages(source)[0]?.blocks ?? [], heading) : noParty(session)),
    };
  },
};

const list: Verb = {
  path: "job list",
  about: "List the jobs: those that are open, and then the latest to end",
  takes: ["campaign", "as"],
  define: (command) => command.option("--stakes", "Work out what each is worth, from the forecast"),
  async run(session, command) {
    if (session.options.as !== undefined) {
      const { party } = (await viewedSource(session)).view;
      const lines = party ? linesOf(jobBlocks(party)) : [];
      return { json: () => party?.jobs ?? [], text: () => (lines.length > 0 ? lines : ["No jobs are known."]) };
    }
    const state = await session.state();
    const asked = command.opts().stakes && hasParty(state);
    const stakes = asked ? await stakesIn(state) : undefined;
    const jobs = jobsOf(state).map((job) => ({
      ...job,
      ...(asked && { stake: stakeOn(stakes, job) }),
    }));
    const none = [
      "There are no jobs. They come from goals and quarrels, or you can write one:",
      `  ${toType(session.command('job add FACTION "task"'))}`,
    ];
    return {
      json: () => jobs,
      text() {
        if (!hasParty(state)) return noParty(session);
        return jobs.length > 0 ? joined(jobs.map(jobLines)) : none;
      },
    };
  },
};

export const partyVerbs = [show, list];
