export interface Clock {
  now: () => number;
  /** Calls back after a delay. Returns a function that cancels the call. */
  after: (milliseconds: number, callback: () => void) => () => void;
}

export interface Loop {
  /** Runs a round now, or as soon as the current one ends. */
  wake: () => void;
  /** Resolves once no round is running. */
  idle: () => Promise<void>;
  /** Like `idle`, and no further round starts. */
  stop: () => Promise<void>;
}

/** Resolves to the time until the next round, or to undefined to sleep until woken. */
export type Round = () => Promise<number | undefined>;

const firstRetry = 1000;
const slowestRetry = 30_000;

/** Runs rounds one after another. A round that throws is retried with exponential backoff. */
export function createLoop(round: Round, clock: Clock): Loop {
  let running: Promise<void> | undefined;
  let cancelTimer: (() => void) | undefined;
  let isWanted = false;
  let isStopped = false;
  let failures = 0;

  async function run(): Promise<void> {
    let delay: number | undefined;
    isWanted = false;
    try {
      delay = await round();
      failures = 0;
    } catch {
      delay = Math.min(slowestRetry, firstRetry * 2 ** failures++);
    }
    running = undefined;
    if (isWanted) wake();
    else if (delay !== undefined && !isStopped) cancelTimer = clock.after(delay, wake);
  }

  function wake(): void {
    if (isStopped) return;
    cancelTimer?.();
    isWanted = true;
    running ??= run();
  }

  async function idle(): Promise<void> {
    await running;
    if (running) await idle();
  }

  return {
    wake,
    idle,
    async stop() {
      isStopped = true;
      cancelTimer?.();
      await idle();
    },
  };
}
