import type { JSX } from "preact";
import { at, type Seat } from "../../../../machines/rules/basics.ts";
import { MAX_NAME_LENGTH } from "../../../protocol/command.ts";
import { type Computer, computerSchema, LEVELS } from "../../../protocol/game-commands.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { useConsoleState } from "../play/console-state.ts";
import { Slider } from "../shell/slider.tsx";
import { championIn, nameIn, type SeatDraft, standInName } from "./draft.ts";

const nameField = (seat: Seat): string => `seat-${seat}-name`;

interface SkillProps {
  readonly seat: Seat;
  readonly computer: Computer;
  readonly change: (computer: Computer) => void;
}

function Skill({ seat, computer, change }: SkillProps): JSX.Element {
  const words = useConsoleWords();
  return (
    <fieldset class="seat-skill" aria-label={words.setUp.skill(seat)}>
      <p class="muted small">{words.setUp.levelHelp[computer.level]}</p>
      <Slider
        label={words.setUp.accuracy}
        range={[0, 1, 0.05]}
        value={computer.accuracy}
        text={words.setUp.percent}
        change={(accuracy) => change({ ...computer, accuracy })}
      />
      <Slider
        label={words.setUp.buzzSpeed}
        range={[500, 10_000, 100]}
        value={computer.buzzMs}
        text={words.setUp.seconds}
        change={(buzzMs) => change({ ...computer, buzzMs })}
      />
    </fieldset>
  );
}

export function SeatFields({ seat }: { readonly seat: Seat }): JSX.Element {
  const words = useConsoleWords();
  const { draft, setDraft, view } = useConsoleState();
  const own = at(draft.seats, seat - 1);
  const champion = championIn(words, draft, view, seat);
  const change = (changed: Partial<SeatDraft>): void =>
    setDraft({ ...draft, seats: draft.seats.with(seat - 1, { ...own, ...changed }) });
  const playedBy = (level: string): void =>
    change({ computer: level ? computerSchema.parse({ ...own.computer, level }) : null });
  /** Enter starts the game only from the last name. */
  function toNextName(event: KeyboardEvent): void {
    const next = document.getElementById(nameField(seat + 1));
    if (event.key !== "Enter" || event.isComposing || !next) return;
    event.preventDefault();
    next.focus();
  }
  return (
    <div class="seat-fields">
      <SeatBadge seat={seat} />
      <input
        id={nameField(seat)}
        aria-label={words.setUp.name(seat)}
        dir="auto"
        autocomplete="off"
        maxLength={MAX_NAME_LENGTH}
        placeholder={standInName(words, draft, seat)}
        value={nameIn(draft, view, seat)}
        onInput={(event) => change({ name: event.currentTarget.value })}
        onKeyDown={toNextName}
      />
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
      {(champion || own.members.length > 0) && (
        <p class="row">
          {champion && <span class="badge warn">{words.setUp.champion(champion.wins)}</span>}
          {own.members.length > 0 && <span class="badge">{words.setUp.team(own.members.length)}</span>}
        </p>
      )}
      {own.computer && (
        <Skill seat={seat} computer={own.computer} change={(computer) => change({ computer })} />
      )}
    </div>
  );
}
