import type { CallOptions, Challenge, Game } from '../../sdk/index.js';
import type { Contest } from './contest.js';
import type { Dealer, Found } from './dealer.js';
import type { Panel, Standing } from './state.js';

export class ChallengeContest implements Contest {
  private challenge: Challenge | null = null;

  constructor(
    private readonly dealer: Dealer,
    private readonly id: string,
  ) {}

  get preview(): Contest['preview'] {
    return { variant: this.challenge?.rounds[0]?.variant };
  }

  get allowsHints(): boolean {
    return this.challenge?.hints ?? false;
  }

  async open(options: CallOptions): Promise<Found | Panel> {
    if (!(await this.dealer.isMember(options))) {
      this.challenge = await this.dealer.client.getChallenge(this.id, options);
      return { name: 'login', challenge: this.challenge };
    }
    const rounds = await this.rounds(options);
    const [latest] = rounds.games;
    return latest && latest.status !== 'won' && this.isForRank(null)
      ? { game: latest, resumed: true }
      : rounds;
  }

  /** The list of rounds, with the player's game of each. */
  async rounds(options: CallOptions): Promise<Panel & { name: 'rounds' }> {
    const [challenge, { items: games }] = await Promise.all([
      this.dealer.client.getChallenge(this.id, options),
      this.dealer.list({ challengeId: this.id }, options),
    ]);
    this.challenge = challenge;
    return { name: 'rounds', challenge, games };
  }

  start(options: CallOptions, round: number): Promise<Game> {
    return this.dealer.client.playRound(this.id, round, { settings: this.dealer.settings }, options);
  }

  isForRank(game: Game | null): boolean {
    if (game?.status === 'won') return game.challenge?.ranked ?? false;
    return this.challenge?.status === 'open' && !this.isOutdated();
  }

  isOutdated(): boolean {
    const { challenge } = this;
    if (!challenge || challenge.status === 'ended') return false;
    return (
      this.dealer.client.serverNow() >=
      Date.parse(challenge.status === 'open' ? challenge.endsAt : challenge.startsAt)
    );
  }

  async standing(_game: Game, options: CallOptions): Promise<Standing | null> {
    return (await this.dealer.client.getChallengeLeaderboard(this.id, { limit: 1 }, options)).me;
  }
}
