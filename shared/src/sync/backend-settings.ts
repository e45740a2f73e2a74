import * as z from 'zod/mini';

/** Where the backend is. Both values are public. */
export interface BackendSettings {
  apiUrl: string;
  publishableKey: string;
}

/** What the publisher writes into the admin's page. */
export const adminSettingsSchema = z.object({
  apiUrl: z.string(),
  publishableKey: z.string(),
  siteUrl: z.string(),
  /** Who publishes: the server of this page, or a static host through its deploy hook. */
  publisher: z.enum(['server', 'hook']),
});

export type AdminSettings = z.infer<typeof adminSettingsSchema>;
