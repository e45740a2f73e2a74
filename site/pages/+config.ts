import type { Config } from 'vike/types';

// Pages are HTML only: React runs when publishing and never reaches the browser.
export default {
  meta: { Page: { env: { server: true, client: false } } },
} satisfies Config;
