import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seatsUpTo } from "../../../machines/rules/basics.ts";
import {
  bindingsText,
  controlsFor,
  DEFAULT_BINDINGS,
  idOf,
  readBindings,
  rebound,
  seatControls,
} from "../../../src/web/console/buttons/bindings.ts";

const key = (code) => ({ device: "keys", code });

test("keys and gamepads kept in format 1 still open", () => {
  const kept = readBindings(
    readFileSync(new URL("../../saves/console-1/buttons.json", import.meta.url), "utf8"),
  );
  expect(controlsFor(kept, key("PageDown"))).toEqual([{ kind: "next" }]);
  expect(controlsFor(kept, key("Digit0"))).toEqual([]);
  expect(controlsFor(kept, key("ShiftLeft"))).toEqual([
    { kind: "buzzer", seat: 1 },
    { kind: "stop", seat: 1 },
  ]);
  expect(controlsFor(kept, key("KeyU"))).toEqual([{ kind: "pick", seat: 2, number: 3 }]);
  expect(controlsFor(kept, key("Numpad2"))).toEqual([{ kind: "option", number: 2 }]);
  expect(controlsFor(kept, { device: "pads", code: "0:a1-" })).toEqual([{ kind: "undo" }]);
  expect(readBindings(bindingsText(kept))).toEqual(kept);
});

test.each([null, "", "{", "[]", '{"version":1,"keys":{"next":7},"pads":{}}'])(
  "%j gives the defaults",
  (text) => {
    expect(readBindings(text)).toEqual(DEFAULT_BINDINGS);
  },
);

test("no default key or button does two things", () => {
  for (const [device, codes] of Object.entries(DEFAULT_BINDINGS)) {
    for (const code of Object.values(codes))
      expect(controlsFor(DEFAULT_BINDINGS, { device, code })).toHaveLength(1);
  }
});

test("a key leaves its old control, unless both are one seat's buttons", () => {
  const owners = (control) => controlsFor(rebound(DEFAULT_BINDINGS, control, key("KeyA")), key("KeyA"));
  expect(owners({ kind: "buzzer", seat: 2 })).toEqual([{ kind: "buzzer", seat: 2 }]);
  expect(owners({ kind: "pick", seat: 1, number: 1 })).toEqual([{ kind: "pick", seat: 1, number: 1 }]);
  expect(owners({ kind: "stop", seat: 1 })).toEqual([
    { kind: "buzzer", seat: 1 },
    { kind: "stop", seat: 1 },
  ]);
});

test("six seats each have keys and a gamepad", () => {
  for (const control of seatsUpTo(6).flatMap(seatControls)) {
    for (const device of ["keys", "pads"]) {
      const code = DEFAULT_BINDINGS[device][idOf(control)];
      expect(controlsFor(DEFAULT_BINDINGS, { device, code })).toEqual([control]);
    }
  }
});

test("a key that was remapped before there were six seats keeps its one use", () => {
  const kept = readBindings('{"version":1,"keys":{"next":"KeyX"},"pads":{"undo":"3:b0"}}');
  expect(controlsFor(kept, key("KeyX"))).toEqual([{ kind: "next" }]);
  expect(controlsFor(kept, { device: "pads", code: "3:b0" })).toEqual([{ kind: "undo" }]);
  expect(controlsFor(kept, key("KeyC"))).toEqual([{ kind: "stop", seat: 4 }]);
});
