import * as children from '@hearth/children-contract';
import * as content from '@hearth/content-management-contract';
import * as forms from '@hearth/forms-contract';
import * as gateway from '@hearth/gateway-contract';
import * as homes from '@hearth/provider-records-contract';
import { borrowPortal } from '@hearth/testing';
import { camelCase } from 'change-case';

const views = [children, content, forms, gateway, homes]
  .flatMap(Object.values)
  .filter((one) => one?.schema && /\.published_/.test(one.name));

let portal;
beforeAll(async () => (portal = await borrowPortal()));
afterAll(() => portal.stop());

test('every published view is declared by its owner', async () => {
  const inDatabase = await portal.query(
    `SELECT schemaname || '.' || viewname AS name FROM pg_views WHERE viewname ~ '^published_'`,
  );
  expect(views.map(({ name }) => name).toSorted()).toEqual(
    inDatabase.map(({ name }) => name).toSorted(),
  );
});

test.each(views)(
  '$name has the columns and types that its owner declares',
  async ({ name, schema }) => {
    const columns = await portal.query(
      `SELECT attname AS name, atttypid = 'timestamptz'::regtype AS instant FROM pg_attribute WHERE attrelid = $1::regclass`,
      [name],
    );
    expect(columns.map((one) => camelCase(one.name)).toSorted()).toEqual(
      Object.keys(schema.shape).toSorted(),
    );

    for (const { row } of await portal.query(`SELECT to_json(whole) AS row FROM ${name} whole`)) {
      const read = columns.map(({ name: column, instant }) => [
        camelCase(column),
        instant && row[column] ? new Date(row[column]) : row[column],
      ]);
      expect(schema.safeParse(Object.fromEntries(read)).error).toBeUndefined();
    }
  },
);
