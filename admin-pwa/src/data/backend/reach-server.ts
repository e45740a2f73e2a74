import { backendSettings } from '../settings.ts';

/** Whether the service that signs people in answers. Being on Wi-Fi does not show that. */
export function canReachServer(request: typeof fetch): Promise<boolean> {
  const { apiUrl, publishableKey: apikey } = backendSettings();
  return request(`${apiUrl}/auth/v1/health`, { headers: { apikey }, cache: 'no-store' }).then(
    ({ status }) => status < 500,
    () => false,
  );
}
