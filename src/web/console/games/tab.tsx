import "./games.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { amountText, shortAmountText } from "../../../words/amounts.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { GameReport } from "../classroom/report.tsx";
import type { TabProps } from "../tab-props.ts";
import { PastGames } from "./past-games.tsx";
import { Prizes } from "./prizes.tsx";

interface RollProps {
  readonly title: string;
  readonly none: string;
  readonly rows: readonly (readonly [name: string, figure: string])[];
}

function Roll({ title, none, rows }: RollProps): JSX.Element {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {rows.length === 0 ? (
        <p class="muted small">{none}</p>
      ) : (
        <table class="games-roll">
          <tbody>
            {rows.map(([name, figure], index) => (
              <tr key={index}>
                <td>
                  <bdi>{name}</bdi>
                </td>
                <td class="number">{figure}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

export function Tab(props: TabProps): JSX.Element {
  const words = useConsoleWords();
  const { champions, room } = props.view;
  const [report, setReport] = useState<string | null>(null);
  const [skip, setSkip] = useState(0);
  if (report) return <GameReport {...props} game={report} back={() => setReport(null)} />;
  return (
    <div class="games-layout">
      <div class="stack">
        <Prizes {...props} />
      </div>
      <div class="stack">
        <div class="columns">
          <Roll
            title={words.gamesTab.champions}
            none={words.gamesTab.noChampion}
            rows={champions.map(({ name, wins, total }) => [
              name,
              words.gamesTab.reign(wins, amountText(words, total, "")),
            ])}
          />
          <Roll
            title={words.gamesTab.today}
            none={words.gamesTab.noneToday}
            rows={room.leaderboard
              .slice(0, 3)
              .map(({ name, score, unit }) => [name, shortAmountText(words, score, unit)])}
          />
        </div>
        <PastGames {...props} skip={skip} setSkip={setSkip} openReport={setReport} />
      </div>
    </div>
  );
}
