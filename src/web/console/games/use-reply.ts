import { useEffect, useState } from "preact/hooks";
import type { Command } from "../../../protocol/commands.ts";
import type { TabProps } from "../tab-props.ts";

export interface Answer<Result> {
  /** Null until the first reply. The last result stays while a fresh one is on its way. */
  readonly result: Result | null;
  readonly error: string | null;
}

/** Asks for what is too big for the view, and again whenever the view says that it may have changed. */
export function useReply<Result>({ send, view }: TabProps, command: Command): Answer<Result> {
  const [answer, setAnswer] = useState<Answer<Result>>({ result: null, error: null });
  useEffect(() => {
    let wanted = true;
    void send(command).then((reply) => {
      if (!wanted) return;
      setAnswer(
        reply.ok ? { result: reply.result as Result, error: null } : { result: null, error: reply.error },
      );
    });
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(command), view.rooms.revision]);
  return answer;
}
