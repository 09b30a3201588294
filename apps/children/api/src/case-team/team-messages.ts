import { caseTeam } from '@hearth/children-contract';
import { askedNotices } from '@hearth/contracts';
import { concerning, type ChildVisit, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { lockFor, numbered, type Db } from '@hearth/server/database';
import { changedSinceSent, Problem } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { getRow } from '@hearth/server/sections';
import { Column, CreateDateColumn, Entity, Index, PrimaryColumn } from 'typeorm';
import { tableOf } from '../tables';

@Entity({ schema: 'children', name: 'team_messages' })
@Index(['providerId'])
@Index(['number'])
export class TeamMessage {
  @PrimaryColumn('uuid') id!: string;
  @Column(numbered) number!: number;
  @Column('uuid') providerId!: string;
  @Column('uuid') memberId!: string;
  @Column('uuid') authorId!: string;
  @Column('text') text!: string;
  @CreateDateColumn({ type: 'timestamptz' }) createdAt!: Date;
}

export const teamReference = ({ number }: { number: number }) => `T-${number}`;

/** The one mail that leaves the agency as typed. The portal adds no child's name to it. */
export async function writeToMember(
  tx: Db,
  visit: ChildVisit & HomeVisit,
  memberId: string,
  { id, text }: { id: string; text: string },
) {
  const { caller, home } = visit;
  const { email, ended } = await getRow(tx, tableOf(caseTeam), visit, memberId);
  if (!email) throw new Problem(422, 'Email not found');
  if (ended) throw new Problem(422, 'This person is no longer on the case team.');

  await lockFor(tx, id);
  const earlier = await tx.findOneBy(TeamMessage, { id });
  if (earlier && (earlier.text !== text || earlier.authorId !== caller.id))
    throw changedSinceSent();
  if (!earlier)
    await tx.insert(TeamMessage, { id, providerId: home.id, memberId, text, authorId: caller.id });
  const reference = teamReference(await tx.findOneByOrFail(TeamMessage, { id }));
  if (earlier) return { reference };

  const replyTo = caller.email ?? home.email ?? home.workerEmail ?? undefined;
  const title = {
    text: 'Message {{reference}} from {{name}}',
    values: { reference, name: caller.name },
  };
  await notify(
    tx,
    { address: String(email), replyTo },
    {
      kind: askedNotices,
      title,
      about: id,
      senderId: caller.id,
      link: '',
      inFull: (t) => ({
        subject: t(title.text, title.values),
        text: `${t('{{name}} wrote:', { name: `${caller.name} (${home.name})` })}\n\n${text}`,
      }),
    },
  );
  await audit(tx, visit, {
    action: 'child.message',
    ...concerning(visit),
    section: caseTeam.name,
    subjectId: id,
  });
  return { reference };
}
