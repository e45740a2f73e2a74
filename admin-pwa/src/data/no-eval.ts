import * as z from 'zod/mini';

// Zod otherwise tries `eval` as each schema is made, which the Content-Security-Policy forbids.
z.config({ jitless: true });
