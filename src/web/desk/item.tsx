import { BellOff, Check, ListTree, MessageCircle, Pencil, Pin, Undo2 } from "lucide-react";
import { isLeagueOnly } from "../../campaign/league-only.ts";
import { Editable } from "../../kit/forms/editable.tsx";
import { STORY_REVEALS, VisibilityTag } from "../../kit/forms/visibility.tsx";
import { Linked } from "../../kit/links/name.tsx";
import { SmallPrint, StoryCrests } from "../../kit/play/story-parts.tsx";
import { WhyButton } from "../../kit/play/why.tsx";
import { go } from "../../kit/session/route.ts";
import { useSession, useWorld } from "../../kit/session/session.ts";
import { classes } from "../../kit/ui/button.tsx";
import { Item, Menu } from "../../kit/ui/menu.tsx";
import type { GazetteItem } from "../../narrator/gazette/issue.ts";
import { THREADS } from "../../world/threads/records.ts";
import { dialogs } from "../dialogs/open.ts";
import { Timeline } from "./timeline.tsx";

/** The room for small print in a narrow column. */
const BRIEF = 70;

export function ItemMenu({ item }: { item: GazetteItem }) {
  const session = useSession();
  const thread = useWorld().get(THREADS, item.thread ?? "");
  const { story, headline, rumour } = item;
  const edit = (changes: object) => () =>
    thread && session.announce(session.dispatch("thread.edit", { thread: thread.id, ...changes }));
  const editStory = async () => dialogs.story((await session.chronicle({ id: story }))[0]);
  return (
    <Menu label={`More: ${headline}`} className="icon-button item-menu">
      <Item icon={MessageCircle} run={() => dialogs.reveal([item])}>
        Tell the players a rumour
      </Item>
      {(rumour === "false" || rumour === "partial") && (
        <Item icon={Check} run={() => session.announce(session.dispatch("story.correct", { story }))}>
          Put the rumour right
        </Item>
      )}
      <Item icon={Pencil} run={editStory}>
        Edit the story
      </Item>
      {thread && (
        <>
          <Item icon={ListTree} run={() => go("chronicle", { thread: thread.id })}>
            Read the whole thread
          </Item>
          <Item icon={Pin} run={edit({ pinned: !thread.pinned })}>
            {thread.pinned ? "Unpin the thread" : "Pin the thread"}
          </Item>
          <Item icon={BellOff} hint="Unmute it under Threads, in the Chronicle" run={edit({ muted: true })}>
            Mute the thread
          </Item>
          <Item icon={Pencil} run={() => dialogs.thread(thread)}>
            Rename, merge or end the thread
          </Item>
          {(thread.headline || thread.text || thread.next) && (
            <Item icon={Undo2} run={edit({ headline: "", text: "", next: "" })}>
              Go back to the narrator’s words
            </Item>
          )}
        </>
      )}
    </Menu>
  );
}

export function ItemVisibility({ item: { story, headline, visibility } }: { item: GazetteItem }) {
  const session = useSession();
  const onChange = (visibility: GazetteItem["visibility"]) => session.tell("story.edit", { story, visibility });
  return <VisibilityTag of={headline} value={visibility} reveals={STORY_REVEALS} onChange={onChange} />;
}

/** The words of a thread's item are typed over the item, and any other's over its story. */
export function ItemWords({
  item,
  part,
  className,
}: {
  item: GazetteItem;
  part: "headline" | "text" | "next";
  className: string;
}) {
  const { thread, story, factions } = item;
  const shown = { className, label: { headline: "Headline", text: "Story", next: "Next" }[part], value: item[part] };
  const links = <Linked over text={item[part]} meant={factions} />;
  return thread ? (
    <Editable {...shown} command="thread.edit" input={(words) => ({ thread, [part]: words })}>
      {links}
    </Editable>
  ) : (
    <Editable {...shown} command="story.edit" input={(words) => ({ story, [part]: words })}>
      {links}
    </Editable>
  );
}

interface Props {
  item: GazetteItem;
  lead?: boolean;
  asked: boolean;
  onAsk(): void;
}

export function ItemBlock({ item, lead, asked, onAsk }: Props) {
  const state = useWorld();
  const { headline, text, next, title, visibility, rumour, thread } = item;

  const timeline = !isLeagueOnly(state) && <Timeline days={item.days} nextDay={item.nextDay} />;
  return (
    <article
      className={classes("story item", lead ? "lead" : "boxed", visibility === "secret" && !lead && "hushed")}
      aria-label={headline}
    >
      <div className="row story-top">
        <StoryCrests factions={item.factions} most={3} />
        {state.get(THREADS, thread ?? "")?.pinned && <Pin size={12} aria-label="Pinned" />}
        <span className="label grow item-title" title={title}>
          {title}
        </span>
        <ItemVisibility item={item} />
      </div>
      <ItemWords item={item} part="headline" className="story-headline" />
      {text && <ItemWords item={item} part="text" className="prose story-text" />}
      {next && (
        <div className="prose item-next">
          <span aria-hidden>Next:</span>
          <ItemWords item={item} part="next" className="grow" />
        </div>
      )}
      {rumour && <p className="caption story-heard">The players heard a {rumour} rumour.</p>}
      <div className="item-foot">
        {timeline}
        <div className="row">
          <SmallPrint of={item} room={lead ? 2 * BRIEF : BRIEF} />
          <ItemMenu item={item} />
          {thread && <WhyButton of={headline} open={asked} onToggle={onAsk} />}
        </div>
      </div>
    </article>
  );
}
