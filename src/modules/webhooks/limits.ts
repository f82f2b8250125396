/** docs/limits.md lists these for integrators. */
export const WEBHOOK_LIMITS = {
  webhooksPerSite: 10,
  webhookAnswerSeconds: 15,
  deliveriesAtOnce: 4,
  deliveryDays: 7,
} as const;
