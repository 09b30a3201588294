export { Client } from './client';
export { eventually } from './eventually';
export { files } from './files';
export { freePort, hearth, launch, scratchFolder } from './hearth';
export { startMailServer } from './mail-server';
export { DEMO_PASSWORD, startPortal } from './portal';
export { borrowPortal } from './borrow';
export { bodyFor, operationsOf } from './operations';
export { pdfText } from './pdf';
