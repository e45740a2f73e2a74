/** Reports progress, as in `progress('Files', 3, 10)`. */
export type Progress = (things: string, done: number, total: number) => void;

const quietMs = 2000;

/** Prints a line at most every two seconds, and one at the end. */
export function printProgress(): Progress {
  let printedAt = performance.now();
  return (things, done, total) => {
    if (done < total && performance.now() - printedAt < quietMs) return;
    printedAt = performance.now();
    console.log(`${things}: ${done} of ${total}`);
  };
}
