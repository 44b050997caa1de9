import { bytes } from "./support.ts";

export const word = (value: number) => String.fromCharCode(value & 255, value >> 8);
const swapped = (value: number) => String.fromCharCode(value >> 8, value & 255);

export function image(lines: Record<number, string>, address = 0x801, write = word) {
  const stored = Object.entries(lines).map(([number, tokens]) => {
    address += tokens.length + 5;
    return `${write(address)}${write(Number(number))}${tokens}\0`;
  });
  return `${stored.join("")}\0\0`;
}

function block(type: number, data: string) {
  const sum = bytes(data).reduce((total, byte) => total + byte, type + data.length);
  return `UU<${String.fromCharCode(type, data.length)}${data}${String.fromCharCode(sum & 255)}U`;
}

export function tape(program: string, type = "\0") {
  const data = block(1, program.slice(0, 12)) + block(1, program.slice(12));
  return block(0, `GAME    ${type}\0\0\0\0\0\0`) + data + block(255, "");
}

export const PRG = `\x01\x08${image({ 10: '\x99"\x93\xc1";\xff', 20: "\x83\x99:\x8f\x99", 30: "\x8910" })}`;
export const APPLE = image({ 10: "\x81I\xd01\xc13:\xba\xc0I)", 20: "\xb2 HI" });
export const TAPE = tape(image({ 10: '\x86"\x8f"', 20: "\x8110" }, 0x4346, swapped));
export const GW = `\xff${image({ 10: "\xb1\xe9 A:\x91 \xff\x87(\x13)", 20: "\x8b A\xcd\x0e\0\x01:\xa1\x81:\x8f\xd9\x91" })}\x1a`;
