import { describeApi } from '@hearth/server/http';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { dropUnofferedTokens } from '../api-tokens/openapi';
import type { ServiceLink } from './links';

/** Each service takes seconds to describe itself, and all do so at once. */
const DESCRIBING_MS = 30_000;

/** One OpenAPI document for the gateway and every service that answers, and a page to read it on. */
export function serveApiDocs(app: NestFastifyApplication, links: ServiceLink[]): void {
  const url = '/api/openapi.json';
  let whole: OpenAPIObject | undefined;

  async function merge(): Promise<OpenAPIObject> {
    const own = describeApi(app);
    const answers = await Promise.all(
      links.map((link) => link.ask<OpenAPIObject>('/openapi.json', undefined, DESCRIBING_MS)),
    );
    for (const answer of answers) {
      Object.assign(own.paths, answer?.paths);
      Object.assign(own.components?.schemas ?? {}, answer?.components?.schemas);
    }
    dropUnofferedTokens(own);
    if (answers.every(Boolean)) whole = own;
    return own;
  }

  app
    .getHttpAdapter()
    .getInstance()
    .get(url, () => whole ?? merge());
  // The page is given no document of its own, so that it fetches the merged one.
  SwaggerModule.setup('api/docs', app, {} as OpenAPIObject, {
    raw: false,
    customSiteTitle: 'Hearth API',
    swaggerOptions: { url, spec: {}, validatorUrl: null },
  });
}
