import { crc16 } from "./crc.ts";
import { type Fields, record, whole } from "./fields.ts";
import { COMMANDS, REPORTS, type Report, type WireCommand } from "./messages.ts";

const START_SYSEX = 0xf0;
const END_SYSEX = 0xf7;
const BIGBOARD_SYSEX = 0x0b;
const CRC_SEPTETS = 3;
/** Longer than any message, so that noise cannot grow the reader's buffer. */
const MAX_FRAME_BYTES = 64;

/** The bytes of one command. The board's answer carries the same `seq`, from 0 to 127. */
export function encodeCommand(command: WireCommand, seq: number): Uint8Array {
  const { code, fields } = COMMANDS[command.kind];
  const body = [code, ...whole(1).write(seq), ...record<Fields>(fields).write(command)];
  return Uint8Array.of(
    START_SYSEX,
    BIGBOARD_SYSEX,
    ...body,
    ...whole(CRC_SEPTETS).write(crc16(body)),
    END_SYSEX,
  );
}

const reportsByCode = new Map<number | undefined, (septets: number[]) => unknown>(
  Object.entries(REPORTS).map(([kind, { code, fields }]) => {
    const shape = record<Fields>(fields);
    return [code, (septets) => ({ kind, ...shape.read(septets) })];
  }),
);

function decodeReport(frame: readonly number[]): Report | null {
  if (frame[0] !== BIGBOARD_SYSEX) return null;
  const body = frame.slice(1, -CRC_SEPTETS);
  try {
    if (whole(CRC_SEPTETS).read(frame.slice(-CRC_SEPTETS)) !== crc16(body)) return null;
    const report = reportsByCode.get(body.shift())?.(body);
    return report !== undefined && body.length === 0 ? (report as Report) : null;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** Feed it whatever the port delivers, in any pieces. It passes over plain Firmata and damaged frames. */
export function reportReader(): (bytes: Iterable<number>) => Report[] {
  let frame: number[] | null = null;
  return (bytes) => {
    const reports: Report[] = [];
    for (const byte of bytes) {
      if (byte < 0x80 && frame !== null && frame.length < MAX_FRAME_BYTES) {
        frame.push(byte);
        continue;
      }
      const report = byte === END_SYSEX && frame !== null ? decodeReport(frame) : null;
      if (report !== null) reports.push(report);
      frame = byte === START_SYSEX ? [] : null;
    }
    return reports;
  };
}
