// Splits a class into requests that the server will take.

/** A message may have 4096 bytes, and this leaves room for the rest of it. */
const MOST_BYTES_OF_NAMES = 3800;

export function inBatches(names: string[]): string[][] {
  const batches: string[][] = [];
  let bytes = Infinity;
  for (const name of names) {
    const size = new TextEncoder().encode(`${JSON.stringify(name)},`).length;
    if (bytes + size > MOST_BYTES_OF_NAMES) {
      batches.push([]);
      bytes = 0;
    }
    batches[batches.length - 1].push(name);
    bytes += size;
  }
  return batches;
}
