import type { JSX } from "preact";
import { type ClassList, LINE_LAYOUTS, type LineLayout } from "../../../protocol/classroom.ts";
import { useConsoleWords } from "../../shared/words.ts";
import { useReply } from "../games/use-reply.ts";
import type { TabProps } from "../tab-props.ts";

interface Props extends TabProps {
  readonly list: string;
  readonly layout: LineLayout | undefined;
  readonly setLayout: (layout: LineLayout) => void;
}

/** The names as they will be read, before anything is saved. */
export function ListPreview(props: Props): JSX.Element | null {
  const { classTab: words, console } = useConsoleWords();
  const { list, layout, setLayout } = props;
  const { result: read } = useReply<ClassList>(props, { type: "read-class-list", list, layout });
  if (!read) return null;
  return (
    <div class={read.layout ? "banner stack" : "banner warn stack"}>
      {read.hasParts && (
        <fieldset>
          <legend>{words.eachLineIs}</legend>
          {LINE_LAYOUTS.map((each) => (
            <label key={each} class="check small">
              <input
                type="radio"
                name="layout"
                checked={each === read.layout}
                onChange={() => setLayout(each)}
              />
              {words.layouts[each]}
            </label>
          ))}
        </fieldset>
      )}
      {read.layout && (
        <div>
          <b role="status">{words.pupils(read.names.length)}</b>
          <ol class="class-preview small">
            {read.names.map((name) => (
              <li key={name}>
                <bdi>{name}</bdi>
              </li>
            ))}
          </ol>
        </div>
      )}
      {read.leftOut.length > 0 && <p class="small">{words.leftOut(console.list(read.leftOut))}</p>}
    </div>
  );
}
