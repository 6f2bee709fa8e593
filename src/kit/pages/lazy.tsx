import { type ComponentType, type ReactNode, useEffect } from "react";
import { signal } from "../session/signal.ts";

export const UNLOADED = "This part did not load. Check that Meanwhile is still running; everything you did is saved.";

/** A browser remembers a module that failed to load, so only a reload can try it again. */
const unloaded = (
  <div className="empty page" role="alert">
    <p className="prose">{UNLOADED}</p>
    <button type="button" className="button" onClick={() => location.reload()}>
      Reload
    </button>
  </div>
);

/**
 * Loads a component when it is first drawn, and draws `meanwhile` until then. React's own `lazy` holds each one back
 * for 300 ms, however fast it loads.
 */
export function lazy<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
  meanwhile: ReactNode = null,
): ComponentType<P> {
  const loaded = signal<{ default?: ComponentType<P>; failed?: true }>({});
  // biome-ignore lint/correctness/noComponentHookFactories: called once for each screen, as its module loads
  return function Lazy(props: P) {
    const { default: Component, failed } = loaded.use();
    useEffect(() => {
      if (!loaded.get().default) load().then(loaded.set, () => loaded.set({ failed: true }));
    }, []);
    if (Component) return <Component {...props} />;
    return failed ? unloaded : meanwhile;
  };
}

/** For what fills the window or a tab, where an empty space would look broken. */
export const lazyPage: typeof lazy = (load) => lazy(load, loading);

/** Stands where a page will be. Its style keeps it clear at first, so that a quick load never shows it. */
export const loading = (
  <p className="loading" role="status">
    One moment…
  </p>
);
