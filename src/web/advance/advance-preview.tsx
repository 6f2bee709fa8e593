import type { Preview } from "../../campaign/campaign.ts";
import { count } from "../../engine/text/words.ts";
import { useSession } from "../../kit/session/session.ts";
import { FormDialog } from "../../kit/ui/dialog.tsx";
import { layOut } from "../../narrator/biggest.ts";
import { shortDate } from "../../world/calendar/calendar.ts";

const MOST_SHOWN = 8;

/** An advance that has been played on a fork. Keeping it commits exactly this; closing it changes nothing. */
export default function AdvancePreview({ preview: { outcome, state, keep } }: { preview: Preview }) {
  const session = useSession();
  const { front, folded } = layOut(outcome.stories.toReversed(), MOST_SHOWN);
  const rest = [
    folded.length > 0 && `${count(folded.length, "lesser story", "lesser stories")} more.`,
    outcome.settled.length > 0 && `${count(outcome.settled.length, "decision")} settled by suggestion.`,
    outcome.decisions.length > 0 && `${count(outcome.decisions.length, "decision")} for you.`,
    outcome.stopped && `It stops for you to play: ${outcome.stopped}.`,
    outcome.question && `It stops to ask: ${outcome.question.text}`,
  ];
  return (
    <FormDialog
      title={`Preview: ${outcome.summary}`}
      className="wide"
      submit="Keep it"
      cancel="Drop it"
      onSubmit={async () => session.announce(await keep())}
    >
      <p className="caption">
        Nothing is saved yet. Dropping it is no reroll: the same orders will meet the same dice.
      </p>
      {front.length === 0 && <p className="prose">Nothing of note happens.</p>}
      {front.map(({ id, day, headline, text, harm }) => (
        <article key={id} className="stack tight">
          <p className="label">{shortDate(state, day)}</p>
          <h3>{headline}</h3>
          <p className="prose muted">
            {text} <span className="caption harm-text">{harm}</span>
          </p>
        </article>
      ))}
      <p className="muted">{rest.filter(Boolean).join(" ")}</p>
    </FormDialog>
  );
}
