import {
  backendSettingsSchema,
  type BackendSettings,
} from '@joinery/shared/settings/backend-settings';

export function backendSettings(): BackendSettings {
  const tag = document.querySelector<HTMLMetaElement>('meta[name="backend-settings"]');
  return backendSettingsSchema.parse(JSON.parse(tag?.content ?? '{}'));
}
