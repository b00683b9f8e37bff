import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { at } from "../../../../machines/rules/basics.ts";
import { nameOf } from "../../../words/game-phrases.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { ScreenControls } from "../look/screen-controls.tsx";
import { isRunning } from "../set-up/draft.ts";
import { BoardLink } from "../set-up/set-up.tsx";
import { Dialog, useFinish } from "../shell/dialog.tsx";
import { sideTabs } from "../shell/tabs.ts";
import type { TabProps } from "../tab-props.ts";
import { type Action, opens } from "./action.ts";
import { ActionButton } from "./action-button.tsx";
import { useConsoleState } from "./console-state.ts";
import { EditPlayer } from "./edit-player.tsx";
import { EnterStop } from "./enter-stop.tsx";
import { firstPractices } from "./host-script.ts";
import { Log } from "./log.tsx";
import { Overrule } from "./overrule.tsx";
import { mayOverrule, replacing } from "./repairs.ts";

function More(): JSX.Element {
  const words = useConsoleWords();
  const { view, oneScreen, setOneScreen, open } = useConsoleState();
  const { game } = view;
  const { finishWith, refusal } = useFinish();
  const asking = game?.step === "ready" || (game?.question && game.step !== "revealed");
  const editable = game && view.canCorrect ? game.podiums : [];
  const offTheScreen = [
    ...editable.map(({ seat }) => opens(words.play.editPlayer(nameOf(words, game, seat)), { edit: seat })),
    opens(words.console.tabs.phones, "phones"),
    opens(words.console.tabs.settings, "settings"),
  ];
  const actions = [
    ...(asking ? replacing(words, view) : []),
    ...firstPractices(words, game),
    ...(oneScreen ? offTheScreen : []),
  ];
  const item = (action: Action, index = 0): JSX.Element => (
    <ActionButton key={index} action={action} run={finishWith} />
  );
  const then = (step: () => void) => (): void => {
    open(null);
    step();
  };
  return (
    <Dialog title={words.play.more}>
      {refusal}
      <div class="menu">{actions.map(item)}</div>
      <div class="menu">
        <ScreenControls keyed done={() => open(null)} />
      </div>
      <div class="menu">
        {oneScreen ? (
          <>
            {document.fullscreenEnabled && (
              <button type="button" onClick={then(() => void document.documentElement.requestFullscreen())}>
                {words.play.fullScreen}
              </button>
            )}
            {item(opens(words.play.leaveOneScreen, "leave"))}
          </>
        ) : (
          <>
            <BoardLink />
            <button type="button" onClick={then(() => setOneScreen(true))}>
              {words.play.oneScreen}
            </button>
          </>
        )}
        {isRunning(view) && (
          <button type="button" class="danger" onClick={() => open("end-game")}>
            {words.play.endGame}
          </button>
        )}
      </div>
      {oneScreen && game && <Log game={game} log={view.log} />}
    </Dialog>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly help: string;
  readonly yes: string;
  readonly confirmed: () => void;
}

function Confirm({ title, help, yes, confirmed }: ConfirmProps): JSX.Element {
  const words = useConsoleWords();
  const { open } = useConsoleState();
  function confirm(event: MouseEvent): void {
    // The second half of a double click on the menu may land here.
    if (event.detail > 1) return;
    open(null);
    confirmed();
  }
  return (
    <Dialog title={title}>
      <p>{help}</p>
      <div class="pairs">
        <button type="button" onClick={() => open(null)}>
          {words.console.cancel}
        </button>
        <button type="button" class="danger" onClick={confirm}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}

/** The one dialog that is open, if any. */
export function Panels(props: TabProps): JSX.Element | null {
  const words = useConsoleWords();
  const { view, panel, open, act, setOneScreen } = useConsoleState();
  const { game } = view;
  const outlived =
    (panel === "overrule" && !mayOverrule(game)) || (panel === "enter-stop" && !game?.interrupted);
  useLayoutEffect(() => {
    if (outlived) open(null);
  });
  if (panel === null || outlived) return null;
  if (typeof panel === "object") return game && <EditPlayer podium={at(game.podiums, panel.edit - 1)} />;
  switch (panel) {
    case "set-up":
    case "typing":
    case "typed":
      return null;
    case "more":
      return <More />;
    case "overrule":
      return game?.question ? <Overrule question={game.question} /> : null;
    case "enter-stop":
      return game && <EnterStop game={game} />;
    case "end-game":
      return (
        <Confirm
          title={words.play.endGame}
          help={words.play.endGameHelp}
          yes={words.play.endIt}
          confirmed={() => act({ type: "close-game" })}
        />
      );
    case "undo-unseen":
      return (
        <Confirm
          title={words.play.undoUnseen}
          help={isRunning(view) ? words.play.undoRunningHelp : words.play.undoWinHelp}
          yes={words.play.undo}
          confirmed={() => {
            open(null);
            void act({ type: "undo" });
          }}
        />
      );
    case "leave":
      return (
        <Confirm
          title={words.play.leaveOneScreen}
          help={words.play.leaveHelp}
          yes={words.play.showAnswers}
          confirmed={() => setOneScreen(false)}
        />
      );
    case "quit":
      return (
        <Confirm
          title={words.settings.quitTitle}
          help={isRunning(view) ? words.settings.quitMidGame : words.settings.quitWarning}
          yes={words.settings.quit}
          confirmed={() => act({ type: "quit" })}
        />
      );
    case "phones":
    case "settings": {
      const Tab = sideTabs[panel];
      return (
        <Dialog title={words.console.tabs[panel]} wide>
          <Tab {...props} />
        </Dialog>
      );
    }
  }
}
