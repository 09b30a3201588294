import type { Phrase } from '@hearth/contracts';

/** "Driver's license for Daniel". */
export const itemTitle = (item: { name: string[]; subjectName: string | null }): Phrase =>
  item.subjectName
    ? {
        text: '{{name, own}} for {{subject}}',
        values: { name: item.name, subject: item.subjectName },
      }
    : { text: '{{name, own}}', values: { name: item.name } };
