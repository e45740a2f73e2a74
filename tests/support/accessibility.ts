import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const axeSource = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Runs in the page. Axe is not asked to describe the elements that pass, because that is slow. */
async function findViolations() {
  const { violations } = await window.axe.run({ resultTypes: ['violations'] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Audits the whole page with axe's default rules. */
export async function expectAccessible(page, name) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeSource);
  expect.soft(await page.evaluate(findViolations), name).toEqual([]);
}

export async function expectNoSidewaysScroll(page, name) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, name).toBe(page.viewportSize().width);
}
