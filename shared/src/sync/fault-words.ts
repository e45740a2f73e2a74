// What each fault is and what it means, for Today and for the maintainer's mail.
import type { Message } from '../i18n/i18n.ts';
import type { Fault } from './health.ts';

const noMail = /*i18n*/ {
  id: 'Enquiries are still saved in the admin, but no email announces them, and customers get no emails.',
};

export const faultWords: Record<Fault['cause'], { title: Message; meaning: Message }> = {
  database: {
    title: /*i18n*/ { id: 'The database is not answering' },
    meaning: /*i18n*/ {
      id: 'Visitors can read the website, but cannot send an enquiry. Your changes wait safely on your device.',
    },
  },
  mailOff: { title: /*i18n*/ { id: 'Email has not been set up' }, meaning: noMail },
  mailService: { title: /*i18n*/ { id: 'Emails are not being sent' }, meaning: noMail },
  companyMail: {
    title: /*i18n*/ { id: 'Emails about enquiries are not reaching the company' },
    meaning: /*i18n*/ { id: 'Enquiries are still saved in the admin, so look for new ones there.' },
  },
  unreachable: {
    title: /*i18n*/ { id: 'The website cannot be reached' },
    meaning: /*i18n*/ { id: 'Visitors may be unable to open it. Nothing that was saved is lost.' },
  },
  behind: {
    title: /*i18n*/ { id: 'The website is not being updated' },
    meaning: /*i18n*/ {
      id: 'Visitors see an earlier version. The changes are saved, and will appear once this is mended.',
    },
  },
};
