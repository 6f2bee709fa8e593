import { ChevronRight } from "lucide-react";
import { href } from "../../../kit/session/route.ts";
import { useWorld } from "../../../kit/session/session.ts";
import { THREADS, threadTitle } from "../../../world/threads/records.ts";
import { Timeline } from "../../desk/timeline.tsx";
import { Rows } from "../parts/list.tsx";
import { Part } from "../parts/page.tsx";

const FIRST = 3;

/** Those that have not ended, the latest to move first. */
export function LiveThreads({ faction }: { faction: string }) {
  const state = useWorld();
  const live = state
    .all(THREADS)
    .filter((thread) => thread.state !== "ended" && !thread.muted && thread.factions.includes(faction))
    .sort((a, b) => b.moved - a.moved);
  if (live.length === 0) return null;
  return (
    <Part title="Live threads">
      <Rows records={live} first={FIRST}>
        {(thread) => (
          <li key={thread.id}>
            <a className="sheet-row thread-row" href={href("chronicle", { thread: thread.id })}>
              <div>
                <h3>{threadTitle(state, thread)}</h3>
                <Timeline days={[thread.began, thread.moved]} nextDay={null} />
              </div>
              <ChevronRight size={14} />
            </a>
          </li>
        )}
      </Rows>
    </Part>
  );
}
