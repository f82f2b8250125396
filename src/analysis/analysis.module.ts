import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module.js';
import { SolverJobs } from './solver-jobs.js';
import { SolverPool } from './solver-pool.js';

@Module({ imports: [PlayersModule], providers: [SolverPool, SolverJobs], exports: [SolverPool, SolverJobs] })
export class AnalysisModule {}
