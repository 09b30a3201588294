import { readdirSync } from 'node:fs';
import openapiTypescript, { astToString } from 'openapi-typescript';

/** What the kit itself calls. */
const OF_KIT =
  /^\/api\/(session|portal|lookups|mail|office|saved-replies|conversations|work-queue|account\/devices|providers\/{providerId}\/(todos|conversations))$/;
/** Every desk has these alike, so one stands for them all. */
const OF_DESK = /^\/api\/provider-records(?=\/providers\/{providerId}\/requests)/;

function placeOf(path, domains) {
  if (OF_KIT.test(path) || OF_DESK.test(path)) return 'libs/web/src/api';
  const domain = domains.find((name) => path.startsWith(`/api/${name}/`));
  return `apps/${domain ?? 'gateway'}/contract/src`;
}

/** The named schemas that a part of the document leads to. */
function schemasIn(part, all, found = {}) {
  for (const [, name] of JSON.stringify(part).matchAll(/"#\/components\/schemas\/(.+?)"/g))
    if (!found[name]) schemasIn((found[name] = all[name]), all, found);
  return found;
}

/** The browser's types for an OpenAPI document, by the file that they belong in. */
export async function apiTypes({ paths, components, ...document }) {
  const [domains, shares, files] = [readdirSync('apps'), {}, {}];
  for (const path of Object.keys(paths).toSorted()) {
    // The browser serves every record section with the same code, typed by its declaration.
    if (Object.values(paths[path]).every((one) => one['x-section'])) continue;
    (shares[placeOf(path, domains)] ??= {})[path.replace(OF_DESK, '/api/{desk}')] = paths[path];
  }
  for (const [place, own] of Object.entries(shares)) {
    const part = {
      ...document,
      paths: own,
      components: { schemas: schemasIn(own, components.schemas) },
    };
    const nodes = await openapiTypescript(structuredClone(part), {
      defaultNonNullable: false,
      silent: true,
    });
    files[`${place}/api.generated.d.ts`] =
      `// Made by \`npm run client\` from the OpenAPI document.\n${astToString(nodes)}`;
  }
  return files;
}
