/** The words for each way that an action can go. Verbs are in the past tense, which fits a name of either number. */

/** `who` acted with `means`; `them` and `guard` are the rival and its asset; `it` is the clock or asset at stake. */
interface Cast {
  who: string;
  means: string;
  them: string;
  guard: string;
  it: string;
}

type Telling = (cast: Cast) => { weight: number; wordings: [headline: string, text: string][] };

export const TELLINGS = {
  headway: ({ who, means, it }) => ({
    weight: 2,
    wordings: [
      [`${who} made headway`, `${means} put in good work on “${it}”.`],
      [`A step nearer for ${who}`, `Thanks to ${means}, “${it}” no longer looks like a daydream.`],
      [`${who} pressed on`, `${means} cleared the next obstacle to “${it}”.`],
      [`Quiet progress for ${who}`, `Few noticed how much ${means} got done on “${it}”.`],
      [`The work went well for ${who}`, `${means} found a short cut in “${it}”, and took it.`],
    ],
  }),
  finished: ({ who, means, it }) => ({
    weight: 5,
    wordings: [
      [`${it}: done`, `${means} put the last piece in place for ${who}.`],
      [`${who} saw it through`, `After all the waiting, ${means} brought “${it}” to an end.`],
      [`A triumph for ${who}`, `Those who said that “${it}” could not be done had not reckoned on ${means}.`],
      [`${who} finished the job`, `It took ${means} one last effort, but “${it}” is done.`],
    ],
  }),
  warWon: ({ who, means, them }) => ({
    weight: 5,
    wordings: [
      [`${them} sued for peace`, `${means} struck the last blow, and ${who} named the terms.`],
      [`Victory for ${who}`, `In the end ${them} had no answer to ${means}.`],
    ],
  }),
  grew: ({ who, it }) => ({
    weight: 3,
    wordings: [
      [`${who} grew stronger`, `${who} put long hours into ${it}, and it showed.`],
      [`New life for ${it}`, `${who} found time and money for ${it} at last.`],
      [`${who} looked after their own`, `${who} grudged nothing that was spent on ${it}.`],
      [`Good days for ${it}`, `Rivals who had written off ${it} began to think again about ${who}.`],
    ],
  }),
  success: ({ who, means }) => ({
    weight: 3,
    wordings: [
      [`A win for ${who}`, `${means} pulled it off.`],
      [`${who} got their way`, `${means} did all that was asked, and a little more.`],
      [`Luck ran with ${who}`, `It could have gone badly, but ${means} came through.`],
      [`${who} made it look easy`, `By the time anyone objected, ${means} had finished.`],
    ],
  }),
  sabotage: ({ who, means, them, it }) => ({
    weight: 4,
    wordings: [
      [`${who} spoiled the plans of ${them}`, `${means} undid weeks of work on “${it}”.`],
      [`A rude shock for ${them}`, `“${it}” was going well until ${who} sent ${means}.`],
      [`${them} had to start again`, `${means} found the weak point in “${it}”, and ${who} did not deny it.`],
    ],
  }),
  hold: ({ who, means }) => ({
    weight: 1,
    wordings: [
      [`No gain for ${who}`, `${means} got nowhere, but lost nothing.`],
      [`${who} marked time`, `${means} tried, thought better of it, and came home whole.`],
      [`A wasted effort for ${who}`, `The moment that ${means} waited for never came.`],
    ],
  }),
  setback: ({ who, means }) => ({
    weight: 2,
    wordings: [
      [`A setback for ${who}`, `${means} tried, and paid for it.`],
      [`${who} overreached`, `It was more than ${means} could manage.`],
      [`A bad day for ${means}`, `${who} had been told that ${means} would find it simple.`],
      [`Trouble for ${who}`, `${means} came back the worse for wear.`],
      [`${who} counted the cost`, `Nothing went right for ${means}, from the first hour.`],
      [`A hard spell for ${who}`, `${means} took on too much, and will be some time mending.`],
      [`${who} came unstuck`, `The plan rested on ${means}, and gave way there.`],
      [`Bad news for ${who}`, `By the end of it there was less of ${means} to call on.`],
    ],
  }),
  defeat: ({ who, means }) => ({
    weight: 4,
    wordings: [
      [`The end of ${means}`, `${who} asked ${means} for one effort too many.`],
      [`${who} lost ${means}`, `The ruin of ${means} had been coming for some time, and it came all at once.`],
    ],
  }),
  routed: ({ who, them, it }) => ({
    weight: 4,
    wordings: [
      [`The last stand of ${it}`, `The quarrel between ${who} and ${them} is no longer a game.`],
      [`Nothing left of ${it}`, `${who} went for ${them}, and the price was higher than either had meant.`],
    ],
  }),
  won: ({ who, means, them, guard }) => ({
    weight: 3,
    wordings: [
      [`${who} got the better of ${them}`, `${means} overcame ${guard}.`],
      [`${them} gave way to ${who}`, `${guard} stood in the path of ${means}, but not for long.`],
      [`A round to ${who}`, `${them} trusted to ${guard}, and ${means} made them sorry.`],
      [`${who} caught ${them} napping`, `${means} came at ${guard} from the side that nobody was watching.`],
    ],
  }),
  blocked: ({ who, means, them, guard }) => ({
    weight: 3,
    wordings: [
      [`${them} held off ${who}`, `${guard} stopped ${means}.`],
      [`${them} sent ${who} packing`, `${means} found ${guard} ready and waiting.`],
      [`${them} saw it coming`, `${who} had hoped for surprise, but ${guard} turned ${means} back.`],
      [`No way past ${them}`, `${means} broke against ${guard}.`],
    ],
  }),
  deadlock: ({ who, means, them, guard }) => ({
    weight: 2,
    wordings: [
      [`Deadlock between ${who} and ${them}`, `Neither ${means} nor ${guard} could settle it.`],
      [`No winner between ${who} and ${them}`, `${means} met ${guard}, and both claimed to have won.`],
      [`A scuffle between ${who} and ${them}`, `${means} and ${guard} made a great deal of noise.`],
    ],
  }),
} satisfies Record<string, Telling>;
