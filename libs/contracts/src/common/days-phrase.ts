/** A run of days, or the one day that it is. */
export const daysPhrase = ({ beginDate, endDate }: { beginDate: string; endDate: string }) => ({
  text: beginDate === endDate ? '{{beginDate, day}}' : '{{beginDate, day}} to {{endDate, day}}',
  values: { beginDate, endDate },
});
