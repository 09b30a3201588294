import { lateNotices, requestPath, requestReference } from '@hearth/contracts';
import { Raw } from 'typeorm';
import { findHome } from '../access/homes';
import { hearth } from '../access/visit';
import { found } from '../http/problem';
import { notify } from '../notices/notify';
import { on } from '../outbox/events';
import type { Desk } from './desk';
import { auditRequest } from './post-message';
import { childrenIn } from './request-notices';
import { RequestRecord } from './request.entities';
import { answerIsDue } from './waiting';

/** Tells the supervisor, once, unless the thread has been answered since or waits under a later promise. */
export const escalation = (desk: Desk) =>
  on(answerIsDue(desk), async (tx, { id }) => {
    const { affected } = await tx.update(
      RequestRecord,
      { id, status: 'open', escalated: false, answerBy: Raw((time) => `${time} <= now()`) },
      { escalated: true },
    );
    if (!affected) return;

    const request = await tx.findOneByOrFail(RequestRecord, { id });
    const home = found(await findHome(tx, request.providerId));
    const title = {
      text: 'A family is still waiting for an answer to {{reference}}',
      values: { reference: requestReference(request.number) },
    };
    const text = { text: 'The day that the agency promised has passed.' };
    await notify(
      tx,
      { supervisor: home, childIds: await childrenIn(tx, desk, home, request) },
      {
        kind: lateNotices,
        title,
        text,
        about: id,
        link: `${requestPath(desk.service, id)}&provider=${home.id}`,
        inFull: (t) => ({
          subject: `${t(title.text, title.values)}: ${home.name}`,
          text: `${home.name} (${home.number})\n${t(text.text)}`,
        }),
      },
    );
    await auditRequest(tx, hearth, 'request.late', request);
  });
