import { Start } from "./start/start.tsx";
import { useRoute } from "./state/route.ts";
import { Boundary } from "./ui/boundary.tsx";
import { lazy } from "./ui/lazy.tsx";
import { Toasts } from "./ui/toasts.tsx";

const Shell = lazy(() => import("./shell/shell.tsx"));

export function App() {
  const { file } = useRoute();
  return (
    <Boundary key={file}>
      {file ? <Shell file={file} /> : <Start />}
      <Toasts />
    </Boundary>
  );
}
