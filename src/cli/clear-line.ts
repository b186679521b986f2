/** Makes a terminal write its current line anew. */
export const CLEAR_LINE = '\r\u001B[K';
