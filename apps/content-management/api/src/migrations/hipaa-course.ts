import { b, bullets, h, html, p, steps } from '../items/markup';

/** The right answer is the one at `right`, counted from 0. */
const question = (text: string, answers: string[], right: number, explanation: string) => ({
  text,
  explanation,
  answers: answers.map((answer, index) => ({ text: answer, right: index === right })),
});

export const hipaaCourse = {
  title: 'HIPAA and a child’s privacy',
  text: p(
    'What a child’s health information is, whom you may share it with, and what to do if it gets out. Five short modules and a quiz.',
  ),
  credits: 1,
  passPercent: 80,
  sample: true,
  certificateTitle: 'Certificate of completion',
  modules: [
    {
      title: 'What HIPAA is, and why it matters to you',
      text: html(
        p(
          'HIPAA is the Health Insurance Portability and Accountability Act, a federal law from 1996. Its privacy rule limits how health plans and most doctors, hospitals and pharmacies use and share what they know about a patient.',
        ),
        p(
          'HIPAA is written for those organizations, and not for families. Your own duty to keep a child’s information private comes from state law, your license and your agreement with the agency. The habits are the same, and you will meet HIPAA at every clinic desk.',
        ),
        h('Why it matters to the child'),
        p(
          'A child in care has had little say in what happens to them. Their story is one thing that is still theirs. A detail told to a neighbor can reach the classroom by Monday, and it cannot be taken back.',
        ),
        p(
          `${b('Remember:')} you are told private things so that you can care for the child, and for no other reason.`,
        ),
      ),
    },
    {
      title: 'What counts as private',
      text: html(
        p(
          'Health information is private when it can be tied to a person. HIPAA calls this protected health information. It may be on paper, on a screen or spoken aloud.',
        ),
        bullets(
          'Diagnoses, test results and medication',
          'Counseling, and treatment for drugs or alcohol',
          'Appointments, and the names of the child’s doctors and therapists',
          'Insurance and Medicaid numbers',
        ),
        h('More than health'),
        p(
          'Treat the rest of the record the same way: that the child is in care, why, what happens in court, and anything about the parents.',
        ),
        p(
          'Leaving out the name is not enough. In a small town, “the six-year-old who came to us last week” is as good as a name.',
        ),
      ),
    },
    {
      title: 'Who needs to know',
      text: html(
        p(
          `Before you share, ask two things. ${b('Does this person need it to care for the child?')} And ${b('what is the least that I can tell them?')}`,
        ),
        bullets(
          `${b('The child’s worker and the doctors treating the child')} need the full picture.`,
          `${b('A school nurse, a sitter or a respite family')} needs what keeps the child safe, such as an allergy and when to give medicine.`,
          `${b('Friends, neighbors and your other relatives')} do not need the child’s history.`,
        ),
        p('When someone is only curious, you can say, “That is her story, and I keep it private.”'),
        h('Signing for the child'),
        p(
          'Caring for a child does not always give you the right to consent to treatment or to release records. Ask your worker before you sign. Send any request from a lawyer or a reporter to your worker.',
        ),
        h('Safety comes first'),
        p(
          'In an emergency, tell the responders whatever they need. Privacy is never a reason to keep quiet about suspected abuse or neglect.',
        ),
      ),
    },
    {
      title: 'Keeping it safe at home and online',
      text: html(
        h('Paper'),
        bullets(
          'Keep the child’s papers together in a locked place, and not on the refrigerator or in the car.',
          'When the child leaves, ask your worker what goes with them. Shred the copies that you are told not to keep.',
        ),
        h('Phones and computers'),
        bullets(
          'Lock your phone with a code.',
          'Use your own login to this portal, and share its password with nobody.',
          'Log out on a shared computer, and delete any files that you downloaded there.',
          'Send documents through the portal, and not by text message.',
        ),
        h('Social media'),
        p(
          'Never post about a child’s health or case, even in a closed group for foster parents. Anyone in it can take a screenshot. Ask your worker before you post any photo.',
        ),
      ),
    },
    {
      title: 'When something goes wrong',
      text: html(
        p(
          'A folder gets left in a waiting room. An email goes to the wrong person. A phone is lost. Mistakes happen, and speaking up quickly is what limits the harm.',
        ),
        steps(
          `${b('Stop it from spreading.')} Take down the post, ask for the papers back, or change your password.`,
          `${b('Tell your worker the same day,')} even if you think that nobody saw it.`,
          `${b('Write down')} what got out, when, and who may have it.`,
        ),
        p('The agency decides who else must be told.'),
        h('If it is another child’s'),
        p(
          'If you are sent something about a child who is not in your care, stop reading, do not pass it on, and tell your worker.',
        ),
      ),
    },
  ],
  questions: [
    question(
      'A neighbor asks why the child sees a therapist. What do you do?',
      [
        'Explain, but leave out the child’s last name',
        'Say kindly that it is private',
        'Explain, if the neighbor promises not to tell',
      ],
      1,
      'A neighbor does not need this to care for the child.',
    ),
    question(
      'A sitter will watch a child who has asthma. What do you share?',
      [
        'The signs of an attack, and how to use the inhaler',
        'The child’s whole medical file',
        'Nothing, because it is health information',
      ],
      0,
      'Share what keeps the child safe, and no more.',
    ),
    question(
      'May you describe the child’s diagnosis in a closed online group for foster parents?',
      ['Yes, because the group is closed', 'Yes, if you use only initials', 'No'],
      2,
      'Anyone in a group can copy a post, and small details identify a child.',
    ),
    question(
      'A paramedic asks what medication the child takes. What do you do?',
      ['Wait for your worker’s permission', 'Answer right away', 'Ask for a signed release'],
      1,
      'In an emergency, tell the responders whatever they need.',
    ),
    question(
      'You left the child’s medical papers at a store. When do you tell your worker?',
      ['Only if they are not found', 'At the next monthly visit', 'The same day'],
      2,
      'The sooner the agency knows, the more it can do.',
    ),
  ],
};
