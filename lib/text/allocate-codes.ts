const POOL_LENGTH = 32_768;
const MAX_POOLED = 1024;

let pool = new Uint16Array(0);
let taken = 0;

/**
 * Zeroed room for UTF-16 code units. Short arrays are cut from a pool, as Node cuts its Buffers,
 * because allocating one costs more than folding a quote into it.
 */
export function allocateCodes(length: number): Uint16Array {
  if (length > MAX_POOLED) return new Uint16Array(length);
  if (taken + length > pool.length) {
    pool = new Uint16Array(POOL_LENGTH);
    taken = 0;
  }
  taken += length;
  return pool.subarray(taken - length, taken);
}
