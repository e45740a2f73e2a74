// Keeps a Linux server's memory down. By default, glibc keeps 100 MB for each thread that has
// resized a picture, and V8 keeps the garbage of several publishes. Both read their settings only at
// start-up, so the process restarts itself with new settings before it loads anything else.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

const { env, execArgv, execPath, argv, platform } = process;
const heapFlags = ['--max-semi-space-size=16', '--heap-growing-percent=20'];

if (platform === 'linux' && !heapFlags.every((flag) => execArgv.includes(flag))) {
  process.execve?.(execPath, [execPath, ...heapFlags, ...execArgv, ...argv.slice(1)], {
    MALLOC_ARENA_MAX: '1',
    // Pictures are encoded on Node's threads, one for each core, and files need some to be free.
    UV_THREADPOOL_SIZE: String(availableParallelism() + 4),
    // With this, later starts do not load the tool that strips types into each thread.
    NODE_COMPILE_CACHE: join(import.meta.dirname, '../node_modules/.cache/compiled'),
    ...env,
  });
}
