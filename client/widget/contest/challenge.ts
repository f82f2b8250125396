import type { CallOptions, Challenge, Game } from '../../sdk/index.js';
import type { Notice, Panel } from '../state/state.js';
import { Contest, type Standing } from './contest.js';
import { roundsPanel } from './rounds-panel.js';

export class ChallengeContest extends Contest {
  /** With the player's game of each round, the one last played first. */
  facts: { challenge: Challenge; games: Game[] } | undefined;
  private readonly id = this.controller.config.challenge as string;

  get preview(): Contest['preview'] {
    return { variant: this.challenge?.rounds[0]?.variant };
  }

  get allowsHints(): boolean {
    return this.challenge?.hints ?? false;
  }

  get mayStart(): boolean {
    return this.isMember && this.isAdmitted && this.isRunning();
  }

  get isAdmitted(): boolean {
    return this.challenge?.entry === 'members' || this.challenge?.invited === true;
  }

  protected get changesAt(): string | undefined {
    const { status, startsAt, endsAt } = this.challenge ?? {};
    if (status === 'ended') return undefined;
    return status === 'open' ? endsAt : startsAt;
  }

  private get challenge(): Challenge | undefined {
    return this.facts?.challenge;
  }

  browse(): void {
    this.controller.load('busy.loading', async (_dealer, options) => {
      await this.read(options);
      this.controller.showPanel(this.offer());
    });
  }

  isRunning(): boolean {
    return this.challenge?.status === 'open';
  }

  async standing(game: Game, options: CallOptions): Promise<Standing> {
    if (!this.isForRank(game)) return { rank: null };
    const { me } = await this.dealer.client.getChallengeLeaderboard(this.id, { limit: 1 }, options);
    return { rank: me?.rank ?? null };
  }

  protected offer(): Panel {
    return { name: 'rounds', content: (state) => roundsPanel(state, this.controller, this) };
  }

  protected async read(options: CallOptions): Promise<void> {
    const [challenge, page] = await Promise.all([
      this.dealer.client.getChallenge(this.id, options),
      this.isMember ? this.dealer.list({ challengeId: this.id }, options) : null,
    ]);
    this.facts = { challenge, games: page?.items ?? [] };
  }

  protected async resumable(): Promise<Game | undefined> {
    const latest = this.facts?.games[0];
    return latest?.status !== 'won' && this.isRunning() ? latest : undefined;
  }

  protected play(round: number, options: CallOptions): Promise<Game> {
    return this.dealer.client.playRound(this.id, round, { settings: this.dealer.settings }, options);
  }

  protected closingNotice(): Notice {
    const { say } = this.controller.words;
    return {
      text: say('challenge.over'),
      actions: [{ label: say('challenge.rounds'), run: () => this.browse() }],
    };
  }
}
