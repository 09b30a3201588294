import { inEnglish, translator } from '@hearth/contracts';
import { spanish } from '@hearth/domains/spanish';
import { startRelease } from '@hearth/testing';

const t = translator('es', spanish);
const ENGLISH_DATE = /[A-Z][a-z]{2} \d+, \d{4}/;

let portal;
beforeAll(async () => (portal = await startRelease(1)));
afterAll(() => portal.stop());

const textsOf = ({ subtitle, blocks }) => [
  subtitle,
  ...blocks.flatMap(({ label, facts = [], rows = [] }) => [
    label,
    ...facts.map(({ value }) => value),
    ...rows.flat(),
  ]),
];

test.each(['incidents', 'assessments', 'daily-logs'])(
  '%s that the release kept in English get a phrase for each date',
  async (kind) => {
    const foster = await portal.as('foster');
    const list = `/forms/providers/${foster.session.providerId}/${kind}`;
    const { id, summary, summaryEntries } = (await foster.read(list)).items.find(
      ({ reference }) => reference,
    );
    expect(summaryEntries.join(', ')).toBe(summary ?? '');

    const { document } = (await foster.read(`${list}/${id}`)).completed;
    const dated = textsOf(document).filter((text) => ENGLISH_DATE.test(text));
    expect(dated.length).toBeGreaterThan(2);
    for (const english of dated) {
      const { text, values } = document.phrases[english] ?? { text: `No phrase for ${english}` };
      expect(inEnglish(text, values)).toBe(english);
      expect(t(text, values)).not.toMatch(ENGLISH_DATE);
    }
  },
);
