import { fireEvent, screen, waitFor } from '@testing-library/dom';
import { expect, test } from 'vitest';
import * as app from './app.ts';

test('a day that closes before it opens is saved only once the question is answered', async () => {
  const type = async (label, value) =>
    fireEvent.input(await screen.findByLabelText(label), { target: { value } });
  const day = (name) => screen.getByLabelText(name, { selector: '[role=group]' });
  app.visit('contact-info');
  await type('Monday opens', '17:00');
  await type('Monday closes', '07:00');
  await app.press('Copy or type Tuesday’s hours');
  await app.press('Type the hours', day('Tuesday'));
  await type('Tuesday hours', '8am-12pm, 8pm-1am');
  await app.press('Save Contact Information');

  await screen.findByText('Do you really open at 17:00 and close at 07:00 the next day?');
  await app.press('No, swap the times', day('Monday'));
  await app.press('Yes, the next day', day('Tuesday'));
  await waitFor(() => expect(screen.queryByText(/^Do you really/)).toBeNull());
  await app.press('Save Contact Information');

  const stored = () => app.service.from('contact_info').select().maybeSingle();
  await expect
    .poll(async () => (await stored()).data?.business_hours_json, { timeout: 30_000 })
    .toMatchObject({ monday: '07:00-17:00', tuesday: '8am-12pm, 8pm-1am (next day)' });
});
