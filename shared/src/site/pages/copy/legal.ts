import { i18n } from '../../../i18n/i18n.ts';
import { paths } from '../../../routes/paths.ts';
import { definePage, html } from './definition.ts';

const sitemap = { frequency: 'yearly', priority: 0.3 } as const;

export const privacyCopy = definePage({
  path: paths.privacy,
  label: /*i18n*/ { id: 'Privacy Policy' },
  sitemap,
  hero: {
    headline: /*i18n*/ { id: 'Privacy Policy' },
    subheadline: /*i18n*/ { id: 'What this website collects, and what we do with it.' },
  },
  seo: {
    title: /*i18n*/ { id: 'Privacy Policy' },
    description: /*i18n*/ {
      id: 'This website sets no cookies and runs no analytics. What the contact form collects, who sees it, and how to have it deleted.',
    },
  },
  pieces: {
    body: html(
      i18n.t('Text'),
      /*i18n*/ {
        id: `<h2>When you browse</h2>
<p>This website sets no cookies, and has no analytics or advertising. The company that hosts it may log your network address and the pages you ask for, in order to deliver them.</p>
<h2>When you write to us</h2>
<p>The contact form collects your name, email address, phone number, subject and message, any other answers and files you add, the page you came from, and the time you sent it. We use them to answer you and to prepare a quote. They are held by our database and email providers, which may be outside Bahrain, and are read only by our staff. We do not sell them.</p>
<p>To limit spam, we count recent messages against a scrambled form of your network address. Until you send it or close the tab, your browser keeps what you have typed.</p>
<h2>Other companies' services</h2>
<p>The map on the contact page comes from a map provider, and loads only when you scroll to it. That provider then sees your network address, and may set its own cookies. WhatsApp and social links take you to those services, under their own terms.</p>
<h2>Your choices</h2>
<p>To see, correct or delete what you have sent us, <a href="/contact">contact us</a>.</p>`,
      },
    ),
    // A piece of its own, so that a site whose owner wrote the text above says this too.
    records: html(
      i18n.t('Campaigns and quotations'),
      /*i18n*/ {
        id: `<h2>What brought you here</h2>
<p>Until you close the tab, your browser keeps the first page you opened, the name of the website that linked to it, and any campaign tags or advertisement click number in the link. We store these only with an enquiry that you send, to learn what brings us work, and pass them to no advertiser. A WhatsApp button suggests a message that names the page and any campaign, which you can change before you send it.</p>
<h2>Quotations and notes</h2>
<p>If you call, message or visit us, we may record your enquiry too. With an enquiry we keep our notes and photos of the job, and the quotations that we write for you. Anyone who has a quotation's link can read it, so share it with care. If you accept or decline there, we record your answer, the name or reason you give, and the time. We count wrong links against a scrambled form of your network address. Deleting your enquiry also deletes its notes, photos and quotations. A copy stays in our earlier backups until we remove them.</p>`,
      },
    ),
  },
});

export const termsCopy = definePage({
  path: paths.terms,
  label: /*i18n*/ { id: 'Terms of Service' },
  sitemap,
  hero: {
    headline: /*i18n*/ { id: 'Terms of Service' },
    subheadline: /*i18n*/ { id: 'How to read this website, and how an order is made.' },
  },
  seo: {
    title: /*i18n*/ { id: 'Terms of Service' },
    description: /*i18n*/ {
      id: 'The terms for using this website: what its pictures and lead times mean, how quotes and orders work, and how to pay.',
    },
  },
  pieces: {
    body: html(
      i18n.t('Text'),
      /*i18n*/ {
        id: `<h2>This website</h2>
<p>The pictures and descriptions are examples of what we can make, and are not an offer. Timber varies in colour and grain, and so do screens: approve a real sample before you order.</p>
<h2>Quotes and orders</h2>
<p>Sending an enquiry commits you to nothing. An order begins when you accept a written quote, which states the price, materials, payment and delivery. Where it differs from this website, the quote applies.</p>
<h2>Lead times</h2>
<p>Most custom furniture takes two to four weeks from approval of the drawing. That is a guide; your quote gives the date.</p>
<h2>Payment</h2>
<p>Prices are in Bahraini dinars. We accept {waysToPay}. No payment is taken on this website.</p>
<h2>Pictures and text</h2>
<p>Please <a href="/contact">ask us</a> before reusing anything from these pages.</p>`,
      },
    ),
  },
});
