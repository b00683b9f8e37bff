import "./look.css";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { MAX_LOOK_TEXT } from "../../../protocol/look.ts";
import { prizePicture, samePrize } from "../../../protocol/plain-look.ts";
import type { ConsoleWords } from "../../../words/catalogues.ts";
import { prizeName } from "../../../words/shipped-names.ts";
import { WordsContext } from "../../shared/words.ts";
import { ShowFileCard } from "../show-file/card.tsx";
import type { TabProps } from "../tab-props.ts";
import { Colours } from "./colours.tsx";
import { useEditing } from "./editing.ts";
import { FileField } from "./file-field.tsx";
import { Preview, type Scene } from "./preview.tsx";
import { ScreenControls } from "./screen-controls.tsx";
import { Sounds } from "./sounds.tsx";

/** A longer list of prizes starts folded. */
const PRIZES_AT_A_GLANCE = 8;

export function Tab(props: TabProps): JSX.Element {
  const { view, send, act } = props;
  // As it was written, for the placeholders that show what a blank field gives.
  const { look: words, board, show } = useContext(WordsContext) as ConsoleWords;
  const editing = useEditing(view.look, act);
  const { look, tryOut, save } = editing;
  const [scene, setScene] = useState<Scene>("attract");
  const [lastPrize, setLastPrize] = useState("");
  const { prizes } = view.showcase;
  const listed = (name: string): boolean => prizes.some((prize) => samePrize(prize.name, name));
  const prizeNames = [
    ...prizes.map(({ name }) => name),
    ...look.prizePictures.map(({ prize }) => prize).filter((name) => !listed(name)),
  ];

  const text = (name: keyof typeof MAX_LOOK_TEXT, placeholder: string, shownIn: Scene): JSX.Element => (
    <label class="field grow">
      {words.fields[name]}
      <input
        dir="auto"
        value={look[name]}
        placeholder={placeholder}
        maxLength={MAX_LOOK_TEXT[name]}
        onFocus={() => setScene(shownIn)}
        onInput={(event) => tryOut({ [name]: event.currentTarget.value })}
        onChange={(event) => save({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  const picture = (name: keyof typeof words.pictures, shownIn: Scene): JSX.Element => (
    <FileField
      label={words.pictures[name]}
      kind="picture"
      id={look[name]}
      change={(id) => {
        setScene(shownIn);
        return send({ type: "look", [name]: id });
      }}
    />
  );

  return (
    <div class="look-tab">
      <div class="stack look-side">
        <Preview
          view={view}
          look={look}
          scene={scene}
          setScene={setScene}
          prize={prizes.find(({ name }) => name === lastPrize) ?? prizes[0]}
        />
        <section class="card stack">
          <div class="row">
            <h2>{words.onTheBoard}</h2>
            <ScreenControls class="small" />
          </div>
          <p class="muted small">{words.coverHelp}</p>
        </section>
      </div>
      <div class="stack">
        <ShowFileCard {...props} />
        <section class="card stack">
          <h2>{words.identity}</h2>
          <div class="look-texts">
            {text("title", board.pageTitle, "attract")}
            {text("tagline", board.tagline, "attract")}
            {text("holdingText", look.tagline, "holding")}
          </div>
          {picture("logo", "attract")}
          {picture("background", "attract")}
          <label class="check">
            <input
              type="checkbox"
              checked={look.hideJoinCode}
              onChange={(event) => save({ hideJoinCode: event.currentTarget.checked })}
            />
            {words.hidden}
          </label>
        </section>
        <Colours {...editing} />
        <section class="card stack">
          <h2>{words.whammy}</h2>
          <div class="row">
            {text("whammyName", show.whammy, "whammy")}
            {look.whammyName &&
              text("whammyPlural", show.renameWhammy(words.whammies, look.whammyName, ""), "whammy")}
          </div>
          {picture("whammyPicture", "whammy")}
          <p class="muted small">{words.whammyHelp}</p>
        </section>
        <section class="card stack file-list">
          <h2>{words.prizes}</h2>
          <p class="muted small">{prizes.length > 0 ? words.prizesHelp : words.noPrizes}</p>
          {prizeNames.length > 0 && (
            <details open={prizeNames.length <= PRIZES_AT_A_GLANCE || undefined}>
              <summary>{words.pictured(look.prizePictures.length, prizeNames.length)}</summary>
              {prizeNames.map((prize) => (
                <FileField
                  key={prize}
                  label={prizeName({ show }, prize)}
                  note={listed(prize) ? undefined : words.otherRules}
                  kind="picture"
                  id={prizePicture(look, prize)}
                  change={(id) => {
                    setLastPrize(prize);
                    setScene("prize");
                    return send({ type: "prize-picture", prize, picture: id });
                  }}
                />
              ))}
            </details>
          )}
        </section>
        <Sounds {...props} />
      </div>
    </div>
  );
}
