// Fails if a message's Arabic is missing or does not fit its English. `lingui check` has already
// compared `en.po` with the code.
import { readFileSync } from 'node:fs';
import { arabicMessages } from '@joinery/shared/i18n/arabic';
import { readPo } from '@joinery/shared/i18n/read-po';
import { catalogueFaults } from '@joinery/shared/i18n/catalogue-faults';

const english = readFileSync(new URL('../shared/src/i18n/en.po', import.meta.url), 'utf8');
const faults = catalogueFaults(Object.keys(readPo(english)), arabicMessages);
for (const fault of faults) console.error(`shared/src/i18n/ar.po: ${fault}`);
if (faults.length > 0) process.exitCode = 1;
