// Keeps a Linux server under 1 GB. By default, glibc keeps 100 MB for each thread that has resized
// a picture, and V8 keeps the garbage of several publishes. Both read their settings only at
// start-up, so the process restarts itself with new settings before it loads anything else.
const { env, execArgv, execPath, argv, platform } = process;
const heapFlags = ['--max-semi-space-size=16', '--heap-growing-percent=30'];

if (platform === 'linux' && !heapFlags.every((flag) => execArgv.includes(flag))) {
  process.execve?.(execPath, [execPath, ...heapFlags, ...execArgv, ...argv.slice(1)], {
    MALLOC_ARENA_MAX: '1',
    ...env,
  });
}
