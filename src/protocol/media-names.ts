/** Names of files that are meant as pictures or clips, whether or not their type can be used. */
export const PICTURE_NAME = /[^\s.]\.(png|jpe?g|gif|webp|svg|bmp|tiff?|heic|avif|emf|wmf)(\?\S*)?$/i;
export const AUDIO_NAME = /[^\s.]\.(mp3|wav|og[ga]|opus|m4a|mp4|aac|flac|wma)(\?\S*)?$/i;
