import type { JSX } from "preact";
import { at, present } from "../../../../machines/rules/basics.ts";
import type { Prize } from "../../../../machines/rules/ruleset.ts";
import type { GameView } from "../../../protocol/game-view.ts";
import { prizePicture } from "../../../protocol/plain-look.ts";
import { amountText } from "../../../words/amounts.ts";
import { faceLabel } from "../../../words/face-label.ts";
import { prizeName } from "../../../words/shipped-names.ts";
import { useLook } from "../../shared/look.ts";
import { OwnPicture } from "../../shared/picture.tsx";
import { useBoardWords } from "../../shared/words.ts";
import { Gift } from "../icons.tsx";
import { theftOf } from "../whammy/skit-names.ts";
import { Skit } from "../whammy/skits.tsx";
import { isBigWin } from "../wins.ts";
import { Card, Line } from "./card.tsx";
import { Player } from "./turn.tsx";

function Whammied({ game }: { readonly game: GameView }): JSX.Element {
  const words = useBoardWords();
  const { seat, scoreBefore } = present(game.spin);
  const { name, out } = at(game.podiums, seat - 1);
  const loss =
    scoreBefore > 0
      ? words.board.loses(name, amountText(words, scoreBefore, game.rules.unit))
      : words.board.nothingToLose;
  return (
    <Card name={out ? "out" : "whammy"} tone="whammy">
      <Line size="title" text={out ? words.board.lightsOut : words.board.whammy} />
      <Skit name={out ? "unplug" : theftOf(game)} />
      <Line size="note" text={out ? words.board.isOut(name) : loss} />
    </Card>
  );
}

/** A `big` win has a heading, and no room for the gift box. */
export function PrizeWon({ prize, unit, big }: { prize: Prize; unit: string; big?: boolean }): JSX.Element {
  const words = useBoardWords();
  const picture = prizePicture(useLook(), prize.name);
  const caption = (
    <>
      <Line size="shout" text={prizeName(words, prize.name)} />
      <Line size="lead" text={words.board.worth(amountText(words, prize.value, unit))} />
    </>
  );
  return picture ? (
    <div class="bb-beside">
      <OwnPicture id={picture} class="bb-prize-picture" />
      <div class="bb-stack">{caption}</div>
    </div>
  ) : (
    <>
      {!big && (
        <div class="bb-emblem">
          <Gift />
        </div>
      )}
      {caption}
    </>
  );
}

function Winnings({ game }: { readonly game: GameView }): JSX.Element {
  const words = useBoardWords();
  const spin = present(game.spin);
  const won = present(spin.won);
  const { unit } = game.rules;
  if (spin.reward === "lose-whammy") return <Line size="shout" text={words.board.lostWhammy} />;
  if (won.kind === "prize") return <PrizeWon prize={won} unit={unit} big={isBigWin(game)} />;
  if ("amount" in won) {
    return (
      <>
        <Line size="figure" text={amountText(words, won.amount, unit)} />
        {won.kind === "cash" && won.spin && <Line size="lead" text={words.board.andASpin} />}
      </>
    );
  }
  return (
    <>
      <Line size="lead" text={faceLabel(words, won, unit)} />
      <Line size="figure" text={amountText(words, at(game.podiums, spin.seat - 1).score, unit)} />
    </>
  );
}

export function Landing({ game }: { readonly game: GameView }): JSX.Element {
  const words = useBoardWords();
  const look = useLook();
  const { seat, won } = present(game.spin);
  if (won?.kind === "whammy") return <Whammied game={game} />;
  const big = isBigWin(game);
  const pictured = won?.kind === "prize" && prizePicture(look, won.name) !== null;
  return (
    <Card name={big ? "big-win" : "win"} tone={big ? "party" : "win"}>
      <Player game={game} seat={seat} />
      {big && !pictured && <Line size="title" text={words.board.bigWin} />}
      <Winnings game={game} />
    </Card>
  );
}
