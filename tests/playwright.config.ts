import { defineConfig } from '@playwright/test';
import { shellOptions } from './support/chromium.ts';

const withSample = /(admin-with-sample|site-crawl|site-visiting)\.spec/;

export default defineConfig({
  testDir: 'browser',
  globalSetup: './support/prepared-backend.ts',
  outputDir: '../test-results',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A worker takes half a minute to load the sample content, so only one does.
  projects: [
    { name: 'sample', testMatch: withSample, workers: 1 },
    { name: 'empty', testIgnore: withSample },
  ],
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
