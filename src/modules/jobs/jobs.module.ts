import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { AfterCommit } from './after-commit.js';
import { JobRunner } from './job-runner.js';
import { JobWorker } from './job-worker.js';
import { Jobs } from './jobs.js';
import { SolverPool } from './solver/solver-pool.js';

/** All work that is done outside a request, and the solver's threads. */
@Module({
  imports: [AccessModule],
  providers: [Jobs, JobWorker, JobRunner, AfterCommit, SolverPool],
  exports: [Jobs, AfterCommit],
})
export class JobsModule {}
