import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installed() {
  const own = chromium.executablePath();
  return (
    onPath('chromium', 'chromium-browser', 'google-chrome') ?? (existsSync(own) ? own : undefined)
  );
}

function install() {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // Ubuntu has apt too, but its Chromium is a snap.
  if (process.getuid?.() === 0 && onPath('apt-get') && !existsSync('/etc/lsb-release')) {
    execFileSync('apt-get', ['update', '-qq'], options);
    const packages = ['chromium', 'chromium-headless-shell', 'fonts-liberation'];
    execFileSync(
      'apt-get',
      ['install', '-y', '-qq', '--no-install-recommends', ...packages],
      options,
    );
  } else {
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    execFileSync(process.execPath, [cli, 'install', 'chromium'], options);
  }
  return installed();
}

/** CHROMIUM_PATH, then PATH, then Playwright's own. If there is none, one is installed. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM_PATH || (installed() ?? install()),
  args: ['--disable-gpu', '--disable-quic', '--disable-sync'],
};

/** The same engine without the browser around it. It takes a third less time, and installs no apps. */
export const shellOptions = {
  ...launchOptions,
  // V8 would optimise the photo encoder at each page load, which only a large photo repays.
  args: [...launchOptions.args, '--js-flags=--wasm-tiering-budget=200000000'],
  executablePath:
    process.env.CHROMIUM_PATH ||
    (onPath('chromium-headless-shell') ?? launchOptions.executablePath),
};
