import { sourceOf } from "../formats/source.ts";
import { checkedViewer, type Session } from "./session.ts";

/** What the viewer of `--as` may know, or else the GM, with no stories. */
export async function viewedSource(session: Session) {
  const campaign = await session.campaign();
  const { as } = session.options;
  return sourceOf(campaign.host, as === undefined ? as : await checkedViewer(campaign, as), 0);
}
