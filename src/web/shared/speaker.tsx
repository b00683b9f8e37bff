import type { JSX } from "preact";

/** The mark of a question that has a clip. */
export function Speaker({ label }: { readonly label: string }): JSX.Element {
  return (
    <svg class="speaker" viewBox="0 0 100 100" role="img" aria-label={label}>
      <g stroke="currentColor" stroke-width="8" stroke-linecap="round" stroke-linejoin="round" fill="none">
        <path d="M10 38h16l22-19v62L26 62H10z" fill="currentColor" />
        <path d="M64 35a22 22 0 0 1 0 30M77 21a42 42 0 0 1 0 58" />
      </g>
    </svg>
  );
}
