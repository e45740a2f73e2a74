import type { TableName } from '@joinery/shared/content/rows';
import type { ComponentType } from 'react';

/** A tab of the dashboard. */
export interface Section {
  /** Its address under /admin. */
  path: string;
  title: string;
  description: string;
  /** The tables it edits, so that a change needing attention can be reopened here. */
  tables: TableName[];
  Screen: ComponentType;
  /** Follows the title on its tab. */
  Badge?: ComponentType;
}
