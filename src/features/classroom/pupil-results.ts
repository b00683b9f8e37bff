import { at, present, type Seat } from "../../../machines/rules/basics.ts";
import type { Position } from "../../../machines/rules/position.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import { hasBuzzers } from "../../../machines/rules/ruleset.ts";
import { type History, positionOf } from "../../engine/runner/history.ts";
import { writeCsv } from "../../formats/questions/csv-export.ts";
import type { PupilResult } from "../../protocol/classroom.ts";
import type { VotesOn } from "../../protocol/phones.ts";
import type { Words } from "../../words/catalogues.ts";
import { idOf, pupilsOf, type SavedClass } from "./saved-class.ts";

interface Row {
  readonly name: string;
  readonly seat: Seat | null;
}

/** Everyone who was in the class as the game began, by id. A rehearsal is not filed, so it has the class of today. */
function listed({ header }: History, saved: SavedClass | undefined): Map<string, Row> {
  const then = saved?.games.find(({ id }) => id === header.id) ?? saved ?? { ids: [] };
  const rows = new Map<string, Row>(then.ids.map(({ id, name }) => [id, { name, seat: null }]));
  for (const [index, { members }] of header.seats.entries())
    for (const name of members) rows.set(idOf(then, name), { name, seat: index + 1 });
  return rows;
}

/** A row for each pupil, and for each other phone that voted. `reveals` are the positions of the game's questions. */
export function pupilResults(
  history: History,
  reveals: readonly Position[],
  votesOn: VotesOn,
  saved: SavedClass | undefined,
): PupilResult[] {
  const rows = listed(history, saved);
  const ballots = reveals.map((position) => votesOn(position).filter(({ name }) => name !== null));
  // A phone may have voted under a nickname before the teacher gave it its pupil's name.
  const pupilOn = new Map(ballots.flat().flatMap(({ phone, pupil }) => (pupil ? [[phone, pupil]] : [])));
  const byName = new Map([...rows].map(([id, { name }]) => [choiceKey(name), id]));
  const answers = ballots.map((votes, index) => {
    const { choices } = present(at(reveals, index).question);
    return new Map(
      votes.map(({ phone, pupil, name, seat, choice }) => {
        // Teams that were given with the game, and not by a class, know their members by name alone.
        const member = saved?.teams.length ? undefined : byName.get(choiceKey(present(name)));
        const id = pupil ?? pupilOn.get(phone) ?? member ?? phone;
        rows.set(id, { name: present(name), seat });
        const { text, right } = at(choices, choice - 1);
        return [id, { answer: text, right }];
      }),
    );
  });
  const namesNow = new Map(saved ? pupilsOf(saved).map(({ id, name }) => [id, name]) : []);
  const { players } = positionOf(history);
  return [...rows]
    .map(([id, { name, seat }]) => {
      const own = answers.map((given) => given.get(id) ?? null);
      const [answered, right] = [own.filter(Boolean).length, own.filter((given) => given?.right).length];
      return {
        name: namesNow.get(id) ?? name,
        team: seat === null ? null : at(players, seat - 1).name,
        answers: own,
        answered,
        right,
        share: answered === 0 ? null : right / (hasBuzzers(history.header.rules) ? answered : own.length),
      };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** For a grade book: numbers alone, and an empty cell where there is no mark to give. */
export function pupilsCsv(
  { report: words }: Words,
  pupils: readonly PupilResult[],
  questions: readonly string[],
  separator?: string,
): string {
  const { pupil, team, right, answered, percent, numbered } = words.columns;
  return writeCsv(
    [
      [pupil, team, right, answered, percent, ...questions.map((text, index) => numbered(index + 1, text))],
      ...pupils.map((row) => [
        row.name,
        row.team ?? words.absent,
        ...(row.share === null ? ["", 0, ""] : [row.right, row.answered, Math.round(100 * row.share)]),
        ...row.answers.map((given) => (given ? Number(given.right) : "")),
      ]),
    ],
    separator,
  );
}
