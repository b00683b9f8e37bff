import { at, type Seat } from "../../../machines/rules/basics.ts";
import { choiceKey } from "../../../machines/rules/question.ts";
import { distinctName, NEWCOMER, type Titleholder } from "../../protocol/people.ts";
import type { PhonePlayer } from "../../protocol/phones.ts";
import type { LinedUp, SeatSetUp } from "../../protocol/set-up.ts";
import type { Words } from "../../words/catalogues.ts";

/** Who is there to fill the seats that the host has left open. */
export interface Present {
  readonly words: Words;
  readonly hosted: boolean;
  /** None in a game that is not for the title. */
  readonly champions: readonly Titleholder[];
  /** Null for a seat with no phone. */
  readonly phoneIn: (seat: Seat) => PhonePlayer | null;
  readonly playsByPhone: (person: string) => boolean;
}

interface Place extends SeatSetUp {
  readonly seat: Seat;
  readonly byPhone: boolean;
  /** The host chose the name, or has seen it. */
  readonly vouchedFor: boolean;
}

/** With no host to move them, a computer gives way to a phone that waits in its seat. */
function withPhone(own: SeatSetUp, seat: Seat, { hosted, phoneIn }: Present): Place {
  const phone = own.computer && hosted ? null : phoneIn(seat);
  if (!phone || (own.name !== null && !own.computer))
    return { ...own, seat, byPhone: false, vouchedFor: true };
  const person = (own.computer ? null : own.person) ?? phone.person;
  return { ...own, seat, name: phone.name, person, computer: null, byPhone: true, vouchedFor: hosted };
}

function standInName({ words }: Present, { seat, computer }: Place): string {
  return computer ? at(words.game.demoNames, seat - 1) : words.game.defaultName(seat);
}

/**
 * The ways to know a champion, the surest first. A name or a seat is only a guess, so with no host
 * neither can stand for a champion whose phone would have shown who they are.
 */
function signsOf(present: Present): ((place: Place, champion: Titleholder) => boolean)[] {
  const mayGuess = (place: Place, champion: Titleholder): boolean =>
    place.person !== NEWCOMER && champion.computer === (place.computer !== null);
  const couldShow = (champion: Titleholder): boolean => present.playsByPhone(champion.person);
  return [
    (place, champion) => place.person === champion.person,
    (place, champion) =>
      mayGuess(place, champion) &&
      place.name !== null &&
      choiceKey(place.name) === choiceKey(champion.name) &&
      (place.vouchedFor || !couldShow(champion)),
    (place, champion) =>
      mayGuess(place, champion) &&
      place.name === null &&
      place.seat === champion.seat &&
      (present.hosted || !(place.byPhone || couldShow(champion))),
  ];
}

/** Who plays: those whom the host named, then the seated phones, then the champions in their old seats. */
export function lineUp(seats: readonly SeatSetUp[], present: Present): LinedUp[] {
  const places = seats.map((own, index) => withPhone(own, index + 1, present));
  const waiting = new Set(present.champions);
  const titles = new Map<Place, Titleholder>();
  for (const isChampion of signsOf(present)) {
    for (const place of places) {
      const champion = !titles.has(place) && [...waiting].find((each) => isChampion(place, each));
      if (!champion) continue;
      titles.set(place, champion);
      waiting.delete(champion);
    }
  }
  const taken: string[] = [];
  const seated = new Set([NEWCOMER, ...[...titles.values()].map(({ person }) => person)]);
  return places.map((place) => {
    const { seat, computer, members } = place;
    const title = titles.get(place);
    const given = place.name ?? title?.name ?? "";
    const name = distinctName(present.words, given || standInName(present, place), seat, taken);
    taken.push(name);
    // What a person won follows their name, so their id goes with no other, and to one seat only.
    const person = place.person && given && !seated.has(place.person) ? place.person : null;
    if (person) seated.add(person);
    const couldBe = [...waiting].filter((champion) => !champion.computer && !computer);
    return {
      name,
      nameless: given === "",
      person: title?.person ?? person,
      computer,
      members,
      champion:
        title ??
        couldBe.find((champion) => choiceKey(champion.name) === choiceKey(given)) ??
        couldBe.find((champion) => champion.seat === seat) ??
        null,
    };
  });
}
