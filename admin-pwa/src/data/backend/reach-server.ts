import { backendSettings } from '../settings.ts';

/** Whether Supabase Auth answers. A device can be on Wi-Fi and still not reach it. */
export function canReachServer(request: typeof fetch): Promise<boolean> {
  const { apiUrl, publishableKey: apikey } = backendSettings();
  return request(`${apiUrl}/auth/v1/health`, { headers: { apikey }, cache: 'no-store' }).then(
    ({ status }) => status < 500,
    () => false,
  );
}
