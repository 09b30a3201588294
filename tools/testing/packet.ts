import { inEnglish } from '@hearth/contracts';
import { day } from './placing';

const said = ({ title, detail }) =>
  [title, detail].flatMap((one) => (one ? inEnglish(one.text, one.values) : [])).join(': ');

export async function packetOf(who, id, from = day(-40), to = day(0)) {
  const { items } = await who.read(`/providers/${id}/packet?from=${from}&to=${to}`);
  return Object.fromEntries(
    items.map(({ name, state, entries, missing }) => [
      name,
      { state, entries: entries.map(said), missing: missing.map(said) },
    ]),
  );
}
