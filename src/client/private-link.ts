// A link to a private game or tournament has its invitation in the fragment, which no server is sent.

export const fragmentOf = (invitation: string | undefined): string =>
  invitation === undefined ? '' : `#invitation=${invitation}`;

export const invitationIn = (link: string): string | undefined =>
  /#invitation=([\w-]+)/.exec(link)?.[1];
