import type { JSX } from "preact";
import type { RoundOdds } from "../../../protocol/rulesets.ts";
import { rulesetWords, shortAmountText, boardsPageWords as words } from "../../../words/en.ts";

export function Odds({ rounds, unit }: { rounds: readonly RoundOdds[]; unit: string }): JSX.Element {
  const rows: readonly [string, (odds: RoundOdds) => string][] = [
    [words.whammy, ({ whammy }) => words.percent(whammy)],
    [words.extraSpin, ({ extraSpin }) => words.percent(extraSpin)],
    [words.meanGain, ({ meanGain }) => shortAmountText(Math.round(meanGain), unit)],
  ];
  const names = rounds.map((_, index) => words.round(index + 1));
  return (
    <section class="card stack">
      <h2>{words.odds}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {names.map((name) => (
              <th key={name} scope="col" class="number">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, figure]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {rounds.map((odds, index) => (
                <td key={names[index]} class="number">
                  {figure(odds)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">{rulesetWords.assumptions}</p>
    </section>
  );
}
