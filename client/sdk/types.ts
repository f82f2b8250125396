// Short names for the generated types. Shapes and inputs keep the names that they have in openapi.yaml.
import type { components, operations } from './schema.js';

/** Every shape of openapi.yaml, by name. */
export type Schemas = components['schemas'];
/** The query parameters of an operation, by its `operationId`. */
export type Query<Operation extends keyof operations> = NonNullable<
  operations[Operation]['parameters']['query']
>;

/** Rank then suit, as in "TD". */
export type Card = Move['card'];
/** "column-1", "cell-1" and so on, or "foundation". */
export type Pile = Move['to'];
export type VariantId = Variant['id'];

export type Page<Item> = Omit<Schemas['GamePage'], 'items'> & { items: Item[] };
export type Leaderboard = Schemas['LeaderboardEntryPage'];
export type Standings = Schemas['StandingPage'];

export type Analysis = Schemas['Analysis'];
export type Board = Schemas['Board'];
export type Challenge = Schemas['Challenge'];
export type Daily = Schemas['Daily'];
export type DailyResults = Schemas['DailyResults'];
export type DailySummary = Schemas['DailySummary'];
export type Deal = Schemas['Deal'];
export type Difficulty = Schemas['Difficulty'];
export type Game = Schemas['Game'];
export type GameSettings = Schemas['GameSettings'];
export type GameStatus = Schemas['GameStatus'];
export type Hint = Schemas['Hint'];
export type Review = Schemas['Review'];
export type LeaderboardEntry = Schemas['LeaderboardEntry'];
export type LegalMove = Schemas['LegalMove'];
export type Move = Schemas['Move'];
export type PlayedMove = Schemas['PlayedMove'];
export type Player = Schemas['Player'];
export type PlayerExport = Schemas['PlayerExport'];
export type Problem = Schemas['Problem'];
export type Round = Schemas['Round'];
export type Session = Schemas['Session'];
export type Signal = Schemas['Signal'];
export type Site = Schemas['Site'];
export type SiteStats = Schemas['SiteStats'];
export type Solution = Schemas['Solution'];
export type Standing = Schemas['Standing'];
export type Survey = Schemas['Survey'];
export type Trial = Schemas['Trial'];
export type Variant = Schemas['Variant'];
export type VariantStats = Schemas['VariantStats'];
export type Verdict = Schemas['Verdict'];

export type BatchInput = Schemas['BatchInput'];
export type ChallengeInput = Schemas['ChallengeInput'];
export type ChallengeUpdateInput = Schemas['ChallengeUpdateInput'];
export type DailyGameInput = Schemas['DailyGameInput'];
export type DealInput = Schemas['DealInput'];
export type EntrantsInput = Schemas['EntrantsInput'];
export type GameInput = Schemas['GameInput'];
export type GameUpdateInput = Schemas['GameUpdateInput'];
export type LoginInput = Schemas['LoginInput'];
export type MoveInput = Schemas['MoveInput'];
export type PasswordChangeInput = Schemas['PasswordChangeInput'];
export type PlayerInput = Schemas['PlayerInput'];
export type PlayerUpdateInput = Schemas['PlayerUpdateInput'];
export type RegistrationInput = Schemas['RegistrationInput'];
export type RoundGameInput = Schemas['RoundGameInput'];
export type ScheduleInput = Schemas['ScheduleInput'];
export type StepsInput = Schemas['StepsInput'];
export type SurveyInput = Schemas['SurveyInput'];
export type TrialInput = Schemas['TrialInput'];

export type AuditEntry = Schemas['AuditEntry'];
export type AuditQuery = Query<'audit'>;
export type BlockedWords = Schemas['BlockedWords'];
export type Key = Schemas['Key'];
export type KeyInput = Schemas['KeyInput'];
export type Scope = Schemas['Scope'];
export type SiteDay = Schemas['SiteDay'];
export type SiteStatsPage = Schemas['SiteStatsPage'];
export type VoidingInput = Schemas['VoidingInput'];

export type Delivery = Schemas['Delivery'];
export type RotateSecretInput = Schemas['RotateSecretInput'];
export type UpdateWebhookInput = Schemas['UpdateWebhookInput'];
export type Webhook = Schemas['Webhook'];
export type WebhookInput = Schemas['WebhookInput'];

export type AnswerQuery = Query<'solutionText'>;
export type ChallengeLeaderboardQuery = Query<'challengeLeaderboard'>;
export type ChallengesQuery = Query<'challenges'>;
export type DailyQuery = Query<'daily'>;
export type CalendarQuery = Query<'calendar'>;
export type DailyResultsQuery = Query<'dailyResults'>;
export type DailyScheduleQuery = Query<'dailySchedule'>;
export type DailyStandingsQuery = Query<'dailyStandings'>;
export type DealsQuery = Query<'deals'>;
export type GamesQuery = Query<'games'>;
export type LeaderboardQuery = Query<'leaderboard'>;
export type PageQuery = Query<'gameMoves'>;
export type PlayersQuery = Query<'players'>;
export type PictureQuery = Query<'dealPicture'>;
export type SiteStatsQuery = Query<'siteStats'>;
export type WaitQuery = Query<'hint'>;
