import { serve } from '../runtime/serve.ts';
import { manageStaff } from './handler.ts';

serve(manageStaff);
