import { z } from "zod";
import { oneOf } from "../../../machines/rules/basics.ts";
import type { ShowPort } from "../../engine/port.ts";
import type { Document } from "../../engine/store/documents.ts";
import type { PhonesView } from "../../protocol/phones.ts";
import type { Reach } from "../../protocol/show.ts";
import type { Cancel } from "../../system/clock.ts";
import { UserError } from "../../system/user-error.ts";

/** No vowels, so that a code spells nothing, and no letter that passes for a digit. */
const CODE_LETTERS = [..."CDFHJKLMNPRTVWX"];
const CODE_LENGTH = 4;
export const HINT_AFTER_MS = 45_000;

const savedSchema = z.object({ code: z.string(), address: z.string().nullable() });
type Saved = z.output<typeof savedSchema>;

/** How phones find the show: the address, the join code, and a hint when none comes. */
export class Doorway {
  readonly #port: ShowPort;
  readonly #file: Document<Saved>;
  #open: (Reach & Saved) | null = null;
  #overdue = false;
  #stopWaiting: Cancel = () => {};

  constructor(port: ShowPort) {
    this.#port = port;
    this.#file = port.document("join.json", savedSchema);
  }

  /** Call it again when the addresses change. */
  reachAt(reach: Reach): void {
    const { code, address } = this.#open ?? this.#file.read() ?? this.#save(this.#drawCode(), null);
    this.#reopen({ ...reach, code, address });
  }

  choose(address: string): void {
    if (!this.#open?.addresses.some((known) => known.address === address))
      throw new UserError(this.#port.words.phone.noSuchAddress(address));
    this.#reopen({ ...this.#open, ...this.#save(this.#open.code, address) });
  }

  admits(code: string): boolean {
    return code.replaceAll(" ", "").toUpperCase() === this.#open?.code;
  }

  /** A phone got through, so the network needs no hint. */
  stopWaiting(): void {
    this.#stopWaiting();
    if (!this.#overdue) return;
    this.#overdue = false;
    this.#port.viewChanged("host");
  }

  join(): { url: string; code: string } | null {
    if (!this.#open) return null;
    const { code, port } = this.#open;
    return { url: `http://${this.#address() ?? "localhost"}:${port}/join?code=${code}`, code };
  }

  view(): Pick<PhonesView, "addresses" | "address" | "hint" | "consoleUrl"> {
    const address = this.#address();
    if (!this.#open || address === null)
      return {
        addresses: [],
        address,
        hint: this.#open && this.#port.words.phone.noNetwork,
        consoleUrl: null,
      };
    const { addresses, port, consolePath } = this.#open;
    const hint = this.#overdue ? this.#port.words.phone.noPhoneYet(address, addresses.length > 1) : null;
    return { addresses, address, hint, consoleUrl: `http://${address}:${port}${consolePath}` };
  }

  #address(): string | null {
    const addresses = this.#open?.addresses.map((known) => known.address) ?? [];
    return addresses.find((address) => address === this.#open?.address) ?? addresses[0] ?? null;
  }

  #drawCode(): string {
    return Array.from({ length: CODE_LENGTH }, () => oneOf(CODE_LETTERS, this.#port.random)).join("");
  }

  #save(code: string, address: string | null): Saved {
    this.#file.write({ code, address });
    return { code, address };
  }

  #reopen(open: Reach & Saved): void {
    const before = this.#address();
    this.#open = open;
    if (this.#address() !== before) {
      this.stopWaiting();
      this.#stopWaiting = this.#port.clock.after(HINT_AFTER_MS, () => {
        this.#overdue = true;
        this.#port.viewChanged("host");
      });
    }
    this.#port.viewChanged("all");
  }
}
