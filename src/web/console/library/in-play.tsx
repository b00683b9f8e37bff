import type { ComponentChildren, JSX } from "preact";
import { type LibraryView, ORDERS } from "../../../protocol/library.ts";
import { useConsoleWords } from "../../shared/words.ts";
import type { Send } from "../tab-props.ts";

function toggled(list: readonly string[], item: string): string[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

interface BankListProps {
  readonly library: LibraryView;
  readonly act: Send;
  readonly onOpen: (bank: string) => void;
}

export function BankList({ library: { banks, inPlay }, act, onOpen }: BankListProps): JSX.Element {
  const words = useConsoleWords();
  return (
    <section class="card stack">
      <div>
        <h2>{words.libraryPage.banksTitle}</h2>
        <p class="muted small">{words.libraryPage.banksHint}</p>
      </div>
      <ul class="library-list">
        {banks.map(({ id, name, kind, count }) => (
          <li key={id}>
            <label class="check grow">
              <input
                type="checkbox"
                checked={inPlay.banks.includes(id)}
                onClick={(event) => {
                  // The tick follows the server, which keeps at least one bank in play.
                  event.preventDefault();
                  act({ type: "choose-questions", banks: toggled(inPlay.banks, id) });
                }}
              />
              <span class="grow">
                <strong>{name}</strong>{" "}
                {kind === "file" && <span class="badge">{words.libraryPage.thisRunOnly}</span>}
                <br />
                <span class="muted small">{words.libraryPage.questionCount(count)}</span>
              </span>
            </label>
            <button
              type="button"
              class="small"
              aria-label={words.libraryPage.openBank(name)}
              onClick={() => onOpen(id)}
            >
              {words.libraryPage.open}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface InPlayProps {
  readonly library: LibraryView;
  /** How many questions a game asks. */
  readonly needed: number;
  readonly act: Send;
  readonly notify: (text: string) => void;
}

export function InPlay({ library, needed, act, notify }: InPlayProps): JSX.Element {
  const words = useConsoleWords();
  const { inPlay, categories, available, notYetAsked } = library;
  const chooseCategories = (chosen: string[]) => act({ type: "choose-questions", categories: chosen });
  const startAfresh = async () => {
    if ((await act({ type: "forget-asked" })).ok) notify(words.libraryPage.startedAfresh);
  };
  return (
    <section class="card stack">
      <div class="row spread">
        <div class="grow">
          <h2>{words.libraryPage.inPlayTitle(available)}</h2>
          {available > 0 && (
            <p class="muted small">
              {notYetAsked > 0 ? words.libraryPage.notYetAsked(notYetAsked) : words.libraryPage.allAsked}
            </p>
          )}
        </div>
        {notYetAsked < available && (
          <button type="button" class="small" onClick={startAfresh}>
            {words.libraryPage.startAfresh}
          </button>
        )}
      </div>
      {library.repeats > 0 && <p class="muted small">{words.libraryPage.repeats(library.repeats)}</p>}
      {available < needed && <p class="banner warn">{words.libraryPage.tooFew(needed)}</p>}
      <fieldset>
        <legend>{words.libraryPage.order}</legend>
        <div class="row">
          {ORDERS.map((order) => (
            <Chip
              key={order}
              on={inPlay.order === order}
              onClick={() => act({ type: "choose-questions", order })}
            >
              {words.libraryPage.orders[order]}
            </Chip>
          ))}
        </div>
      </fieldset>
      {categories.length > 1 && (
        <fieldset>
          <legend>{words.libraryPage.categories}</legend>
          <div class="row">
            <Chip on={inPlay.categories.length === 0} onClick={() => chooseCategories([])}>
              {words.libraryPage.allCategories}
            </Chip>
            {categories.map(({ name, count }) => (
              <Chip
                key={name}
                on={inPlay.categories.includes(name)}
                onClick={() => chooseCategories(toggled(inPlay.categories, name))}
              >
                {name || words.libraryPage.noCategory} <span class="muted">{words.show.number(count)}</span>
              </Chip>
            ))}
          </div>
        </fieldset>
      )}
    </section>
  );
}

function Chip({
  on,
  ...button
}: {
  on: boolean;
  onClick: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return <button type="button" class="small" aria-pressed={on} {...button} />;
}
