import { contentKinds, type Published } from '@hearth/content-management-contract';
import { plainText, valueText, type Values } from '@hearth/contracts';
import { formatDay, t } from '@hearth/web';
import { whenOf } from './when';

const joined = (...parts: unknown[]) => parts.filter(Boolean).join(' · ');

export function categoryOf(item: Published): string | null {
  const field = contentKinds[item.kind].fields['category'];
  return field ? valueText('category', field, item as Values, t) : null;
}

const eventLine = (event: Published) =>
  joined(
    whenOf(event),
    event.allDay && t('All day'),
    event.location,
    event.inPerson && t('In person'),
    event.virtual && t('Virtual'),
  );

export const creditsOf = (hours: number) =>
  hours === 1 ? t('1 credit hour') : t('{{hours}} credit hours', { hours });

/** The line under an item's title. */
export function lineOf(item: Published): string {
  const { date, beginDate, month, year } = item;
  switch (item.kind) {
    case 'events':
      return eventLine(item);
    case 'announcements':
      return joined(categoryOf(item), beginDate && formatDay(beginDate));
    case 'recognition':
      return joined(
        categoryOf(item),
        [month && t(month), year].filter(Boolean).join(' '),
        date && t('Awarded {{date, day}}', { date }),
      );
    case 'contacts':
      return joined(item.jobTitle);
    case 'courses':
      return joined(item.credits && creditsOf(item.credits));
    case 'newsletters':
    case 'forms':
    case 'updates':
      return joined(categoryOf(item), date && formatDay(date));
    default:
      return '';
  }
}

/** The start of its text, cut between two words. */
export const excerptOf = ({ text }: Published) =>
  plainText(text ?? '')
    .replace(/\s+/g, ' ')
    .replace(/^(.{160}\S{0,20})\s.+/u, '$1…');
