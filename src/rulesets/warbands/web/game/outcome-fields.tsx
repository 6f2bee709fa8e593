/** Who won a game, and when and what it was: asked alike when it is recorded and when it is corrected. */
import { Check } from "lucide-react";
import { count } from "../../../../engine/text/words.ts";
import { toggled } from "../../../../kit/forms/choices.tsx";
import { useDraft } from "../../../../kit/forms/draft.tsx";
import { Switch, TextField } from "../../../../kit/forms/fields.tsx";
import type { Outcome } from "../../rules/game/outcome.ts";
import { SIDE_NAMES } from "../../rules/numbers.ts";
import type { GameView, LeagueView, Standing } from "../../rules/players/view.ts";
import { bannerOf, winnersOf } from "../../rules/records.ts";
import { dotted, standingOf } from "../pieces.tsx";
import "./game.css";

export const NO_OUTCOME = "Say who won, or that it was a draw.";

export function useOutcome(league: LeagueView, game: GameView, given: Partial<Outcome>) {
  const [answers, setAnswers] = useDraft("outcome", {
    chosen: given.winner && !given.draw ? [given.winner, ...(given.joint ?? [])] : [],
    drawn: given.draw ?? false,
    shared: Boolean(given.joint?.length),
    date: given.date ?? "",
    mission: given.mission ?? "",
  });
  const { chosen, drawn, date, mission } = answers;
  const players = game.players.map((name) => standingOf(league, name));
  const [winner = game.players[0] as string, ...joint] = chosen;
  const losers = game.players.filter((name) => name !== winner);
  return {
    ...answers,
    game,
    players,
    winners: players.filter(({ name }) => chosen.includes(name)),
    decided: drawn || chosen.length > 0,
    set: (changes: Partial<typeof answers>) => setAnswers({ ...answers, ...changes }),
    input: { winner, losers, joint, draw: chosen.length === 0, date, mission },
  };
}

type Props = { outcome: ReturnType<typeof useOutcome> };

export function WinnerFields({ outcome }: Props) {
  const { game, chosen, shared, set } = outcome;
  const winsOf = ({ name, wins }: Standing) => {
    const change = outcome.decided ? Number(chosen.includes(name)) - Number(winnersOf(game).includes(name)) : 0;
    return `${change ? "now " : ""}${count(Math.max(0, wins + change), "win")}`;
  };
  const choose = (name: string) =>
    set({ drawn: false, chosen: shared ? toggled(chosen, name, !chosen.includes(name)) : [name] });
  return (
    <>
      <div className="row">
        <h2 className="wb-ask grow">Who won?</h2>
        <button
          type="button"
          className="wb-draw"
          aria-pressed={outcome.drawn}
          onClick={() => set({ drawn: true, chosen: [] })}
        >
          It was a draw
        </button>
      </div>
      <div className="wb-winners">
        {outcome.players.map((player) => (
          <button
            key={player.name}
            type="button"
            aria-pressed={chosen.includes(player.name)}
            onClick={() => choose(player.name)}
          >
            <span className="row">
              <span className="wb-name grow">{bannerOf(player)}</span>
              {chosen.includes(player.name) && <Check size={18} />}
            </span>
            {dotted([player.side && SIDE_NAMES[player.side], winsOf(player)])}
          </button>
        ))}
      </div>
      <Switch
        label="More than one winner"
        on={shared}
        onChange={(on) => set({ shared: on, chosen: on ? chosen : chosen.slice(0, 1) })}
      />
    </>
  );
}

export const OccasionFields = ({ outcome: { mission, date, set } }: Props) => (
  <div className="pair">
    <TextField label="Mission" placeholder="Optional" value={mission} onChange={(mission) => set({ mission })} />
    <TextField label="Date" placeholder="Optional" value={date} onChange={(date) => set({ date })} />
  </div>
);
