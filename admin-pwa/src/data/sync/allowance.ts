/**
 * How many bytes the next request may carry. On a signal that keeps dropping, a request that is too
 * large never finishes, so the allowance falls quickly after a failure and recovers with success.
 */
export interface Allowance {
  bytes: () => number;
  grow: () => void;
  /** `attempted` is the size of the request that failed, where that is known. */
  shrink: (attempted?: number) => void;
}

const least = 2000;

export function createAllowance(most: number): Allowance {
  let bytes = most;
  return {
    bytes: () => bytes,
    grow() {
      bytes = Math.min(most, bytes * 2);
    },
    shrink(attempted = bytes) {
      bytes = Math.max(least, Math.floor(Math.min(bytes, attempted) / 4));
    },
  };
}
