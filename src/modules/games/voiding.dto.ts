import type { z } from 'zod';
import { input } from '../../platform/api/shape.js';
import { Reason } from '../audit/audit.dto.js';

export const VoidingInput = input('VoidingInput', 'Why a game is voided or reinstated.', { reason: Reason });
export type VoidingInput = z.infer<typeof VoidingInput>;
