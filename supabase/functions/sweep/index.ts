import { serve } from '../runtime/serve.ts';
import { sweepProject } from './handler.ts';

serve(sweepProject);
