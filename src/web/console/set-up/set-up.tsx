import "./set-up.css";
import type { JSX } from "preact";
import { seatsUpTo } from "../../../../machines/rules/basics.ts";
import { BUILT_IN_LANGUAGE } from "../../../protocol/languages.ts";
import { SeatBadge } from "../../shared/seat-badge.tsx";
import { useConsoleWords } from "../../shared/words.ts";
import { seatControls } from "../buttons/bindings.ts";
import { FinishNote } from "../classroom/finish-note.tsx";
import { PupilsJoin } from "../classroom/pupils-join.tsx";
import { ActionButton, KeyHint } from "../play/action-button.tsx";
import { useConsoleState } from "../play/console-state.ts";
import { firstPractices } from "../play/host-script.ts";
import { isRunning, isShort, rulesOf, topsUp } from "./draft.ts";
import { Players } from "./players.tsx";
import { RehearsalFields } from "./rehearsal.tsx";
import { RulesetField } from "./ruleset-field.tsx";

export const SET_UP_FORM = "set-up-form";
const BOARD_PATH = "/board";
const BOARD_WINDOW = "bigboard-board";

function RulesAndQuestions(): JSX.Element {
  const words = useConsoleWords();
  const { view, openTab, oneScreen } = useConsoleState();
  const { banks, inPlay, available, notYetAsked } = view.library;
  const names = banks.filter((bank) => inPlay.banks.includes(bank.id)).map((bank) => bank.name);
  const categories = inPlay.categories.map((name) => name || words.setUp.noCategory);
  return (
    <section class="card stack">
      <h2>{words.setUp.game}</h2>
      <RulesetField />
      <div class="row spread">
        <div class="grow">
          <p class="muted small">{words.setUp.questions}</p>
          <p>
            <b>{words.console.list(names) || words.setUp.noBank}</b>
          </p>
          {categories.length > 0 && (
            <p class="small">{words.setUp.onlyCategories(words.console.list(categories))}</p>
          )}
          <p class="muted small">{words.setUp.bankCount(available, notYetAsked)}</p>
        </div>
        {!oneScreen && (
          <button type="button" onClick={() => openTab("library")}>
            {words.setUp.changeQuestions}
          </button>
        )}
      </div>
      <RehearsalFields />
    </section>
  );
}

function ShortBank(): JSX.Element {
  const words = useConsoleWords();
  const { view, act } = useConsoleState();
  const { available } = view.library;
  const { questions } = rulesOf(view);
  const english = view.settings.language !== BUILT_IN_LANGUAGE && <b>{words.show.builtInIsEnglish}</b>;
  if (available === 0)
    return (
      <p class="banner warn">
        {words.setUp.noneInPlay} {english}
      </p>
    );
  return (
    <div class="banner row spread">
      <p>
        {words.setUp.tooFew(questions, available)} {english}
      </p>
      <label class="row">
        <input
          type="checkbox"
          checked={topsUp(view)}
          onChange={(event) => act({ type: "set-up", topUp: event.currentTarget.checked })}
        />
        {words.setUp.topUp(questions)}
      </label>
    </div>
  );
}

export function BoardLink(): JSX.Element {
  const words = useConsoleWords();
  /** In a window of its own it can be dragged to the projector, and the console stays in view. */
  function popOut(event: MouseEvent): void {
    if (window.open(BOARD_PATH, BOARD_WINDOW, "popup,width=1024,height=640")) event.preventDefault();
  }
  return (
    <a class="button" href={BOARD_PATH} target={BOARD_WINDOW} onClick={popOut}>
      {words.setUp.openBoard}
    </a>
  );
}

function Room(): JSX.Element {
  const words = useConsoleWords();
  const { view, oneScreen, setOneScreen, open } = useConsoleState();
  return (
    <section class="card stack">
      <h2>{words.setUp.room}</h2>
      <p class="muted small">{oneScreen ? words.setUp.oneScreenHelp : words.setUp.boardHelp}</p>
      <div class="row">
        {!oneScreen && <BoardLink />}
        <button type="button" onClick={() => (oneScreen ? open("leave") : setOneScreen(true))}>
          {oneScreen ? words.play.leaveOneScreen : words.play.oneScreen}
        </button>
      </div>
      {view.rig.seen && <p class="muted small">{view.rig.message}</p>}
    </section>
  );
}

function Buttons(): JSX.Element {
  const words = useConsoleWords();
  const { controls } = words.settings;
  const { players } = useConsoleState().view.setUp;
  return (
    <section class="card stack">
      <h2>{words.setUp.buttons}</h2>
      <table class="seat-keys">
        <thead>
          <tr>
            <th>{words.setUp.seat}</th>
            <th>{controls.buzzer}</th>
            <th>{controls.stop}</th>
            <th>{words.setUp.picks}</th>
          </tr>
        </thead>
        <tbody>
          {seatsUpTo(players.length).map((seat) => {
            const [buzzer, stop, ...picks] = seatControls(seat).map((control, index) => (
              <KeyHint key={index} control={control} spoken />
            ));
            return (
              <tr key={seat}>
                <th>
                  <SeatBadge seat={seat} />
                </th>
                <td>{buzzer}</td>
                <td>{stop}</td>
                <td>{picks}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <div class="row">
        {firstPractices(words, null).map((action) => (
          <ActionButton key={action.label} action={action} />
        ))}
      </div>
    </section>
  );
}

/** Its start button is the next step, in the bar below. */
export function SetUp(): JSX.Element {
  const words = useConsoleWords();
  const { view, script, run, act } = useConsoleState();
  function submit(event: Event): void {
    event.preventDefault();
    run(script.next);
  }
  return (
    <form id={SET_UP_FORM} class="stack" onSubmit={submit}>
      <h1>{words.setUp.title}</h1>
      <FinishNote view={view} />
      {isRunning(view) && <p class="banner warn">{words.setUp.stillRunning}</p>}
      {isShort(view) && <ShortBank />}
      <div class="set-up">
        <div class="stack">
          <Players />
          <RulesAndQuestions />
        </div>
        <div class="stack">
          <PupilsJoin view={view} act={act} />
          <Room />
          <Buttons />
        </div>
      </div>
    </form>
  );
}
