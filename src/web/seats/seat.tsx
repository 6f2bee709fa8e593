import { Send } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { SaveFailure } from "../../campaign/host/store.ts";
import { type Patch, patched } from "../../campaign/seats/patch.ts";
import type { ChronicleQuery, SeatPage } from "../../campaign/seats/seats.ts";
import { Refusal } from "../../engine/refusal.ts";
import { reply, seat, Unknown } from "../../kit/client/http.ts";
import { listen } from "../../kit/client/live.ts";
import { forgetDraft } from "../../kit/forms/stored-draft.ts";
import { requestId } from "../../kit/session/session.ts";
import { JobAsking } from "../party/known-party.tsx";
import { PlayerShell } from "../players/player-shell.tsx";
import { OrdersPage } from "./orders-page.tsx";

function seatClient(token: string) {
  const headers = { Authorization: `Bearer ${token}` };
  const send = (letter: object) => reply(seat.letters.$post({}, { headers, init: { body: JSON.stringify(letter) } }));
  return { headers, send, picture: () => reply(seat.picture.$get({}, { headers })) };
}

/** Fetched once for each picture, and again after a connection is lost if it had not arrived. */
function useMapPicture(client: ReturnType<typeof seatClient>, digest: string | null, connected: boolean) {
  const [had, setHad] = useState<{ digest: string; url: string | null }>();
  const wanted = connected && digest !== had?.digest ? digest : null;
  useEffect(() => {
    if (wanted !== null)
      client.picture().then(
        ({ url }) => url && setHad({ digest: wanted, url }),
        () => {},
      );
  }, [client, wanted]);
  return (had?.digest === digest && had.url) || undefined;
}

/** A player's own page. It is served over plain HTTP, so it uses nothing that needs a secure context. */
export default function Seat({ token }: { token: string }) {
  const client = useMemo(() => seatClient(token), [token]);
  const [page, setPage] = useState<SeatPage>();
  const [connected, setConnected] = useState(true);
  /** Why the server, which is running, will not send the page for now. */
  const [refusal, setRefusal] = useState("");
  const [revoked, setRevoked] = useState("");
  const [query, setQuery] = useState<ChronicleQuery>();
  const asked = query ? `?${new URLSearchParams({ search: query.search, limit: String(query.limit) })}` : "";
  useEffect(() => {
    const stop = listen<Patch>(`seat/events${asked}`, {
      headers: client.headers,
      onEvent(patch) {
        setPage((last) => patched(last, patch));
        setConnected(true);
        setRefusal("");
      },
      onLost(error) {
        setConnected(false);
        setRefusal(error instanceof Refusal && !(error instanceof SaveFailure) ? error.message : "");
        if (!(error instanceof Unknown)) return;
        forgetDraft(token);
        setRevoked(error.message);
      },
    });
    if (revoked) stop();
    return stop;
  }, [client, token, asked, revoked]);
  const picture = useMapPicture(client, page?.view.map?.picture ?? null, connected);

  if (revoked) {
    return (
      <main className="halt sheet">
        <h1>No seat here</h1>
        <p className="prose">{revoked}</p>
      </main>
    );
  }
  const corner = (
    <p className="row viewing" role="status">
      {connected ? (
        <b className="clipped">{page && (page.view.viewer ?? page.player ?? "Watching")}</b>
      ) : (
        <span>{refusal ? "Waiting…" : "Reconnecting…"}</span>
      )}
    </p>
  );
  const extra = page?.canSend
    ? {
        id: "orders" as const,
        title: page.player ? "Report" : "Orders",
        icon: Send,
        page: <OrdersPage page={page} draftKey={token} send={client.send} />,
      }
    : undefined;
  const asking = {
    ask: ({ title, faction }: { title: string; faction: string }) =>
      client.send({ id: requestId(), calls: [{ command: "job.take", input: { job: title, faction } }] }),
    asked: ({ title }: { title: string }) =>
      page?.letters.some(({ standing, orders }) => standing === "waiting" && orders[0]?.input.job === title) ?? false,
  };
  return (
    <JobAsking value={asking}>
      <PlayerShell view={page?.view} found={page?.found} onQuery={setQuery} {...{ corner, extra, refusal, picture }} />
    </JobAsking>
  );
}
