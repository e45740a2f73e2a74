// What a page tells search engines when no SEO text is stored.
import { paths } from '../../routes/paths.ts';

export function automaticTitle(name: string, company: string): string {
  return `${name} | ${company}`;
}

export function automaticDescriptionLimit(path: string): number {
  return path.startsWith(`${paths.maintenance}/`) ? 120 : 160;
}
