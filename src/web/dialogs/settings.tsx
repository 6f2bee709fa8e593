import { Image } from "lucide-react";
import { LIMITS } from "../../engine/limits.ts";
import { requireSize } from "../../formats/text.ts";
import { Editable } from "../../kit/forms/editable.tsx";
import { Problem, useAttempt } from "../../kit/forms/form.tsx";
import { useSession, useWorld } from "../../kit/session/session.ts";
import { Button, FileButton } from "../../kit/ui/button.tsx";
import { Dialog } from "../../kit/ui/dialog.tsx";
import { PICTURE_TYPES, readDataUrl } from "../../kit/ui/files.ts";
import { CAMPAIGN } from "../../world/records.ts";

export default function Settings() {
  const session = useSession();
  const { name, notes, picture } = useWorld().one(CAMPAIGN);
  const { problem, run } = useAttempt();
  const upload = (file: File) =>
    run(async () => {
      requireSize(file.size, file.name, LIMITS.pictureBytes);
      await session.dispatch("campaign.picture", { picture: await readDataUrl(file) });
    });
  return (
    <Dialog title="The campaign">
      <div className="stack tight">
        <p className="label">Name</p>
        <Editable
          className="prose input"
          label="Campaign name"
          value={name}
          command="campaign.edit"
          input={(name) => ({ name })}
        />
      </div>
      <div className="stack tight">
        <p className="label">Notes, for you alone</p>
        <Editable
          className="prose input"
          label="Campaign notes"
          value={notes}
          command="campaign.edit"
          input={(notes) => ({ notes })}
        />
      </div>
      <div className="row wrap">
        <FileButton icon={Image} accept={PICTURE_TYPES} onFile={upload}>
          {picture ? "Change the gazette’s picture" : "Add a picture to the gazette"}
        </FileButton>
        {picture && (
          <Button look="quiet" onClick={() => session.tell("campaign.picture", {})}>
            Take it away
          </Button>
        )}
      </div>
      <Problem>{problem}</Problem>
    </Dialog>
  );
}
