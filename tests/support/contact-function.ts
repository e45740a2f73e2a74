import { beforeEach } from 'vitest';
import { backendForFile, insert } from './backend.ts';
import { storedEnquiries } from './enquiries.ts';
import { resendForFile } from './resend.ts';

/** A backend and a stand-in for Resend, for the calling test file, and the ways to post an enquiry. */
export async function contactFunctionForFile(settings) {
  const resend = await resendForFile();
  const backend = await backendForFile({ ...resend.settings, ...settings });
  const { service, query } = backend;
  const address = `${backend.apiUrl}/functions/v1/send-contact-email`;
  const stored = (values) => storedEnquiries(service, values);
  const mailAgain = (client, { id }) =>
    client.functions.invoke('send-contact-email/again', { body: { id } });
  await insert(service, 'contact_info', { email: 'office@joinery.test', phone: '+973 0000 0000' });

  async function send(sent, headers) {
    const body = sent.constructor === Object ? JSON.stringify(sent) : sent;
    const response = await fetch(address, {
      method: 'POST',
      headers: { accept: 'application/json', ...headers },
      body,
    });
    return { status: response.status, ...(await response.json()) };
  }

  /** Over HTTP, every request here would come from one address. */
  async function sendFrom(peer, values) {
    const response = await backend.project.callFunction(
      new Request(address, { method: 'POST', body: JSON.stringify(values) }),
      peer,
    );
    return { status: response.status, ...(await response.json()) };
  }

  beforeEach(async () => {
    resend.delivered.length = 0;
    resend.interfere = undefined;
    await query('delete from private.recent_uses');
    await query('delete from private.mail_tries');
  });
  return { resend, backend, address, stored, mailAgain, send, sendFrom };
}
