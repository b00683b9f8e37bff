/** `tooLarge` and `otherType` follow a file's name and a colon. */
export const mediaWords = {
  tooLarge: {
    picture: (size: number, limit: number): string =>
      `it is ${size} MB, and a picture may be ${limit} MB at most. Save it smaller`,
    audio: (size: number, limit: number): string =>
      `it is ${size} MB, and a clip may be ${limit} MB at most. Shorten it, or save it as MP3`,
  },
  otherType: {
    picture: (type: string | null): string =>
      `it is ${type === null ? "not a picture that can be shown" : `a file of type ${type}`}. Save it as PNG, JPEG, WebP or GIF`,
    audio: (type: string | null): string =>
      `it is ${type === null ? "not a clip that can be played" : `a file of type ${type}`}. Save it as MP3, WAV, OGG or M4A`,
  },
  refused: (why: string): string => `That file cannot be used: ${why}.`,
  cannotSave: (folder: string, cause: string): string =>
    `Cannot save a picture or clip in ${folder}: ${cause}. Free some space or allow writing, and try again.`,
  notStored: "That picture or clip is not in the data folder. Add the file again.",
  badFormulas: (count: number, line: number, typed: string): string =>
    count === 1
      ? `A formula on line ${line} is not good TeX, and will show as it was typed: ${typed}`
      : `${count} questions have a formula that is not good TeX, and will show as it was typed. The first is on line ${line}: ${typed}`,
  tooManyPrizePictures: (most: number): string =>
    `A show can have pictures of ${most} prizes. Remove one that it no longer needs.`,
  notFound: "There is no such picture or clip, or its question has not been shown.",
  noClip: "The question on show has no clip.",
};
