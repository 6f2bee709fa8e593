import { ChevronDown, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { capital } from "../../../engine/text/words.ts";
import { Crest } from "../../../kit/drawing/crest.tsx";
import { Name } from "../../../kit/links/name.tsx";
import { lazy } from "../../../kit/pages/lazy.tsx";
import { useWorld } from "../../../kit/session/session.ts";
import { Menu } from "../../../kit/ui/menu.tsx";
import type { Named, PageKind } from "../../../world/names-in.ts";
import type { Faction } from "../../../world/records.ts";
import { type Option, recordsOf } from "./found.ts";

const Options = lazy(() => import("./options.tsx"));

const chevron = <ChevronDown size={13} />;

/** A value that stands in the page, with the menu that changes it. */
export function Chooser({ label, value, children }: { label: string; value: string; children: ReactNode }) {
  const face = (
    <>
      {value}
      {chevron}
    </>
  );
  return (
    <Menu className="chooser" label={`${label}: ${value}`} face={face} placement="bottom start">
      {children}
    </Menu>
  );
}

export function CrestedName({ kind, of }: { kind: PageKind; of: Named & Partial<Pick<Faction, "crest">> }) {
  return (
    <span className="reference">
      {of.crest && <Crest crest={of.crest} size={16} />}
      <Name kind={kind} of={of} className="plain" />
    </span>
  );
}

interface Props {
  label: string;
  kind: PageKind;
  value: string | null;
  /** What it says with no value. */
  none: string;
  /** It cannot be left with no value. */
  needed?: boolean;
  /** The id of one that is not offered. */
  except?: string;
  /** With “” for none. */
  onChange(id: string): unknown;
}

/** A reference: its name leads to its page, and the arrow beside it picks another. */
export function ChooseRecord({ label, kind, value, none, needed, except, onChange }: Props) {
  const records = recordsOf(useWorld(), kind);
  const chosen = value ? records.find(({ id }) => id === value) : undefined;
  const face = (
    <>
      {!chosen && <span className="muted">{none}</span>}
      {chevron}
    </>
  );
  return (
    <span className="reference">
      {chosen && <CrestedName kind={kind} of={chosen} />}
      <Menu
        className="chooser"
        label={`${label}: ${chosen?.name ?? none}`}
        title={label}
        face={face}
        placement="bottom start"
      >
        {(close) => (
          <Options
            kind={kind}
            among={records.filter(({ id }) => id !== except)}
            none={chosen && !needed ? none : undefined}
            onChoose={onChange}
            close={close}
          />
        )}
      </Menu>
    </span>
  );
}

/** The look of a part's button, for a `Menu`. */
export const addingFace = (noun: string) => ({
  className: "button quiet compact",
  face: (
    <>
      <Plus size={15} />
      {noun}
    </>
  ),
});

/** A part's button that picks one more record, besides those that are `present`. */
export function AddRecord(props: {
  kind: PageKind;
  title: string;
  present: readonly Option[];
  onChoose(id: string): unknown;
}) {
  const { kind, title, present, onChoose } = props;
  const records = recordsOf(useWorld(), kind);
  const taken = new Set(present);
  return (
    <Menu title={title} {...addingFace(capital(kind))}>
      {(close) => <Options among={records.filter((each) => !taken.has(each))} {...{ kind, onChoose, close }} />}
    </Menu>
  );
}
