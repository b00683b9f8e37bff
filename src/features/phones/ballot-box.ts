import { z } from "zod";
import type { Position } from "../../../machines/rules/position.ts";
import { hasBuzzers } from "../../../machines/rules/ruleset.ts";
import type { LiveGame, ShowPort } from "../../engine/port.ts";
import type { Document } from "../../engine/store/documents.ts";
import type { Vote, VotesOn } from "../../protocol/phones.ts";

const votes1 = z.object({
  ballots: z.array(
    z.object({
      questionIndex: z.int(),
      /** An overruled verdict changes them, and the votes on the old ones are void unless that is undone. */
      choices: z.array(z.string()),
      votes: z.array(
        z.object({
          phone: z.string(),
          pupil: z.string().nullable(),
          name: z.string().nullable(),
          seat: z.int().min(1),
          choice: z.int().min(1).max(3),
        }),
      ),
    }),
  ),
});
type Stored = z.output<typeof votes1>;
type StoredBallot = Stored["ballots"][number];

const choicesOf = ({ question }: Position): string[] => question?.choices.map(({ text }) => text) ?? [];

function isOn(position: Position): (ballot: StoredBallot) => boolean {
  const choices = choicesOf(position).join("\n");
  return (ballot) => ballot.questionIndex === position.questionIndex && ballot.choices.join("\n") === choices;
}

/** Whether the report has a row for each voter. */
export function keepsResults({ header }: LiveGame): boolean {
  return header.className !== null || !hasBuzzers(header.rules);
}

/** Each game's votes, in a file beside its journal, so that they outlast an undo and a restart, and go with it. */
export class BallotBox {
  readonly #port: ShowPort;
  #open: { readonly game: string; readonly ballots: readonly StoredBallot[] } | null = null;

  constructor(port: ShowPort) {
    this.#port = port;
  }

  votesIn(game: string): VotesOn {
    const ballots = this.#open?.game === game ? this.#open.ballots : this.#read(game);
    return (position) => ballots.find(isOn(position))?.votes ?? [];
  }

  /** On the question in play. */
  votes(game: LiveGame): readonly Vote[] {
    return this.#ballotsOf(game).find(isOn(game.position))?.votes ?? [];
  }

  /** `lasting` is false for a vote that the journal is about to hold as its seat's pick, and that no report needs. */
  put(game: LiveGame, votes: readonly Vote[], lasting: boolean): void {
    const { position } = game;
    const others = this.#ballotsOf(game).filter(
      (ballot) =>
        !isOn(position)(ballot) && (keepsResults(game) || ballot.questionIndex >= position.questionIndex - 1),
    );
    const ballot = { questionIndex: position.questionIndex, choices: choicesOf(position), votes: [...votes] };
    this.#save(game, [...others, ballot], lasting);
  }

  /** For a question that is asked afresh. */
  empty(game: LiveGame): void {
    const ballots = this.#ballotsOf(game);
    const kept = ballots.filter(({ questionIndex }) => questionIndex !== game.position.questionIndex);
    if (kept.length < ballots.length) this.#save(game, kept, true);
  }

  /** Drops the votes in the game on show that `goes`, and all that is held of any other game. */
  forget(goes: (vote: Vote) => boolean): void {
    const game = this.#port.game();
    const ballots = game ? this.#ballotsOf(game) : [];
    if (!game) this.#open = null;
    else if (ballots.some(({ votes }) => votes.some(goes)))
      this.#save(
        game,
        ballots.map((ballot) => ({ ...ballot, votes: ballot.votes.filter((vote) => !goes(vote)) })),
        true,
      );
  }

  #ballotsOf({ header: { id } }: LiveGame): readonly StoredBallot[] {
    if (this.#open?.game !== id) this.#open = { game: id, ballots: this.#read(id) };
    return this.#open.ballots;
  }

  #save({ header: { id } }: LiveGame, ballots: StoredBallot[], lasting: boolean): void {
    this.#open = { game: id, ballots };
    if (lasting) this.#file(id).write({ ballots });
  }

  #read(game: string): StoredBallot[] {
    return this.#file(game).read()?.ballots ?? [];
  }

  #file(game: string): Document<Stored> {
    return this.#port.document(`games/${game}.votes`, votes1);
  }
}
