import { Download, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { decodeText, requireSize } from "../../formats/text.ts";
import { Button, FileButton } from "../ui/button.tsx";
import { download } from "../ui/files.ts";
import { toastError } from "../ui/toasts.tsx";

interface Props {
  /** What the file is called when it is exported. */
  name: string;
  text: string;
  most: number;
  unsaved: boolean;
  sound: boolean;
  /** Gets the text of a file, or null to go back to what is saved. */
  onChange(text: string | null): void;
  onSave(): Promise<unknown>;
  /** Further buttons. */
  children?: ReactNode;
}

/** The buttons over a `SourceEditor`. */
export function SourceButtons({ name, text, most, unsaved, sound, onChange, onSave, children }: Props) {
  const open = async (file: File) => {
    requireSize(file.size, file.name, most);
    onChange(decodeText(new Uint8Array(await file.arrayBuffer()), file.name).replace(/\r\n?/g, "\n"));
  };
  return (
    <>
      <FileButton icon={Upload} accept=".yaml,.yml,.json" onFile={(file) => open(file).catch(toastError)}>
        Import
      </FileButton>
      <Button icon={Download} onClick={() => download(name, text)}>
        Export
      </Button>
      {children}
      <span className="grow" />
      {unsaved && (
        <Button look="quiet" onClick={() => onChange(null)}>
          Discard
        </Button>
      )}
      <Button look="primary" disabled={!unsaved || !sound} onClick={() => onSave().catch(toastError)}>
        Save
      </Button>
    </>
  );
}
