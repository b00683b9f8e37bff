// A second opinion on the rules: one mutable object, no chart, nothing from machines/ or src/.
// Every act returns false, and changes nothing, when the rules forbid it.

import type { Book } from "./rule-book.ts";

export interface Contestant {
  seat: number;
  score: number;
  earned: number;
  passed: number;
  whammies: number;
  out: boolean;
  prizes: { name: string; value: number }[];
}

/** What chance decided for a stop: the face frozen on a square, and the prize it shows. */
export interface Frozen {
  face(square: number): number;
  prize(square: number): { name: string | null; value: number };
}

type Stage =
  | "intro"
  | "ready"
  | "reading"
  | "buzzing"
  | "answering"
  | "judging"
  | "picking"
  | "picked"
  | "revealed"
  | "tally"
  | "deciding"
  | "spinning"
  | "moving"
  | "choosing"
  | "landed"
  | "over";

const ring = (square: number) => ((square + 17) % 18) + 1;

export class Referee {
  players: Contestant[];
  stage: Stage = "intro";
  round = 1;
  asked = 0;
  order: number[] = [];
  winners: number[] = [];
  buzzer: number | null = null;
  verdict: "right" | "wrong" | "silent" | null = null;
  picks: Record<number, boolean> = {};
  offered: number[] = [];
  /** "round.square.face" of each Add-A-One or Double that has become a prize. */
  turned: string[] = [];
  /** Spins that came into the game and spins that left it. The difference is held by someone. */
  spinsMade = 0;
  spinsGone = 0;

  spinner = 0;
  quota: number[];

  constructor(
    readonly book: Book,
    seats: number,
  ) {
    this.players = Array.from({ length: seats }, (_, index) => ({
      seat: index + 1,
      score: 0,
      earned: 0,
      passed: 0,
      whammies: 0,
      out: false,
      prizes: [],
    }));
    this.quota = book.questions;
  }

  player(seat: number): Contestant {
    return this.players[seat - 1] as Contestant;
  }

  stillIn(): Contestant[] {
    return this.players.filter((player) => !player.out);
  }

  pickers(): Contestant[] {
    return this.stillIn().filter((player) => player.seat !== this.buzzer);
  }

  get turn(): number | null {
    if (["moving", "choosing", "landed"].includes(this.stage)) return this.spinner;
    if (this.stage !== "deciding" && this.stage !== "spinning") return null;
    return this.order.find((seat) => this.player(seat).earned + this.player(seat).passed) ?? null;
  }

  get sats(): number | null {
    if (!this.book.payout || this.stage !== "over") return null;
    if (this.winners.length === 0) return 0;
    return Math.max(5000, 1000 * Math.floor(this.player(this.winners[0] ?? 0).score / 1000));
  }

  showQuestion(): boolean {
    if (this.stage !== "ready") return false;
    this.stage = "reading";
    return true;
  }

  openBuzzers(): boolean {
    if (this.stage !== "reading") return false;
    this.stage = this.book.buzzers ? "buzzing" : "picking";
    return true;
  }

  buzz(seat: number): boolean {
    if (this.stage !== "buzzing" || this.player(seat).out) return false;
    this.buzzer = seat;
    this.stage = "answering";
    return true;
  }

  answerGiven(): boolean {
    if (this.stage !== "answering") return false;
    this.stage = "judging";
    return true;
  }

  judge(verdict: "right" | "wrong" | "silent"): boolean {
    if (this.stage !== "answering" && this.stage !== "judging") return false;
    this.verdict = verdict;
    this.stage = this.pickers().length > 0 ? "picking" : "picked";
    return true;
  }

  pick(seat: number, right: boolean): boolean {
    if (this.stage !== "picking" || seat in this.picks) return false;
    if (!this.pickers().includes(this.player(seat))) return false;
    this.picks[seat] = right;
    if (this.pickers().every((player) => player.seat in this.picks)) this.stage = "picked";
    return true;
  }

  timeUp(): boolean {
    if (this.stage === "answering") return this.judge("silent");
    if (this.stage === "buzzing") this.stage = "picking";
    else if (this.stage === "picking") this.stage = "picked";
    else return false;
    return true;
  }

  reveal(): boolean {
    if (this.stage !== "picked") return false;
    for (const player of this.players) {
      const buzzedRight = player.seat === this.buzzer && this.verdict === "right";
      this.earn(player, buzzedRight ? 3 : this.picks[player.seat] ? 1 : 0);
    }
    this.asked++;
    this.stage = "revealed";
    return true;
  }

  nextQuestion(): void {
    this.buzzer = null;
    this.verdict = null;
    this.picks = {};
    this.stage = this.asked < (this.quota[this.round - 1] ?? 0) ? "ready" : "tally";
  }

  /** `lot` is the seats as drawn from a hat. Only a ruleset with ties by lot looks at it. */
  beginBoard(lot: number[]): void {
    for (const player of this.stillIn()) this.earn(player, this.book.given[this.round - 1] ?? 0);
    const before = (a: Contestant, b: Contestant) => {
      const first = this.round === 1 ? a.earned - b.earned : a.score - b.score;
      if (this.book.tiesByLot) return first || lot.indexOf(a.seat) - lot.indexOf(b.seat);
      return first || a.earned - b.earned || a.seat - b.seat;
    };
    this.order = this.stillIn()
      .sort(before)
      .map((player) => player.seat);
    this.nextSpin();
  }

  press(seat: number): boolean {
    if (this.stage !== "deciding" || seat !== this.turn) return false;
    this.stage = "spinning";
    return true;
  }

  pass(seat: number, to?: number): boolean {
    if (this.stage !== "deciding" || seat !== this.turn) return false;
    const passer = this.player(seat);
    if (passer.passed > 0) return false;
    const rivals = this.stillIn().filter((player) => player !== passer);
    const leaders = rivals.filter((rival) => rivals.every((other) => other.score <= rival.score));
    const named = leaders.filter((leader) => to === undefined || leader.seat === to);
    if (!named[0] || named.length > 1) return false;
    named[0].passed += passer.earned;
    passer.earned = 0;
    return true;
  }

  walkAway(seat: number): boolean {
    if (this.stage !== "deciding" || seat !== this.turn || this.stillIn().length > 1) return false;
    this.forfeit(this.player(seat));
    this.end();
    return true;
  }

  stop(seat: number, square: number, frozen: Frozen): boolean {
    if (this.stage !== "spinning" || seat !== this.turn) return false;
    this.spinner = seat;
    this.spend(this.player(seat));
    this.land(square, frozen);
    return true;
  }

  moveTo(seat: number, square: number, frozen: Frozen): boolean {
    if (this.stage !== "moving" || seat !== this.turn) return false;
    if (!this.offered.includes(square)) return false;
    this.land(square, frozen);
    return true;
  }

  cashOrWhammy(seat: number, choice: "cash" | "lose-whammy"): boolean {
    if (this.stage !== "choosing" || seat !== this.turn) return false;
    const player = this.player(seat);
    if (choice === "cash") player.score += 2000;
    else player.whammies--;
    this.stage = "landed";
    return true;
  }

  faceAt(square: number, face: number): string {
    if (this.turned.includes(`${this.round}.${square}.${face}`)) return "prize";
    return this.book.boards[this.round - 1]?.[square - 1]?.[face - 1] ?? "no such face";
  }

  land(square: number, frozen: Frozen): void {
    const player = this.player(this.spinner);
    const face = this.faceAt(square, frozen.face(square));
    const moves: Record<string, number[]> = {
      "big-bucks": [4],
      across: [8],
      "back-two": [ring(square - 2)],
      "advance-two": [ring(square + 2)],
      "move-one": [ring(square - 1), ring(square + 1)],
      "pick-corner": [1, 6, 10, 15].filter((corner) => corner !== square),
    };
    this.offered = moves[face] ?? [];
    if (this.offered.length > 1) this.stage = "moving";
    else if (this.offered[0]) this.land(this.offered[0], frozen);
    else if (face === "2000-or-lose-whammy" && player.whammies > 0) this.stage = "choosing";
    else {
      if (face === "W") this.whammy(player);
      else if (face === "prize") {
        const { name, value } = frozen.prize(square);
        player.score += value;
        if (name !== null) player.prizes.push({ name, value });
      } else if (face === "add-a-one" || face.startsWith("double")) {
        player.score = face === "add-a-one" ? Number(`1${player.score}`) : 2 * player.score;
        this.turned.push(`${this.round}.${square}.${frozen.face(square)}`);
      } else player.score += Number.parseInt(face, 10);
      if (face.endsWith("+")) this.earn(player, 1);
      this.stage = "landed";
    }
  }

  whammy(player: Contestant): void {
    player.score = 0;
    player.prizes = [];
    player.whammies++;
    player.earned += player.passed;
    player.passed = 0;
    player.out = this.book.putsOut && player.whammies >= 4;
    if (player.out) this.forfeit(player);
  }

  nextSpin(): void {
    this.stage = "deciding";
    if (this.turn !== null) return;
    if (this.round === 2 || this.stillIn().length === 0) this.end();
    else Object.assign(this, { round: 2, asked: 0, stage: "intro" });
  }

  end(): void {
    const best = Math.max(...this.stillIn().map((player) => player.score));
    this.winners = this.stillIn().flatMap((player) => (player.score === best ? [player.seat] : []));
    this.stage = "over";
  }

  earn(player: Contestant, spins: number): void {
    player.earned += spins;
    this.spinsMade += spins;
  }

  spend(player: Contestant): void {
    if (player.passed > 0) player.passed--;
    else player.earned--;
    this.spinsGone++;
  }

  forfeit(player: Contestant): void {
    this.spinsGone += player.earned + player.passed;
    player.earned = 0;
    player.passed = 0;
  }
}
