// A WhatsApp button's text is a greeting on one line, and then where the visitor is writing from.
import { campaignOf } from '@joinery/shared/sales/enquiries/origin';
import { fillIn } from '@joinery/shared/text/fill-in';
import { originOfVisit } from './origin.ts';

const chatLink = (): HTMLAnchorElement | null => document.querySelector('a.chat-link');

function textOf(link: HTMLAnchorElement | null): string {
  return new URLSearchParams(link?.search).get('text') ?? '';
}

function setText(link: HTMLAnchorElement, text: string): void {
  // WhatsApp does not read + as a space.
  link.search = new URLSearchParams({ text }).toString().replaceAll('+', '%20');
}

/** Puts these words in place of the greeting. */
export function greetWith(link: HTMLAnchorElement, words: string): void {
  setText(link, [words, ...textOf(chatLink()).split('\n').slice(1)].join('\n'));
}

export function nameCampaign(): void {
  const chat = chatLink();
  const campaign = campaignOf(originOfVisit());
  if (!chat || !campaign) return;
  const { href, dataset } = chat;
  const text = `${textOf(chat)}\n${fillIn(dataset['campaign'] ?? '', { campaign })}`;
  for (const link of document.querySelectorAll('a')) if (link.href === href) setText(link, text);
}
