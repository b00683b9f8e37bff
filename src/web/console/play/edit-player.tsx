import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CORRECTABLE } from "../../../../machines/rules/corrections.ts";
import { WHAMMIES_TO_GO_OUT } from "../../../../machines/rules/faces.ts";
import { MAX_NAME_LENGTH } from "../../../protocol/command.ts";
import type { Command } from "../../../protocol/commands.ts";
import { gameCommands } from "../../../protocol/game-commands.ts";
import type { Podium } from "../../../protocol/game-view.ts";
import { quoted } from "../../../words/game-phrases.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { Dialog, useFinish } from "../shell/dialog.tsx";
import { useConsoleState } from "./console-state.ts";
import { isInDoubt, SamePerson } from "./same-person.tsx";

type Edits = Partial<Record<"name" | "person" | (typeof CORRECTABLE)[number], string>>;

/** Only what the host changed is sent, since the game may have moved on behind the dialog. */
function commandsFor(podium: Podium, edits: Edits): Command[] {
  const { seat } = podium;
  const { name = podium.name } = edits;
  const changes = CORRECTABLE.map((field) => [field, Number(edits[field] ?? podium[field])] as const).filter(
    ([field, value]) => value !== podium[field],
  );
  const commands: Command[] = [];
  if (changes.length > 0) commands.push({ type: "correct", seat, ...Object.fromEntries(changes) });
  if (name !== podium.name) commands.push({ type: "rename", seat, name, person: edits.person });
  return commands;
}

export function EditPlayer({ podium }: { readonly podium: Podium }): JSX.Element {
  const words = useConsoleWords();
  const [edits, setEdits] = useState<Edits>({});
  const { finish, refusal } = useFinish();
  const inDoubt = isInDoubt(podium, edits.name ?? podium.name, useConsoleState().view.champions);
  const whammies = Number(edits.whammies ?? podium.whammies);
  const elimination = useConsoleState().view.game?.rules.elimination;
  const putsOut = elimination && !podium.out && whammies >= WHAMMIES_TO_GO_OUT;
  const bound = (field: Exclude<keyof Edits, "person">) => ({
    required: true,
    value: edits[field] ?? podium[field],
    onInput: (event: { currentTarget: HTMLInputElement }) =>
      setEdits({ ...edits, [field]: event.currentTarget.value }),
  });
  function submit(event: Event): void {
    event.preventDefault();
    void finish(...commandsFor(podium, { ...edits, person: inDoubt ? edits.person : undefined }));
  }
  return (
    <Dialog title={words.play.editPlayer(quoted(podium.name))}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          {words.play.name}
          <input
            dir="auto"
            autocomplete="off"
            pattern=".*\S.*"
            maxLength={MAX_NAME_LENGTH}
            {...bound("name")}
          />
        </label>
        {inDoubt && (
          <SamePerson
            podium={podium}
            person={edits.person}
            choose={(person) => setEdits({ ...edits, person })}
          />
        )}
        <div class="pairs">
          {CORRECTABLE.map((field) => (
            <label key={field} class="field">
              {words.play.fields[field]}
              <input
                type="number"
                min={0}
                max={gameCommands.correct.args.shape[field].unwrap().maxValue ?? undefined}
                {...bound(field)}
              />
            </label>
          ))}
        </div>
        {putsOut && (
          <label class="check banner warn">
            <input type="checkbox" required />
            {words.play.putsOut(quoted(podium.name), whammies)}
          </label>
        )}
        <p class="muted small">{words.play.correctionHelp}</p>
        {refusal}
        <button type="submit" class="primary">
          {words.play.save}
        </button>
      </form>
    </Dialog>
  );
}
