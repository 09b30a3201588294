import { adoptSampleAgency } from '@hearth/gateway';
import { hearth } from '@hearth/server/access';
import { agencySettings } from '@hearth/server/agency';
import { PlainError } from '@hearth/server/platform';
import type { Invocation } from '../platform/invocation';
import { openPortal } from '../platform/open-platform';

export async function sampleAgency(invocation: Invocation) {
  const { db } = (await openPortal(invocation)).platform;
  const { name, phone } = await agencySettings(db.manager);
  if (phone) throw new PlainError(`This portal is ${name}'s already. Nothing was changed.`);
  await db.transaction((tx) => adoptSampleAgency(tx, hearth, null));
  invocation.print.log('The portal has the name, phones, states and words of the sample agency.');
}
