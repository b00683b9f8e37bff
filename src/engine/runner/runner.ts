import type { GameEvent } from "../../../machines/game/events.ts";
import { at, present, type Seat } from "../../../machines/rules/basics.ts";
import { isIn, type Position } from "../../../machines/rules/position.ts";
import { seatsToPick } from "../../../machines/rules/quiz.ts";
import type { BuzzView, DeadlineView, Light, PauseReason } from "../../protocol/game-view.ts";
import type { Press, Rig } from "../../rig/rig.ts";
import type { Cancel } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import { UserError } from "../../system/user-error.ts";
import { gameWords } from "../../words/en.ts";
import type { NewGameParts } from "../commands/new-game.ts";
import { CloseBuzz } from "./close-buzz.ts";
import { GameLog } from "./game-log.ts";
import { type History, positionOf } from "./history.ts";
import type { Header, Journal } from "./journal.ts";
import { Practice } from "./practice.ts";
import { Timekeeper } from "./timekeeper.ts";

export interface RunnerParts extends NewGameParts {
  readonly rig: Rig;
  readonly journal: Journal;
  /** Divides every wait. */
  readonly speed: number;
  readonly hosted: () => boolean;
  /** How long a buzz waits for phones. */
  readonly graceMs: () => number;
  /** Picks that count if the time runs out, such as a team's leading vote. */
  readonly lastPicks: () => readonly { readonly seat: Seat; readonly choice: number }[];
  /** Told of every change once it is in the journal, and before any screen is. */
  readonly recorded: (history: History) => void;
}

/** The game in play, secrets included. It leaves the process only through a view. */
export interface LiveGame {
  readonly history: History;
  readonly header: Header;
  readonly position: Position;
  readonly paused: PauseReason | null;
  /** The players have not been told of this step yet, so its time has not begun. */
  readonly held: boolean;
  readonly deadline: DeadlineView | null;
  readonly buzz: BuzzView | null;
}

/** Runs a game in real time: the log, the clock and the rig kept in step, and the pause. */
export class Runner {
  readonly changed = signal();
  readonly hopped = signal<Light>();
  /** Every press of a button, wired or not, whether or not it counts. */
  readonly pressed = signal<Press>();
  readonly practice: Practice;
  readonly #parts: RunnerParts;
  readonly #log: GameLog;
  readonly #timekeeper: Timekeeper;
  readonly #closeBuzz = new CloseBuzz();
  readonly #listening: Cancel[];
  #paused: PauseReason | null = null;
  #held = false;
  #buzz: { readonly question: string; readonly ruling: BuzzView } | null = null;

  constructor(parts: RunnerParts) {
    this.#parts = parts;
    this.#log = new GameLog(parts.journal, parts.clock);
    const spinning = { ...parts, hopped: this.hopped.send };
    this.practice = new Practice({
      ...spinning,
      changed: () => {
        this.#closeBuzz.ruledAt = parts.clock.now();
        this.changed.send();
      },
    });
    this.#timekeeper = new Timekeeper({
      ...spinning,
      overslept: () => this.pause("sleep"),
      ruled: (command, event, ruling) => {
        if (ruling) this.#buzz = { question: this.#questionInPlay(), ruling };
        this.#closeBuzz.ruledAt = parts.clock.now();
        this.step(command, [event]);
      },
    });
    let link = parts.rig.status().link;
    this.#listening = [
      parts.rig.onPress(this.pressed.send),
      this.pressed.listen((press) => this.#hearRunnerUp(press)),
      parts.rig.onStatus((status) => {
        const lost = status.link === "lost" && link !== "lost";
        link = status.link;
        if (lost && this.#inPlay() && !this.#paused) this.pause("rig");
        else if (link === "connected" && this.#paused === "rig") this.resume();
      }),
    ];
    if (this.#inPlay()) this.pause("recovered");
    else this.follow();
  }

  get seq(): number {
    return this.#log.seq;
  }

  get clockIsRunning(): boolean {
    return this.#timekeeper.running;
  }

  game(): LiveGame | null {
    const { history } = this.#log;
    if (!history) return null;
    const position = positionOf(history);
    const buzz = this.#buzz?.question === this.#questionInPlay() ? this.#buzz.ruling : null;
    return {
      history,
      header: history.header,
      position,
      paused: this.#paused,
      held: this.#held,
      deadline: this.#timekeeper.deadline(),
      buzz: buzz?.seat === position.question?.buzzer ? buzz : null,
    };
  }

  press(press: Press): void {
    this.#parts.rig.press(press);
    this.pressed.send(press);
  }

  begin(game: Omit<Header, "seq" | "time">): void {
    this.#log.begin(game);
    this.#paused = null;
    this.follow();
  }

  step(command: object, events: readonly GameEvent[]): void {
    this.#log.step(
      command,
      events.flatMap((event) => this.#withLastPicks(event)),
    );
    if (events.some((event) => event.type === "SHOW_QUESTION")) {
      this.#parts.deck.asked(at(this.#log.game.header.questions, this.#log.position.questionIndex));
    }
    this.follow();
  }

  /** Where nobody waits for the host, the game pauses, or it would take the step again at once. */
  travel(direction: "undo" | "redo"): void {
    this.#log.travel(direction);
    const playsItself = !this.#parts.hosted() || this.#log.game.header.seats.some((seat) => seat.computer);
    if (playsItself) this.#paused ??= "undo";
    this.follow();
  }

  pause(reason: PauseReason): void {
    const command = { type: "pause", reason };
    if (this.#log.position.step === "spinning") this.#log.step(command, [{ type: "INTERRUPT" }]);
    else this.#log.note(command);
    this.#paused = reason;
    this.follow();
  }

  resume(): void {
    if (!this.#paused) throw new UserError(gameWords.notPaused);
    this.#log.note({ type: "resume" });
    this.#paused = null;
    this.follow();
  }

  /** Keeps the clock still while news of a step is on its way. Unlike a pause, it refuses no command. */
  hold(held: boolean): void {
    if (held === this.#held) return;
    this.#held = held;
    this.follow();
  }

  closeGame(): void {
    this.#log.close();
    this.follow();
  }

  /** Brings the clock, the rig and the screens in line with the game. Call it too when `hosted` changes. */
  follow(): void {
    const { history } = this.#log;
    this.practice.end();
    if (!this.#inPlay()) this.#paused = null;
    if (history) {
      this.#parts.recorded(history);
      this.#timekeeper.follow(history.header.rules, positionOf(history), this.#paused !== null || this.#held);
    } else this.#timekeeper.stop();
    this.changed.send();
  }

  stop(): void {
    for (const cancel of this.#listening) cancel();
    this.practice.end();
    this.#timekeeper.stop();
  }

  #withLastPicks(event: GameEvent): GameEvent[] {
    const { position } = this.#log;
    if (event.type !== "TIME_UP" || position.step !== "picking") return [event];
    const picks = this.#parts.lastPicks().map((pick): GameEvent => ({ type: "PICK", ...pick }));
    return picks.length < seatsToPick(position).length ? [...picks, event] : picks;
  }

  #hearRunnerUp(press: Press): void {
    if (press.button !== "buzzer") return;
    const { state } = this.practice;
    const game = this.game();
    const inPlay = game?.position.step === "answering" && isIn(game.position, press.seat) ? game.buzz : null;
    const ruling = this.#closeBuzz.hear(press, state?.kind === "buzz" ? state.ruling : inPlay);
    if (!ruling) return;
    if (state?.kind === "buzz") this.practice.state = { ...state, ruling };
    else this.#buzz = { question: this.#questionInPlay(), ruling };
    this.changed.send();
  }

  #inPlay(): boolean {
    return this.#log.history !== null && this.#log.position.step !== "over";
  }

  #questionInPlay(): string {
    return `${present(this.#log.history).header.id} ${this.#log.position.questionIndex}`;
  }
}
