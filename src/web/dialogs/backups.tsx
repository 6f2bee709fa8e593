import { library } from "../client/library.ts";
import { campaignHref, visit } from "../state/route.ts";
import { useQuery, useSession } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Problem, useAttempt } from "../ui/form.tsx";
import { realTime } from "../ui/when.ts";

export default function Backups() {
  const session = useSession();
  const backups = useQuery(() => library.backups(session.file));
  const { problem, run } = useAttempt();
  const restore = (file: string) => run(async () => visit(campaignHref(await library.restore("backups", file))));
  return (
    <Dialog title="Earlier backups">
      <p className="muted">
        Meanwhile keeps dated copies while it runs, and when it stops. Restoring one opens it as a new campaign, and
        leaves this one as it is.
      </p>
      {backups?.length === 0 && <p className="prose">There are none of this campaign yet.</p>}
      <ul className="stack tight">
        {backups?.map(({ file, at }) => (
          <li key={file} className="row">
            <span className="prose grow">{realTime(at)}</span>
            <Button size="compact" aria-label={`Restore the backup of ${realTime(at)}`} onClick={() => restore(file)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
      <Problem>{problem}</Problem>
    </Dialog>
  );
}
