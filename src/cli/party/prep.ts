import { aboutToBreak } from "../../campaign/prep/outlook.ts";
import { aboutPerson, PREP_ROWS, prepOf } from "../../campaign/prep/prep.ts";
import { count, list, whereabouts } from "../../engine/text/words.ts";
import { bold, dim, dotted, hanging, italic, joined, paragraphs, section, spaced } from "../../kit/terminal/layout.ts";
import { shortDate } from "../../world/calendar/calendar.ts";
import { standingText } from "../../world/party/standing.ts";
import type { Verb } from "../session.ts";
import { jobLines, noParty, stakeOn, stakesIn } from "./jobs.ts";

const marked = (secret: boolean) => secret && dim("secret");

export const prep: Verb = {
  path: "prep",
  about: "The prep sheet for tonight’s game: the news, jobs, moves, rumours and people",
  define: (command) => command.option("--no-stakes", "Leave out what comes from the forecast, to have it sooner"),
  async run(session, command) {
    const [state, sheet] = [await session.state(), await prepOf(await session.campaign())];
    const stakes = command.opts().stakes ? await stakesIn(state) : undefined;
    const breaking = aboutToBreak(state, stakes).slice(0, PREP_ROWS.breaking);
    const jobs = sheet.jobs.map((job) => ({ ...job, stake: stakeOn(stakes, job) }));
    const { name, date, days, party, since, scenes, rumours, people } = sheet;
    const text = () =>
      paragraphs(
        [dotted(bold(`Tonight, ${whereabouts(name)}`), date, dim("for the GM alone"))],
        section(
          "Since last time",
          since.flatMap(({ headline, text, secret }) =>
            hanging("  ", spaced(`${bold(headline)} ${text}`, marked(secret))),
          ),
          days !== null && count(days, "day"),
        ),
        section(
          "About to break",
          breaking.flatMap(({ day, text, chance, secret }) =>
            hanging(`  ${dim(`By ${shortDate(state, day)}`)}  `, spaced(text, bold(chance), marked(secret))),
          ),
        ),
        section("Jobs", joined(jobs.map(jobLines))),
        section(
          "Who wants the party",
          scenes.flatMap(({ heading, standing, comes, wants, refused }) => [
            ...hanging("  ", spaced(bold(heading), dim(`at ${standingText(standing)}`))),
            ...hanging("    ", `${comes} ${wants} ${italic("If refused:")} ${refused}`),
          ]),
        ),
        section(
          "Rumours",
          rumours.flatMap(({ teller, text, truth, heard }, at) =>
            hanging(
              `  ${at + 1}  `,
              spaced(`${teller && `${teller}: `}“${text}”`, dotted(dim(truth), heard && dim("heard"))),
            ),
          ),
        ),
        section(
          "People they may meet",
          people.flatMap((each) =>
            hanging("  ", spaced(bold(each.name), aboutPerson(each), each.hides && dim(`Hides: ${each.hides}`))),
          ),
        ),
        party ? [dim([party.name, list(party.members)].filter(Boolean).join(": "))] : noParty(session),
      );
    return { json: () => ({ ...sheet, jobs, breaking }), text };
  },
};
