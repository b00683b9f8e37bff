import type { ShowPort } from "../engine/port.ts";
import { shownMediaAt } from "../engine/views/shown-media.ts";
import { checkMedia, mediaTypeOf } from "../formats/media.ts";
import { PUBLIC_MEDIA_PATH } from "../protocol/media-paths.ts";
import type { MediaAccess, MediaFile } from "../protocol/show.ts";
import { UserError } from "../system/user-error.ts";
import { Problem } from "../words/phrase.ts";

/** A whole room asks for a picture in the same instant, and shares one copy of it. */
const FILES_KEPT_IN_MEMORY = 4;

/** `alwaysPublic` gives the ids that anyone may fetch at `/media/ID`, such as a logo's. */
export function mediaAccess(port: ShowPort, alwaysPublic: () => readonly string[]): MediaAccess {
  const { media, words } = port;
  const recent = new Map<string, Promise<Uint8Array | null>>();

  async function stored(id: string): Promise<MediaFile | null> {
    const reading = recent.get(id) ?? media.read(id);
    recent.set(id, reading);
    for (const old of [...recent.keys()].slice(0, -FILES_KEPT_IN_MEMORY)) recent.delete(old);
    const [bytes, type] = [await reading, mediaTypeOf(id)];
    if (!bytes) recent.delete(id);
    return bytes && type ? { bytes, type } : null;
  }

  return {
    stored,
    async shown(url) {
      const game = port.game();
      const id =
        alwaysPublic().find((open) => `${PUBLIC_MEDIA_PATH}${open}` === url) ??
        (game && shownMediaAt(game.history, url));
      return id ? stored(id) : null;
    },
    async add(bytes, kind) {
      const checked = await checkMedia(bytes, kind).catch((error: unknown) => {
        throw error instanceof Problem ? new UserError(words.media.refused(error.phrase(words))) : error;
      });
      await media.put([[checked.id, bytes]]);
      return checked;
    },
  };
}
