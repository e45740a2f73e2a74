// Starting the stack and the app takes seconds, so the suites share one start. The lists go first,
// because they check each section while it is empty.
import { afterAll, describe } from 'vitest';
import { stop } from './app.ts';

afterAll(stop);

describe('lists', () => import('./lists.ts'));
describe('addresses', () => import('./addresses.ts'));
describe('many addresses', () => import('./many-addresses.ts'));
describe('search engines', () => import('./search-engines.ts'));
describe('menus', () => import('./menus.ts'));
describe('hours', () => import('./hours.ts'));
describe('business', () => import('./business.ts'));
describe('products', () => import('./products.ts'));
describe('projects', () => import('./projects.ts'));
describe('time', () => import('./time.ts'));
describe('arabic', () => import('./arabic.ts'));
describe('workshop', () => import('./workshop.ts'));
describe('today', () => import('./today.ts'));
describe('backups', () => import('./backups.ts'));
describe('enquiries', () => import('./enquiries.ts'));
describe('quotations', () => import('./quotations.ts'));
describe('sent quotations', () => import('./sent-quotations.ts'));
describe('report', () => import('./report.ts'));
describe('roles', () => import('./roles.ts'));
