import type { GameEvent } from "../../../machines/game/events.ts";
import { at, present, type Seat } from "../../../machines/rules/basics.ts";
import { isIn } from "../../../machines/rules/position.ts";
import { seatsToPick } from "../../../machines/rules/quiz.ts";
import type { Practice, ShowEvent } from "../../../machines/show/events.ts";
import type { Cue } from "../../protocol/cues.ts";
import type { BuzzView, Light } from "../../protocol/game-view.ts";
import type { Press, Rig } from "../../rig/rig.ts";
import type { Cancel } from "../../system/clock.ts";
import { signal } from "../../system/signal.ts";
import { UserError } from "../../system/user-error.ts";
import type { NewGameParts } from "../commands/new-game.ts";
import type { LiveGame } from "../port.ts";
import { practiceCues, showCues, stepCues } from "../views/cues.ts";
import { CloseBuzz } from "./close-buzz.ts";
import { GameLog } from "./game-log.ts";
import { type History, positionOf } from "./history.ts";
import type { Header, Journal } from "./journal.ts";
import { runPractice } from "./practice.ts";
import { type ShowActor, type ShowSnapshot, startShow } from "./show-actor.ts";
import { Timekeeper, type Timing } from "./timekeeper.ts";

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

/** Runs a show in real time: it keeps the two charts, the journal, the clock and the rig in step. */
export class Runner {
  readonly changed = signal();
  readonly cued = signal<readonly Cue[]>();
  readonly hopped = signal<Light>();
  /** Every press of a button, wired or not, whether or not it counts. */
  readonly pressed = signal<Press>();
  /** A button was pressed where it could start a game. */
  readonly walkedUp = signal();
  /** The rig's check must let go of the rig. */
  readonly checkEnded = signal();
  readonly #parts: RunnerParts;
  readonly #log: GameLog;
  readonly #show: ShowActor;
  readonly #timekeeper: Timekeeper;
  readonly #closeBuzz = new CloseBuzz();
  readonly #listening: Cancel[];
  #stopPractice: Cancel = () => {};
  #buzz: { readonly question: string; readonly ruling: BuzzView } | null = null;

  constructor(parts: RunnerParts) {
    this.#parts = parts;
    this.#log = new GameLog(parts);
    this.#show = startShow({
      notePause: () => this.#log.pause(present(this.show.context.pausedBy)),
      noteResume: () => this.#log.note({ type: "resume" }),
      offerNextGame: this.walkedUp.send,
      stopPractice: () => this.#stopPractice(),
      stopCheck: this.checkEnded.send,
    });
    this.#timekeeper = new Timekeeper({
      ...parts,
      hopped: this.hopped.send,
      overslept: () => this.tell({ type: "PAUSE", reason: "sleep" }),
      ruled: (command, event, ruling) => {
        if (ruling) this.#buzz = { question: this.#questionInPlay(), ruling };
        this.#closeBuzz.ruledAt = parts.clock.now();
        this.step(command, [event]);
      },
    });
    let link = parts.rig.status().link;
    this.#listening = [
      parts.rig.onPress((press) => this.#hear(press)),
      parts.rig.onStatus((status) => {
        const before = link;
        link = status.link;
        if (link === "lost" && before !== "lost") this.tell({ type: "RIG_LOST" });
        else if (link === "connected") this.tell({ type: "RIG_BACK" });
      }),
    ];
    if (this.#log.history) this.#show.tell({ type: "RECOVER", over: this.#log.isOver });
    this.follow();
  }

  get seq(): number {
    return this.#log.seq;
  }

  get show(): ShowSnapshot {
    return this.#show.now();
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
      paused: this.show.context.pausedBy,
      held: this.#isHeld(),
      deadline: this.#timekeeper.deadline(),
      buzz: buzz?.seat === position.question?.buzzer ? buzz : null,
    };
  }

  press(press: Press): void {
    this.#parts.rig.press(press);
    this.#hear(press);
  }

  /** Gives the show chart an event that leaves the game's history to the chart's effects. False if it is refused. */
  tell(event: ShowEvent): boolean {
    const before = this.show.context.pausedBy;
    if (!this.#show.tell(event)) return false;
    this.follow(showCues(before, this.show.context.pausedBy));
    return true;
  }

  begin(game: Omit<Header, "seq" | "time">): void {
    this.#log.begin(game);
    this.#show.tell({ type: "START", abandon: true });
    this.follow(stepCues(null, this.#log.game));
  }

  step(command: object, events: readonly GameEvent[]): void {
    const before = this.#log.position;
    const kind = this.#log.step(
      command,
      events.flatMap((event) => this.#withLastPicks(event)),
    );
    if (kind === "note") {
      this.follow();
      return;
    }
    if (!this.#log.game.header.rehearsal && events.some((event) => event.type === "SHOW_QUESTION")) {
      this.#parts.deck.asked(at(this.#log.game.header.questions, this.#log.position.questionIndex));
    }
    this.#show.tell({ type: "MOVED", over: this.#log.isOver, needsAPause: false });
    this.follow(stepCues(before, this.#log.game));
  }

  /** Where nobody waits for the host, the game pauses, or it would take the step again at once. */
  travel(direction: "undo" | "redo"): void {
    this.#log.travel(direction);
    const playsItself = !this.#parts.hosted() || this.#log.game.header.seats.some((seat) => seat.computer);
    this.#show.tell({ type: "MOVED", over: this.#log.isOver, needsAPause: playsItself });
    this.follow();
  }

  closeGame(): void {
    this.#log.close();
    this.#show.tell({ type: "CLOSE" });
    this.follow([{ name: "attract", seat: null }]);
  }

  practise(practice: Practice): void {
    if (!this.#show.tell({ type: "PRACTISE", practice, clockRuns: this.#timekeeper.running }))
      throw new UserError(this.#parts.words.game.practiceBusy);
    this.#stopPractice = runPractice({ ...this.#parts, hopped: this.hopped.send }, practice, (ruled) => {
      this.#closeBuzz.ruledAt = this.#parts.clock.now();
      this.#show.tell({ type: "PRACTICE_RULED", practice: ruled });
      this.follow(practiceCues(ruled));
    });
    this.follow(practiceCues(practice));
  }

  /** Brings the clock, the rig and the screens in line with the charts. Call it too when a setting changes. */
  follow(cues: readonly Cue[] = []): void {
    const { history } = this.#log;
    if (history) {
      this.#parts.recorded(history);
      this.#timekeeper.follow(history.header.rules, positionOf(history), this.#timing(history));
    } else this.#timekeeper.stop();
    this.changed.send();
    if (cues.length > 0) this.cued.send(cues);
  }

  stop(): void {
    for (const cancel of this.#listening) cancel();
    this.#stopPractice();
    this.#timekeeper.stop();
  }

  #timing({ rewound }: History): Timing {
    if (this.show.context.pausedBy !== null || this.#isHeld()) return "held";
    return rewound && this.#parts.hosted() ? "stands" : "runs";
  }

  #isHeld(): boolean {
    return !this.show.matches({ clock: "free", rig: "game" });
  }

  #withLastPicks(event: GameEvent): GameEvent[] {
    const { position } = this.#log;
    if (event.type !== "TIME_UP" || position.step !== "picking") return [event];
    const picks = this.#parts.lastPicks().map((pick): GameEvent => ({ type: "PICK", ...pick }));
    return picks.length < seatsToPick(position).length ? [...picks, event] : picks;
  }

  #hear(press: Press): void {
    if (press.button === "buzzer") this.#hearRunnerUp(press);
    this.pressed.send(press);
    this.#show.tell({ type: "BUTTON" });
  }

  #hearRunnerUp(press: Press): void {
    const { practice } = this.show.context;
    const game = this.game();
    const inPlay = game?.position.step === "answering" && isIn(game.position, press.seat) ? game.buzz : null;
    const ruling = this.#closeBuzz.hear(press, practice?.kind === "buzz" ? practice.ruling : inPlay);
    if (!ruling) return;
    if (practice?.kind === "buzz")
      this.#show.tell({ type: "PRACTICE_RULED", practice: { ...practice, ruling } });
    else this.#buzz = { question: this.#questionInPlay(), ruling };
    this.changed.send();
  }

  #questionInPlay(): string {
    return `${this.#log.game.header.id} ${this.#log.position.questionIndex}`;
  }
}
