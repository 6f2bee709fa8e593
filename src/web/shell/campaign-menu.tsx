import { ChevronDown } from "lucide-react";
import { CAMPAIGN } from "../../world/records.ts";
import { useSession, useWorld } from "../state/session.ts";
import { setTheme, THEMES, type Theme, useTheme } from "../state/theme.ts";
import { Group, Item, Menu, Pick } from "../ui/menu.tsx";
import { campaignActions } from "./campaign-actions.ts";

const themes = Object.entries(THEMES).map(([value, label]) => ({ value: value as Theme, label }));

export function CampaignMenu() {
  const { file } = useSession();
  const state = useWorld();
  const { name } = state.one(CAMPAIGN);
  const face = (
    <>
      <span className="clipped">{name}</span>
      <ChevronDown size={15} />
    </>
  );
  return (
    <Menu className="campaign-name" face={face} placement="bottom start">
      {Object.entries(campaignActions(file, state)).map(([title, actions]) => (
        <Group key={title} title={title}>
          {actions.map(({ label, icon, run }) => (
            <Item key={label} icon={icon} run={run}>
              {label}
            </Item>
          ))}
        </Group>
      ))}
      <Pick title="Theme" value={useTheme()} choices={themes} onChange={setTheme} />
    </Menu>
  );
}
