/** What has been entered and not yet sent. It waits in the browser, through a change of tab or a reload. */
import { signal } from "../session/signal.ts";

const PREFIX = "meanwhile-draft ";
const open = new Map<string, unknown>();

function load<T extends object>(key: string, blank: T) {
  const held = signal<T>({ ...blank, ...JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}") });
  return {
    get: held.get,
    use: held.use,
    change(changes: Partial<T>) {
      held.set({ ...held.get(), ...changes });
      localStorage.setItem(PREFIX + key, JSON.stringify(held.get()));
    },
  };
}

/** It lives outside React, so that a reply which comes after its page has been left still reaches it. */
export function storedDraft<T extends object>(key: string, blank: T) {
  if (!open.has(key)) open.set(key, load(key, blank));
  return open.get(key) as ReturnType<typeof load<T>>;
}

export function forgetDraft(key: string): void {
  open.delete(key);
  localStorage.removeItem(PREFIX + key);
}
