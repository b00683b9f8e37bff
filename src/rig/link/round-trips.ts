const KEPT_TRIPS = 20;

export interface RoundTrips {
  add(ms: number): void;
  /** The shortest of late, since the others waited behind a picture or a busy host. */
  best(): number | null;
}

export function roundTrips(): RoundTrips {
  let trips: number[] = [];
  return {
    add(ms) {
      trips = [...trips.slice(1 - KEPT_TRIPS), ms];
    },
    best: () => (trips.length > 0 ? Math.round(Math.min(...trips) * 10) / 10 : null),
  };
}
