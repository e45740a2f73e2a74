// Catches the mail that a hosted project would send, and shows it on a page.
import { appendFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { escapeMarkup } from '@joinery/shared/html/escape';
import { plainText } from '@joinery/shared/html/safe-html';
import type { EmailDriver } from '@supabase/lite';
import { z } from 'zod';

const mailSchema = z.object({
  to: z.string(),
  cc: z.string().optional(),
  subject: z.string(),
  text: z.string().default(''),
  sentAt: z.string(),
});
type Mail = z.infer<typeof mailSchema>;

export interface Mailbox extends EmailDriver {
  page: () => Promise<Response>;
  /** Takes a mail as Resend's API would. */
  accept: (request: Request) => Promise<Response>;
}

export const mailboxPath = '/mailbox';
const shownLimit = 100;

function withLinks(text: string): string {
  return escapeMarkup(text).replace(/https?:\/\/\S+/g, '<a href="$&">$&</a>');
}

function render(mails: Mail[]): string {
  const articles = mails.map(
    (mail) => `<article>
      <h2>${escapeMarkup(mail.subject)}</h2>
      <p>To ${escapeMarkup([mail.to, mail.cc].filter(Boolean).join(' and '))}, ${escapeMarkup(mail.sentAt)}</p>
      <pre dir="auto">${withLinks(mail.text)}</pre>
    </article>`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Local mailbox</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <style>
      body { font: 1rem/1.5 system-ui; max-width: 48rem; margin: 2rem auto; padding: 0 1rem }
      article { border-top: 1px solid #ccc }
      pre { font: inherit; white-space: pre-wrap; overflow-wrap: anywhere }
    </style>
    <main><h1>Local mailbox</h1>
    <p>Mail is caught here instead of being sent. The newest ${shownLimit} are shown.</p>
    ${articles.join('') || '<p>No mail yet.</p>'}</main></html>`;
}

export function createMailbox(folder: string): Mailbox {
  const file = join(folder, 'mail.jsonl');
  const acceptedKeys = new Set<string | null>();
  async function keep(sent: unknown): Promise<void> {
    const mail = {
      ...mailSchema.omit({ sentAt: true }).parse(sent),
      sentAt: new Date().toISOString(),
    };
    await appendFile(file, `${JSON.stringify(mail)}\n`, { mode: 0o600 });
  }
  return {
    // Lite applies our template only to the HTML. Its plain text has a different link.
    send: (mail) => keep({ ...mail, text: plainText(mail.html) }),
    async accept(request) {
      const id = request.headers.get('idempotency-key');
      const isRepeat = acceptedKeys.has(id);
      acceptedKeys.add(id);
      if (!isRepeat) await keep(await request.json());
      return Response.json({ id });
    },
    async page() {
      const stored = await readFile(file, { encoding: 'utf8', flag: 'a+' });
      const lines = stored.split('\n').slice(0, -1).slice(-shownLimit).toReversed();
      return new Response(render(lines.map((line) => mailSchema.parse(JSON.parse(line)))), {
        headers: {
          'content-type': 'text/html; charset=utf-8',
          'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
        },
      });
    },
  };
}
