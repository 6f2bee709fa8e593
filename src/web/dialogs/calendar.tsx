import { CALENDAR, today } from "../../world/calendar.ts";
import { useSession, useWorld } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { DateField, dateFields, dateInput } from "../ui/date-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { Form, useFields } from "../ui/form.tsx";
import { toast } from "../ui/toasts.tsx";

function TodayForm() {
  const session = useSession();
  const state = useWorld();
  const { values, bind } = useFields({ date: dateFields(state, today(state)) });
  const save = async () => toast((await session.dispatch("calendar.today", { date: dateInput(values.date) })).summary);
  return (
    <Form onSubmit={save} footer={<Button type="submit">Set today’s date</Button>}>
      <DateField {...bind("date")} />
      <p className="caption">No time passes: every other date moves with it. To let time pass, use Advance.</p>
    </Form>
  );
}

function MonthsForm() {
  const session = useSession();
  const { months } = useWorld().one(CALENDAR);
  const { values, bind } = useFields({ lines: months.map(({ name, days }) => `${name} ${days}`).join("\n") });
  const save = async () => {
    const typed = values.lines.split("\n").filter((line) => line.trim());
    toast((await session.dispatch("calendar.months", { months: typed })).summary);
  };
  return (
    <Form onSubmit={save} footer={<Button type="submit">Save the months</Button>}>
      <TextField label="Months: a name and its days on each line" lines={12} {...bind("lines")} />
    </Form>
  );
}

export default function Calendar() {
  const { months } = useWorld().one(CALENDAR);
  return (
    <Dialog title="Calendar" light={false}>
      <TodayForm key={JSON.stringify(months)} />
      <MonthsForm />
    </Dialog>
  );
}
