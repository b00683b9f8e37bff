import type { JSX } from "preact";
import { at, present, type Seat } from "../../../../machines/rules/basics.ts";
import type { Reward } from "../../../../machines/rules/position.ts";
import type { Decision, GameView } from "../../../protocol/game-view.ts";
import type { RoomView, Scan } from "../../../protocol/rooms.ts";
import { amountText, boardWords, faceLabel, showWords } from "../../../words/en.ts";
import { faceOn } from "../../../words/face-label.ts";
import { FitText } from "../../shared/fit-text.tsx";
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
  return (
    <div class="bb-footer bb-player">
      <Nameplate seat={seat} name={nameOf(game, seat)} />
      <Clock game={game} fromSeconds={fromSeconds} />
    </div>
  );
}

function prompt({ passTo, mayWalkAway }: Decision): string {
  if (mayWalkAway) return boardWords.pressOrStop;
  return passTo.length > 0 ? boardWords.pressOrPass : boardWords.mustSpin;
}

function buttonHints(game: GameView, { scan, oneButton }: RoomView): [string, string][] {
  const { seat, passTo, mayWalkAway } = present(game.decision);
  if (oneButton.includes(seat)) return [[boardWords.yourButton, boardWords.press]];
  const press: [string, string] = [boardWords.stopButton, boardWords.press];
  if (mayWalkAway) return [press, [boardWords.buzzer, boardWords.walkAway]];
  if (passTo.length === 0) return [press];
  const pass = scan?.kind === "receiver" ? boardWords.passTo(nameOf(game, scan.seat)) : boardWords.pass;
  return [press, [boardWords.buzzer, pass]];
}

/** `room` is given when there is no host to explain the buttons. */
export function Deciding({ game, room }: Props & { readonly room: RoomView | null }): JSX.Element {
  const decision = present(game.decision);
  const { earned, passed, captain } = at(game.podiums, decision.seat - 1);
  const { pass } = game;
  const left = boardWords.spinsLeft(showWords.spins(earned + passed));
  return (
    <Card name="deciding">
      <Player game={game} seat={decision.seat} />
      {pass && (
        <div class="bb-pass" data-seat={pass.seat}>
          <FitText
            text={boardWords.passes(
              nameOf(game, pass.seat),
              showWords.spins(pass.spins),
              nameOf(game, pass.to),
            )}
          />
        </div>
      )}
      <Line size="shout" text={prompt(decision)} />
      <Line size="note" text={captain ? boardWords.both(boardWords.captain(captain), left) : left} />
      {room && <ButtonHints hints={buttonHints(game, room)} />}
    </Card>
  );
}

export function Spinning({ game }: Props): JSX.Element {
  const { seat, score } = at(game.podiums, present(game.turn) - 1);
  return (
    <Card name="spinning">
      <Player game={game} seat={seat} fromSeconds={SPIN_WARNING_SECONDS} />
      <Line size="shout" text={boardWords.stopTheLight} />
      <Line
        size="note"
        text={score > 0 ? boardWords.atStake(amountText(score, game.rules.unit)) : boardWords.noWhammies}
      />
    </Card>
  );
}

export function Moving({ game, scan }: PickProps): JSX.Element {
  const { seat, faces, stopped, offer } = present(game.spin);
  return (
    <Card name="moving">
      <Player game={game} seat={seat} />
      <Line size="shout" text={faceLabel(faceOn(game.board, faces, stopped), game.rules.unit)} />
      {offer.length > 0 && (
        <Line size="lead" text={scan ? boardWords.pressWhenLit : boardWords.pickASquare(offer)} />
      )}
    </Card>
  );
}

export function Choosing({ game, scan }: PickProps): JSX.Element {
  const { seat, faces, square } = present(game.spin);
  const face = faceOn(game.board, faces, square);
  const rewards: [Reward, string][] = [
    ["cash", amountText("amount" in face ? face.amount : 0, game.rules.unit)],
    ["lose-whammy", boardWords.loseWhammy],
  ];
  return (
    <Card name="choosing">
      <Player game={game} seat={seat} />
      <Line size="title" text={boardWords.takeYourPick} />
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
      {scan && <Line size="note" text={boardWords.pressWhenLit} />}
    </Card>
  );
}
