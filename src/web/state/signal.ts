import { useSyncExternalStore } from "react";

/** A value that lives outside React, and the hook that follows it. */
export function signal<T>(initial: T) {
  let value = initial;
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  const get = () => value;
  return {
    get,
    set(next: T) {
      value = next;
      for (const listener of listeners) listener();
    },
    use: function useSignal() {
      return useSyncExternalStore(subscribe, get);
    },
  };
}
