import { createHash } from 'node:crypto';
import {
  agreementLabels,
  agreementReference,
  signingFields,
  stepLabels,
} from '@hearth/agreements-contract';
import {
  dateIn,
  formatCents,
  formatDay,
  heading,
  type Block,
  type DocumentData,
  type Language,
} from '@hearth/contracts';
import { translatorOf } from '@hearth/server/platform';
import type { Step, StoredAgreement } from '../agreements/entities';

const facts = (values: Record<string, string | null>): Block => ({
  kind: 'facts',
  facts: Object.entries(values).map(([label, value]) => ({ label, value })),
});

function signatures(agreement: StoredAgreement, steps: Step[]): Block[] {
  const dayOf = (step?: Step) =>
    step ? formatDay(step.signedOn ?? dateIn(agreement.timeZone, step.at)) : null;
  const last = (...kinds: Step['kind'][]) => steps.findLast(({ kind }) => kinds.includes(kind));
  const [signed, acknowledged] = [last('sign', 'file-paper'), last('acknowledge')];
  const notes = steps
    .filter(({ comment }) => comment)
    .map(
      ({ kind, byName, comment }) => `${byName} (${stepLabels[kind].toLowerCase()}): ${comment}`,
    );
  return [
    heading('Signatures'),
    facts({ 'Admissions staff': agreement.admissionsStaff, 'Issued on': dayOf(last('issue')) }),
    ...(agreement.status === 'issued'
      ? [facts({ "Caregiver's name": null, "Caregiver's signature": null, Date: null })]
      : []),
    ...(signed
      ? [
          facts({
            'Signed by': signed.signerName,
            'Signed on': dayOf(signed),
            How: signed.kind === 'sign' ? 'Electronically' : 'On paper',
          }),
        ]
      : []),
    ...(acknowledged
      ? [facts({ 'Acknowledged by': acknowledged.byName, 'Acknowledged on': dayOf(acknowledged) })]
      : []),
    ...(notes.length > 0
      ? [{ kind: 'text', label: 'Notes', text: notes.join('\n') } as const]
      : []),
  ];
}

/** In the words that the signer saw. */
function ticked(steps: Step[]): string {
  const ticksIn = (language: Language) =>
    [signingFields.consent, signingFields.agree]
      .map(({ label }) => `"${translatorOf(language)(label)}"`)
      .join(' and ');
  return steps.findLast(({ kind }) => kind === 'sign')?.language === 'es'
    ? `In Spanish, ${ticksIn('es')}, which mean ${ticksIn('en')}`
    : ticksIn('en');
}

function certificate(agreement: StoredAgreement, steps: Step[]): Block[] {
  const { timeZone, textSha256, spanish, paperSha256 } = agreement;
  const clock = new Intl.DateTimeFormat('en-US', {
    dateStyle: 'medium',
    timeStyle: 'long',
    timeZone,
  });
  const columns = { Step: 1.25, Who: 1.3, When: 1.45, 'From address': 1.2, 'How identified': 3 };
  const text = (label: string, words: string): Block => ({ kind: 'text', label, text: words });
  return [
    { kind: 'heading', text: 'Certificate of completion', newPage: true },
    facts({
      Agreement: agreementReference(agreement.number),
      'Template version': String(agreement.templateVersion),
      'Time zone': timeZone,
    }),
    {
      kind: 'table',
      columns: Object.entries(columns).map(([label, share]) => ({ label, share })),
      rows: steps.map(({ kind, byName, at, ip, identified }) => [
        stepLabels[kind],
        byName,
        clock.format(at).replace(/\s/g, ' '),
        ip ?? 'Not recorded',
        identified,
      ]),
    },
    paperSha256
      ? text('SHA-256 of the signed paper copy, which is on file', paperSha256)
      : text('What the signer ticked', `${ticked(steps)}. Paper was on offer.`),
    text('SHA-256 of the text as issued', textSha256),
    ...(spanish
      ? [
          text(
            'SHA-256 of the Spanish text as issued',
            createHash('sha256').update(spanish).digest('hex'),
          ),
        ]
      : []),
  ];
}

/** An agreement as it stands. One that is not signed yet has lines to sign on by hand. */
export function documentOf(agreement: StoredAgreement, steps: Step[]): DocumentData {
  const { number, status, childName, homeName, startDate, rate, text, spanish } = agreement;
  return {
    title: 'Placement agreement',
    subtitle: `${agreementReference(number)}, ${childName}`,
    blank: status === 'issued',
    blocks: [
      facts({
        Home: homeName,
        'Starts on': formatDay(startDate),
        'Daily rate': rate === null ? 'Not on record' : formatCents(rate),
        Status: agreementLabels[status],
      }),
      { kind: 'rich', html: text, ...(spanish && { spanish }) },
      ...signatures(agreement, steps),
      ...(status === 'completed' ? certificate(agreement, steps) : []),
    ],
  };
}

export const pdfName = ({ number, childName }: StoredAgreement) => ({
  name: `Placement agreement ${agreementReference(number)}`,
  about: [childName],
});
