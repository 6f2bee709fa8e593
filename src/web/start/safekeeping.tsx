/** A browser may clear its storage away, so the static build asks it not to, and says when a backup was last made. */

import { Archive, X } from "lucide-react";
import { useEffect, useState } from "react";
import type { Listing } from "../../campaign/host/wire.ts";
import { library } from "../../kit/client/library.ts";
import { saveExport } from "../../kit/client/save-export.ts";
import { Button, IconButton } from "../../kit/ui/button.tsx";
import { toastError } from "../../kit/ui/toasts.tsx";
import { realTime } from "../../kit/ui/when.ts";
import "./notices.css";

/** How long play may go without a backup before the notice returns, when the browser has promised and when it has not. */
const GRACE_MS = { promised: 14 * 86_400_000, unpromised: 86_400_000 };

/** Firefox puts the question to the user, who may never answer it. */
const ANSWER_WITHIN_MS = 1_000;

/** Whether the browser promises not to clear its storage. Pages served over plain HTTP have no `navigator.storage`. */
const askToKeep = (): Promise<boolean> =>
  Promise.race([
    navigator.storage?.persist() ?? false,
    new Promise<boolean>((resolve) => setTimeout(resolve, ANSWER_WITHIN_MS, false)),
  ]);

export const backupText = ({ backedUp }: Listing): string =>
  backedUp ? `last backed up ${realTime(backedUp)}` : "never backed up";

export function BackupNotice({ file }: { file: string }) {
  const [due, setDue] = useState<{ listing: Listing; promised: boolean }>();
  useEffect(() => {
    Promise.all([library.list(), askToKeep()]).then(([{ campaigns }, promised]) => {
      const listing = campaigns.find((each) => each.file === file);
      const grace = promised ? GRACE_MS.promised : GRACE_MS.unpromised;
      if (listing && listing.saved - (listing.backedUp ?? 0) > grace) setDue({ listing, promised });
    }, toastError);
  }, [file]);
  if (!due) return null;
  const { listing, promised } = due;
  const backUp = () => saveExport(file, listing.name, { format: "backup" }).then(() => setDue(undefined), toastError);
  return (
    <aside className="row backup-notice" aria-label="Backups">
      <p className="grow">
        {promised ? "This campaign is only in this browser" : "This browser may clear the campaign away"}, and it was{" "}
        {backupText(listing)}.
      </p>
      <Button size="compact" icon={Archive} onClick={backUp}>
        Back up
      </Button>
      <IconButton icon={X} label="Not now" onClick={() => setDue(undefined)} />
    </aside>
  );
}
