/** What has been entered and not yet saved outlives the component that shows it. */
import { createContext, type ReactNode, type SetStateAction, use, useEffect, useMemo, useState } from "react";
import type { Baseline } from "../session/clash.ts";
import { useSession } from "../session/session.ts";

const PREFIX = "meanwhile form ";
const drafts = new Map<string, FormDraft>();

/** It is stored as it changes, so that a reload loses none of it. */
export class FormDraft {
  /** By the name given to `useDraft`. It holds only what differs from how it began. */
  private readonly entered: Map<string, unknown>;
  baseline: Baseline | undefined;

  constructor(
    private readonly key: string,
    private readonly storage: Storage,
  ) {
    this.entered = new Map(Object.entries(JSON.parse(storage.getItem(PREFIX + key) ?? "{}")));
  }

  get isEmpty(): boolean {
    return this.entered.size === 0;
  }

  valueOr<T>(name: string, first: T): T {
    return this.entered.has(name) ? (this.entered.get(name) as T) : first;
  }

  enter(name: string, value: unknown): void {
    this.entered.set(name, value);
    this.store();
  }

  forget(name: string): void {
    if (this.entered.delete(name)) this.store();
  }

  clear(): void {
    this.entered.clear();
    this.store();
  }

  /** Call it from an effect. After the clean-up the draft keeps its baseline until the page closes, unless it is empty. */
  hold(): () => void {
    drafts.set(this.key, this);
    return () => void (this.isEmpty && drafts.delete(this.key));
  }

  private store(): void {
    if (this.isEmpty) this.storage.removeItem(PREFIX + this.key);
    else this.storage.setItem(PREFIX + this.key, JSON.stringify(Object.fromEntries(this.entered)));
  }
}

export const draftOf = (key: string, storage: Storage): FormDraft => drafts.get(key) ?? new FormDraft(key, storage);

export const DraftContext = createContext<FormDraft | undefined>(undefined);

/** As `useState`, but inside a `DraftContext` it begins where it was left. Its value must be plain JSON. */
export function useDraft<T>(name: string, initial: T | (() => T)): [T, (next: SetStateAction<T>) => void] {
  const draft = use(DraftContext);
  const [first] = useState(initial);
  const [value, setValue] = useState(() => (draft ? draft.valueOr(name, first) : first));
  useEffect(() => {
    if (JSON.stringify(value) === JSON.stringify(first)) draft?.forget(name);
    else draft?.enter(name, value);
  }, [draft, name, value, first]);
  return [value, setValue];
}

/** For a part of a page: what is entered inside through `useDraft` is still there when this tab next draws it. */
export function Drafted({ name, children }: { name: string; children: ReactNode }) {
  const { file } = useSession();
  const draft = useMemo(() => draftOf(`${file} ${name}`, sessionStorage), [file, name]);
  useEffect(() => draft.hold(), [draft]);
  return (
    <DraftContext key={name} value={draft}>
      {children}
    </DraftContext>
  );
}

/** Text that is not saved yet waits in the browser, so that a reload or a look at another tab loses none of it. */
export function useUnsaved(key: string) {
  const [text, setText] = useState(() => localStorage.getItem(key));
  const keep = (next: string | null) => {
    setText(next);
    if (next === null) localStorage.removeItem(key);
    else localStorage.setItem(key, next);
  };
  return [text, keep] as const;
}
