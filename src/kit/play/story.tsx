import { Pencil } from "lucide-react";
import { useState } from "react";
import { isLeagueOnly } from "../../campaign/league-only.ts";
import { spoken } from "../../narrator/heard.ts";
import { shortDate } from "../../world/calendar/calendar.ts";
import { heard } from "../../world/chronicle.ts";
import type { Story } from "../../world/schema.ts";
import { Lens } from "../../world/visibility.ts";
import { dialogs } from "../dialogs/open.ts";
import { Editable } from "../forms/editable.tsx";
import { STORY_REVEALS, VisibilityTag } from "../forms/visibility.tsx";
import { Linked } from "../links/name.tsx";
import { useStories } from "../session/reads.ts";
import { useSession, useWorld } from "../session/session.ts";
import { Button, classes, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { SmallPrint, StoryCrests } from "./story-parts.tsx";
import { Why, WhyButton } from "./why.tsx";

/** The room for small print in a narrow column. */
const BRIEF = 110;

export const idsIn = ({ roles, factions }: Story): string[] => [
  ...Object.values(roles).map(({ id }) => id),
  ...factions,
];

/** A story as the GM reads it, edited where it stands. */
export function StoryBlock({ story, className, brief }: { story: Story; className?: string; brief?: boolean }) {
  const session = useSession();
  const state = useWorld();
  const { id, headline, text, visibility } = story;

  const [asked, setAsked] = useState(false);
  const truth = story.rumour?.told?.truth;

  const told = story.rumour && visibility !== "secret" && heard(new Lens(state, null), story);
  return (
    <article className={classes("story", visibility === "secret" && "hushed", className)} aria-label={headline}>
      <div className="row story-top">
        <StoryCrests factions={story.factions} most={4} />
        <span className="label grow clipped">{!isLeagueOnly(state) && shortDate(state, story.day)}</span>
        {(story.thread || story.causes.length > 0) && (
          <WhyButton of={headline} open={asked} onToggle={() => setAsked(!asked)} />
        )}
        <IconButton
          icon={Pencil}
          className="story-edit"
          label={`Edit the story: ${headline}`}
          onClick={() => dialogs.story(story)}
        />
        <VisibilityTag
          of={headline}
          value={visibility}
          reveals={STORY_REVEALS}
          onChange={(visibility) => session.tell("story.edit", { story: id, visibility })}
        />
      </div>
      <Editable
        className="story-headline"
        label="Headline"
        value={headline}
        command="story.edit"
        input={(headline) => ({ story: id, headline })}
      >
        <Linked over text={headline} meant={idsIn(story)} />
      </Editable>
      {text && (
        <Editable
          className="prose story-text"
          label="Story"
          value={text}
          command="story.edit"
          input={(text) => ({ story: id, text })}
        >
          <Linked over text={text} meant={idsIn(story)} />
        </Editable>
      )}
      <SmallPrint of={story} room={brief ? BRIEF : undefined} />
      {told && (told.headline !== headline || told.text !== text || visibility !== "open") && (
        <p className="caption story-heard">
          <b>Players hear{truth && ` (${truth})`}:</b> {told.headline}
          {visibility === "open" && told.text && ` — ${spoken(told)}`}
        </p>
      )}
      {(truth === "false" || truth === "partial") && told && (
        <Button
          look="quiet"
          size="compact"
          className="story-correct"
          onClick={() => session.announce(session.dispatch("story.correct", { story: id }))}
        >
          Put the rumour right
        </Button>
      )}
      {asked && <Why story={id} />}
    </article>
  );
}

/** One story, such as that from which a decision came. */
export function CauseDialog({ story, title = "How it came about" }: { story: string; title?: string }) {
  const found = useStories({ id: story });
  return (
    <Dialog title={title}>
      {found?.[0] ? (
        <StoryBlock story={found[0]} />
      ) : (
        found && <p className="muted">That story is no longer in the chronicle.</p>
      )}
    </Dialog>
  );
}
