// MUI's `sx` notation as CSS, as far as the public pages use it.
import unitless from '@emotion/unitless';
import type { Theme } from '@mui/material/styles';

export type Styles = Record<string, unknown>;

const BREAKPOINTS: Record<string, number> = { xs: 0, sm: 600, md: 900, lg: 1200, xl: 1536 };
const SIDES: Record<string, string[]> = {
  '': [''],
  ...{ t: ['Top'], r: ['Right'], b: ['Bottom'], l: ['Left'] },
  ...{ x: ['Left', 'Right'], y: ['Top', 'Bottom'] },
};

export const spacing = (...steps: number[]) => steps.map((step) => `${step * 8}px`).join(' ');

const isNested = (value: unknown): value is Styles => typeof value === 'object' && value !== null;

function namesOf(name: string): string[] {
  const [, kind, side = ''] = /^([mp])([trblxy]?)$/.exec(name) ?? [];
  if (kind) return (SIDES[side] ?? []).map((one) => (kind === 'm' ? 'margin' : 'padding') + one);
  return [name === 'bgcolor' ? 'backgroundColor' : name];
}

function valueOf(name: string, value: unknown, { palette, shape }: Theme) {
  if (/color$/i.test(name))
    return (
      String(value)
        .split('.')
        .reduce<unknown>((from, key) => (from as Styles)?.[key], palette) ?? value
    );
  if (value === 'appBar') return 1100;
  if (typeof value !== 'number') return value;
  if (/^(margin|padding)|gap$/i.test(name)) return spacing(value);
  if (/^border(Top|Right|Bottom|Left)?$/.test(name)) return `${value}px solid`;
  if (name === 'borderRadius') return value * Number(shape.borderRadius);
  return /(width|height)$/i.test(name) && !unitless[name] && value > 0 && value <= 1
    ? `${value * 100}%`
    : value;
}

/** Plain styles, in which each breakpoint follows those below it. */
export function fromSx(sx: Styles, theme: Theme): Styles {
  const plain: Styles = {};
  const wider = new Map(Object.keys(BREAKPOINTS).map((point) => [point, {} as Styles]));
  for (const [name, value] of Object.entries(sx)) {
    if (!isNested(value)) {
      for (const one of namesOf(name)) plain[one] = value ?? undefined;
    } else if (/^\w+$/.test(name)) {
      for (const [point, styles] of wider) styles[name] = value[point];
    } else plain[name] = fromSx(value, theme);
  }
  for (const [name, value] of Object.entries(plain))
    if (value !== undefined && !isNested(value)) plain[name] = valueOf(name, value, theme);
  for (const [point, styles] of wider)
    if (Object.values(styles).some((value) => value !== undefined))
      plain[`@media (min-width:${BREAKPOINTS[point]}px)`] = fromSx(styles, theme);
  return plain;
}

/** The rules of plain styles, in which `&` stands for the selector. */
export function cssOf(styles: Styles, selector = ''): string {
  let [own, nested] = ['', ''];
  for (const [name, value] of Object.entries(styles)) {
    if (value === undefined) continue;
    if (!isNested(value)) {
      const unit = typeof value === 'number' && !unitless[name] ? 'px' : '';
      own += `${name.replace(/[A-Z]/g, '-$&').toLowerCase()}:${String(value)}${unit};`;
    } else if (name.startsWith('@')) nested += `${name}{${cssOf(value, selector)}}`;
    else nested += cssOf(value, name.replaceAll('&', selector));
  }
  return (own && `${selector}{${own}}`) + nested;
}
