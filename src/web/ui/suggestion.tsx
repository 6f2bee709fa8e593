import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./button.tsx";
import "./suggestion.css";

interface Props {
  line: string;
  reason: string;
  /** Above the order: whose it is. */
  eyebrow?: ReactNode;
  chosen: boolean;
  onChosen(chosen: boolean): void;
  onEdit?: (() => void) | undefined;
  /** Under the reason, such as its odds. */
  children?: ReactNode;
}

/** One order that the autopilot proposes, with its reason. Nothing happens until the GM carries it out. */
export function SuggestionRow({ line, reason, eyebrow, chosen, onChosen, onEdit, children }: Props) {
  return (
    <li className="suggestion">
      <label className="grow">
        <input type="checkbox" checked={chosen} onChange={() => onChosen(!chosen)} />
        <span className="grow">
          {eyebrow && <span className="label">{eyebrow}</span>}
          <b>{line}</b>
          <span className="caption">{reason}</span>
        </span>
      </label>
      {onEdit && <IconButton icon={Pencil} label={`Edit: ${line}`} onClick={onEdit} />}
      {children && <div className="suggestion-more">{children}</div>}
    </li>
  );
}
