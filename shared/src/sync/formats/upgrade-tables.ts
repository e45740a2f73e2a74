// Upgrades a backup. It holds every row, so it also gets the changes that depend on other rows. A
// device does not need those, because it pulls every row again after an upgrade.
import { mapValues } from 'es-toolkit';
import { derivedId } from '../../content/derived-id.ts';
import { blankRow, type Fields } from '../../content/rows.ts';
import { firstText } from '../../text/stored-text.ts';
import { keepTwinsApart } from './piece-names.ts';
import { upgradeRow, type Tables } from './step.ts';
import { stepsFrom } from './upgrade.ts';

/** The primary phone replaces Contact Info's, so that one becomes the second phone if there is none. */
function withBothPhones(settings: Fields, tables: Tables): Fields {
  const phone = firstText(tables['contact_info']?.[0]?.['phone']);
  const primary = firstText(settings['primary_phone']) ?? phone;
  return phone === undefined || phone === primary
    ? settings
    : { ...settings, secondary_phone: firstText(settings['secondary_phone']) ?? phone };
}

/** A site with no settings publishes its Arabic edition, so an older one needs a row that says no. */
function firstSettings(tables: Tables): Fields {
  return {
    ...blankRow('site_settings'),
    id: derivedId('site_settings'),
    primary_phone: tables['contact_info']?.[0]?.['phone'] ?? null,
    is_arabic_published: false,
    created_at: new Date().toISOString(),
  };
}

export function upgradeTables(written: Tables, format: number): Tables {
  const tables = mapValues(written, (rows, table) =>
    rows.map((row) => stepsFrom(format).reduce((old, step) => upgradeRow(step, table, old), row)),
  );
  if (format > 1) return tables;
  return mapValues(tables, (rows, table) => {
    if (table === 'page_content') return keepTwinsApart(rows, written[table] ?? []);
    if (table !== 'site_settings') return rows;
    return [rows[0] ? withBothPhones(rows[0], tables) : firstSettings(tables)];
  });
}
