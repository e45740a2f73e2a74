/** A publish or a query under way gets this long. The database survives being cut off. */
const stopPatience = 5000;

/** Calls `stop` on Ctrl-C, on a request to end, and when the terminal or npm has gone. */
export function onStopSignal(stop: (signal: 'SIGINT' | 'SIGTERM' | 'SIGHUP') => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => stop(signal));

  // npm passes a signal on only to the shell between us, so being orphaned means "stop" too.
  const parent = process.ppid;
  if (process.env['npm_lifecycle_event'])
    setInterval(() => process.ppid !== parent && stop('SIGHUP'), 100).unref();
}

/** Closes what `owner` holds, and ends the process even if that hangs. */
export async function closeAndExit(owner: AsyncDisposableStack, status: number): Promise<void> {
  setTimeout(() => process.exit(status), stopPatience);
  await owner.disposeAsync().finally(() => process.exit(status));
}
