import "./play.css";
import "./controls.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Tab as Advice } from "../advice/tab.tsx";
import { FinishNote } from "../classroom/finish-note.tsx";
import { SetUp } from "../set-up/set-up.tsx";
import type { TabProps } from "../tab-props.ts";
import { useConsoleState } from "./console-state.ts";
import { Log } from "./log.tsx";
import { Podiums } from "./podiums.tsx";
import { ScriptCard } from "./script-card.tsx";
import { StepBar } from "./step-bar.tsx";

const NARROW = "(max-width: 36rem)";

export function PlayScreen(props: TabProps): JSX.Element {
  const { game, log } = props.view;
  const { settingUp, moment } = useConsoleState();
  // Each step starts at its line to say, wherever the last one left the page. A phone has no room for the header.
  useLayoutEffect(() => {
    const scriptCard = document.querySelector(".script-card");
    if (!scriptCard) return;
    if (matchMedia(NARROW).matches) scrollTo(0, document.querySelector("header")?.offsetHeight ?? 0);
    else if (scriptCard.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }, [moment]);
  return (
    <>
      {settingUp ? (
        <main class="page">
          <SetUp />
        </main>
      ) : (
        <main class="page game-screen">
          <ScriptCard />
          {game && <Podiums game={game} />}
          {game && (
            <div class="stack game-side">
              <FinishNote view={props.view} />
              <Advice {...props} />
              <Log game={game} log={log} />
            </div>
          )}
        </main>
      )}
      <StepBar />
    </>
  );
}
