import { type ComponentType, useEffect } from "react";
import { signal } from "../state/signal.ts";

/** Loads a component when it is first drawn. React's own `lazy` holds each one back for 300 ms, however fast it loads. */
export function lazy<P extends object>(load: () => Promise<{ default: ComponentType<P> }>): ComponentType<P> {
  const loaded = signal<{ default?: ComponentType<P>; error?: unknown }>({});
  // biome-ignore lint/correctness/noComponentHookFactories: called once for each screen, as its module loads
  return function Lazy(props: P) {
    const { default: Component, error } = loaded.use();
    useEffect(() => {
      if (!loaded.get().default) load().then(loaded.set, (error) => loaded.set({ error }));
    }, []);
    if (error) throw error;
    return Component && <Component {...props} />;
  };
}
