import { expect, test } from 'vitest';
import { fromSameCustomer } from './same-customer.ts';

const rows = [
  { phone: '+973 3912 3456', email: null },
  { phone: '050 912 3456', email: 'Sam@Example.com' },
  { phone: '', email: '' },
];

test.each([
  ['39123456', '', [0]],
  ['٠٠٩٧٣ ٣٩١٢-٣٤٥٦', null, [0]],
  ['\u200e97339123456', '', [0]],
  ['+966509123456', '', [1]],
  ['39123456', ' sam@example.COM', [0, 1]],
  ['36123456', '', []],
  ['3456', '', []],
  ['', null, []],
])('the phone %j and the email %j match the rows %j', (phone, email, matched) => {
  expect(fromSameCustomer(rows, { phone, email })).toEqual(matched.map((index) => rows[index]));
});
