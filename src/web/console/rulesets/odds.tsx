import type { JSX } from "preact";
import type { RoundOdds } from "../../../protocol/rulesets.ts";
import { shortAmountText } from "../../../words/amounts.ts";
import { useConsoleWords } from "../../shared/words.ts";

export function Odds({ rounds, unit }: { rounds: readonly RoundOdds[]; unit: string }): JSX.Element {
  const words = useConsoleWords();
  const rows: readonly [string, (odds: RoundOdds) => string][] = [
    [words.odds.whammy, ({ whammy }) => words.odds.percent(whammy)],
    [words.odds.extraSpin, ({ extraSpin }) => words.odds.percent(extraSpin)],
    [words.odds.meanGain, ({ meanGain }) => shortAmountText(words, Math.round(meanGain), unit)],
  ];
  const names = rounds.map((_, index) => words.odds.round(index + 1));
  return (
    <section class="card stack">
      <h2>{words.odds.title}</h2>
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
      <p class="muted small">{words.odds.assumptions}</p>
    </section>
  );
}
