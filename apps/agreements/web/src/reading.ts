// The list, an agreement to read, and what staff do with one.
import type { agreementRoutes } from '@hearth/agreements-contract';
import type { Screens } from '@hearth/web';
import { Acknowledgement } from './agreement/Acknowledgement';
import { AgreementText, Download, Print, View } from './agreement/View';
import { AgreementList } from './list/AgreementList';
import { Verify } from './verify/Verify';

export default {
  list: AgreementList,
  text: AgreementText,
  view: View,
  download: Download,
  print: Print,
  acknowledge: Acknowledgement,
  verify: Verify,
} satisfies Screens<typeof agreementRoutes.bundles.reading>;
