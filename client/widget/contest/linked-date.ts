/** The parameter by which a shared link to a site's page keeps its day. */
export const DATE_PARAMETER = 'castellan-daily';

export const linkedDate = (): string | undefined =>
  new URLSearchParams(location.search).get(DATE_PARAMETER) || undefined;
