import { queueOf, startRelease } from '@hearth/testing';
import { randomUUID } from 'node:crypto';

const PLANTED = `
  INSERT INTO gateway.users (id, username, name, roles, member_id, password_hash)
  SELECT gen_random_uuid(), 'samuel', member.name, roles, member.id, password_hash
  FROM gateway.users login, provider_records.published_members member
  WHERE username = 'foster' AND member.name = 'Samuel Okafor';

  WITH message AS (
    INSERT INTO children.team_messages (id, member_id, author_id, text)
    SELECT gen_random_uuid(), member.id, login.id, 'Friday?' FROM children.case_team member, gateway.users login
    WHERE member.name = 'Peter Lund' AND username = 'foster' RETURNING id
  )
  INSERT INTO shared.audit (action, provider_id, subject_id)
  SELECT 'child.message', provider_id, message.id FROM message, provider_records.published_members WHERE name = 'Grace Okafor'`;

test("after an upgrade, a home's unread answer is each caregiver's, and nothing old is late", async () => {
  const portal = await startRelease(1, PLANTED);
  const [foster, samuel, kinship, field, admin] = await Promise.all(
    ['foster', 'samuel', 'kinship', 'field', 'admin'].map(portal.as),
  );
  const list = `/providers/${foster.session.providerId}/conversations`;
  const unread = async (who) => (await who.read(`${list}?show=unread`)).items;

  const [answered] = await unread(foster);
  expect(answered).toMatchObject({ reference: 'R-1001', unreadCount: 1 });
  await foster.post(`${foster.home}/requests/${answered.id}/read`);
  expect(await unread(foster)).toEqual([]);
  expect(await unread(samuel)).toMatchObject([{ reference: 'R-1001', unreadCount: 1 }]);
  expect((await foster.read(list)).items[0]).toMatchObject({
    kind: 'team',
    last: { line: 'Friday?' },
  });

  expect((await admin.read('/work-queue?scope=all&kind=late')).items).toEqual([]);
  expect(await queueOf(field, 'requests')).toHaveLength(4);
  const [old] = (await kinship.read(`${kinship.home}/requests`)).items;
  expect(old).toMatchObject({ status: 'open', answerBy: null });
  const again = { id: randomUUID(), text: 'Still waiting' };
  expect(
    (await kinship.post(`${kinship.home}/requests/${old.id}/replies`, again)).body,
  ).toMatchObject({
    answerBy: (await kinship.read('/office')).answerBy,
    late: false,
  });
  await portal.stop();
});
