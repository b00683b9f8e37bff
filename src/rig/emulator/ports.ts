import { AVRIOPort, type CPU, portBConfig, portCConfig, portDConfig } from "avr8js";
import type { Pin } from "../wire/pins.ts";

const PORTS = [
  { config: portDConfig, firstPin: 0, pins: 8 },
  { config: portBConfig, firstPin: 8, pins: 6 },
  { config: portCConfig, firstPin: 14, pins: 6 },
];

function forEachBit(bits: number, visit: (bit: number) => void): void {
  for (let rest = bits; rest !== 0; rest &= rest - 1) visit(31 - Math.clz32(rest & -rest));
}

/**
 * The chip's three ports. An input reads high only if its pull-up is on and no switch grounds it.
 * Call the result whenever `groundedPins`, a mask of pins, has changed.
 */
export function attachPorts(
  cpu: CPU,
  groundedPins: () => number,
  driven: (pin: Pin, high: boolean) => void,
): () => void {
  const refreshers = PORTS.map(({ config, firstPin, pins }) => {
    const port = new AVRIOPort(cpu, config);
    const all = (1 << pins) - 1;
    let levels = 0;
    let highInputs = 0;
    let highOutputs = 0;
    const setInput = (bit: number) => port.setPin(bit, ((highInputs >> bit) & 1) === 1);
    const tellOutput = (bit: number) => driven(firstPin + bit, ((highOutputs >> bit) & 1) === 1);

    function refresh(): void {
      const outputs = cpu.data[config.DDR] ?? 0;
      const changedInputs = highInputs ^ (levels & ~outputs & ~(groundedPins() >> firstPin) & all);
      const changedOutputs = highOutputs ^ (levels & outputs & all);
      highInputs ^= changedInputs;
      highOutputs ^= changedOutputs;
      forEachBit(changedInputs, setInput);
      forEachBit(changedOutputs, tellOutput);
    }
    port.addListener((value) => {
      levels = value;
      refresh();
    });
    return refresh;
  });
  return () => {
    for (const refresh of refreshers) refresh();
  };
}
