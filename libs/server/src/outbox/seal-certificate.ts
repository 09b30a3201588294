import { Check, Column, Entity, PrimaryColumn } from 'typeorm';

/** The certificate that Hearth makes for itself where the agency has set none. There is one row. */
@Entity({ schema: 'shared', name: 'seal_certificate' })
@Check('seal_certificate_id_check', 'id')
export class SealCertificate {
  @PrimaryColumn('boolean') id!: boolean;
  /** PKCS#12 in base64, encrypted with the secret key. */
  @Column('text') encrypted!: string;
}
