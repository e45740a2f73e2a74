import { figuresOf } from '@joinery/shared/sales/report/figures';
import { expect, test } from 'vitest';
import { reportCsv } from './csv.ts';

test('amounts are exact, each currency has its columns, and a campaign cannot be a formula', () => {
  const values = [
    { currency: 'BHD', total: 685_821n, net: 623_474n },
    { currency: 'SAR', total: 1_925_000n, net: 1_925_000n },
  ];
  const figures = figuresOf([{ isQuoted: true, isWon: true, values, wait: 5_400_000 }]);
  const groups = [
    { name: '=1+1', ...figures },
    { name: '', ...figuresOf([{}]) },
  ];
  expect(reportCsv(groups, 'campaign', figures).replaceAll('"', '').split('\r\n')).toEqual([
    '\uFEFFCampaign,Enquiries,Quoted,Won,Value with VAT (BHD),Value before VAT (BHD),' +
      'Value with VAT (SAR),Value before VAT (SAR),Won with no quotation,' +
      'Median minutes to first reply,No reply recorded',
    "'=1+1,1,1,1,685.821,623.474,19250.00,19250.00,0,90,0",
    'No campaign,1,0,0,0.000,0.000,0.00,0.00,0,,1',
    'Total,1,1,1,685.821,623.474,19250.00,19250.00,0,90,0',
    '',
  ]);
});
