import { AUDIO_NAME, PICTURE_NAME } from "../../../protocol/media-names.ts";

const isMedia = ({ name }: File) => PICTURE_NAME.test(name) || AUDIO_NAME.test(name);

/** Each question file among those dropped together. Where pictures or clips came too, it is zipped with them. */
export async function withMedia(files: readonly File[]): Promise<readonly File[]> {
  const [media, banks] = [files.filter(isMedia), files.filter((file) => !isMedia(file))];
  if (media.length === 0 || banks.length === 0)
    return files.length === media.length ? files.slice(0, 1) : files;
  const { zipSync } = await import("fflate");
  const entryOf = async (file: File) => [file.name, new Uint8Array(await file.arrayBuffer())] as const;
  const beside = await Promise.all(media.map(entryOf));
  const zipped = async (bank: File) =>
    new File(
      [
        zipSync(Object.fromEntries([await entryOf(bank), ...beside]), {
          level: 0,
        }) as Uint8Array<ArrayBuffer>,
      ],
      bank.name,
    );
  // A folder cannot be read as a file, which the upload then says.
  return Promise.all(
    banks.map((bank) => (/\.zip$/i.test(bank.name) ? bank : zipped(bank).catch(() => bank))),
  );
}
