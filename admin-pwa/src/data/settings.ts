import { adminSettingsSchema, type AdminSettings } from '@joinery/shared/sync/backend-settings';

export function backendSettings(): AdminSettings {
  const tag = document.querySelector<HTMLMetaElement>('meta[name="backend-settings"]');
  return adminSettingsSchema.parse(JSON.parse(tag?.content ?? '{}'));
}
