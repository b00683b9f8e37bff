import type { JSX } from "preact";
import type { ButtonReading, Finding } from "../../../protocol/rig-check.ts";
import { useConsoleWords } from "../../shared/words.ts";

export const VERDICT_TONES: Record<Finding["verdict"], string> = {
  ok: "good",
  warning: "warn",
  fault: "bad",
};
const STATE_TONES: Record<ButtonReading["state"], string> = {
  unread: "warn",
  up: "",
  down: "good",
  stuck: "bad",
};

export function Findings({ findings }: { readonly findings: readonly Finding[] }): JSX.Element {
  const words = useConsoleWords();
  return (
    <ul class="check-findings">
      {findings.map(({ verdict, text }) => (
        <li key={text}>
          <span class={`badge ${VERDICT_TONES[verdict]}`}>{words.rigCheckPage.verdicts[verdict]}</span>
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}

export function ButtonTable({ buttons }: { readonly buttons: readonly ButtonReading[] }): JSX.Element {
  const words = useConsoleWords();
  return (
    <table class="check-buttons">
      <thead>
        <tr>
          {Object.values(words.rigCheckPage.columns).map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {buttons.map(({ seat, button, pin, normallyClosed, state, presses, bounceMs }) => (
          <tr key={seat + button}>
            <th scope="row">{words.prop.buttonName(seat, words.prop.buttons[button])}</th>
            <td>{normallyClosed ? words.rigCheckPage.normallyClosed(pin) : pin}</td>
            <td>
              <span class={`badge ${STATE_TONES[state]}`}>{words.rigCheckPage.states[state]}</span>
            </td>
            {/* A new key for each press starts its flash again. */}
            <td key={presses} class={presses > 0 ? "check-pressed" : undefined}>
              {presses}
            </td>
            <td>{bounceMs !== null && words.rigCheckPage.bounce(bounceMs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
