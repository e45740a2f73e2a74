import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['**/*.test.ts'],
    globalSetup: 'tests/support/prepared-backend.ts',
    // Far from both UTC and Bahrain, so that a date shifted by a time zone shows.
    env: { TZ: 'America/Los_Angeles' },
    // The default leaves one core free, which on two doubles the time.
    maxWorkers: '100%',
    // Generous: these only end a hang. Several files start a database, or the whole stack.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
