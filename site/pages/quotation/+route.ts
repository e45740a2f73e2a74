import type { RouteSync } from 'vike/types';

// A page of its own, so that no other page loads its script or its styles.
export const route: RouteSync = ({ model }) => model.page.kind === 'quotation' && { precedence: 1 };
