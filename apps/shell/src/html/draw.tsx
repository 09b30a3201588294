// Draws a visitor's page as HTML, in the gateway, from the application's own screens. The build puts
// the stand-ins in the place of React, MUI and the browser: see tools/build/html.js.
import { isOpenToAll, languages, type Route } from '@hearth/contracts';
import { spanish } from '@hearth/domains/spanish';
import type { DrawnPage, PageAsked } from '@hearth/gateway-contract';
import { answerKit, Refusal, SESSION_KEY, switchTo, theme, withSearch } from '@hearth/web';
import { QueryClient, QueryClientProvider, type Query } from '@tanstack/react-query';
import { renderToString } from 'preact-render-to-string';
import { StaticRouter } from 'react-router';
import { PublicLayout } from '../layout/PublicLayout';
import { Gate } from '../routes/Gate';
import { routes, type ShownRoute } from '../routes/route-table';
import { attempt } from '../sign-in/attempt';
import { answerFrom } from './stand-ins/browser';
import { baselineOf } from './stand-ins/material';
import { Sheet, sheetOf } from './stand-ins/styles';

/** Those of remotes' bundles whose public screens are drawn, by `domain/bundle`. The build names them. */
declare const DRAWN_BUNDLES: Record<string, { default: object }>;

/** A screen may ask for more once it has its code, and again once it has an answer. */
const MOST_ROUNDS = 5;

const PORTAL = ['/api/portal', undefined] as const;

const isDrawn = (route: Route) =>
  isOpenToAll(route) &&
  (route.bundle === 'signIn' || `${route.domain}/${route.bundle}` in DRAWN_BUNDLES);

/** The kit has one of each of these, so nothing may be awaited between setting and using them. */
function drawOnce(route: ShownRoute, asked: PageAsked, client: QueryClient): DrawnPage {
  const language = languages.find((one) => one === asked.cookies['language']) ?? 'en';
  switchTo(language, language === 'es' && spanish);
  answerFrom(asked.cookies);
  attempt.set(asked.attempt);
  answerKit({
    loadBundle: async (domain, bundle) => DRAWN_BUNDLES[`${domain}/${bundle}`] ?? null,
    isAboutChild: () => false,
    timeZone: client.getQueryData<{ timeZone: string }>(PORTAL)?.timeZone,
  });
  const classes = new Map<string, string>();
  const html = renderToString(
    <Sheet value={{ theme, classes }}>
      <QueryClientProvider client={client}>
        <StaticRouter location={asked.url}>
          <PublicLayout>
            <Gate route={route} caller={null} />
          </PublicLayout>
        </StaticRouter>
      </QueryClientProvider>
    </Sheet>,
  );
  attempt.set(undefined);
  const [title = ''] = /<title>.*?<\/title>/s.exec(html) ?? [];
  return {
    language,
    title,
    css: baselineOf(theme) + sheetOf(classes),
    body: html.replace(title, ''),
  };
}

/** A read's key is its path and its query. Any other query is for code. */
function answer({ queryKey, options }: Query, { read }: PageAsked, client: QueryClient) {
  const [path, query = {}] = queryKey as [string, Record<string, string>?];
  async function queryFn() {
    const { status, body } = await read(withSearch(path, query));
    if (status === 200) return body;
    throw new Refusal(status, 'The portal is not answering');
  }
  return client.prefetchQuery({
    ...options,
    queryKey,
    ...(path.startsWith('/api/') && { queryFn }),
  });
}

/** Nothing for a screen that only the application can show. */
export async function draw(asked: PageAsked): Promise<DrawnPage | undefined> {
  const route = routes.get(asked.url.replace(/\?.*/s, ''));
  if (!route || !isDrawn(route)) return undefined;
  const portal = await asked.read(PORTAL[0]);
  // Drawing takes the gateway's time, so it is not for an address that has asked too often.
  if (portal.status === 429) return undefined;
  const queries = { retry: false, retryOnMount: false, staleTime: Infinity };
  const client = new QueryClient({ defaultOptions: { queries } });
  client.setQueryData(SESSION_KEY, null);
  client.setQueryData(PORTAL, portal.status === 200 ? portal.body : null);
  for (let round = 1; ; round++) {
    const page = drawOnce(route, asked, client);
    const open = client
      .getQueryCache()
      .findAll({ predicate: ({ state }) => state.status === 'pending' });
    if (open.length === 0 || round === MOST_ROUNDS) return page;
    await Promise.all(open.map((query) => answer(query, asked, client)));
  }
}
