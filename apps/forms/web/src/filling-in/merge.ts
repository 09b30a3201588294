import type { Fields } from '@hearth/contracts';

type Typed = Record<string, unknown>;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Joins what two devices made of one draft. Where both changed a text or a list, both are kept.
 * Where both changed a single value, this device's stays, and the other's is among `dropped`.
 */
export function mergeDrafts(fields: Fields, base: Typed, mine: Typed, theirs: Typed) {
  const dropped: string[] = [];
  const merged = { ...mine };
  for (const [name, field] of Object.entries(fields)) {
    const [was, ours, other] = [base[name], mine[name], theirs[name]];
    if (other === undefined || same(other, was) || same(other, ours)) continue;
    if (same(ours, was) || !ours) {
      merged[name] = other;
    } else if (Array.isArray(ours) && Array.isArray(other)) {
      merged[name] = [...ours, ...other.filter((item) => !ours.some((one) => same(one, item)))];
    } else if (field.kind === 'text' && typeof ours === 'string' && typeof other === 'string') {
      const whole = [ours, other].find((text) => text.includes(ours) && text.includes(other));
      merged[name] = whole ?? [other, ours].join(field.multiline ? '\n\n' : ' / ');
    } else if (other) {
      dropped.push(name);
    }
  }
  return { merged, dropped };
}
