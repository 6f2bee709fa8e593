import {
  Archive,
  BookOpen,
  CalendarDays,
  Copy,
  Download,
  Feather,
  History,
  Library,
  Plus,
  QrCode,
  Settings,
  Share,
  Trash2,
  Upload,
  Users,
} from "lucide-react";
import { isLeagueOnly } from "../../campaign/league-only.ts";
import type { State } from "../../engine/records/state.ts";
import type { ExportOptions } from "../../formats/exports.ts";
import { library } from "../../kit/client/library.ts";
import { saveExport } from "../../kit/client/save-export.ts";
import { transport } from "../../kit/client/transport.ts";
import type { Find } from "../../kit/screens.ts";
import { campaignHref, go, visit } from "../../kit/session/route.ts";
import { showDialog } from "../../kit/ui/dialog.tsx";
import { toast, toastError } from "../../kit/ui/toasts.tsx";
import { CAMPAIGN } from "../../world/records.ts";
import { dialogs } from "../dialogs/open.ts";
import { moreThanALeague } from "../shell/other-rulesets.tsx";
import { trashCampaign } from "../start/recovery.tsx";

/** What can be done with the campaign as a whole, in groups: for its menu and for the search box. */
export function campaignActions(file: string, state: State): Record<string, Omit<Find, "hint">[]> {
  const { name } = state.one(CAMPAIGN);
  const save = (options: ExportOptions) => () => saveExport(file, name, options).catch(toastError);
  const served = transport.inBrowser
    ? []
    : [
        { label: "Seats for the players", icon: QrCode, run: dialogs.seats },
        { label: "Earlier backups", icon: History, run: dialogs.backups },
      ];
  const openCopy = (copy: string) => {
    visit(campaignHref(copy));
    toast("This is the copy. The original is unchanged.");
  };
  return {
    Campaign: [
      { label: "Rules", icon: BookOpen, run: () => go("rules") },
      { label: "Name, notes and picture", icon: Settings, run: dialogs.settings },
      { label: "The narrator’s voice", icon: Feather, run: dialogs.voice },
      isLeagueOnly(state)
        ? { label: "More than a league", icon: Plus, run: () => showDialog(moreThanALeague) }
        : { label: "Calendar", icon: CalendarDays, run: dialogs.calendar },
      { label: "Import a map, calendar, list or notes", icon: Upload, run: dialogs.import },
      { label: "Make a copy", icon: Copy, changes: true, run: () => library.copy(file).then(openCopy, toastError) },
      ...served,
      {
        label: "Move to the trash",
        icon: Trash2,
        changes: true,
        run: async () => (await trashCampaign(file, name)) && visit("#/"),
      },
      { label: "All campaigns", icon: Library, run: () => visit("#/") },
    ],
    Download: [
      { label: "Export a handout, vault or map", icon: Share, run: dialogs.export },
      { label: "A backup of everything", icon: Archive, run: save({ format: "backup" }) },
      { label: "The world file", icon: Download, run: save({ format: "world" }) },
      { label: "What the players know", icon: Users, run: save({ format: "world", as: "players" }) },
    ],
  };
}
