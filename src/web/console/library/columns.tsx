import type { JSX } from "preact";
import {
  COLUMN_ROLES,
  type ColumnRole,
  columnLetter,
  countedFromOne,
  type TableTop,
} from "../../../protocol/columns.ts";
import { useConsoleWords } from "../../shared/words.ts";

interface Props {
  readonly table: TableTop;
  /** The roles are a first guess, which the user may confirm as it stands. */
  readonly inDoubt: boolean;
  readonly onPoint: (columns: ColumnRole[], headerLine: number) => void;
}

/** There is one question column, so choosing another swaps the two: one click turns a Quizlet set round. */
function withRole(roles: readonly ColumnRole[], column: number, role: ColumnRole): ColumnRole[] {
  const before = roles[column] ?? "unused";
  return roles.map((other, index) =>
    index === column ? role : role === "question" && other === role ? before : other,
  );
}

export function Columns({ table: { rows, roles, headerLine }, inDoubt, onPoint }: Props): JSX.Element {
  const words = useConsoleWords();
  const letters = roles.map((_, column) => columnLetter(column));
  const fromOne = countedFromOne(roles);
  const tone = (column: number) => `library-column-${roles[column]}`;
  return (
    <div class="stack">
      <div class="row spread">
        {headerLine >= 0 && (
          <label class="check">
            <input
              type="checkbox"
              checked={headerLine > 0}
              onChange={() => onPoint([...roles], headerLine > 0 ? 0 : (rows[0]?.line ?? 0))}
            />
            {words.libraryPage.firstRowIsHeader}
          </label>
        )}
        {inDoubt && (
          <div class="row">
            <button type="button" onClick={() => onPoint([...roles], headerLine)}>
              {fromOne ? words.libraryPage.countFromZero : words.libraryPage.readLikeThis}
            </button>
            {fromOne && (
              <button type="button" onClick={() => onPoint(fromOne, headerLine)}>
                {words.libraryPage.countFromOne}
              </button>
            )}
          </div>
        )}
      </div>
      <div class="scroll">
        <table class="library-columns">
          <thead>
            <tr>
              {letters.map((letter, column) => (
                <th key={letter} class={tone(column)}>
                  <label class="field">
                    {words.libraryPage.columnRole(letter)}
                    <select
                      value={roles[column]}
                      onChange={({ currentTarget }) =>
                        onPoint(withRole(roles, column, currentTarget.value as ColumnRole), headerLine)
                      }
                    >
                      {COLUMN_ROLES.map((role) => (
                        <option key={role} value={role}>
                          {words.libraryPage.roles[role]}
                        </option>
                      ))}
                    </select>
                  </label>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ line, cells }, row) => (
              <tr
                key={`${line} ${row}`}
                class={row === 0 && headerLine !== 0 ? "library-headings" : undefined}
              >
                {letters.map((letter, column) => (
                  <td key={letter} class={tone(column)}>
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
