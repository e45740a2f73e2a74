import { defineConfig } from '@playwright/test';
import { shellOptions } from './support/chromium.ts';

export default defineConfig({
  testDir: 'browser',
  globalSetup: './support/prepared-backend.ts',
  outputDir: '../test-results',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  // Generous: these only end a hang.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: shellOptions,
    contextOptions: { reducedMotion: 'reduce' },
    viewport: { width: 820, height: 1180 },
    screenshot: 'only-on-failure',
  },
});
