// Upgrades a backup. It holds every row, so it also gets the changes that depend on other rows. A
// device does not need those, because it pulls every row again after an upgrade.
import { mapValues } from 'es-toolkit';
import { unlinkHidden } from './home-links.ts';
import { keepTwinsApart } from './piece-names.ts';
import { upgradeRow, type Tables } from './step.ts';
import { stepsFrom } from './upgrade.ts';

export function upgradeTables(written: Tables, format: number): Tables {
  const tables = mapValues(written, (rows, table) =>
    rows.map((row) => stepsFrom(format).reduce((old, step) => upgradeRow(step, table, old), row)),
  );
  if (format > 1) return tables;
  return mapValues(tables, (rows, table) => {
    if (table === 'page_content') return keepTwinsApart(rows, written[table] ?? []);
    const isHome = table === 'home_products' || table === 'home_blog_cards';
    return isHome ? unlinkHidden(table, rows, tables) : rows;
  });
}
