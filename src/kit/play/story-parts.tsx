/** What a story and an item of the gazette both show. */
import { FACTIONS } from "../../world/records.ts";
import type { Story } from "../../world/schema.ts";
import { Crest } from "../drawing/crest.tsx";
import { useSession, useWorld } from "../session/session.ts";
import "./story.css";

export function StoryCrests({ factions, most }: { factions: readonly string[]; most: number }) {
  const state = useWorld();
  return factions
    .flatMap((id) => state.get(FACTIONS, id) ?? [])
    .slice(0, most)
    .map(({ id, name, crest }) => (
      <span key={id} className="row" role="img" aria-label={name} title={name}>
        <Crest crest={crest} size={17} />
      </span>
    ));
}

/** `room` is in letters, for a narrow column. A day of battles can run to a dozen lines. */
export function SmallPrint({
  of: { source, detail, harm },
  room = Infinity,
}: {
  of: Pick<Story, "source" | "detail" | "harm">;
  room?: number | undefined;
}) {
  const Icon = useSession().iconOf(source);
  const isCut = detail.length > room;
  if (!detail && !harm) return null;
  return (
    <p className="caption story-detail">
      <Icon size={13} />
      <span title={isCut ? detail : undefined}>
        {isCut ? `${detail.slice(0, room).replace(/[\s.,:]+\S*$/, "")}…` : detail}{" "}
        <span className="harm-text">{harm}</span>
      </span>
    </p>
  );
}
