import { getSystemErrorMap } from "node:util";

/** A problem that the user can put right. Its message is shown as it is, with no stack trace. */
export class UserError extends Error {
  override readonly name = "UserError";
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** Why a system call failed, in plain words such as "no such file or directory". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const known = "errno" in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return known?.[1] ?? error.message;
}
