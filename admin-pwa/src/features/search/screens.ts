import type { TableName } from '@joinery/shared/content/content-types';

/** The screens that show a thing whole, where its table's own section shows only one row of it. */
export const screens: Partial<Record<TableName, string>> = {};
