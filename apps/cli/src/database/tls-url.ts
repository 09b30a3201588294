/** DATABASE_URL as PostgreSQL's own programs read it. They know node-postgres's "no-verify" as "require". */
export function forLibpq(databaseUrl: string): URL {
  const url = new URL(databaseUrl);
  const query = url.searchParams;
  if (query.has('uselibpqcompat')) query.delete('uselibpqcompat');
  if (query.get('sslmode') === 'no-verify') {
    query.set('sslmode', 'require');
    query.delete('sslrootcert');
  }
  if (query.get('sslmode') === 'verify-full' && !query.has('sslrootcert'))
    query.set('sslrootcert', 'system');
  return withSpacesEscaped(url);
}

/** The same for node-postgres, told to mean by `sslmode` what they do. */
export function forNode(databaseUrl: string): string {
  const url = forLibpq(databaseUrl);
  const query = url.searchParams;
  if (query.get('sslrootcert') === 'system') {
    query.delete('sslrootcert');
    query.set('sslmode', 'verify-full');
  }
  if (!query.has('sslmode')) return databaseUrl;
  query.set('uselibpqcompat', 'true');
  return withSpacesEscaped(url).href;
}

/** A changed query has + for each space, which libpq takes for a plus sign. */
function withSpacesEscaped(url: URL): URL {
  url.search = url.searchParams.toString().replaceAll('+', '%20');
  return url;
}
