import { createElement, type ReactNode } from "react";
import type { Faction } from "../../world/records.ts";
import type { Story } from "../../world/schema.ts";
import type { Thread } from "../../world/threads/records.ts";
import { showDialog } from "../ui/dialog.tsx";
import { toastUnloaded } from "../ui/toasts.tsx";

export const open = <P extends object>(loading: Promise<{ default: (props: P) => ReactNode }>, props: P): void =>
  void loading.then((dialog) => showDialog(createElement(dialog.default, props)), toastUnloaded);

/** Opens the dialogs of the shared world, each loaded when first wanted. Given no record, one makes a new record. */
export const dialogs = {
  autopilot: (faction: Faction) => open(import("./autopilot.tsx"), { faction }),
  faction: (faction?: Faction) => open(import("./faction.tsx"), { faction }),
  giveSheets: (under?: string) => open(import("./give-sheets.tsx"), { under }),
  thread: (thread: Thread) => open(import("./thread.tsx"), { thread }),
  story: (story?: Story) => open(import("./story.tsx"), { story }),
};
