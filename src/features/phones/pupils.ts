import { choiceKey } from "../../../machines/rules/question.ts";
import type { ShowPort } from "../../engine/port.ts";
import { plainWord } from "../../formats/questions/text.ts";
import type { Pupil, Register } from "../../protocol/classroom.ts";
import { UserError } from "../../system/user-error.ts";
import type { Phone, Roster } from "./roster.ts";

export interface Pupils {
  /** A joining phone on its pupil's team, or as it is if its name is not listed. It refuses a name that is taken. */
  placed(phone: Phone): Phone;
  /** Brings the phones in line with the register. */
  follow(): void;
  freeNames(): string[];
}

function wordsOf(name: string): string[] {
  return (
    plainWord(name)
      .replace(/['’]/g, "")
      .replaceAll("œ", "oe")
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

const SPELLINGS: readonly ((name: string) => string)[] = [
  choiceKey,
  (name) => wordsOf(name).sort().join(" "),
];

/** Few who have two surnames give both, and a French register puts the first name last. */
function isShortFor(typed: string, name: string): boolean {
  const [short, full] = [wordsOf(typed), wordsOf(name)];
  return short.length > 0 && short.every((word) => full.includes(word));
}

/** The one pupil whom a name means. Part of a name is enough only while the list is no secret. */
function pupilCalled(typed: string, { pupils, showsList }: Register): Pupil | null {
  const readings = [
    ...SPELLINGS.map((spelt) => pupils.filter(({ name }) => spelt(name) === spelt(typed))),
    showsList ? pupils.filter(({ name }) => isShortFor(typed, name)) : [],
  ];
  const [pupil = null, other] = readings.find((found) => found.length > 0) ?? [];
  return other ? null : pupil;
}

/** An absent pupil has no team, so their phone is left to the host. */
function asPupil(phone: Phone, { id, name, seat }: Pupil): Phone {
  return { ...phone, name, pupil: { id, seat }, seat: seat ?? phone.seat, awaitsHost: false };
}

/** Keeps each listed name to one phone, and that phone on its pupil's team. */
export function openPupils(port: ShowPort, roster: Roster, registerNow: () => Register | null): Pupils {
  const taken = (): Set<string | undefined> => new Set(roster.all().map(({ pupil }) => pupil?.id));

  /** A pupil who has left the register, or gone absent, loses the seat. The host's own move of a phone stands. */
  function followPupils({ pupils }: Register): void {
    const listed = new Map(pupils.map((pupil) => [pupil.id, pupil]));
    const [gone, changed]: [Phone[], Phone[]] = [[], []];
    for (const phone of roster.all()) {
      if (!phone.pupil) continue;
      const pupil = listed.get(phone.pupil.id);
      const moved = pupil?.seat !== phone.pupil.seat;
      if (!pupil || (moved && pupil.seat === null)) gone.push(phone);
      else if (moved) changed.push(asPupil(phone, pupil));
      else if (pupil.name !== phone.name) changed.push({ ...phone, name: pupil.name });
    }
    roster.remove(gone, "host");
    roster.put(changed);
  }

  /** For phones that came before the class was set up, and those whose names the host has approved or mended. */
  function adopt(register: Register): void {
    const held = taken();
    roster.put(
      roster.all().flatMap((phone) => {
        const pupil =
          !phone.pupil && (phone.seat !== null || register.takesNames) && pupilCalled(phone.name, register);
        if (!pupil || held.has(pupil.id) || (pupil.seat ?? phone.seat) === null) return [];
        held.add(pupil.id);
        return asPupil(phone, pupil);
      }),
    );
  }

  return {
    placed(phone) {
      const register = registerNow();
      const pupil = register?.takesNames ? pupilCalled(phone.name, register) : null;
      if (!pupil || pupil.seat === null) return phone;
      if (taken().has(pupil.id)) throw new UserError(port.words.phone.nameTaken);
      return asPupil(phone, pupil);
    },
    follow() {
      const register = roster.all().length > 0 && registerNow();
      if (!register) return;
      followPupils(register);
      adopt(register);
    },
    freeNames() {
      const [register, held] = [registerNow(), taken()];
      if (!register?.showsList) throw new UserError(port.words.phone.joiningClosed);
      return register.pupils
        .flatMap(({ id, name, seat }) => (seat === null || held.has(id) ? [] : name))
        .sort((a, b) => a.localeCompare(b));
    },
  };
}
