import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassSheet } from "../../../protocol/classroom.ts";
import type { GameRecord } from "../../../protocol/records.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { TabProps } from "../tab-props.ts";

interface Props extends TabProps {
  readonly sheet: ClassSheet;
  readonly openReport: (game: string) => void;
}

function resultLine(words: ConsoleWords, result: GameRecord | null): string {
  if (!result) return words.classTab.unfinished;
  const winners = result.players.filter((player) => player.winner).map((player) => player.name);
  return winners.length > 0 ? words.classTab.wonBy(words.console.list(winners)) : words.classTab.noWinner;
}

function DeleteClass({ sheet, act, notify }: Props): JSX.Element {
  const words = useConsoleWords();
  const [asking, setAsking] = useState(false);

  async function deleteClass(): Promise<void> {
    const reply = await act({ type: "delete-class", className: sheet.name });
    if (!reply.ok) return;
    notify(words.classTab.deleted);
  }

  if (!asking) {
    return (
      <div class="row">
        <button type="button" class="danger small" onClick={() => setAsking(true)}>
          {words.classTab.deleteClass}
        </button>
      </div>
    );
  }
  return (
    <div class="banner bad stack" role="alert">
      <p>{words.classTab.deleteWarning(sheet.name, sheet.games.length)}</p>
      <div class="row">
        <button type="button" class="danger" onClick={deleteClass}>
          {words.classTab.deleteNow}
        </button>
        <button type="button" onClick={() => setAsking(false)}>
          {words.classTab.cancel}
        </button>
      </div>
    </div>
  );
}

export function ClassGames(props: Props): JSX.Element {
  const words = useConsoleWords();
  const { sheet, openReport } = props;
  return (
    <section class="card stack">
      <h2>{words.classTab.games}</h2>
      {sheet.games.length === 0 && <p class="muted small">{words.classTab.noGames}</p>}
      {sheet.games.map(({ id, beganAt, result }) => (
        <div key={id} class="row spread">
          <div class="grow">
            <p>{words.records.dateAndTime(beganAt)}</p>
            <p class="muted small">{resultLine(words, result)}</p>
          </div>
          <button
            type="button"
            class="small"
            aria-label={words.classTab.reportOf(words.records.dateAndTime(beganAt))}
            onClick={() => openReport(id)}
          >
            {words.classTab.report}
          </button>
        </div>
      ))}
      <DeleteClass {...props} />
    </section>
  );
}
