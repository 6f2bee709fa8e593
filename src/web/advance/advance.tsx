import { ChevronsRight, Telescope } from "lucide-react";
import { agenda, nextStop } from "../../campaign/agenda.ts";
import { attempt } from "../../engine/refusal.ts";
import { open } from "../../kit/dialogs/open.ts";
import { Switch, TextField } from "../../kit/forms/fields.tsx";
import { Form, useFields } from "../../kit/forms/form.tsx";
import { go, href, tabOf } from "../../kit/session/route.ts";
import { useSession, useWorld } from "../../kit/session/session.ts";
import { Button } from "../../kit/ui/button.tsx";
import { Menu } from "../../kit/ui/menu.tsx";
import { clearToast, toastError } from "../../kit/ui/toasts.tsx";
import { shortDate, today } from "../../world/calendar/calendar.ts";
import { dayAfter } from "../../world/calendar/span.ts";
import "./advance.css";

const SPANS = { "1d": "A day", "1w": "A week", "1m": "A month", "1y": "A year" };

/** Its threads take longer to start than its first answer takes to work out. A failure shows on its own page. */
const readyForecast = () =>
  import("../forecast/workers.ts").then(
    ({ startWorkers }) => startWorkers(),
    () => {},
  );

function Choices({ close }: { close(): void }) {
  const session = useSession();
  const state = useWorld();
  const { values, bind } = useFields({ span: "", auto: false, preview: false });
  const next = nextStop(agenda(state), today(state));
  const advance = async (span?: string) => {
    // Checked here first, so that a mistyped span is refused beside its field.
    if (span !== undefined) dayAfter(state, span);
    close();
    clearToast();
    const [action, options] = [{ kind: "advance", span } as const, { auto: values.auto }];
    if (!values.preview) await session.announce(session.send(action, options));
    else {
      await session
        .preview(action, options)
        .then((preview) => open(import("./advance-preview.tsx"), { preview }), toastError);
    }
  };
  const typed = attempt(() => dayAfter(state, values.span)).value;
  const held = next?.byHand && next.day <= today(state) && !values.auto;
  const play = () => {
    close();
    if (next) go(tabOf(next.source));
  };
  return (
    <Form className="stack advance-choices" onSubmit={() => advance(values.span)}>
      {next && (
        <Button look="primary" size="large" className="advance-next" autoFocus onClick={held ? play : () => advance()}>
          {held
            ? "Play today’s turn first"
            : next.day > today(state)
              ? `To ${shortDate(state, next.day)}`
              : "To what is due today"}
          <span className="clipped">{next.title}</span>
        </Button>
      )}
      <div className="row">
        {Object.entries(SPANS).map(([span, label]) => (
          <Button key={span} className="grow" onClick={() => advance(span)}>
            {label}
          </Button>
        ))}
      </div>
      <div className="row">
        <TextField bare label="How far" className="grow" placeholder="Or 45d, 3m, 1y 2m" {...bind("span")} />
        <Button type="submit">{typed === undefined ? "Go" : `To ${shortDate(state, typed)}`}</Button>
      </div>
      <div>
        <Switch label="Go the whole way" on={values.auto} onChange={bind("auto").onChange} />
        <p className="caption">
          {values.auto
            ? "The autopilot plays every faction that no player holds, and settles decisions."
            : "While this is off, it stops at each question and faction turn."}{" "}
          One undo takes it back.
        </p>
      </div>
      <div className="row">
        <Switch className="grow" label="Preview it first" on={values.preview} onChange={bind("preview").onChange} />
        <a
          className="button quiet"
          href={href("forecast")}
          onClick={close}
          onPointerEnter={readyForecast}
          onFocus={readyForecast}
        >
          <Telescope size={15} /> Forecast
        </a>
      </div>
    </Form>
  );
}

export function Advance() {
  const face = (
    <>
      Advance <ChevronsRight size={17} />
    </>
  );
  return (
    <Menu className="row advance" title="Advance the calendar" face={face}>
      {(close) => <Choices close={close} />}
    </Menu>
  );
}
