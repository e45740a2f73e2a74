/** The specification's five fields, different each time. */
export const enquiry = (values) => ({
  name: 'Sam Example',
  email: 'sam@example.com',
  phone: '3900 0000',
  subject: 'Doors',
  message: `Three, please. ${crypto.randomUUID()}`,
  ...values,
});

export const pdf = (bytes = 20) => Buffer.from('%PDF-1.7\n'.padEnd(bytes, 'x'));

/** `files` are [name, bytes]. */
export function formOf(values, ...files) {
  const form = new FormData();
  for (const [name, value] of Object.entries(values)) form.append(name, value);
  for (const [name, bytes] of files)
    form.append('attachments', new File([bytes], name, { type: 'image/jpeg' }));
  return form;
}

export async function storedEnquiries(service, { message }) {
  return (
    await service.from('contact_form_submissions').select().eq('message', message).throwOnError()
  ).data;
}
