import { defaultExclude, defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const isSlow = ({ moduleId }: TestSpecification): boolean =>
  /\/tests\/(admin|simulation|stack)\/[^/]+$/.test(moduleId);

/** It waits for the start of a minute, which by then has passed. */
const isLast = ({ moduleId }: TestSpecification): boolean => moduleId.endsWith('/cron.test.ts');

/** A first run goes by file size, and would end with one worker on the small, slow simulation. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    // oxlint-disable-next-line unicorn/no-array-sort -- this is the sequencer's method
    const usual = await super.sort(files);
    const turn = (file: TestSpecification): number => Number(isLast(file)) - Number(isSlow(file));
    return usual.toSorted((first, second) => turn(first) - turn(second));
  }
}

export default defineConfig({
  // React’s production build has no development JSX.
  oxc: { jsx: { development: false } },
  test: {
    globalSetup: 'tests/support/prepared-backend.ts',
    // Far from both UTC and Bahrain, so that a date shifted by a time zone shows.
    env: { TZ: 'America/Los_Angeles' },
    // The default leaves one core free, which on two doubles the time.
    maxWorkers: '100%',
    sequence: { sequencer: SlowFirst },
    restoreMocks: true,
    // Generous: these only end a hang. Several files start a database, or the whole stack.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['**/*.test.ts'],
          exclude: [...defaultExclude, 'admin-pwa/**', 'tests/admin/**', 'tests/postgres/**'],
          // A worker loads the modules and compiles PostgreSQL once, and not again for each file.
          isolate: false,
        },
      },
      // These stay isolated, since some switch the admin's language, which is one for the process.
      { extends: true, test: { name: 'admin-pwa', include: ['admin-pwa/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'admin',
          include: ['tests/admin/*.test.ts'],
          setupFiles: 'tests/admin/dom.ts',
          // React as it ships draws much faster than its development build.
          env: { NODE_ENV: 'production' },
        },
      },
      {
        test: {
          name: 'postgres',
          include: ['tests/postgres/*.test.ts'],
          globalSetup: 'tests/postgres/set-up.ts',
          maxWorkers: '100%',
          testTimeout: 240_000,
        },
      },
    ],
  },
});
