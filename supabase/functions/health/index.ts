import { serve } from '../runtime/serve.ts';
import { serveHealth } from './handler.ts';

serve(serveHealth);
