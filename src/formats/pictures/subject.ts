import type { ReactElement } from "react";
import type { State } from "../../engine/state.ts";
import type { Lens } from "../../world/visibility.ts";

/** Something in a campaign that can be drawn. */
export interface Subject {
  /** What `of` may call it. The first is the one that is suggested. */
  names: string[];
  /** With a lens it is drawn from that viewer's view alone, title and all. */
  draw(lens: Lens | null): { title: string; svg: ReactElement };
}

export type Subjects = (state: State) => Subject[];
