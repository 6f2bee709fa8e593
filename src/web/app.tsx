import { SEAT_PREFIX } from "../campaign/seats.ts";
import { Start } from "./start/start.tsx";
import { useRoute } from "./state/route.ts";
import { Boundary } from "./ui/boundary.tsx";
import { lazyPage } from "./ui/lazy.tsx";
import { Toasts } from "./ui/toasts.tsx";

const Shell = lazyPage(() => import("./shell/shell.tsx"));

const Seat = lazyPage(() => import("./seats/seat.tsx"));

function Page({ file }: { file: string }) {
  if (file.startsWith(SEAT_PREFIX)) return <Seat token={file.slice(SEAT_PREFIX.length)} />;
  return file ? <Shell file={file} /> : <Start />;
}

export function App() {
  const { file } = useRoute();
  return (
    <Boundary key={file}>
      <Page file={file} />
      <Toasts />
    </Boundary>
  );
}
