import type { ComponentType } from 'react';

/** A tab of the dashboard. */
export interface Section {
  /** Its address under /admin. */
  path: string;
  title: string;
  description: string;
  Screen: ComponentType;
  /** Follows the title on its tab. */
  Badge?: ComponentType;
}
