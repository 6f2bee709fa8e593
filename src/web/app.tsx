import { useEffect } from "react";
import { SEAT_PREFIX } from "../campaign/seats/seats.ts";
import { lockedOut } from "../kit/client/http.ts";
import { listen } from "../kit/client/live.ts";
import { Queries } from "../kit/client/queries.tsx";
import { transport } from "../kit/client/transport.ts";
import { Boundary, Halt } from "../kit/pages/boundary.tsx";
import { lazyPage } from "../kit/pages/lazy.tsx";
import { useRoute } from "../kit/session/route.ts";
import { useKeptFocus } from "../kit/ui/kept-focus.ts";
import { Toasts } from "../kit/ui/toasts.tsx";
import { Start } from "./start/start.tsx";

const loadShell = () => import("./shell/shell.tsx");
const Shell = lazyPage(loadShell);

const Seat = lazyPage(() => import("./seats/seat.tsx"));

/** A campaign's page learns that it is locked out through its own stream. The first screen has no other. */
function FirstScreen() {
  useEffect(() => (transport.inBrowser ? undefined : listen("api/seated", { onEvent() {}, onLost() {} })), []);
  // Every way on from here leads to a campaign. A failure is reported when one is opened.
  useEffect(() => void loadShell().catch(() => {}), []);
  return (
    <Queries>
      <Start />
    </Queries>
  );
}

function Page({ file }: { file: string }) {
  const refusal = lockedOut.use();
  if (file.startsWith(SEAT_PREFIX)) return <Seat token={file.slice(SEAT_PREFIX.length)} />;
  if (refusal) return <Halt title="No seat here">{refusal}</Halt>;
  return file ? <Shell file={file} /> : <FirstScreen />;
}

export function App() {
  const { file, params } = useRoute();
  useKeptFocus();
  // Messages are worded for the GM, and one can arrive long after the press that caused it.
  const watched = Boolean(lockedOut.use() || params.as) && !file.startsWith(SEAT_PREFIX);
  return (
    <Boundary key={file}>
      <Page file={file} />
      {!watched && <Toasts />}
    </Boundary>
  );
}
