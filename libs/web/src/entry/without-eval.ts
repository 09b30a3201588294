import { config } from 'zod';

// Before any schema is made: zod would try eval, which the Content-Security-Policy reports.
config({ jitless: true });
