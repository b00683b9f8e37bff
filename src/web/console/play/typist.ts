import type { Seat } from "../../../../machines/rules/basics.ts";
import type { HostView } from "../../../protocol/views.ts";

/** The player who must type their answer on this keyboard: no host is listening, and they have no phone to do it on. */
export function typist({ game, prompt, phones }: HostView): Seat | null {
  const [seat] = prompt?.typed ? prompt.awaited : [];
  if (!seat || game?.podiums[seat - 1]?.computer) return null;
  return phones.phones.some((phone) => phone.seat === seat && phone.online) ? null : seat;
}
