/** Shows one dialog at a time, and gives each the draft that it had when it was last closed. */

import { createContext, isValidElement, type ReactElement, type ReactNode, useEffect, useState } from "react";
import { hash } from "../../engine/dice/streams.ts";
import { DraftContext, draftOf, type FormDraft } from "../forms/draft.tsx";
import type { Session } from "../session/session.ts";
import { signal } from "../session/signal.ts";
import { toast } from "./toasts.tsx";

const shown = signal<{ dialog: ReactElement; opening: number } | null>(null);
let openings = 0;
let withdrawOffer = () => {};

export const showDialog = (dialog: ReactNode): void =>
  shown.set(isValidElement(dialog) ? { dialog, opening: ++openings } : null);

/** What was entered in it is there when it is next opened. */
export const closeDialog = (): void => shown.set(null);

/**
 * A key for its draft: the component, and the ids of the records in its props. The component goes by its code, which is
 * the same after a reload, and differs in a version whose form the draft might not fit.
 */
function identity({ type, props }: ReactElement): string {
  const plain = (_: string, value: unknown) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    if (isValidElement(value) || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
    return "id" in value ? value.id : value;
  };
  return `${hash(String(type))} ${JSON.stringify(Object.entries(props as object), plain)}`;
}

interface Opened {
  draft: FormDraft;
  /** It opened with what was entered the last time. */
  resumed: boolean;
  /** Closes it, and says so if anything that was entered is kept. */
  putAside(): void;
  startAfresh(): void;
  /** Runs a form's save, which is held back once if it would write over another's change. */
  save(work: () => Promise<unknown>): Promise<unknown>;
}

export const OpenedContext = createContext<Opened | undefined>(undefined);

function open(dialog: ReactElement, session: Session | undefined): Opened {
  const draft = draftOf(`${session?.file} ${identity(dialog)}`, localStorage);
  const resumed = !draft.isEmpty;
  // Since a draft was put aside, even this tab may have changed what it is about.
  draft.baseline = resumed && draft.baseline ? { ...draft.baseline, era: undefined } : session?.baseline();
  const save = (work: () => Promise<unknown>) => (session ? session.saveDraft(draft, work) : work());
  const reopen = () => showDialog(dialog);
  const putAside = () => {
    closeDialog();
    if (!draft.isEmpty)
      withdrawOffer = toast("What you entered is kept, but not saved.", { label: "Reopen", run: reopen });
  };
  const startAfresh = () => {
    draft.clear();
    reopen();
  };
  return { draft, resumed, save, putAside, startAfresh };
}

function Shown({ dialog, session }: { dialog: ReactElement; session: Session | undefined }) {
  const [opened] = useState(() => open(dialog, session));
  useEffect(() => {
    withdrawOffer();
    return opened.draft.hold();
  }, [opened]);
  return (
    <OpenedContext value={opened}>
      <DraftContext value={opened.draft}>{dialog}</DraftContext>
    </OpenedContext>
  );
}

/** Holds the title of a dialog that had something entered in it when its page went. */
const INTERRUPTED = "meanwhile interrupted";

export const noteInterrupted = (title: string): void => sessionStorage.setItem(INTERRUPTED, title);

function tellOfInterrupted(): void {
  const title = sessionStorage.getItem(INTERRUPTED);
  sessionStorage.removeItem(INTERRUPTED);
  if (title) withdrawOffer = toast(`What you entered in “${title}” is kept, but not saved. Open it again to go on.`);
}

export function DialogOutlet({ session }: { session?: Session }) {
  useEffect(tellOfInterrupted, []);
  const now = shown.use();
  // Reopen would otherwise bring a dialog of this campaign up in the next.
  useEffect(() => () => withdrawOffer(), []);
  // One left open on the page before, as by Back, is not this page's.
  const [earlier] = useState(openings);
  return now && now.opening > earlier && <Shown key={now.opening} dialog={now.dialog} session={session} />;
}
