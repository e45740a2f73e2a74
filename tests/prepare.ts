// Builds the bundles and the empty backend side by side. Otherwise the tests make one and then the
// other, while their workers wait.
import { withBundles } from '../scripts/bundles.ts';
import prepareBackend from './support/prepared-backend.ts';

const [, tidyUp] = await Promise.all([withBundles(() => Promise.resolve()), prepareBackend()]);
tidyUp();
