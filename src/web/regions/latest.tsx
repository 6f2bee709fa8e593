import { useQuery, useSession } from "../state/session.ts";

export const LATEST = 3;

/** What has just happened on the map. It comes from the chronicle, so that a reload shows the same dice. */
export function Latest({ most }: { most: number }) {
  const read = useQuery((session) => session.chronicle({ source: "regions", limit: LATEST })) ?? [];
  const fresh = useSession()
    .justWritten()
    .filter(({ source }) => source === "regions");
  const earlier = read.filter(({ id }) => !fresh.some((story) => story.id === id)).toReversed();
  return (
    <div className="regions-latest" role="log" aria-label="What has just happened">
      {[...earlier, ...fresh].slice(-most).map(({ id, headline, text, detail, harm }) => (
        <p key={id} className="caption">
          <b>{headline}.</b> {detail || text} <span className="harm-text">{harm}</span>
        </p>
      ))}
    </div>
  );
}
