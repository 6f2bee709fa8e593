/** A faction's player sees most things as all the players do, so the views of many seats can share that work. */
import { Draft } from "../engine/records/draft.ts";
import type { State } from "../engine/records/state.ts";
import { Lens, type Revealable } from "./visibility.ts";

/** The players' lens, which notes each faction whose own player might have been answered otherwise. */
class NotingLens extends Lens {
  readonly concerned = new Set<string>();
  /** The viewer's faction was read, and who knows what it was compared with. */
  concernsAll = false;

  constructor(state: State) {
    super(state, null);
    Object.defineProperty(this, "faction", {
      get: () => {
        this.concernsAll = true;
        return null;
      },
    });
  }

  override owns(thing: Pick<Revealable, "id" | "faction">): boolean {
    this.concerned.add(thing.faction ?? thing.id);
    return false;
  }
}

/**
 * Does as `build` does, but gives what the players saw of this subject in this state to every viewer whom it does not
 * concern. So it can never show anyone more. What it gives must not be changed.
 */
export function commonSight<Subject, Seen>(build: (lens: Lens, subject: Subject) => Seen): typeof build {
  const byState = new WeakMap<State, Map<Subject, { seen: Seen; by: NotingLens }>>();
  return (lens, subject) => {
    const { state } = lens;
    if (lens.isGm || lens instanceof NotingLens || state instanceof Draft) return build(lens, subject);
    let known = byState.get(state);
    if (!known) {
      known = new Map();
      byState.set(state, known);
    }
    let common = known.get(subject);
    if (!common) {
      const by = new NotingLens(state);
      common = { seen: build(by, subject), by };
      known.set(subject, common);
    }
    const differs = lens.faction !== null && (common.by.concernsAll || common.by.concerned.has(lens.faction));
    return differs ? build(lens, subject) : common.seen;
  };
}
