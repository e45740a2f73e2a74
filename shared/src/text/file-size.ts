import { i18n as own, type I18n } from '../i18n/i18n.ts';

/** "240 KB", "3.5 MB", "12 GB". */
export function fileSize(bytes: number, i18n: I18n = own): string {
  const power = Math.min(3, Math.max(1, Math.floor(Math.log2(bytes) / 10)));
  const size = bytes / 1024 ** power;
  const shown = size < 10 && power > 1 ? Math.round(size * 10) / 10 : Math.ceil(size);
  return i18n.t(
    '{power, select, 1 {{size, number} KB} 2 {{size, number} MB} other {{size, number} GB}}',
    {
      power,
      size: shown,
    },
  );
}
