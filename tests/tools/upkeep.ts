import { listFiles } from '@joinery/supabase/tools/stored';
import { toolTarget } from '@joinery/supabase/tools/target';
import { sharedBackend } from '../support/backend.ts';
import { emptyProject } from '../support/backups.ts';
import { enquiry, formOf, pdf, storedEnquiries } from '../support/enquiries.ts';
import { uploadPicture } from '../support/photos.ts';

export const enquiries = 'contact_form_submissions';

/** An emptied backend, with the steps that the tests of its upkeep share. */
export async function upkeepForFile() {
  const backend = await sharedBackend();
  const { service, visitor, query, target } = backend;

  const empty = () => emptyProject(query);
  const keys = async () => (await listFiles(service)).map(({ key }) => key);
  const change = (table, { id }, values) =>
    service.from(table).update(values).eq('id', id).throwOnError();
  const remove = (table, { id }) => service.from(table).delete().eq('id', id).throwOnError();
  const picture = (name) => uploadPicture(service, 'blogs', Buffer.from(name), name);
  const clientThrough = (fetch) => toolTarget({ ...target, fetch }).service;

  async function receive(name) {
    const body = enquiry({ name });
    await visitor.functions.invoke('send-contact-email', {
      body: formOf(body, ['plan.pdf', pdf()]),
    });
    return (await storedEnquiries(service, body))[0];
  }

  return { ...backend, empty, keys, change, remove, picture, clientThrough, receive };
}
