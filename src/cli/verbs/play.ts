import type { Action } from "../../campaign/host/host.ts";
import type { WaitingLetter } from "../../campaign/seats/inbox.ts";
import { refuse } from "../../engine/refusal.ts";
import { count } from "../../engine/text/words.ts";
import { bold, dim, hanging, paragraphs, toType } from "../../kit/terminal/layout.ts";
import type { Report } from "../../kit/terminal/part.ts";
import { answerFor, PLAYING, request } from "../request.ts";
import type { Session, Verb } from "../session.ts";
import { outcomeJson, outcomeLines } from "../text/outcome.ts";

export async function preview(session: Session, action: Action): Promise<Report> {
  const campaign = await session.campaign();
  const before = (await campaign.snapshot()).state;
  const { outcome, state } = await campaign.preview(action, session.play);
  const happened = { outcome, before, after: state, preview: true };
  return {
    json: () => outcomeJson(happened),
    text: () =>
      paragraphs(outcomeLines(session, happened), [
        ...hanging("", outcome.question && `It would stop to ask: ${outcome.question.text}`),
        dim("Nothing was saved. Without --preview, the same dice will fall."),
      ]),
  };
}

export const advance: Verb = {
  path: "advance",
  about: "Let time pass, as far as the first question or turn to play; with --auto, the whole way",
  takes: PLAYING,
  define: (command) =>
    command
      .argument("[span...]", "Such as 45d, 2w, 3m or 1y; to the next thing due if left out")
      .option("--before-rolls", "Stop on the day of each Save, before it is rolled")
      .option("--preview", "Say what would happen, and save nothing"),
  run(session, command) {
    const span = command.args.length > 0 ? command.args.join(" ") : undefined;
    const action = { kind: "advance" as const, span, beforeRolls: command.opts().beforeRolls };
    return (command.opts().preview ? preview : request)(session, action);
  },
};

export const answer: Verb = {
  path: "answer",
  about: "Answer the question that is waiting",
  takes: PLAYING,
  define: (command) => command.argument("<value...>", "One of its answers, or that answer's number"),
  async run(session, command) {
    const { question } = await session.snapshot();
    return request(session, { kind: "answer", value: answerFor(question, command.args.join(" ")) });
  },
};

const bare = (kind: "cancel" | "undo" | "redo" | "reroll", about: string): Verb => ({
  path: kind,
  about,
  takes: kind === "reroll" ? PLAYING : ["campaign"],
  run: (session) => request(session, { kind }),
});

export const cancel = bare("cancel", "Drop the question that is waiting, and the command that asked it");
export const undo = bare("undo", "Take back the last change");
export const redo = bare("redo", "Bring back what was undone");
export const reroll = bare("reroll", "Roll the last roll afresh; the chronicle says so");

const waiting = async (session: Session) => (await session.snapshot()).letters;

async function numbered(session: Session, typed = ""): Promise<WaitingLetter> {
  const letters = await waiting(session);
  return (
    letters[Number(typed) - 1] ??
    refuse(`There is no number ${typed} in the inbox, which holds ${count(letters.length, "letter")}.`)
  );
}

export const inbox: Verb = {
  path: "inbox",
  about: "List what the players' seats have sent",
  async run(session) {
    const letters = await waiting(session);
    const lines = letters.flatMap(({ from, orders, note }, at) => [
      `${at + 1}. ${bold(from)}`,
      ...[...orders.map(({ line }) => line), note].flatMap((line) => hanging("   ", line)),
    ]);
    const next = ["accept N", 'return N "why"'].map((words) => `  ${toType(session.command(words))}`);
    return {
      json: () => ({ letters }),
      text: () => (lines.length > 0 ? [...lines, "", ...next] : ["Nothing is waiting."]),
    };
  },
};

export const accept: Verb = {
  path: "accept",
  about: "Carry out what a seat has sent",
  takes: PLAYING,
  define: (command) =>
    command.argument("<number>", "Its number in the inbox").argument("[answers...]", "To any questions that it raises"),
  async run(session, { args: [number, ...answers] }) {
    const action = { kind: "accept", letter: (await numbered(session, number)).id, answers } as const;
    const { question } = (await (await session.campaign()).preview(action, session.play)).outcome;
    if (question) {
      const values = question.options.map(({ value }) => `“${value}”`).join(", ");
      refuse(`${question.text} Add one of these answers to the command, or --auto: ${values}.`);
    }
    return request(session, action);
  },
};

export const sendBack: Verb = {
  path: "return",
  about: "Send a seat's orders back undone",
  define: (command) =>
    command.argument("<number>", "Its number in the inbox").argument("[reply]", "What to tell the player"),
  run: async (session, { args: [number, reply] }) =>
    request(session, { kind: "return", letter: (await numbered(session, number)).id, reply }),
};
