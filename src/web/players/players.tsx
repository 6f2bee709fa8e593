import { useCallback, useEffect } from "react";
import { STORIES_PUSHED } from "../../campaign/seats.ts";
import { ViewingAs } from "../shell/viewing-as.tsx";
import { useQuery, useSession } from "../state/session.ts";
import { closeDialog } from "../ui/dialog.tsx";
import { clearToast } from "../ui/toasts.tsx";
import { PlayerShell } from "./player-shell.tsx";

/** The GM's look at what the players, or one faction's player, get. */
export default function Players({ viewer }: { viewer: string }) {
  const session = useSession();
  const view = useQuery(() => session.view(viewer, { limit: STORIES_PUSHED }));
  const stories = useCallback(async (query: object) => (await session.view(viewer, query)).stories, [session, viewer]);
  // Either may be showing something secret.
  useEffect(() => {
    clearToast();
    closeDialog();
  }, []);
  return <PlayerShell view={view} stories={stories} corner={<ViewingAs />} params={{ as: viewer }} />;
}
