import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { Refusal } from "../engine/refusal.ts";
import { list } from "../engine/text/words.ts";
import { type SharedOptions, sharedOptions } from "../kit/terminal/options.ts";
import { complain, EXIT, misuse, print, printJson, UsageError } from "../kit/terminal/output.ts";
import { RULESETS } from "../rulesets/index.ts";
import type { Verb } from "./session.ts";
import { Session } from "./session.ts";
import { verbsFor } from "./verbs/index.ts";

const ABOUT = "Runs the factions of a tabletop campaign while the players are looking elsewhere";

const FIRST_STEPS = `
To look around:
  meanwhile new coast --example tallow-coast
  meanwhile advance 1m --auto
  meanwhile gazette`;

const takes = ({ takes = ["campaign"] }: Verb, option: string) =>
  option === "json" || takes.some((each) => each === option);

/** Without commander's `[options]`, which would leave a narrow terminal no room to wrap the descriptions. */
const subcommandTerm = (command: Command) =>
  `${command.name()} ${command.usage().replace(/\[(options|command)] ?/g, "")}`.trim();

function bareProgram(): Command {
  const program = new Command("meanwhile").description(ABOUT).exitOverride();
  for (const option of sharedOptions()) program.addOption(option);
  return program
    .version(version, "-V, --version", "Print the version")
    .helpOption("-h, --help", "Explain a command")
    .configureHelp({ subcommandTerm, minWidthToWrap: 30 })
    .configureOutput({ outputError: () => {} });
}

function heading(word: string, verb: Verb): string {
  if (RULESETS.some(({ id }) => id === word)) return "Rulesets:";
  return verb.path === word ? "Commands:" : "The world:";
}

/** The command at the end of a verb's words. Those on the way are made as groups. */
function commandAt(program: Command, verb: Verb): Command {
  return verb.path.split(" ").reduce((parent, word) => {
    const known = parent.commands.find((each) => each.name() === word);
    const child = known ?? parent.command(word).helpCommand(false);
    if (!known && parent === program) child.helpGroup(heading(word, verb));
    return child;
  }, program);
}

/** A group has no words of its own, so it is described by what it holds. */
function describeGroups(command: Command): void {
  for (const child of command.commands) {
    if (!child.description()) child.summary(child.commands.map((each) => each.name()).join(", "));
    describeGroups(child);
  }
}

async function perform(verb: Verb, command: Command, options: SharedOptions): Promise<number> {
  const ignored = Object.keys(options).find((option) => !takes(verb, option));
  if (ignored) misuse(`--${ignored} does not apply to “${verb.path}”.`);
  const session = new Session(options);
  try {
    const report = await verb.run(session, command);
    if (report && options.json) printJson(await report.json());
    else if (report) print(await report.text());
    return report?.code ?? EXIT.done;
  } finally {
    await session.close();
  }
}

const pathOf = (command: Command): string =>
  command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();

/** `reached` is the last command that the words named. */
function explain(error: unknown, reached: Command): { code: number; message: string } {
  if (error instanceof Refusal) return { code: EXIT.refused, message: error.message };
  if (error instanceof UsageError || error instanceof CommanderError) {
    const cause = error.message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase());
    // The nearest spelling is a poor guide among a few verbs: it offers “move” for “remove”.
    const isInGroup = reached.parent && "code" in error && error.code === "commander.unknownCommand";
    const verbs = reached.commands.map((each) => each.name());
    const lines = isInGroup ? [cause.split("\n")[0], `“${reached.name()}” has ${list(verbs)}.`] : [cause];
    return { code: EXIT.usage, message: [...lines, `See: ${pathOf(reached)} --help`].join("\n") };
  }
  return { code: EXIT.refused, message: `Meanwhile hit a fault of its own: ${(error as Error).message}` };
}

/** Runs the words after `meanwhile`, and returns the exit code. */
export async function main(words: string[]): Promise<number> {
  const program = bareProgram();
  let code: number = EXIT.done;
  let reached = program;
  try {
    const [first] = bareProgram().parseOptions(words).operands;
    for (const verb of await verbsFor(first)) {
      const command = commandAt(program, verb).description(verb.about);
      verb.define?.(command);
      const visibleGlobalOptions = () => program.options.filter((option) => takes(verb, option.name()));
      command.configureHelp({ subcommandTerm, showGlobalOptions: true, visibleGlobalOptions }).action(async () => {
        code = await perform(verb, command, program.opts());
      });
    }
    describeGroups(program);
    const follow = (_parent: Command, child: Command) => {
      reached = child;
      child.hook("preSubcommand", follow);
    };
    await program
      .helpCommand("help [command]", "Explain a command")
      .addHelpText("after", FIRST_STEPS)
      .hook("preSubcommand", follow)
      .parseAsync(words, { from: "user" });
    return code;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
    // A group with no verb after it has had its help printed already.
    if (error instanceof CommanderError && error.code === "commander.help") return EXIT.usage;
    const failure = explain(error, reached);
    complain(failure.message);
    if (words.includes("--json")) printJson({ error: failure.message });
    return failure.code;
  }
}
