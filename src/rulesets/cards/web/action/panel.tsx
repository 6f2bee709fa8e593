import { useState } from "react";
import { useFields } from "../../../../kit/forms/form.tsx";
import { PanelFrame } from "../../../../kit/pages/panel.tsx";
import { useRead } from "../../../../kit/session/reads.ts";
import { setParams, useParams } from "../../../../kit/session/route.ts";
import { useSession, useSnapshot } from "../../../../kit/session/session.ts";
import { DECISIONS } from "../../../../world/records.ts";
import type { Asset } from "../../rules/records.ts";
import { ASSETS } from "../../rules/records.ts";
import type { Focus } from "../card/data.ts";
import { firstChoices, stillOffered, suggestedChoices } from "./order.ts";
import { Prepare, type Rolled } from "./prepare.tsx";
import { Result } from "./result.tsx";
import "./action.css";

const close = () => setParams("cards");

interface Props {
  asset: string | undefined;
  /** The id of the decision that offers a counter-attack. */
  counter: string | undefined;
  onFocus(focus: Focus | null): void;
}

function Action({ first, counter, onFocus }: Omit<Props, "asset"> & { first: Asset }) {
  const session = useSession();
  const { state, stamp } = useSnapshot();
  const { suggested } = useParams("cards");
  const { values, set } = useFields(
    () => (suggested && suggestedChoices(state, first)) || firstChoices(state, first, Boolean(counter)),
  );
  const [last, setLast] = useState<{ rolled: Rolled; stamp: string | undefined }>();
  const onRolled = (rolled: Rolled) => {
    setLast({ rolled, stamp: session.current.get()?.stamp });
    // Now, and not as the form goes, so that the cards and the result are drawn together.
    onFocus(null);
  };
  const written = last?.rolled.outcome.stories[0];
  const latest = last?.stamp === stamp;
  // The roll stands for as long as its story does: undoing it brings the form back as it was.
  const reread = async () => ({ of: written?.id, story: (await session.chronicle({ id: written?.id }))[0] });
  const read = useRead(["roll", written?.id], written && !latest ? reread : undefined).data;
  const story = !latest && read && read.of === written?.id ? read.story : written;

  const asset = state.get(ASSETS, first.id);
  const offer = counter ? state.get(DECISIONS, counter) : undefined;
  const face =
    last && story ? (
      <Result rolled={last.rolled} {...{ story, latest, onRolled }} onClose={close} />
    ) : (
      asset &&
      (offer || !counter) && (
        <Prepare choices={stillOffered(state, values)} {...{ asset, offer, set, onFocus, onRolled }} onClose={close} />
      )
    );
  return face && <PanelFrame>{face}</PanelFrame>;
}

/** Holds on to the asset that it opened with, which the roll may defeat. */
export function ActionPanel({ asset, ...rest }: Props) {
  const { state } = useSnapshot();
  const [first] = useState(() => state.get(ASSETS, asset ?? ""));
  return first && <Action first={first} {...rest} />;
}
