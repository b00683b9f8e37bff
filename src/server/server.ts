import type { Phones } from "../phones/part.ts";
import type { Show } from "../protocol/show.ts";
import type { Store } from "../store/store.ts";

export interface ServerOptions {
  readonly show: Show & { readonly phones: Phones; readonly store: Store };
  /** 0 takes a free port. */
  readonly port: number;
  /** The built pages. */
  readonly webRoot: string;
}

export interface RunningServer {
  /** `host` and `rig` carry the key. */
  readonly urls: {
    readonly board: string;
    readonly host: string;
    readonly join: string;
    readonly rig: string;
  };
  readonly key: string;
  close(): Promise<void>;
}

export declare function startServer(options: ServerOptions): Promise<RunningServer>;
