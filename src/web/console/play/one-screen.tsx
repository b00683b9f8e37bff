import { QuestionMedia } from "../../board/question-media.tsx";
import "./one-screen.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Light } from "../../../protocol/game-view.ts";
import type { HostView } from "../../../protocol/views.ts";
import { Board } from "../../board/board.tsx";
import type { Connection } from "../../shared/connection.ts";
import { SetUp } from "../set-up/set-up.tsx";
import { useConsoleState } from "./console-state.ts";
import { Extras, Notes } from "./script-card.tsx";
import { StepBar } from "./step-bar.tsx";
import { StepControls } from "./step-controls.tsx";

interface OneScreenProps {
  readonly connection: Connection<HostView>;
}

/** Apart from the strip, so that a hop draws only the board again. */
function LiveBoard({ connection }: OneScreenProps): JSX.Element {
  const [light, setLight] = useState<Light | null>(null);
  useEffect(() => connection.onLight(setLight), [connection]);
  return <Board view={useConsoleState().view} light={light} onCue={connection.onCue} />;
}

/** For a laptop mirrored to the projector: the board itself, over a strip of controls. */
export function OneScreen({ connection }: OneScreenProps): JSX.Element {
  const { settingUp, view } = useConsoleState();
  return (
    <>
      <div class="one-screen-board" inert={settingUp}>
        <LiveBoard connection={connection} />
        <QuestionMedia connection={connection} />
      </div>
      {settingUp && (
        <div class="one-screen-set-up">
          <div class="page">
            <SetUp />
          </div>
        </div>
      )}
      <div class="strip">
        <div class="strip-controls">
          {view.game?.paused && <Notes />}
          {!settingUp && <StepControls />}
          <Extras />
        </div>
        <StepBar />
      </div>
    </>
  );
}
