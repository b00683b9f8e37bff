export const BUZZ = { seats: [1, 2, 3], ms: 400, lockoutMs: 250, graceMs: 0 };

/** Every square once, in an order that is nothing like their numbers. */
export const SCHEDULE = Array.from({ length: 18 }, (_, hop) => ((hop * 7 + 4) % 18) + 1);
export const SPIN = { seat: 2, schedule: SCHEDULE, hopMs: 50, ms: 3000 };

/** Opens the buzzers, and collects every ruling so that a second one would show. */
export function openBuzzers(rig, window = {}) {
  const rulings = [];
  return { rulings, cancel: rig.openBuzzers({ ...BUZZ, ...window }, (ruling) => rulings.push(ruling)) };
}

export function spin(rig, window = {}) {
  const [rulings, hops] = [[], []];
  const whole = { ...SPIN, ...window };
  const cancel = rig.spin(
    whole,
    (hop) => hops.push(hop),
    (ruling) => rulings.push(ruling),
  );
  return { rulings, hops, cancel, square: () => whole.schedule[rulings[0].hop % whole.schedule.length] };
}
