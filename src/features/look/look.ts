import type { ShowPort } from "../../engine/port.ts";
import type { Feature } from "../../protocol/command.ts";
import { type Look, type lookCommands, lookSchema, MAX_PRIZE_PICTURES } from "../../protocol/look.ts";
import { PLAIN_LOOK, PLAIN_SOUND, samePrize } from "../../protocol/plain-look.ts";
import { UserError } from "../../system/user-error.ts";

/** Every picture and clip that a look names. */
export function mediaOf({ logo, background, whammyPicture, prizePictures, sounds }: Look): string[] {
  const pictures = [logo, background, whammyPicture, ...prizePictures.map(({ picture }) => picture)];
  return [...new Set([...pictures, ...Object.values(sounds).map(({ file }) => file)])].filter(
    (id) => id !== null,
  );
}

/** The show's look and sound, in one document. `wear` is told the look now and at each change. */
export function openLook(
  port: ShowPort,
  wear: (look: Look) => void,
): Feature<Omit<typeof lookCommands, "screen">, Look> {
  const document = port.document("look.json", lookSchema, show);
  let look: Look = document.read() ?? PLAIN_LOOK;
  wear(look);

  function show(changed: Look): void {
    look = changed;
    wear(look);
    port.viewChanged("all");
  }

  /** `changes` is asked again after the wait for the disk, so that two changes at once both hold. */
  async function change(changes: () => Partial<Look>): Promise<void> {
    const known = mediaOf(look);
    for (const id of mediaOf({ ...look, ...changes() }))
      if (!known.includes(id) && !(await port.media.read(id)))
        throw new UserError(port.words.media.notStored);
    const changed = { ...look, ...changes() };
    document.write(changed);
    show(changed);
  }

  return {
    view: () => look,
    handlers: {
      look: (given) =>
        change(() => Object.fromEntries(Object.entries(given).filter(([, one]) => one !== undefined))),
      "prize-picture": ({ prize, picture }) =>
        change(() => {
          const others = look.prizePictures.filter((other) => !samePrize(other.prize, prize));
          if (picture && others.length >= MAX_PRIZE_PICTURES)
            throw new UserError(port.words.media.tooManyPrizePictures(MAX_PRIZE_PICTURES));
          return { prizePictures: picture ? [...others, { prize, picture }] : others };
        }),
      "own-sound": ({ sound, file, volume }) =>
        change(() => {
          const before = look.sounds[sound] ?? PLAIN_SOUND;
          const own = { file: file === undefined ? before.file : file, volume: volume ?? before.volume };
          return { sounds: { ...look.sounds, [sound]: own } };
        }),
    },
  };
}
