// Keeps a Linux server under 1 GB. Left alone, glibc holds on to 100 MB for each thread that has
// resized a picture, and V8 to the garbage of several publishes. Both read their settings only at
// the start, so the process replaces itself, before anything else is loaded.
const { env, execArgv, execPath, argv, platform } = process;
const heapFlags = ['--max-semi-space-size=16', '--heap-growing-percent=30'];

if (platform === 'linux' && !heapFlags.every((flag) => execArgv.includes(flag))) {
  process.execve?.(execPath, [execPath, ...heapFlags, ...execArgv, ...argv.slice(1)], {
    MALLOC_ARENA_MAX: '1',
    ...env,
  });
}
