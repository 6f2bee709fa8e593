import { type ComponentType, useEffect } from "react";
import { signal } from "../state/signal.ts";

/** A browser remembers a module that failed to load, so only a reload can try it again. */
const unloaded = (
  <div className="empty page" role="alert">
    <p className="prose">This part did not load. Check that Meanwhile is still running; everything you did is saved.</p>
    <button type="button" className="button" onClick={() => location.reload()}>
      Reload
    </button>
  </div>
);

/** Loads a component when it is first drawn. React's own `lazy` holds each one back for 300 ms, however fast it loads. */
export function lazy<P extends object>(load: () => Promise<{ default: ComponentType<P> }>): ComponentType<P> {
  const loaded = signal<{ default?: ComponentType<P>; failed?: true }>({});
  // biome-ignore lint/correctness/noComponentHookFactories: called once for each screen, as its module loads
  return function Lazy(props: P) {
    const { default: Component, failed } = loaded.use();
    useEffect(() => {
      if (!loaded.get().default) load().then(loaded.set, () => loaded.set({ failed: true }));
    }, []);
    return Component ? <Component {...props} /> : failed && unloaded;
  };
}
