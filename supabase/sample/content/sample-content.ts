import { blogTables } from './blog-tables.ts';
import { companyTables } from './company-tables.ts';
import type { SampleTable } from './illustrated-row.ts';
import { maintenanceTables } from './maintenance-tables.ts';
import { pageTables } from './page-tables.ts';
import { productTables } from './product-tables.ts';
import { projectTables } from './project-tables.ts';

/** The whole site of a fictional company, with every table after the tables it refers to. */
export function sampleContent(): SampleTable[] {
  return [
    ...companyTables(),
    ...productTables(),
    ...projectTables(),
    ...maintenanceTables(),
    ...blogTables(),
    ...pageTables(),
  ];
}
