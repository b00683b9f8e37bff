import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH, type Reply } from "../../../protocol/command.ts";
import { Refusal } from "../games/refusal.tsx";

interface Props {
  readonly label: string;
  readonly button: string;
  readonly start?: string;
  readonly submit: (name: string) => Promise<Reply>;
}

export function NameForm({ label, button, start = "", submit }: Props): JSX.Element {
  const [name, setName] = useState(start);
  const [error, setError] = useState<string | null>(null);
  async function send(event: Event): Promise<void> {
    event.preventDefault();
    const reply = await submit(name);
    setError(reply.ok ? null : reply.error);
    if (reply.ok) setName("");
  }
  return (
    <form class="stack" onSubmit={send}>
      <div class="row heats-name-form">
        <input
          class="grow"
          aria-label={label}
          placeholder={label}
          dir="auto"
          autocomplete="off"
          required
          pattern=".*\S.*"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit">{button}</button>
      </div>
      <Refusal error={error} />
    </form>
  );
}
