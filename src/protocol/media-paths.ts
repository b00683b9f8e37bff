/** Needs the host key. `POST PATH/picture` or `PATH/audio` stores a file, and `GET PATH/ID` gives any that is stored. */
export const HOST_MEDIA_PATH = "/api/media/";

/** Needs no key, and gives only what the room may see. */
export const PUBLIC_MEDIA_PATH = "/media/";
