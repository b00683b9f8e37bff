import type { JSX, TargetedKeyboardEvent } from "preact";
import { at, type Seat } from "../../../../machines/rules/basics.ts";
import { lineArg, MAX_NAME_LENGTH } from "../../../protocol/command.ts";
import { type Computer, computerSchema, LEVELS } from "../../../protocol/game-commands.ts";
import { NEWCOMER } from "../../../protocol/people.ts";
import type { LinedUp, SeatSetUp } from "../../../protocol/set-up.ts";
import { amountText } from "../../../words/amounts.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { useConsoleState } from "../play/console-state.ts";
import { Slider } from "../shell/slider.tsx";
import { useTyped } from "./use-typed.ts";

type Change = (changed: Partial<Omit<SeatSetUp, "members">>) => void;

/** Puts the cursor in a seat's name, so that typing replaces it. False if there is no such field. */
export function enterName(seat: Seat): boolean {
  const field = document.querySelector<HTMLInputElement>(`#seat-${seat}-name`);
  field?.focus({ preventScroll: seat === 1 });
  field?.select();
  return field !== null;
}

function Skill({
  seat,
  computer,
  change,
}: Readonly<{ seat: Seat; computer: Computer; change: Change }>): JSX.Element {
  const words = useConsoleWords();
  return (
    <fieldset class="seat-skill" aria-label={words.setUp.skill(seat)}>
      <p class="muted small">{words.setUp.levelHelp[computer.level]}</p>
      <Slider
        label={words.setUp.accuracy}
        range={[0, 1, 0.05]}
        value={computer.accuracy}
        text={words.setUp.percent}
        change={(accuracy) => change({ computer: { ...computer, accuracy } })}
      />
      <Slider
        label={words.setUp.buzzSpeed}
        range={[500, 10_000, 100]}
        value={computer.buzzMs}
        text={words.setUp.seconds}
        change={(buzzMs) => change({ computer: { ...computer, buzzMs } })}
      />
    </fieldset>
  );
}

/** A name is only a guess at who somebody is, so the host has the last word. */
function Title({ player, change }: Readonly<{ player: LinedUp; change: Change }>): JSX.Element | null {
  const words = useConsoleWords();
  const { champion, person, nameless } = player;
  if (!champion || (nameless && champion.person !== person)) return null;
  const isChampion = champion.person === person;
  const total = amountText(words, champion.total, "");
  return (
    <label class="check small">
      <input
        type="checkbox"
        checked={isChampion}
        onChange={() => change({ person: isChampion ? NEWCOMER : champion.person })}
      />
      {isChampion ? (
        <span class="badge warn">{words.setUp.champion(champion.wins, total)}</span>
      ) : (
        <span class="muted">{words.setUp.sameAsChampion(champion.name)}</span>
      )}
    </label>
  );
}

function Name({ seat, change }: Readonly<{ seat: Seat; change: Change }>): JSX.Element {
  const words = useConsoleWords();
  const { view, script, run, bindings } = useConsoleState();
  const stored = at(view.setUp.seats, seat - 1).name;
  const { name, nameless } = at(view.setUp.players, seat - 1);
  const [typed, type] = useTyped(stored, (text) => lineArg(MAX_NAME_LENGTH).parse(text));
  /** Enter starts the game only from the last name. No name begins with a space, so there it is still the next step. */
  function onKeyDown(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    if (event.isComposing) return;
    if (event.key === "Enter" && enterName(seat + 1)) event.preventDefault();
    if (event.key !== " " || event.currentTarget.selectionStart !== 0) return;
    event.preventDefault();
    if (!event.repeat && bindings.keys.next === event.code) run(script.next);
  }
  return (
    <input
      id={`seat-${seat}-name`}
      aria-label={words.setUp.name(seat)}
      dir="auto"
      autocomplete="off"
      maxLength={MAX_NAME_LENGTH}
      placeholder={nameless ? name : undefined}
      value={typed ?? stored ?? (nameless ? "" : name)}
      onInput={({ currentTarget: { value } }) => {
        type(value);
        change({ name: value });
      }}
      onKeyDown={onKeyDown}
    />
  );
}

export function SeatFields({ seat }: { readonly seat: Seat }): JSX.Element {
  const words = useConsoleWords();
  const { view, act } = useConsoleState();
  const own = at(view.setUp.seats, seat - 1);
  const player = at(view.setUp.players, seat - 1);
  const change: Change = (changed) => void act({ type: "set-up-seat", seat, ...changed });
  const playedBy = (level: string): void =>
    change({
      computer: level ? computerSchema.parse({ ...own.computer, level }) : null,
      // A computer's name stays from game to game, and is not the next person's.
      ...(own.computer && !level && { name: null }),
    });
  return (
    <div class="seat-fields">
      <SeatBadge seat={seat} />
      <Name seat={seat} change={change} />
      <select
        aria-label={words.setUp.playedBy(seat)}
        value={own.computer?.level ?? ""}
        onChange={(event) => playedBy(event.currentTarget.value)}
      >
        <option value="">{words.setUp.person}</option>
        {LEVELS.map((level) => (
          <option key={level} value={level}>
            {words.setUp.levels[level]}
          </option>
        ))}
      </select>
      <Title player={player} change={change} />
      {own.members.length > 0 && (
        <p class="row">
          <span class="badge">{words.setUp.team(own.members.length)}</span>
        </p>
      )}
      {own.computer && !player.computer && <p class="muted small">{words.setUp.givesWay(player.name)}</p>}
      {own.computer && <Skill seat={seat} computer={own.computer} change={change} />}
    </div>
  );
}
