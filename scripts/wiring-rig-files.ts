import type { MorePins } from "./wiring-extras.ts";

const list = (pins: readonly string[]) => `[${pins.map((pin) => `"${pin}"`).join(", ")}]`;

export function sixSeatsFile({ sixButtons, sixLampsOrStops }: MorePins, second: "lamps" | "stops"): string {
  return `[buttons]
buzzers = ${list(sixButtons)}
stops = ${list(second === "stops" ? sixLampsOrStops : sixButtons)}

[lamps]
pins = ${list(second === "lamps" ? sixLampsOrStops : [])}
`;
}

export function standAloneFile(pins: MorePins): string {
  return `[ring]
# What USB can feed beside six displays. Raise it if the ring has its own supply.
brightness = 9

${sixSeatsFile(pins, "lamps")}
[sound]
pin = "${pins.piezo}"

[scores]
data = "${pins.scores.data}"
load = "${pins.scores.load}"
clock = "${pins.scores.clock}"

[[effects]]
cue = "whammy"
pin = "${pins.effect}"
seconds = 3
`;
}
