import { X } from "lucide-react";
import { Linked } from "../../../../kit/links/name.tsx";
import { Button, classes, IconButton } from "../../../../kit/ui/button.tsx";
import type { Crest } from "../../../../world/crests.ts";
import { Token } from "../../drawing/tokens.tsx";
import { type Board, held, neighboursOf, regionName, regionOf, regionsHeld } from "../../rules/board/board.ts";
import { COLUMN, EACH_TYPE, label, MGT } from "../../rules/numbers.ts";
import { hindered, moveText } from "../../rules/turn/move.ts";
import type { Staging } from "../turn/staging.ts";

interface Props {
  board: Board;
  crest: Crest;
  staging: Staging;
}

function Source({ board, crest: { colour }, staging, region }: Props & { region: number }) {
  const { name } = regionOf(board, region);
  const neighbours = neighboursOf(board.realm, region);
  const hand = staging.hand?.region === region ? staging.hand : undefined;
  return (
    <div className="regions-order">
      <div className="row">
        <h3 className="grow">
          <Linked text={name} />
        </h3>
        {EACH_TYPE.filter((type) => held(board, board.actor, region, type) > 0).map((type) => (
          <button
            type="button"
            key={type}
            className="regions-lift"
            data-repeats
            aria-label={`Pick up ${label(type)} in ${name}`}
            aria-pressed={hand?.type === type}
            disabled={staging.free(region, type) <= 0 || neighbours.length === 0}
            onClick={() => staging.lift(region, type, true)}
          >
            <Token type={type} count={Math.max(0, staging.free(region, type))} colour={colour} />
            {label(type)}
          </button>
        ))}
      </div>
      {neighbours.length === 0 && <p className="caption">No open border leads out of it.</p>}
      {hand && (
        <div className="row wrap">
          <b>
            Send {hand.amount} {label(hand.type)} to
          </b>
          {neighbours.map((to) => (
            <Button
              key={to}
              size="compact"
              className={classes(staging.handling.lit?.includes(to) && "regions-lit")}
              onClick={() => staging.send(to)}
            >
              {regionName(board, to)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

export function MoveStep({ board, crest, staging }: Props) {
  return (
    <>
      <p className="caption">Drag a token over a border, or tap it and then a lit region. Tap it again to take more.</p>
      {staging.moves.map((move) => (
        <div key={moveText(board, move)} className="row regions-staged">
          <b className="grow">{moveText(board, move)}</b>
          <IconButton icon={X} label={`Cancel ${moveText(board, move)}`} onClick={() => staging.drop(move)} />
        </div>
      ))}
      {staging.moves.some((move) => move.type === MGT && hindered(board, board.actor, move.to)) && (
        <p className="caption">Where a rival has more Might, at least {COLUMN} MGT must arrive together.</p>
      )}
      {regionsHeld(board, board.actor).map((region) => (
        <Source key={region} {...{ board, crest, staging, region }} />
      ))}
    </>
  );
}
