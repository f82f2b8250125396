import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { SolverJobs } from './solver-jobs.js';
import { SolverPool } from './solver-pool.js';

@Module({ imports: [AccessModule], providers: [SolverPool, SolverJobs], exports: [SolverPool, SolverJobs] })
export class AnalysisModule {}
