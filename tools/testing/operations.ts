/** Every operation of the OpenAPI document, so that a new one joins the access tests by itself. */
export async function operationsOf(portal) {
  const { paths } = await portal.visitor().read('/openapi.json');
  return Object.entries(paths).flatMap(([full, methods]) =>
    Object.entries(methods).map(([verb, { security }]) => {
      const [method, path] = [verb.toUpperCase(), full.replace('/api', '')];
      return { method, path, security, name: `${method} ${path}` };
    }),
  );
}
