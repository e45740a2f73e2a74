const sliceMs = 8;

/** Runs the steps a few at a time, so that typing is answered between them. Returns a way to stop. */
export function inSlices(
  steps: (() => unknown)[],
  onSlice?: (isLast: boolean) => void,
  waitMs = 0,
): () => void {
  let next = 0;
  let timer = setTimeout(function runSome(): void {
    const until = performance.now() + sliceMs;
    while (next < steps.length && performance.now() < until) steps[next++]?.();
    if (next < steps.length) timer = setTimeout(runSome);
    onSlice?.(next === steps.length);
  }, waitMs);
  return () => clearTimeout(timer);
}
