// How every benchmark prints its figures.

const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function verdict(value, { atLeast, atMost }) {
  if (atLeast !== undefined) return `target >= ${atLeast}: ${value >= atLeast ? 'met' : 'MISSED'}`;
  if (atMost !== undefined) return `target <= ${atMost}: ${value <= atMost ? 'met' : 'MISSED'}`;
  return '';
}

/** One measure beside its baseline, with their ratio. `target` is { atLeast } or { atMost }, for the ratio. */
export function reportRatio(name, value, baseline, unit, target = {}) {
  const ratio = value / baseline;
  const figures = `${figure(value)} against ${figure(baseline)} ${unit}`;
  console.log(`${name.padEnd(50)} ${figures.padEnd(52)} x${ratio.toFixed(2)}  ${verdict(ratio, target)}`);
}

/** A measure that has no baseline, such as memory. */
export function reportValue(name, value, unit, target = {}) {
  console.log(`${name.padEnd(50)} ${`${figure(value)} ${unit}`.padEnd(59)} ${verdict(value, target)}`);
}

/** The middle item, by its own value or by `valueOf`. */
export const median = (items, valueOf = (item) => item) =>
  [...items].sort((a, b) => valueOf(a) - valueOf(b))[items.length >> 1];
