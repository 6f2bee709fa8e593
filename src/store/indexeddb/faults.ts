import { SaveFailure } from "../../campaign/store.ts";
import { Refusal } from "../../engine/refusal.ts";

/** Turns a browser's refusal into words for the user. Any other error comes back as it was. */
export function explainBrowserFault(error: unknown): unknown {
  const { name } = error as DOMException;
  if (name === "QuotaExceededError") {
    return new SaveFailure(
      "This browser has no room left. Nothing was changed, and the last save is whole. Download a backup now.",
    );
  }
  if (name === "VersionError")
    return new Refusal("This campaign was saved by a newer Meanwhile. Close its tabs and open it again to update.");
  return error instanceof DOMException
    ? new SaveFailure(`This browser refused to save or read the campaign: ${error.message}`)
    : error;
}
