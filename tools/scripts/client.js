// Writes the browser's API types from the OpenAPI document.
import { writeFileSync } from 'node:fs';
import { withSource } from '../testing/source/with-source.js';
import { apiTypes } from '../build/api-types.js';

await withSource(async ({ startPortal }) => {
  const portal = await startPortal({ demo: false });
  const document = await portal.visitor().read('/openapi.json').finally(portal.stop);
  for (const [path, types] of Object.entries(await apiTypes(document))) writeFileSync(path, types);
});
