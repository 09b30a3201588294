export const tours = {};
export const needingAnId = {};
