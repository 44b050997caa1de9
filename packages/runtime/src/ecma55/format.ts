/** The standard's significance-width. With three digits of exponent, any number fits a zone. */
const DIGITS = 7;

/** A number with its sign or a blank before it, and a blank after. */
export function formatNumber(value: number): string {
  return `${value < 0 ? "-" : " "}${unsigned(Math.abs(value))} `;
}

function unsigned(size: number): string {
  if (size === 0) return "0";
  const [mantissa, power] = size.toExponential(DIGITS - 1).split("e");
  const digits = mantissa.replace(".", "").replace(/0+$/, "");
  const before = Number(power) + 1;
  if (before > DIGITS || digits.length - before > DIGITS) {
    return `${digits[0]}.${digits.slice(1)}E${power}`;
  }
  if (before >= digits.length) return digits.padEnd(before, "0");
  if (before <= 0) return `.${"0".repeat(-before)}${digits}`;
  return `${digits.slice(0, before)}.${digits.slice(before)}`;
}
