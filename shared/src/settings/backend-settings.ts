import { z } from 'zod';

/** Where the backend is. Both values are public: the publisher writes them into the admin's HTML. */
export const backendSettingsSchema = z.object({ apiUrl: z.url(), publishableKey: z.string() });

export type BackendSettings = z.infer<typeof backendSettingsSchema>;
