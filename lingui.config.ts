// Where `npm run messages` looks for messages, and the catalogues that it writes.
import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en', 'ar'],
  catalogs: [
    {
      path: '<rootDir>/shared/src/i18n/{locale}',
      include: ['admin-pwa/src', 'admin-pwa/build', 'shared/src', 'site', 'supabase/functions'],
      exclude: ['**/node_modules/**', '**/dist/**', '**/*.test.*'],
    },
  ],
  // `npm run check` compiles the catalogue only to find messages that are not valid ICU.
  catalogsMergePath: '<rootDir>/node_modules/.cache/messages/{locale}',
  // Without origins and in a fixed order, the catalogue changes only when a message does.
  format: formatter({ origins: false, explicitIdAsDefault: true }),
  orderBy: 'messageId',
});
