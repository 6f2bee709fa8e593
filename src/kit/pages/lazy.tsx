import { type ComponentType, type ReactNode, useEffect } from "react";
import { signal } from "../session/signal.ts";

export const UNLOADED = "This part did not load. Check that Meanwhile is still running; everything you did is saved.";

/** Some browsers remember a module that failed to load, and try it again only after a reload. */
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
  let asked = false;
  const fail = () => loaded.set({ failed: true });
  // biome-ignore lint/correctness/noComponentHookFactories: called once for each screen, as its module loads
  return function Lazy(props: P) {
    const { default: Component, failed } = loaded.use();
    // Not in an effect, which would hold the fetch back until the page around it is drawn.
    if (!asked) load().then(loaded.set, fail);

    asked = true;
    // Opening it again tries again, for the server may be back.
    useEffect(
      () => () => {
        asked &&= !loaded.get().failed;
      },
      [],
    );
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
