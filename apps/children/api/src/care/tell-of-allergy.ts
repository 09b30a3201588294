import { allergies, childPaths, medicationNotices } from '@hearth/children-contract';
import { notify } from '@hearth/server/notices';
import type { SectionTable } from '@hearth/server/sections';
import { childOf } from '../medications/ordering';
import { presentHomes, readStays } from '../medications/whereabouts';

/** What a carer acts on. */
const FACTS = [...Object.keys(allergies.proposal ?? {}), 'endDate'];

export const tellOfAllergy: SectionTable['afterWrite'] = async (tx, visit, row, was) => {
  if (was && FACTS.every((name) => was[name] === row[name])) return;
  const childId = childOf(visit);
  const family = presentHomes(await readStays(tx, [childId]));
  if (family.length === 0) return;
  await notify(
    tx,
    { family },
    {
      kind: medicationNotices,
      title: { text: "A child's allergies have changed" },
      link: `${childPaths.allergies}?child=${childId}`,
      about: row.id,
      senderId: visit.caller.id,
    },
  );
};
