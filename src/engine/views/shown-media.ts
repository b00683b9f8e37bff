import { at } from "../../../machines/rules/basics.ts";
import { MEDIA_KINDS, type MediaKind } from "../../protocol/media.ts";
import { PUBLIC_MEDIA_PATH } from "../../protocol/media-paths.ts";
import type { History } from "../runner/history.ts";
import type { Header } from "../runner/journal.ts";

/** An address names the question's place in its game, and so tells nothing of the file or its content. */
export function mediaUrl({ id, questions }: Header, questionIndex: number, kind: MediaKind): string | null {
  return at(questions, questionIndex)[kind] ? `${PUBLIC_MEDIA_PATH}${id}/${questionIndex + 1}/${kind}` : null;
}

/** The id of the file at an address, if its question has been shown in this game and not taken back. */
export function shownMediaAt({ header, past }: History, url: string): string | undefined {
  for (const { question, questionIndex } of past.map(({ position }) => position)) {
    const kind = question && MEDIA_KINDS.find((one) => mediaUrl(header, questionIndex, one) === url);
    if (kind) return at(header.questions, questionIndex)[kind];
  }
  return undefined;
}
