import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { usePodiumWords } from "../shared/words.ts";
import { useSettled } from "./touch.ts";

interface SmallButtonProps {
  readonly label: string;
  readonly press: () => void;
}

export function SmallButton({ label, press }: SmallButtonProps): JSX.Element {
  const settled = useSettled({ untilStill: true });
  return (
    <button type="button" class="small" aria-disabled={!settled} onClick={() => settled && press()}>
      {label}
    </button>
  );
}

/** It asks first, because coming back needs the host. */
export function Leave({ leave }: { readonly leave: () => void }): JSX.Element {
  const words = usePodiumWords();
  const [asking, setAsking] = useState(false);
  return (
    <footer class="foot">
      {asking ? (
        <>
          <SmallButton key="yes" label={words.podium.confirmLeave} press={leave} />
          <SmallButton key="no" label={words.podium.stay} press={() => setAsking(false)} />
        </>
      ) : (
        <SmallButton key="ask" label={words.podium.leave} press={() => setAsking(true)} />
      )}
    </footer>
  );
}
