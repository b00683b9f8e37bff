import type { JSX } from "preact";
import { at, present, type Seat } from "../../../../machines/rules/basics.ts";
import type { Reward } from "../../../../machines/rules/position.ts";
import type { Scan } from "../../../protocol/booth.ts";
import type { Decision, GameView } from "../../../protocol/game-view.ts";
import type { RoomView } from "../../../protocol/views.ts";
import { amountText } from "../../../words/amounts.ts";
import type { BoardWords } from "../../../words/catalogues.ts";
import { faceLabel, faceOn } from "../../../words/face-label.ts";
import { FitText } from "../../shared/fit-text.tsx";
import { useBoardWords } from "../../shared/words.ts";
import { Arrow } from "../icons.tsx";
import { ButtonHints, Card, Clock, Line, Nameplate, nameOf } from "./card.tsx";

const SPIN_WARNING_SECONDS = 10;

interface Props {
  readonly game: GameView;
}

interface PickProps extends Props {
  readonly scan: Scan | null;
}

export function Player({
  game,
  seat,
  fromSeconds,
}: Props & { seat: Seat; fromSeconds?: number }): JSX.Element {
  const words = useBoardWords();
  return (
    <div class="bb-footer bb-player">
      <Nameplate seat={seat} name={nameOf(words, game, seat)} />
      <Clock game={game} fromSeconds={fromSeconds} />
    </div>
  );
}

function prompt(words: BoardWords, { passTo, mayWalkAway }: Decision): string {
  if (mayWalkAway) return words.board.pressOrStop;
  return passTo.length > 0 ? words.board.pressOrPass : words.board.mustSpin;
}

function buttonHints(words: BoardWords, game: GameView, { scan, oneButton }: RoomView): [string, string][] {
  const { seat, passTo, mayWalkAway } = present(game.decision);
  const { board } = words;
  const hasOne = oneButton.includes(seat);
  const passTheLit = scan?.kind === "receiver" && board.passTo(nameOf(words, game, scan.seat));
  if (hasOne && passTheLit) return [[board.letGo, passTheLit]];
  const other = mayWalkAway ? board.walkAway : passTo.length > 0 && (passTheLit || board.pass);
  if (!other) return [[hasOne ? board.yourButton : board.stopButton, board.press]];
  return [
    [hasOne ? board.tap : board.stopButton, board.press],
    [hasOne ? board.hold : board.buzzer, other],
  ];
}

/** `room` is given when there is no host to explain the buttons. */
export function Deciding({ game, room }: Props & { readonly room: RoomView | null }): JSX.Element {
  const words = useBoardWords();
  const decision = present(game.decision);
  const { earned, passed, captain } = at(game.podiums, decision.seat - 1);
  const { pass } = game;
  const left = words.board.spinsLeft(words.show.spins(earned + passed));
  return (
    <Card name="deciding">
      <Player game={game} seat={decision.seat} />
      {pass && (
        <div class="bb-pass" data-seat={pass.seat}>
          <FitText
            text={words.board.passes(
              nameOf(words, game, pass.seat),
              words.show.spins(pass.spins),
              nameOf(words, game, pass.to),
            )}
          />
        </div>
      )}
      <Line size="shout" text={prompt(words, decision)} />
      <Line size="note" text={captain ? words.board.both(words.board.captain(captain), left) : left} />
      {room && <ButtonHints hints={buttonHints(words, game, room)} />}
    </Card>
  );
}

export function Spinning({ game }: Props): JSX.Element {
  const words = useBoardWords();
  const { seat, score } = at(game.podiums, present(game.turn) - 1);
  return (
    <Card name="spinning">
      <Player game={game} seat={seat} fromSeconds={SPIN_WARNING_SECONDS} />
      <Line size="shout" text={words.board.stopTheLight} />
      <Line
        size="note"
        text={
          score > 0 ? words.board.atStake(amountText(words, score, game.rules.unit)) : words.board.noWhammies
        }
      />
    </Card>
  );
}

export function Moving({ game, scan }: PickProps): JSX.Element {
  const words = useBoardWords();
  const { seat, faces, stopped, offer } = present(game.spin);
  return (
    <Card name="moving">
      <Player game={game} seat={seat} />
      <Line size="shout" text={faceLabel(words, faceOn(game.board, faces, stopped), game.rules.unit)} />
      {offer.length > 0 && (
        <Line size="lead" text={scan ? words.board.pressWhenLit : words.board.pickASquare(offer)} />
      )}
    </Card>
  );
}

export function Choosing({ game, scan }: PickProps): JSX.Element {
  const words = useBoardWords();
  const { seat, faces, square } = present(game.spin);
  const face = faceOn(game.board, faces, square);
  const rewards: [Reward, string][] = [
    ["cash", amountText(words, "amount" in face ? face.amount : 0, game.rules.unit)],
    ["lose-whammy", words.board.loseWhammy],
  ];
  return (
    <Card name="choosing">
      <Player game={game} seat={seat} />
      <Line size="title" text={words.board.takeYourPick} />
      <ol class="bb-choices">
        {rewards.map(([reward, text], index) => {
          const scanned = scan?.kind === "reward" && scan.reward === reward;
          return (
            <li key={reward} class="bb-choice" data-scanned={scanned || undefined}>
              <span class="bb-choice-mark">{scanned ? <Arrow degrees={0} /> : index + 1}</span>
              <FitText class="bb-choice-text" text={text} />
            </li>
          );
        })}
      </ol>
      {scan && <Line size="note" text={words.board.pressWhenLit} />}
    </Card>
  );
}
