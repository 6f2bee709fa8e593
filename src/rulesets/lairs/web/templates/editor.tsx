import { ArrowLeft, Trash2 } from "lucide-react";
import { useDeferredValue, useEffect, useMemo, useState } from "react";
import { attempt } from "../../../../engine/refusal.ts";
import { QUIET } from "../../../../kit/client/queries.tsx";
import { useUnsaved } from "../../../../kit/forms/draft.tsx";
import { Select } from "../../../../kit/forms/fields.tsx";
import { SourceButtons } from "../../../../kit/forms/source-buttons.tsx";
import { SourceEditor } from "../../../../kit/forms/source-editor.tsx";
import { useRead } from "../../../../kit/session/reads.ts";
import { go, setParams } from "../../../../kit/session/route.ts";
import { useSession, useWorld } from "../../../../kit/session/session.ts";
import { Button } from "../../../../kit/ui/button.tsx";
import { readTemplate } from "../../files/template.ts";
import { templateText } from "../../files/template-text.ts";
import { ownTemplates, templateFinder, templateNamed, templateSlugs } from "../../rules/template/available.ts";
import type { Template } from "../../rules/template/schema.ts";
import { slug, TEMPLATE_BYTES } from "../../rules/template/terms.ts";
import { TemplatePreview } from "./preview.tsx";
import "../map/map.css";
import "./editor.css";

export default function TemplateEditor({ id }: { id: string }) {
  const session = useSession();
  const state = useWorld();
  const [unsaved, setUnsaved] = useUnsaved(`meanwhile template ${session.file} ${id}`);
  const slugs = useMemo(() => templateSlugs(state), [state]);
  const { data: saved, isError: gone } = useRead(["template", id], () => templateText(state, id), QUIET);
  useEffect(() => {
    if (gone) setParams("lairs", { template: slugs[0] });
  }, [gone, slugs]);
  const text = unsaved ?? saved ?? "";
  const settled = useDeferredValue(unsaved ?? saved);
  const { value, refusal } = useMemo(
    () => attempt(() => readTemplate(settled ?? "", "The template", templateFinder(state))),
    [settled, state],
  );
  // The last sound version stays in the preview while a line is half typed.
  const [sound, setSound] = useState<Template>();
  if (value && value !== sound) setSound(value);
  if (saved === undefined || settled === undefined) return null;

  const save = async () => {
    const template = readTemplate(text, "The template", templateFinder(state));
    const input = { template, text, new: slug(template.name) !== id };
    if (!(await session.announce(session.dispatch("lairs.template.import", input)))) return;
    setUnsaved(null);
    setParams("lairs", { template: slug(template.name) });
  };
  const isOwn = ownTemplates(state).some(({ name }) => slug(name) === id);
  return (
    <div className="page">
      <div className="page-head">
        <h1>Templates</h1>
        <p>Edit one, or change its name to make a copy. Sheets that are made already stay as they are.</p>
        <Button icon={ArrowLeft} onClick={() => go("lairs")}>
          Back to the lairs
        </Button>
      </div>
      <div className="source-editor">
        <div className="stack">
          <div className="row wrap">
            <Select
              bare
              label="Template"
              value={id}
              choices={slugs.map((each) => [each, templateNamed(state, each).name])}
              onChange={(template) => setParams("lairs", { template })}
            />
            <SourceButtons
              name={`${value ? slug(value.name) : id}.yaml`}
              text={text}
              most={TEMPLATE_BYTES}
              unsaved={unsaved !== null}
              sound={Boolean(value)}
              onChange={setUnsaved}
              onSave={save}
            >
              {isOwn && (
                <Button
                  look="danger"
                  icon={Trash2}
                  onClick={() => session.announce(session.dispatch("lairs.template.delete", { template: id }))}
                >
                  Delete
                </Button>
              )}
            </SourceButtons>
          </div>
          <SourceEditor
            label="The template's text"
            text={text}
            most={TEMPLATE_BYTES}
            onChange={setUnsaved}
            refusal={refusal}
            sound={`The template is sound${unsaved === null ? "" : ", and not saved yet"}.`}
          />
        </div>
        {sound && <TemplatePreview template={sound} />}
      </div>
    </div>
  );
}
