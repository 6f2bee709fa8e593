/** The process that `forward.ts` starts. It answers with the server's own routes, as one more program on the folder. */
import { Hono } from "hono";
import { loadGame } from "../../campaign/game.ts";
import { LocalCampaign } from "../../library/open.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { SqliteStore } from "../../store/sqlite/store.ts";
import { pathIn } from "../folder/files.ts";
import { Folder } from "../folder/folder.ts";
import { faultReply, folderApi } from "../folder-api.ts";
import { joiningPieces, sendInPieces } from "./pieces.ts";
import type { Answer, Job } from "./process.ts";

/** The folder for the length of one request. Watching over its files is the server's business, so nothing is mirrored. */
class VisitedFolder extends Folder {
  readonly visited = new Map<string, LocalCampaign>();

  override campaign(file: string): LocalCampaign {
    const campaign = this.visited.get(file) ?? new LocalCampaign(new SqliteStore(pathIn(this.path, file)));
    this.visited.set(file, campaign);
    return campaign;
  }
}

async function answer({ folder: path, url, method, body }: Job): Promise<Answer> {
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  const folder = new VisitedFolder(path, warn);
  const app = new Hono().route("/api", folderApi(folder)).onError(faultReply(folder, warn));
  const sent = Buffer.concat(body);
  const init = method === "GET" ? {} : { body: sent, headers: { "Content-Length": String(sent.length) } };
  const reply = await app.request(url, { method, ...init });
  const previews = [...folder.visited].flatMap(([file, { host }]) => {
    const preview = host.lastPreview();
    return preview ? { file, preview } : [];
  });
  await Promise.all([...folder.visited.values()].map((campaign) => campaign.close()));
  const { status, headers } = reply;
  return { status, headers: [...headers], body: [new Uint8Array(await reply.arrayBuffer())], previews, warnings };
}

process.on(
  "message",
  joiningPieces<Job>(async (job) => sendInPieces((...args) => process.send?.(...args), await answer(job))),
);
process.on("disconnect", () => process.exit());

// Loaded now, so that the first export is as quick as the rest.
void Promise.all([loadGame(RULESETS), import("../../formats/exports.ts"), import("../../formats/book/book.ts")]);
