const HOST_KEY = "bigboard-host-key";
const PHONE_TOKEN = "bigboard-phone-token";

/** Stands in where a browser blocks storage, until the page is reloaded. */
const unstored = new Map<string, string>();

function recall(name: string): string | null {
  try {
    return unstored.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

function remember(name: string, value: string): string {
  try {
    localStorage.setItem(name, value);
  } catch {
    unstored.set(name, value);
  }
  return value;
}

/** The key from the link's `#key=`, or the one remembered. It leaves the address bar, which a room may see. */
export function hostKey(): string {
  const given = new URLSearchParams(location.hash.slice(1)).get("key");
  if (given === null) return recall(HOST_KEY) ?? "";
  history.replaceState(null, "", location.pathname + location.search);
  return remember(HOST_KEY, given);
}

/** `crypto.randomUUID` needs HTTPS, and `getRandomValues` does not. */
export function phoneToken(): string {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte % 16).toString(16));
  return recall(PHONE_TOKEN) ?? remember(PHONE_TOKEN, digits.join(""));
}
