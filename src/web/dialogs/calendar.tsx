import { count } from "../../engine/text/words.ts";
import { DateField, type DateText, dateFields, dateInput, typedNumber } from "../../kit/forms/date-field.tsx";
import { useDraft } from "../../kit/forms/draft.tsx";
import { Select, Switch, TextField } from "../../kit/forms/fields.tsx";
import { Form } from "../../kit/forms/form.tsx";
import { useSession, useWorld } from "../../kit/session/session.ts";
import { Button } from "../../kit/ui/button.tsx";
import { Dialog } from "../../kit/ui/dialog.tsx";
import { toast } from "../../kit/ui/toasts.tsx";
import { CALENDAR, dateOf, today, yearLength } from "../../world/calendar/calendar.ts";
import type { Leaping } from "../../world/calendar/leap.ts";
import type { Calendar as Saved } from "../../world/schema.ts";
import { type CalendarRow, Rows } from "./calendar-rows.tsx";
import "./calendar.css";

interface Today {
  date: DateText;
  /** Undefined once it is saved. */
  setDate(date: DateText | undefined): void;
}

function TodayForm({ date, setDate }: Today) {
  const session = useSession();
  const save = async () => {
    toast((await session.dispatch("calendar.today", { date: dateInput(date) })).summary);
    setDate(undefined);
  };
  return (
    <Form onSubmit={save} footer={<Button type="submit">Set today’s date</Button>}>
      <DateField value={date} onChange={setDate} />
      <p className="caption">No time passes: every other date moves with it. To let time pass, use Advance.</p>
    </Form>
  );
}

const rowOf = ({ name, every = "", offset }: Leaping & { name: string }, key: string): CalendarRow => ({
  key,
  name,
  every,
  offset: String(offset ?? ""),
});
const given = (text: string) => (text.trim() === "" ? undefined : typedNumber(text));
const ruleOf = ({ every, offset }: CalendarRow) => ({ every: given(every), offset: given(offset) });
const KINDS = [
  ["month", "Month"],
  ["between", "Between"],
] as const;

const yearOf = ({ months, leapDays, yearZero }: Saved) => ({
  yearZero,
  months: months.map((month) => ({
    ...rowOf(month, month.name),
    days: String(month.days),
    kind: month.between ? "between" : "month",
  })),
  leaps: leapDays.map((leap, at) => ({
    ...rowOf(leap, String(at)),
    month: leap.month,
    after: String(leap.after ?? ""),
  })),
});
type Year = ReturnType<typeof yearOf>;

function YearForm({ date, setDate, isTyped }: Today & { isTyped: boolean }) {
  const session = useSession();
  const state = useWorld();
  const calendar = state.one(CALENDAR);
  const { year } = dateOf(calendar, today(state));
  const [edited, setEdited] = useDraft<Year | undefined>("year", undefined);
  const { months, leaps, yearZero } = edited ?? yearOf(calendar);
  const set = (changes: Partial<Year>) => setEdited({ months, leaps, yearZero, ...changes });
  const choices = [["", "Choose"] as const, ...months.map(({ key, name }) => [key, name] as const)];
  const monthOf = (leap: { month: string }) => months.find(({ key }) => key === leap.month)?.name ?? "";
  const save = async () => {
    // A row's key outlasts its name, so the date follows its month through any renaming.
    const row =
      months.find(({ key }) => key === date.month) ??
      leaps.find(({ key }) => key === String(calendar.leapDays.findIndex(({ name }) => name === date.month)));
    const { summary } = await session.dispatch("calendar.months", {
      months: months.map((row) => ({
        name: row.name,
        days: typedNumber(row.days),
        between: row.kind === "between",
        ...ruleOf(row),
      })),
      leapDays: leaps.map((row) => ({
        name: row.name || undefined,
        month: monthOf(row),
        after: given(row.after),
        ...ruleOf(row),
      })),
      yearZero,
      today: row || isTyped ? dateInput({ ...date, month: row?.name ?? date.month }) : undefined,
    });
    setDate(undefined);
    setEdited(undefined);
    toast(summary);
  };
  return (
    <Form
      onSubmit={save}
      footer={
        <div className="row dialog-foot">
          <Button look="primary" className="push" type="submit">
            Save the calendar
          </Button>
        </div>
      }
    >
      <h3>
        The year {year} has {count(yearLength(calendar, year), "day")}
      </h3>
      <Rows
        noun="Month"
        heads={["Kind", "Days"]}
        rows={months}
        onChange={(rows) => set({ months: rows })}
        blank={{ days: "30", kind: "month" }}
        middle={(bind) => (
          <>
            <Select choices={KINDS} {...bind("kind", "Kind")} />
            <TextField inputMode="numeric" {...bind("days", "Days")} />
          </>
        )}
      />
      <Rows
        noun="Leap day"
        heads={["In", "After"]}
        rows={leaps}
        onChange={(rows) => set({ leaps: rows })}
        blank={{ month: "", after: "" }}
        middle={(bind) => (
          <>
            <Select choices={choices} {...bind("month", "Month")} />
            <TextField placeholder="end" {...bind("after", "Day before")} />
          </>
        )}
      />
      <p className="caption">
        Every 4 is each fourth year; 400,!100,4 leaves out the centuries but for each fourth. A leap day lengthens its
        month, or, given a day to come after, stands apart under its own name.
      </p>
      <Switch label="There is a year 0" on={yearZero} onChange={(on) => set({ yearZero: on })} />
    </Form>
  );
}

export default function Calendar() {
  const state = useWorld();
  const [typed, setDate] = useDraft<DateText | undefined>("date", undefined);
  const date = typed ?? dateFields(state, today(state));
  return (
    <Dialog title="Calendar" className="wide" light={false}>
      <TodayForm {...{ date, setDate }} />
      <YearForm {...{ date, setDate }} isTyped={Boolean(typed)} />
    </Dialog>
  );
}
