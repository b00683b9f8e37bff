import type { JSX } from "preact";
import type { ScreenView } from "../../protocol/look.ts";
import type { JoinView } from "../../protocol/phones.ts";
import { useLook } from "../shared/look.ts";
import { Masthead } from "./brand.tsx";
import { Card, Line } from "./centre/card.tsx";
import { JoinStub } from "./centre/join-ticket.tsx";

interface CoverProps {
  readonly cover: NonNullable<ScreenView["cover"]>;
  readonly join: JoinView | null;
}

/** What the room sees in place of the board. */
export function Cover({ cover, join }: CoverProps): JSX.Element {
  const { holdingText, tagline } = useLook();
  const line = holdingText || tagline;
  return (
    <div class="bb-cover" data-cover={cover}>
      {cover === "holding" && (
        <>
          <Card name="holding" tone="win">
            <Masthead />
            {line && <Line size="note" text={line} />}
          </Card>
          {join && <JoinStub join={join} />}
        </>
      )}
    </div>
  );
}
