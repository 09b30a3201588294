import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';

export const SESSION_COOKIE = 'hearth_session';

const TOKENS =
  'An API token, which an Admin makes. Each operation names the permission that it needs.';

/** The access guard reads a path's ids, not the handlers, so Nest cannot list them by itself. */
function declarePathIds({ paths }: OpenAPIObject): void {
  for (const [path, item] of Object.entries(paths)) {
    const names = [...path.matchAll(/{(\w+)}/g)].map(([, name = '']) => name);
    for (const operation of [item.get, item.post, item.put, item.patch, item.delete]) {
      if (!operation) continue;
      const others = operation.parameters?.filter((one) => !('in' in one && one.in === 'path'));
      const schema = { type: 'string', format: 'uuid' };
      operation.parameters = [
        ...names.map((name) => ({ name, in: 'path' as const, required: true, schema })),
        ...(others ?? []),
      ];
    }
  }
}

export function describeApi(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Hearth')
    .setVersion('1')
    .addServer('/')
    .addCookieAuth(SESSION_COOKIE, { type: 'apiKey' }, 'session')
    .addSecurity('token', { type: 'http', scheme: 'bearer', description: TOKENS })
    .build();
  const document = SwaggerModule.createDocument(app, { ...base, security: [] });
  declarePathIds(document);
  return document;
}
