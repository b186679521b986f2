/** Whether a request timed out, or fetch could not reach the server. */
export const isNetworkFailure = (error: unknown): boolean =>
  error instanceof DOMException || (error instanceof TypeError && error.cause !== undefined);
