import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useConsoleWords } from "../../shared/words.ts";
import type { TabProps } from "../tab-props.ts";
import { NameForm } from "./name-form.tsx";

interface Props extends Pick<TabProps, "send"> {
  readonly name: string;
  readonly status?: string;
  readonly children: ComponentChildren;
}

/** A name in a list, which a click lets the host correct. */
export function Contestant({ send, name: contestant, status, children }: Props): JSX.Element {
  const words = useConsoleWords();
  const [renaming, setRenaming] = useState(false);
  async function rename(name: string) {
    const reply = await send({ type: "rename-contestant", contestant, name });
    setRenaming(!reply.ok);
    return reply;
  }
  if (renaming) {
    return (
      <li>
        <NameForm
          label={words.heatsTab.rename(contestant)}
          button={words.play.save}
          start={contestant}
          submit={rename}
        />
      </li>
    );
  }
  return (
    <li class="heats-person" data-status={status}>
      <button
        type="button"
        class="quiet small"
        title={words.heatsTab.rename(contestant)}
        onClick={() => setRenaming(true)}
      >
        <bdi>{contestant}</bdi>
      </button>
      {children}
    </li>
  );
}
