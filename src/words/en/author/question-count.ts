export function questionCount(count: number): string {
  return `${count.toLocaleString("en")} question${count === 1 ? "" : "s"}`;
}
