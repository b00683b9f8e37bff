import type { Cancel } from "./clock.ts";

/** One kind of news, and those who listen for it. */
export interface Signal<News> {
  listen(listener: (news: News) => void): Cancel;
  send(news: News): void;
}

export function signal<News = void>(): Signal<News> {
  const listeners = new Set<(news: News) => void>();
  return {
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    send(news) {
      for (const listener of [...listeners]) listener(news);
    },
  };
}
