import { a, b, bullets, h, html, p, steps } from '../items/markup';

export const firstPages = [
  {
    category: 'about',
    title: 'About us',
    text: html(
      p(
        'When a child cannot stay safely at home, we find a family to care for them, and we stand by that family for as long as it takes.',
      ),
      p(
        `This portal is where our foster and kinship families keep up with their records, their forms and their worker. Read ${a('/whoweare', 'who we are')} and ${a('/whatwedo', 'what we do')}.`,
      ),
    ),
  },
  {
    category: 'disclaimer',
    title: 'Disclaimer',
    text: p(
      'What you read here is general information, and not legal or medical advice. We do not control the other websites that we link to. Nobody watches this portal around the clock: in an emergency, call 911.',
    ),
  },
  {
    category: 'whoweare',
    title: 'People who stand by families',
    text: html(
      p(
        'We are a child-welfare agency. Our staff recruit, train and support foster families, and the relatives and friends who step in for a child they already love.',
      ),
      p(
        'Children do best among people and places that they know. So we look for kin first, keep brothers and sisters together where we can, and work toward a safe return home.',
      ),
    ),
  },
  {
    category: 'whatwedo',
    title: 'A home for as long as a child needs one',
    text: html(
      bullets(
        `${b('Foster care.')} A licensed family cares for a child while the parents work to bring them home.`,
        `${b('Kinship care.')} A grandparent, another relative or a close friend does the same, with our help.`,
        `${b('Therapeutic care.')} A family with extra training cares for a child who needs more.`,
        `${b('Respite.')} A short stay that gives the child’s caregivers a rest.`,
        `${b('Adoption.')} A permanent family, when going home is not possible.`,
      ),
      h('How to begin'),
      steps(
        `${a('/fosterfamilyinquiry', 'Ask us to get in touch')}. Asking commits you to nothing.`,
        'Meet a worker, and take the preparation classes.',
        'Complete the background checks and the home study for your license.',
      ),
    ),
  },
  {
    category: 'whereweserve',
    title: 'Kansas, Nebraska and Oklahoma',
    text: p(
      'We work with families in these three states. Each has its own rules for licenses and training, and your worker will explain yours. Call us to find the office nearest to you.',
    ),
  },
  {
    category: 'newsroom',
    title: 'For reporters',
    text: p(
      'We are glad to talk about foster and kinship care. We never discuss a child or a family, or say whether a child is in our care.',
    ),
  },
] as const;
