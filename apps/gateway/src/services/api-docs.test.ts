import { borrowPortal } from '@hearth/testing';
import { createConfig, lintFromString } from '@redocly/openapi-core';

test("the OpenAPI document passes Redocly's recommended rules", async () => {
  const portal = await borrowPortal();
  const source = JSON.stringify(await portal.visitor().read('/openapi.json').finally(portal.stop));
  const problems = await lintFromString({
    source,
    config: await createConfig({ extends: ['recommended'] }),
  });
  expect(
    problems
      .filter(({ severity }) => severity === 'error')
      .map(({ message, location }) => `${location[0].pointer}: ${message}`),
  ).toEqual([]);
});
