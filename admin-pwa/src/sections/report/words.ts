import { i18n } from '@joinery/shared/i18n/i18n';
import { sourceLabels } from '@joinery/shared/sales/enquiries/enquiry-words';
import type { Grouping } from '@joinery/shared/sales/report/groups';
import { formatMonth } from '../../ui/formats.ts';

export const groupingLabels: Record<Grouping, string> = {
  month: i18n.t('Month'),
  source: i18n.t('Source'),
  campaign: i18n.t('Campaign'),
  channel: i18n.t('Channel'),
  page: i18n.t('Page'),
  landing: i18n.t('Landing page'),
  product: i18n.t('Product'),
};

export const countLabels = {
  enquiries: i18n.t('Enquiries'),
  quoted: i18n.t('Quoted'),
  won: i18n.t('Won'),
};

export const counts = ['enquiries', 'quoted', 'won'] as const;

export function groupLabel(name: string, grouping: Grouping): string {
  if (!name) {
    if (grouping === 'campaign') return i18n.t('No campaign');
    return grouping === 'product' ? i18n.t('Other or general') : i18n.t('Not recorded');
  }
  if (grouping === 'month') return formatMonth(new Date(`${name}-01`));
  return grouping === 'source' ? (sourceLabels[name] ?? name) : name;
}

export function countText(count: number): string {
  return new Intl.NumberFormat(i18n.locale).format(count);
}

/** In minutes up to two hours, and in hours up to two days. */
export function waitText(minutes: number): string {
  const hours = minutes / 60;
  const [amount, unit] =
    hours < 2 ? [minutes, 'minute'] : hours < 48 ? [hours, 'hour'] : [hours / 24, 'day'];
  return new Intl.NumberFormat(i18n.locale, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    maximumFractionDigits: 1,
  }).format(amount);
}

export function unansweredText(count: number): string {
  return i18n.t('{count, number} with no reply', { count });
}
