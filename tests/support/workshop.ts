import { derivedId } from '@joinery/shared/content/derived-id';

/** Makes the workshop's photos wait for approval, and afterwards leaves the settings as they were. */
export async function holdPhotos(service) {
  const settings = () => service.from('site_settings');
  const { data: before } = await settings().select('id').maybeSingle().throwOnError();
  const id = before?.id ?? derivedId('site_settings');
  const values = { are_workshop_photos_held: true };
  await (
    before ? settings().update(values).eq('id', id) : settings().insert({ id, ...values })
  ).throwOnError();
  const undo = () =>
    before ? settings().update({ are_workshop_photos_held: false }) : settings().delete();
  return { [Symbol.asyncDispose]: () => undo().eq('id', id).throwOnError() };
}
