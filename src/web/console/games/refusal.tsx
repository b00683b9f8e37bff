import type { JSX } from "preact";

export function Refusal({ error }: { readonly error: string | null }): JSX.Element | null {
  return error === null ? null : (
    <p class="banner bad" role="alert">
      {error}
    </p>
  );
}
