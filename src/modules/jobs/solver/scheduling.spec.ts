import { FairShares, partiesOf } from './fair-shares.js';
import { FIRST_SLICE, inOrderOfTurn, searchToCallOff } from './scheduling.js';

/** `owner` is "site address player". Unless it is new, the search has had its first slice. */
function search(owner, { urgency = 'interactive', isNew = false, progress = 0 } = {}): any {
  const account = { urgency, spent: isNew ? 0 : FIRST_SLICE + progress };
  return { account, parties: partiesOf(owner.split(' ')), progress, thread: progress > 0 ? {} : undefined };
}

let shares: FairShares;
beforeEach(() => (shares = new FairShares()));
const use = (owner, milliseconds) => shares.charge(partiesOf(owner.split(' ')), milliseconds);

/** Gives each turn to whoever comes first, and says how many each search got. */
function turnsOf(searches, turns) {
  const counts = searches.map(() => 0);
  for (let turn = 0; turn < turns; turn++) {
    const [first] = inOrderOfTurn(searches, shares);
    shares.age(20);
    shares.charge(first.parties, 20);
    counts[searches.indexOf(first)]++;
  }
  return counts;
}

describe('whose turn it is', () => {
  it('splits time between sites, then addresses, then players', () => {
    const owners = ['quiet home ann', 'busy home bob', 'busy school cat', 'busy school dan'];
    const counts = turnsOf(
      owners.map((owner) => search(owner)),
      800,
    );
    expect(counts.map((count) => Math.round(count / 100))).toEqual([4, 2, 1, 1]);
  });

  it('gives a player with ten searches no more than a player with one', () => {
    const many = Array.from({ length: 10 }, () => search('site home ann'));
    expect(turnsOf([...many, search('site home bob')], 100)).toEqual([50, ...Array(9).fill(0), 50]);
  });

  it('puts a new hint first however much its player has used, and background work last', () => {
    use('site home ann', 5000);
    const expected = [
      search('site home ann', { isNew: true }),
      search('site work bob', { urgency: 'requested', isNew: true }),
      search('site home ann'),
      search('site home ann', { urgency: 'requested', progress: 500 }),
      search('other none none', { urgency: 'background', progress: 500 }),
    ];
    expect(inOrderOfTurn(expected.toReversed(), shares)).toEqual(expected);
  });

  it("puts the later of a player's two running searches first", () => {
    const [earlier, later] = [5000, 200].map((progress) => search('site home ann', { progress }));
    expect(inOrderOfTurn([earlier, later], shares)).toEqual([later, earlier]);
  });

  it('forgets what was used long ago', () => {
    use('site home ann', 10_000);
    shares.age(120_000);
    use('site home bob', 100);
    expect(shares.compare(search('site home ann').parties, search('site home bob').parties)).toBeLessThan(0);
  });
});

describe('with every thread taken', () => {
  const [far, near] = [
    search('site home ann', { progress: 5000 }),
    search('site work bob', { progress: 300 }),
  ];
  const displacedBy = (newcomer, holders) => searchToCallOff(newcomer, holders, shares);

  it('a new hint displaces the search with least to lose, but not another new hint', () => {
    const newcomer = search('site cafe cat', { isNew: true });
    expect(displacedBy(newcomer, [far, near])).toBe(near);
    expect(displacedBy(newcomer, [search('site work bob', { isNew: true, progress: 5 })])).toBeUndefined();
  });

  it('a longer search waits for its equals', () => {
    expect(displacedBy(search('site cafe cat'), [far, near])).toBeUndefined();
  });

  it('a longer search displaces one of a party that holds two threads, or has used much more', () => {
    const second = search('site home amy', { progress: 4000 });
    expect(displacedBy(search('site cafe cat'), [far, second])).toBe(second);
    use('site work bob', 5000);
    expect(displacedBy(search('site cafe cat'), [far, near])).toBe(near);
  });

  it('background work is displaced first, and displaces nothing', () => {
    const survey = search('other none none', { urgency: 'background', progress: 9000 });
    expect(displacedBy(search('site cafe cat'), [near, survey])).toBe(survey);
    expect(displacedBy(search('third none none', { urgency: 'background' }), [near, survey])).toBeUndefined();
  });
});
