// The least that any server must do for a signed-in read of a home's training: look the session up
// as the gateway does, check the home, and return the same rows. Its statements are prepared.
import { createHash } from 'node:crypto';
import fastify from 'fastify';
import pg from 'pg';

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.DATE, String);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);
types.setTypeParser(pg.types.builtins.INT8, Number);
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10, types });

const session = {
  name: 'session',
  text: `
    WITH live AS (
      SELECT token_hash, user_id FROM gateway.sessions
      WHERE token_hash = $1 AND least(last_seen_at + interval '1 hour', created_at + interval '24 hours') > now()
    ), touched AS (
      UPDATE gateway.sessions SET last_seen_at = now()
      WHERE token_hash = (SELECT token_hash FROM live) AND last_seen_at < now() - interval '1 minute'
    )
    SELECT u.id, u.username, coalesce(member.name, u.name) AS name, u.email, u.roles, member.provider_id AS "providerId"
    FROM gateway.users u LEFT JOIN provider_records.published_members member ON member.id = u.member_id
    WHERE NOT u.locked AND (u.member_id IS NULL OR member.active) AND u.id = (SELECT user_id FROM live)`,
};

const training = {
  name: 'training',
  text: `
    SELECT id, version, void_reason IS NOT NULL AS ended, void_reason AS "voidReason", name, member_id AS "memberId", sponsor, date,
      (SELECT value FROM shared.lookup_entries WHERE id = r.type_id) AS type,
      units, relicense_year AS "relicenseYear", license_number AS "licenseNumber", certificate_id AS "certificateId",
      end_date AS "endDate", count(*) OVER () AS total,
      (SELECT name FROM provider_records.household WHERE id = r.member_id) AS "memberName",
      (SELECT name FROM shared.files WHERE id = r.certificate_id) AS "certificateName",
      (SELECT id FROM shared.requests WHERE provider_id = $1 AND status = 'open' AND row_id = r.id
       ORDER BY number DESC LIMIT 1) AS "openRequestId"
    FROM provider_records.training r WHERE provider_id = $1 ORDER BY ended, date DESC NULLS LAST, id LIMIT 20`,
};

const server = fastify();
server.get('/api/provider-records/providers/:id/training', async ({ headers, params }, reply) => {
  const hash = createHash('sha256').update(headers.cookie.split('=')[1]).digest('hex');
  const [caller] = (await pool.query({ ...session, values: [hash] })).rows;
  if (caller?.providerId !== params.id) return reply.status(404).send();
  const { rows } = await pool.query({ ...training, values: [params.id] });
  const items = rows.map((row) => ({ ...row, total: undefined }));
  return { items, total: rows[0]?.total ?? 0, page: 1, pageSize: 20 };
});
process.send(await server.listen({ host: '127.0.0.1', port: 0 }));
process.on('disconnect', () => process.exit());
