import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['**/*.test.ts'],
    globalSetup: 'tests/support/prepared-backend.ts',
    // Far from both UTC and Bahrain, so that a date shifted by a time zone shows.
    env: { TZ: 'America/Los_Angeles' },
    // The default leaves one core free, which on two doubles the time.
    maxWorkers: '100%',
    // A worker loads the modules and compiles PostgreSQL once, and not again for each file.
    isolate: false,
    restoreMocks: true,
    // Generous: these only end a hang. Several files start a database, or the whole stack.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
