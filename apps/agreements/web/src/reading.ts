// The list, an agreement to read, and what staff do with one.
export { Acknowledgement } from './agreement/Acknowledgement';
export { AgreementText, Download, Print, View } from './agreement/View';
export { AgreementList } from './list/AgreementList';
export { Verify } from './verify/Verify';
