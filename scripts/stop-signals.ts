/** How long a running publish or query gets to finish. The database survives being cut off. */
const stopPatience = 5000;

/** Calls `stop` on Ctrl-C, on SIGTERM, and when the terminal closes or npm exits. */
export function onStopSignal(stop: (signal: 'SIGINT' | 'SIGTERM' | 'SIGHUP') => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => stop(signal));

  // npm forwards a signal only to the shell that runs us, so also stop if that parent goes away.
  const parent = process.ppid;
  if (process.env['npm_lifecycle_event'])
    setInterval(() => process.ppid !== parent && stop('SIGHUP'), 100).unref();
}

/** Closes what `owner` holds, and ends the process even if that hangs. */
export async function closeAndExit(owner: AsyncDisposableStack, status: number): Promise<void> {
  setTimeout(() => process.exit(status), stopPatience);
  await owner.disposeAsync().finally(() => process.exit(status));
}
