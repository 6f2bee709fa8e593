import { useRef, useState } from "react";
import { refuse } from "../../engine/refusal.ts";
import { count } from "../../engine/text/words.ts";
import { isBackup } from "../../formats/backup/mark.ts";
import type { ImportOptions } from "../../formats/import/lists/choices.ts";
import type { WireImport, WireRefusal } from "../../formats/import/reading.ts";
import { api, paramOf, reply } from "../../kit/client/http.ts";
import { library, upload } from "../../kit/client/library.ts";
import { Switch, TextField } from "../../kit/forms/fields.tsx";
import { Problem } from "../../kit/forms/form.tsx";
import { campaignHref, go, type Params, tabOf, visit } from "../../kit/session/route.ts";
import type { Session } from "../../kit/session/session.ts";
import { classes } from "../../kit/ui/button.tsx";
import { Dialog, FormDialog, showDialog } from "../../kit/ui/dialog.tsx";
import { clearToast, toast } from "../../kit/ui/toasts.tsx";
import { Added, Changes, Details } from "./report.tsx";
import { ListTable } from "./table.tsx";
import "./preview.css";

type Answer = WireImport | WireRefusal;

/** Null for a world file, which has no preview. */
function ask(file: File, options: ImportOptions, session?: Session): Promise<Answer | null> {
  const [args, init] = upload(file, options);
  return session
    ? reply(api.campaigns[":file"].import.$post({ ...args, param: paramOf(session.file) }, init))
    : reply(api.import.preview.$post(args, init));
}

/** The open campaign, or a new one of that name. */
interface Into {
  session?: Session;
  name?: string;
}

async function keep(file: File, options: ImportOptions, { id, report, layout }: WireImport, { session, name }: Into) {
  const tab = tabOf(report.ruleset ?? (layout ? "world" : "desk"));
  const params: Params = tab === "world" ? { section: report.kind } : {};
  if (!session) return visit(campaignHref(await library.import(file, options, name), tab, params));
  await session.announce(await session.send({ kind: "keep", preview: id }));
  go(tab, params);
}

function Preview({ file, first, into }: { file: File; first: Answer; into: Into }) {
  const { session } = into;
  const [name, setName] = useState(into.name ?? "");
  const [options, setOptions] = useState<ImportOptions>({});
  const [answer, setAnswer] = useState(first);
  const latest = useRef(Promise.resolve(first));
  const { layout } = answer;
  const choose = async (next: ImportOptions) => {
    setOptions(next);
    // In turn, for the campaign holds one preview and it must be the last that was asked for.
    const asked = latest.current
      .then(() => ask(file, next, session) as Promise<Answer>)
      .catch(({ message }: Error) => ({ problem: message, layout }) as Answer);
    latest.current = asked;
    const read = await asked;
    if (latest.current === asked) setAnswer(read);
  };
  const submit = async () => {
    const last = await latest.current;
    await ("problem" in last
      ? refuse("Nothing can be kept until that is put right.")
      : keep(file, options, last, { ...into, name: name.trim() }));
  };
  const preview = "problem" in answer ? undefined : answer;
  return (
    <FormDialog
      title={`Preview: ${preview?.report.title || file.name}`}
      className={classes("wide import-report", layout && "import-list")}
      submit="Keep it"
      cancel="Drop it"
      onSubmit={submit}
    >
      <p className="caption">{preview && `${preview.readAs}. `}Nothing is saved yet.</p>
      {"problem" in answer && <Problem>{answer.problem}</Problem>}
      {preview && <Added preview={preview} />}
      {!session && (
        <TextField
          label="The new campaign’s name"
          placeholder={preview?.report.title || file.name.replace(/\.\w+$/, "")}
          value={name}
          onChange={setName}
        />
      )}
      {layout && (layout.matches > 0 || options.update) && (
        <Switch
          label={`Update by name: ${count(layout.matches, "name")} ${layout.matches === 1 ? "is" : "are"} here already`}
          on={options.update ?? false}
          onChange={(update) => choose({ ...options, update })}
        />
      )}
      {preview && (options.update || preview.report.changed.length > 0) && <Changes changes={preview.report.changed} />}
      {layout?.tables.map((table) => (
        <ListTable
          key={table.name}
          {...{ table, kinds: layout.kinds, alone: layout.tables.length === 1 }}
          choices={options.tables?.[table.name] ?? {}}
          onChoose={(choices) => choose({ ...options, tables: { ...options.tables, [table.name]: choices } })}
        />
      ))}
      {preview && <Details report={preview.report} />}
    </FormDialog>
  );
}

export async function showPreview(file: File, into: Into): Promise<void> {
  const { session } = into;
  // A backup has no preview, and is too large to send twice.
  const first = !session && isBackup(await file.slice(0, 100).text()) ? null : await ask(file, {}, session);
  if (first) showDialog(<Preview {...{ file, first, into }} />);
  else visit(campaignHref(await library.import(file)));
}

export async function showImport(file: File, session: Session): Promise<void> {
  toast(`Reading ${file.name}…`);
  await showPreview(file, { session }).catch((error: Error) =>
    showDialog(
      <Dialog title="Nothing was imported" className="wide import-report">
        <Problem>{error.message}</Problem>
      </Dialog>,
    ),
  );
  clearToast();
}
