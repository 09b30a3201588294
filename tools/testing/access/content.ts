export const rules = [];
export const prepare = () => undefined;
