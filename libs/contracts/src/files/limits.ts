const MB = 1024 * 1024;

export const uploadLimit = {
  bytes: 25 * MB,
  refusal: 'This file is larger than 25 MB. Choose a smaller file or a photo of it.',
};
export const importLimit = {
  bytes: 50 * MB,
  rows: 500_000,
  refusal: 'This file is larger than 50 MB. Split it into smaller files.',
};
export const MAX_ATTACHMENTS = 5;

export const formatSize = (bytes: number) =>
  bytes < MB ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / MB).toFixed(1)} MB`;
