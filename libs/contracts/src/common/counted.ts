/** A count as it is shown: "100+" where counting stopped. */
export const counted = (count: number, more?: boolean) => `${count}${more ? '+' : ''}`;
