import { useCallback, useState } from "react";
import type { Call } from "../../engine/command.ts";

/** What an order form last reported. `onChange` keeps its identity, so a form may call it from an effect. */
export function useOrders(initial: Call[] = []) {
  const [held, setHeld] = useState({ calls: initial, unfinished: "" });
  const onChange = useCallback((calls: Call[], unfinished = "") => setHeld({ calls, unfinished }), []);
  return { ...held, onChange };
}
