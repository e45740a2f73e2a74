import { defineConfig } from '@playwright/test';
import { shellOptions } from './support/chromium.ts';

const withSample = /(admin-with-sample|site-arabic|site-crawl|site-visiting)\.spec/;
const withOwnStack = /(dev|site-content|upgrade)\.spec/;

export default defineConfig({
  testDir: 'browser',
  globalSetup: './support/prepared-backend.ts',
  outputDir: '../test-results',
  forbidOnly: Boolean(process.env.CI),
  // A test waits on polls for part of its time, so two workers would leave two cores partly idle.
  workers: 3,
  projects: [
    // A worker takes half a minute to load the sample content, so only one does.
    { name: 'sample', testMatch: withSample, workers: 1 },
    // These are long, and start early so that the run does not end with one worker idle.
    { name: 'own stack', testMatch: withOwnStack },
    { name: 'empty', testIgnore: [withSample, withOwnStack] },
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
