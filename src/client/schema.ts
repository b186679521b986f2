// Generated from openapi/openapi.json by `npm run openapi`. Do not edit.

export interface paths {
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List games
         * @description Only what is private needs a token, and then an API key needs the scope `read`. A bad token counts as none.
         */
        get: operations["listGames"];
        put?: never;
        /**
         * Create a game
         * @description For a terminal, `?format=text` answers with `text/plain` in the console's words instead.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rolls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Roll the dice
         * @description Rolls, in one commit, for every seat of the caller's that has not rolled this round: in seat order, with an entry each.
         *
         *     For a terminal, `?format=text` answers with `text/plain` in the console's words instead.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["rollDice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the rounds of a dice game
         * @description Only what is private needs a token, and then an API key needs the scope `read`. A bad token counts as none.
         */
        get: operations["listRounds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make one move
         * @description For a terminal, `?format=text` answers with `text/plain` in the console's words instead.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["makeMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/quit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resign, or abandon the game
         * @description With no `seat`, a game in which nobody else holds a seat is abandoned, unless it is rated. In a waiting game, the host abandons it and a joiner gives up their seat.
         *
         *     For a terminal, `?format=text` answers with `text/plain` in the console's words instead.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["quitGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/call-off": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a game without a result, before one's first move
         * @description Works while `you.canCallOff` is true. A rated or wallet game with chance or secrets cannot be called off.
         *
         *     For a terminal, `?format=text` answers with `text/plain` in the console's words instead.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["callOffGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/takeback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask to take back one's last move, or answer such a request
         * @description For a game with `takebacks`. A bot accepts at once. A takeback adds an entry, and makes the game `practice`.
         *
         *     For a terminal, `?format=text` answers with `text/plain` in the console's words instead.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["takeback"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take an open seat, or accept a challenge
         * @description An API key needs the scope `play`.
         */
        post: operations["joinGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline a challenge or a rematch
         * @description Abandons a waiting game that keeps a seat for the caller, for the reason `declined`. On a finished game, with a token of that game, it declines its rematch.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["declineGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Offer or accept a rematch
         * @description The same terms, with the first seat moved to the end. The first call makes the game and keeps the other seats for their holders, who make the same call.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/matchmaking": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find an opponent
         * @description Takes the oldest seat that matchmaking opened on the same terms, else opens a game.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["findMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a game live
         * @description Server-Sent Events. Each `id` is an entry's number, and its `data` is `{entry, game}`. It starts with the latest entry, or resumes after `Last-Event-ID` or `after`, and ends with the game. Swagger UI shows a stream only once it has ended: use `curl -N`.
         *
         *     An API key needs the scope `read`.
         */
        get: operations["followGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/chat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a table's chat, or wait for its next line
         * @description With an account's token, the lines of those whom it blocks are left out.
         *
         *     Only what is private needs a token, and then an API key needs the scope `read`. A bad token counts as none.
         */
        get: operations["listChat"];
        put?: never;
        /**
         * Say something at the table
         * @description An API key needs the scope `play`.
         */
        post: operations["say"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/presence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See who is at the table
         * @description Only what is private needs a token, and then an API key needs the scope `read`. A bad token counts as none.
         */
        get: operations["getPresence"];
        put?: never;
        /**
         * Say that you are at the table
         * @description The caller's seats, if any, count as present for 20 seconds. Nothing is stored, and the game keeps its version.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["reportPresence"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List tournaments
         * @description An API key needs the scope `read`.
         */
        get: operations["listTournaments"];
        put?: never;
        /**
         * Create a tournament
         * @description It is open for entries until it is started. It needs no account.
         *
         *     An API key needs the scope `manage`.
         */
        post: operations["createTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Enter a tournament, or accept an invitation to one
         * @description After the start, only a Swiss takes new entrants.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["joinTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw from a tournament
         * @description The entrant forfeits the rest of the round's games, and is not paired again. The organiser can withdraw anybody. Before the start, the entry can be made again.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["withdrawFromTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a tournament
         * @description Pairs round 1. Each later round starts when the one before has all its results.
         *
         *     An API key needs the scope `manage`.
         */
        post: operations["startTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish a tournament early
         * @description The standings count as they are, and running games are abandoned.
         *
         *     An API key needs the scope `manage`.
         */
        post: operations["finishTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a tournament
         * @description It has no winner, and running games are abandoned.
         *
         *     An API key needs the scope `manage`.
         */
        post: operations["cancelTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Enter the result of a game that is stuck, or was played on a real board
         * @description A running game is abandoned. A result that has `canBeCorrected` is replaced.
         *
         *     An API key needs the scope `manage`.
         */
        post: operations["decidePairing"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fetch a tournament, or wait for it to change
         * @description An API key needs the scope `read`.
         */
        get: operations["getTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/entrants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a tournament's entrants
         * @description An API key needs the scope `read`.
         */
        get: operations["listEntrants"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a tournament's rounds, with their pairings and results
         * @description Only what is private needs a token, and then an API key needs the scope `read`. A bad token counts as none.
         */
        get: operations["listTournamentRounds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fetch a tournament's standings
         * @description Only what is private needs a token, and then an API key needs the scope `read`. A bad token counts as none.
         */
        get: operations["getStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a tournament's cross-table, or its games
         * @description Only what is private needs a token, and then an API key needs the scope `read`. A bad token counts as none.
         */
        get: operations["exportTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a name or a chat line to the admins
         * @description An API key needs the scope `play`.
         */
        post: operations["report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the open reports
         * @description An API key needs the scope `admin`.
         */
        get: operations["listReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/reports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Close a report
         * @description An API key needs the scope `admin`.
         */
        delete: operations["closeReport"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the accounts that you block
         * @description An API key needs the scope `read`.
         */
        get: operations["listBlocks"];
        put?: never;
        /**
         * Block an account's challenges and chat
         * @description Its open challenges to you are declined. Blocking it again changes nothing.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["block"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Unblock an account
         * @description An API key needs the scope `play`.
         */
        delete: operations["unblock"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/games/{id}/chat/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a chat line
         * @description It keeps its number, and reads `(removed)`. Its reports are closed.
         *
         *     An API key needs the scope `admin`.
         */
        delete: operations["removeChatLine"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/games/{id}/abandon": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a game without a result
         * @description For a waiting or running game. Its reason is `moderated`. Bets go back, wallets are paid out, and in a tournament neither player scores.
         *
         *     An API key needs the scope `admin`.
         */
        post: operations["abandonGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a game
         * @description One that is not over is first abandoned, for the reason `removed`. It leaves every record and count. Ratings, ledger lines and a tournament's result stay.
         *
         *     An API key needs the scope `admin`.
         */
        delete: operations["removeGame"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{id}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove all of one player's games
         * @description An account's games include those that it created, those that it was challenged to, and its users'. With the last game the player's record goes, totals of pruned games included.
         *
         *     An API key needs the scope `admin`.
         */
        delete: operations["removeGamesOfPlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/tournaments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a tournament with its games
         * @description It is cancelled at once, and is gone with the answer whose `more` is false.
         *
         *     An API key needs the scope `admin`.
         */
        delete: operations["removeTournament"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find players
         * @description An API key needs the scope `admin`.
         */
        get: operations["listAdminPlayers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fetch a player, with their ban
         * @description An API key needs the scope `admin`.
         */
        get: operations["getAdminPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Ban, unban or rename a player
         * @description A ban ends the player's sessions, keys, webhooks, streams and seats, and covers their users. Bots and admins cannot be banned.
         *
         *     An API key needs the scope `admin`.
         */
        patch: operations["updatePlayer"];
        trace?: never;
    };
    "/v1/admin/players/{id}/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give an account a new random password
         * @description It ends the account's sessions, keys and webhooks.
         *
         *     An API key needs the scope `admin`.
         */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find games of any visibility
         * @description An API key needs the scope `admin`.
         */
        get: operations["listAdminGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what admins have done
         * @description Lines are only ever added, each in the commit of its act.
         *
         *     An API key needs the scope `admin`.
         */
        get: operations["listAdminLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the invitations that can still be used
         * @description An API key needs the scope `admin`.
         */
        get: operations["listInvitations"];
        put?: never;
        /**
         * Create an invitation to sign up
         * @description Its code is asked for while `SIGN_UPS` is `invite`.
         *
         *     An API key needs the scope `admin`.
         */
        post: operations["createInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/invitations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Withdraw an invitation
         * @description An API key needs the scope `admin`.
         */
        delete: operations["deleteInvitation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your account's games, or those where it is your turn
         * @description Every game, of any visibility, that you created or in which you or one of your users sits.
         *
         *     An API key needs the scope `read`.
         */
        get: operations["listMyGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fetch a game, now or at any version
         * @description For a terminal, `?format=text` answers with `text/plain` in the console's words instead.
         *
         *     An API key needs the scope `read`.
         */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's entries
         * @description An API key needs the scope `read`.
         */
        get: operations["listEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a game as a file
         * @description An API key needs the scope `read`.
         */
        get: operations["exportGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/exports/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export all the games that a list keeps
         * @description An API key needs the scope `read`.
         */
        get: operations["exportGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/exports/rolls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export every roll of the dice games that a list keeps
         * @description An API key needs the scope `read`.
         */
        get: operations["exportRolls"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats/dice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count how the dice have fallen
         * @description Over the completed rounds of the dice games in which the server rolls.
         */
        get: operations["getDiceStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask for a good move, and the reason
         * @description From the seat's own view alone. Dice, slots and rated games have no hints.
         *
         *     An API key needs the scope `read`.
         */
        get: operations["getHint"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Scrabble: check and score a move without playing it
         * @description An API key needs the scope `read`.
         */
        post: operations["previewMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Review a game that is over
         * @description For a type with `hasReview`. The first call takes up to about 20 seconds, and on a busy server may answer 503 while the work goes on. The review is then stored. In poker, a token adds the odds and marks of its own seats.
         *
         *     Only what is private needs a token, and then an API key needs the scope `read`. A bad token counts as none.
         */
        get: operations["getReview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import chess games from a PGN file
         * @description The file may have 1048576 bytes and 10000 games. A game that cannot be read is reported, and the rest are kept as practice games.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["importGames"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find players
         * @description An API key needs the scope `read`.
         */
        get: operations["listPlayers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Fetch a player */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fetch a player's record
         * @description `opponentId`, `cursor` and `limit` apply to `headToHead` alone. `ratings` are today's whatever the span, and only its back end sees a user's.
         *
         *     An API key needs the scope `read`.
         */
        get: operations["getPlayerStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboards/{type}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fetch a game type's leaderboard
         * @description With `owner`, users who have no rating follow those who have, by their wins.
         *
         *     An API key needs the scope `read`.
         */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create an account */
        post: operations["signUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Sign out
         * @description No API key can do this.
         */
        delete: operations["signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fetch your account
         * @description An API key needs the scope `read`.
         */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /**
         * Delete your account
         * @description It and its users leave the games that they are in, and its users and metadata are erased. Past games stay whole, under anonymous names.
         *
         *     No API key can do this.
         */
        delete: operations["deleteMe"];
        options?: never;
        head?: never;
        /**
         * Change your avatar or your password, or say that you are a program
         * @description No API key can do this.
         */
        patch: operations["updateMe"];
        trace?: never;
    };
    "/v1/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download all that is kept about your account
         * @description No API key can do this.
         */
        get: operations["exportMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your API keys
         * @description No API key can do this.
         */
        get: operations["listKeys"];
        put?: never;
        /**
         * Create an API key
         * @description A key goes where a session's token goes, and does not expire.
         *
         *     No API key can do this.
         */
        post: operations["createKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * End an API key
         * @description No API key can do this.
         */
        delete: operations["deleteKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/users/{externalId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Erase one of your users
         * @description Their name, external id, chat and ratings go, they quit their open games, and every game stays whole. If no answer comes, send it again. Seated later, the id is a new player.
         *
         *     An API key needs the scope `manage`.
         */
        delete: operations["eraseUser"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read your account's events, or wait for the next
         * @description Without `after` they start at the oldest that is kept. With `Accept: text/event-stream` they are Server-Sent Events, which resume after `Last-Event-ID`.
         *
         *     An API key needs the scope `read`.
         */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your webhooks
         * @description An API key needs the scope `manage`.
         */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Create a webhook
         * @description From now on the account's events are posted to `url`, in order and at least once, signed as Standard Webhooks.
         *
         *     An API key needs the scope `manage`.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a webhook
         * @description An API key needs the scope `manage`.
         */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a webhook's attempts
         * @description The latest 500 are kept.
         *
         *     An API key needs the scope `manage`.
         */
        get: operations["listWebhookDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/webhooks/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Test a webhook
         * @description Posts one `webhook.test`, and waits for the receiver. If it is delivered, a retry that was waiting is made at once.
         *
         *     An API key needs the scope `manage`.
         */
        post: operations["testWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/ledger": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the changes to your wallet
         * @description An API key needs the scope `read`.
         */
        get: operations["listLedger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/top-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Top up your wallet
         * @description Free, to 1000 chips, for an account that has fewer. Chips at tables count.
         *
         *     An API key needs the scope `play`.
         */
        post: operations["topUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/avatar.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fetch a player's avatar
         * @description Any query is ignored, so that a page can use one to load a changed avatar.
         */
        get: operations["getAvatar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/avatar-styles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what an avatar can be made of */
        get: operations["listAvatarStyles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the game types */
        get: operations["listGameTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game-types/{type}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Fetch a game type */
        get: operations["getGameType"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/dictionaries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the dictionaries */
        get: operations["listDictionaries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/dictionaries/{name}/words/{word}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Look up a word */
        get: operations["lookUpWord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the routes */
        get: operations["listRoutes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/time": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the server's clock
         * @description A game's `deadline` goes by this clock, from which a device's may differ.
         */
        get: operations["getTime"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/access.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask who may sign up, play and read
         * @description It is outside `/v1`, and never needs a token.
         */
        get: operations["getAccess"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the server is ready */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Fetch metrics for Prometheus
         * @description Where the server has a `METRICS_TOKEN`, send that as the bearer token.
         */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    event: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * One of an account's events
         * @description Posted to each webhook that wants its type, in order and at least once. A test has the type `webhook.test` and the id 0.
         */
        post: operations["receiveEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        Access: {
            /**
             * @description With `invite`, creating an account needs `invitation`.
             * @enum {string}
             */
            signUps: "open" | "invite" | "closed";
            /**
             * @description With `off`, creating, joining and importing need an account.
             * @enum {string}
             */
            guests: "on" | "off";
            /**
             * @description With `members`, all under `/v1` but signing up and in needs a token.
             * @enum {string}
             */
            reads: "public" | "members";
        };
        AccountExport: {
            /** Format: date-time */
            exportedAt: string;
            profile: {
                [key: string]: unknown;
            };
            sessions: {
                [key: string]: unknown;
            }[];
            keys: {
                [key: string]: unknown;
            }[];
            webhooks: {
                [key: string]: unknown;
            }[];
            records: {
                [key: string]: unknown;
            }[];
            unrankedRecords: {
                [key: string]: unknown;
            }[];
            headToHead: {
                [key: string]: unknown;
            }[];
            ledger: {
                [key: string]: unknown;
            }[];
            games: {
                [key: string]: unknown;
            }[];
            seatsLeft: {
                [key: string]: unknown;
            }[];
            chat: {
                [key: string]: unknown;
            }[];
            tournaments: {
                [key: string]: unknown;
            }[];
            events: {
                [key: string]: unknown;
            }[];
            users: {
                [key: string]: unknown;
            }[];
            blocks: {
                [key: string]: unknown;
            }[];
            reports: {
                [key: string]: unknown;
            }[];
            adminActs: {
                [key: string]: unknown;
            }[];
        };
        AdminLogLine: {
            id: string;
            /**
             * @description Later releases may add to these.
             * @enum {string}
             */
            action: "add-account" | "grant-admin" | "revoke-admin" | "create-invitation" | "delete-invitation" | "ban" | "unban" | "rename" | "reset-password" | "remove-chat-line" | "close-report" | "abandon-game" | "remove-game" | "remove-games" | "remove-tournament" | "prune";
            /** @description Null for the operator's own command. */
            admin: components["schemas"]["Player"] | null;
            /** @description To whom it was done. */
            playerId: string | null;
            /** @description As they are called now. Null once nothing is kept. */
            player: components["schemas"]["Player"] | null;
            gameId: string | null;
            /** @description Numbers and ids that say more, such as which chat line. */
            facts: {
                [key: string]: number | string;
            };
            /** Format: date-time */
            at: string;
        };
        AdminPlayer: {
            id: string;
            name: string;
            /** @enum {string} */
            kind: "guest" | "account" | "bot";
            /** @description There, and true, for an account that says it is a program. */
            program?: boolean;
            /** @description The account whose back end has this guest as a user. */
            ownerId: string | null;
            admin: boolean;
            /** @description A deleted account, or an erased user. */
            deleted: boolean;
            /** @description By a ban of their own. A user is also covered by their owner's. */
            banned: boolean;
            bannedAt: string | null;
            banReason: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        ApiKey: {
            id: string;
            name: string;
            scopes: ("read" | "play" | "manage" | "admin")[];
            /** Format: date-time */
            createdAt: string;
            /** @description To within a minute. Null until the first use. */
            lastUsedAt: string | null;
        };
        Avatar: {
            /**
             * @default pixel-art
             * @enum {string}
             */
            style: "pixel-art" | "lorelei" | "thumbs";
            /**
             * @description By part. /v1/avatar-styles lists the parts.
             * @default {}
             */
            colors: {
                [key: string]: string;
            };
            /**
             * @description By feature, one of its choices.
             * @default {}
             */
            features: {
                [key: string]: string;
            };
        };
        AvatarInput: {
            /**
             * @default pixel-art
             * @enum {string}
             */
            style?: "pixel-art" | "lorelei" | "thumbs";
            /**
             * @description By part. /v1/avatar-styles lists the parts.
             * @default {}
             */
            colors?: {
                [key: string]: string;
            };
            /**
             * @description By feature, one of its choices.
             * @default {}
             */
            features?: {
                [key: string]: string;
            };
        };
        AvatarStyle: {
            style: string;
            /** @description The parts that take a colour. */
            colors: string[];
            /** @description Each feature's choices. */
            features: {
                [key: string]: string[];
            };
        };
        BlackjackEvent: {
            /** @constant */
            type: "bet-placed";
            seat: number;
            amount: number;
        } | {
            /** @constant */
            type: "sat-out";
            seat: number;
            /**
             * @description Where the seat's time ran out, and this was done for it.
             * @constant
             */
            timedOut?: true;
        } | {
            /** @constant */
            type: "shuffled";
        } | {
            /** @constant */
            type: "dealt";
            hand: number;
            /** @description By seat: its hands, several after a split, and none if it is not dealt in. */
            playerHands: {
                cards: string[];
                /** @description Twice the first bet, once doubled. */
                bet: number;
                total: number;
                /** @description Whether an ace counts 11 in the total. */
                soft: boolean;
                /** @enum {string} */
                status: "playing" | "stood" | "doubled" | "blackjack" | "bust" | "surrendered";
            }[][];
            upCard: string;
        } | {
            /** @constant */
            type: "insurance-decided";
            seat: number;
            /** @description 0 for none. */
            amount: number;
            /**
             * @description Where the seat's time ran out, and this was done for it.
             * @constant
             */
            timedOut?: true;
        } | {
            /** @constant */
            type: "peeked";
            blackjack: boolean;
        } | {
            /** @constant */
            type: "played";
            seat: number;
            /** @description Which of the seat's hands, from 0. */
            index: number;
            /** @enum {string} */
            play: "hit" | "stand" | "double" | "split" | "surrender";
            /** @description What the hand became: two hands after a split. */
            hands: {
                cards: string[];
                /** @description Twice the first bet, once doubled. */
                bet: number;
                total: number;
                /** @description Whether an ace counts 11 in the total. */
                soft: boolean;
                /** @enum {string} */
                status: "playing" | "stood" | "doubled" | "blackjack" | "bust" | "surrendered";
            }[];
            /**
             * @description Where the seat's time ran out, and this was done for it.
             * @constant
             */
            timedOut?: true;
        } | {
            /** @constant */
            type: "hand-ended";
            /** @description From 1. */
            hand: number;
            /** @description Always empty in blackjack. */
            board: string[];
            dealer: string[];
            dealerTotal: number;
            /** @description By seat: its hands. */
            shown: {
                cards: string[];
                /** @description Twice the first bet, once doubled. */
                bet: number;
                total: number;
                /** @description Whether an ace counts 11 in the total. */
                soft: boolean;
                /** @enum {string} */
                status: "playing" | "stood" | "doubled" | "blackjack" | "bust" | "surrendered";
                /** @enum {string} */
                result: "blackjack" | "win" | "push" | "lose" | "bust" | "surrender";
                /** @description What came back, the bet included. */
                payout: number;
            }[][];
            /** @description By seat: what it paid for insurance. */
            insurance: number[];
            /** @description By seat: all that came back, bets and insurance included. */
            payouts: number[];
            /** @description By seat: the payout less the stakes. 0 for a seat that left. */
            net: number[];
            stacks: number[];
        } | {
            /** @constant */
            type: "left";
            seat: number;
            /** @description The chips that the seat took with it. */
            stack: number;
            /**
             * @description Where the seat's time ran out, and this was done for it.
             * @constant
             */
            timedOut?: true;
        } | {
            /** @constant */
            type: "readied";
            seat: number;
        };
        BlackjackGame: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "blackjack";
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "abandoned";
            /** @description The number of the latest entry. */
            version: number;
            options: components["schemas"]["BlackjackOptions"];
            players: components["schemas"]["Seat"][];
            /** @description The seats that may move now. */
            toAct: number[];
            state: components["schemas"]["BlackjackState"];
            /** @description Null for a spectator. */
            you: {
                /** @description The seats that the caller's token controls. */
                seats: number[];
                /** @description The one of them that this view is for. */
                seat: number;
                /** @description That seat's moves now. Each can be sent back as it is, but Scrabble lists kinds. */
                legal: components["schemas"]["BlackjackMove"][];
                /** @description There, and true, while the caller can call the game off. */
                canCallOff?: boolean;
                /** @description There, and true, while the caller can ask for a takeback. */
                canTakeBack?: boolean;
            } | null;
            outcome: components["schemas"]["Outcome"] | null;
            /** @description One line for people, such as "Tom wins". */
            message: string;
            fairness: components["schemas"]["Fairness"];
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            /** @description Whether the caller chose the luck or the position, or a move was taken back. */
            practice: boolean;
            rated: boolean;
            /** @description Why a game that was asked for as rated is not: its options make no fair contest. */
            unratedReason?: string;
            /** @description Whether the chips are from accounts' wallets. */
            wallet: boolean;
            /** @description Whether hints are allowed, where the type has any. */
            hints: boolean;
            takebacks: boolean;
            /** @description The seat whose request for a takeback is open. */
            takebackAskedBy?: number;
            clock?: components["schemas"]["Clock"];
            /** @description With a clock: when the next seat runs out of time. */
            deadline?: string | null;
            /** @description With a bank of time: each seat's, when its clock last started or stopped. */
            timeLeftMs?: number[];
            /** @description Once somebody has asked for a rematch. */
            rematchId?: string;
            /** @description The game before. Unless the rematch is public, only those seated are shown it. */
            rematchOf?: string;
            /** @description The tournament that the game belongs to. */
            tournamentId: string | null;
            /** @description Only the creator's token and account are shown it. */
            metadata?: {
                [key: string]: string;
            };
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        BlackjackMove: {
            /** @constant */
            type: "bet";
            amount: number;
            /** @description In `you.legal`: the least amount. Ignored when sent. */
            min?: number;
            /** @description In `you.legal`: the largest amount. Ignored when sent. */
            max?: number;
        } | {
            /** @constant */
            type: "insurance";
            take: boolean;
        } | {
            /** @constant */
            type: "hit";
        } | {
            /** @constant */
            type: "stand";
        } | {
            /** @constant */
            type: "double";
        } | {
            /** @constant */
            type: "split";
        } | {
            /** @constant */
            type: "surrender";
        } | {
            /** @constant */
            type: "ready";
        };
        BlackjackMoveInput: {
            /** @constant */
            type: "bet";
            amount: number;
            /** @description In `you.legal`: the least amount. Ignored when sent. */
            min?: number;
            /** @description In `you.legal`: the largest amount. Ignored when sent. */
            max?: number;
        } | {
            /** @constant */
            type: "insurance";
            take: boolean;
        } | {
            /** @constant */
            type: "hit";
        } | {
            /** @constant */
            type: "stand";
        } | {
            /** @constant */
            type: "double";
        } | {
            /** @constant */
            type: "split";
        } | {
            /** @constant */
            type: "surrender";
        } | {
            /** @constant */
            type: "ready";
        };
        BlackjackOptions: {
            /**
             * @description The decks in the shoe.
             * @default 6
             */
            decks: number;
            /**
             * @description Whether the dealer draws to a 17 in which an ace counts 11.
             * @default false
             */
            hitSoft17: boolean;
            /**
             * @description Whether a seat may give up its first two cards for half its bet.
             * @default false
             */
            surrender: boolean;
            /**
             * @description The smallest bet.
             * @default 10
             */
            minBet: number;
            /**
             * @description The largest bet.
             * @default 500
             */
            maxBet: number;
            /**
             * @description The chips that each seat starts with.
             * @default 1000
             */
            buyIn: number;
            /** @description The game ends after so many hands. Without it there is no limit. */
            hands?: number;
            /**
             * @description With `when-ready`, a finished hand stays until each person has sent `ready` or their clock has run out.
             * @default at-once
             * @enum {string}
             */
            deal?: "at-once" | "when-ready";
            /** @description Fixes the cards, and makes this a practice game. */
            preset?: {
                /** @description The top cards: one to each seat, the dealer's up card, one to each seat, the hole card, then draws. Never shown again. */
                shoe?: string[];
            };
        };
        BlackjackOptionsInput: {
            /**
             * @description The decks in the shoe.
             * @default 6
             */
            decks?: number;
            /**
             * @description Whether the dealer draws to a 17 in which an ace counts 11.
             * @default false
             */
            hitSoft17?: boolean;
            /**
             * @description Whether a seat may give up its first two cards for half its bet.
             * @default false
             */
            surrender?: boolean;
            /**
             * @description The smallest bet.
             * @default 10
             */
            minBet?: number;
            /**
             * @description The largest bet.
             * @default 500
             */
            maxBet?: number;
            /**
             * @description The chips that each seat starts with.
             * @default 1000
             */
            buyIn?: number;
            /** @description The game ends after so many hands. Without it there is no limit. */
            hands?: number;
            /**
             * @description With `when-ready`, a finished hand stays until each person has sent `ready` or their clock has run out.
             * @default at-once
             * @enum {string}
             */
            deal?: "at-once" | "when-ready";
            /** @description Fixes the cards, and makes this a practice game. */
            preset?: {
                /** @description The top cards: one to each seat, the dealer's up card, one to each seat, the hole card, then draws. Never shown again. */
                shoe?: string[];
            };
        };
        BlackjackState: {
            /** @description The hand being bet on or played, from 1. At the end, the hands played. */
            hand: number;
            /** @enum {string} */
            phase: "betting" | "insurance" | "playing";
            /** @description By seat, without what is bet in this hand. */
            stacks: number[];
            /** @description By seat: its first bet, 0 if it sits out, or null for none yet. */
            bets: (number | null)[];
            /** @description By seat: what it paid, or null if it has not answered. */
            insurance: (number | null)[];
            /** @description By seat: its hands, several after a split, and none if it is not dealt in. */
            playerHands: {
                cards: string[];
                /** @description Twice the first bet, once doubled. */
                bet: number;
                total: number;
                /** @description Whether an ace counts 11 in the total. */
                soft: boolean;
                /** @enum {string} */
                status: "playing" | "stood" | "doubled" | "blackjack" | "bust" | "surrendered";
            }[][];
            /** @description Null unless the phase is `playing`. */
            activeHand: {
                seat: number;
                /** @description Which of the seat's hands, from 0. */
                index: number;
            } | null;
            /** @description The up card, and null for the hole card. */
            dealer: (string | null)[];
            /** @description The value of the up card. */
            dealerTotal: number | null;
            /** @description In the shoe. */
            cardsLeft: number;
            /** @description Whether the next deal starts with a shuffle. */
            shuffleDue: boolean;
            /** @description The seats that have left. */
            left: number[];
            /** @description The seats that cannot pay the smallest bet. */
            outOfChips: number[];
            lastHand: {
                /** @constant */
                type: "hand-ended";
                /** @description From 1. */
                hand: number;
                /** @description Always empty in blackjack. */
                board: string[];
                dealer: string[];
                dealerTotal: number;
                /** @description By seat: its hands. */
                shown: {
                    cards: string[];
                    /** @description Twice the first bet, once doubled. */
                    bet: number;
                    total: number;
                    /** @description Whether an ace counts 11 in the total. */
                    soft: boolean;
                    /** @enum {string} */
                    status: "playing" | "stood" | "doubled" | "blackjack" | "bust" | "surrendered";
                    /** @enum {string} */
                    result: "blackjack" | "win" | "push" | "lose" | "bust" | "surrender";
                    /** @description What came back, the bet included. */
                    payout: number;
                }[][];
                /** @description By seat: what it paid for insurance. */
                insurance: number[];
                /** @description By seat: all that came back, bets and insurance included. */
                payouts: number[];
                /** @description By seat: the payout less the stakes. 0 for a seat that left. */
                net: number[];
                stacks: number[];
            } | null;
            /**
             * @description While `lastHand` stays on the table, until the seats in `toAct` are ready.
             * @constant
             */
            paused?: true;
        };
        Block: {
            player: components["schemas"]["Player"];
            /** Format: date-time */
            createdAt: string;
        };
        ChatLine: {
            /** @description From 1, without gaps but for the lines of those whom you block. */
            number: number;
            seat: number;
            /** @description Who said it. Before the start, a seat can change hands. */
            playerId?: string;
            text: string;
            /** @description There, and true, once `text` is `(removed)` by an admin or `(erased)` with its speaker. */
            removed?: boolean;
            /** @description On the line that announces a rematch. */
            rematchId?: string;
            /**
             * @description On the lines that offer a rematch and answer the offer.
             * @enum {string}
             */
            rematch?: "offered" | "accepted" | "declined";
            /** Format: date-time */
            at: string;
        };
        ChessEvent: {
            /** @constant */
            type: "moved";
            seat: number;
            /** @description UCI, such as "g1f3". */
            notation: string;
            /** @description Standard algebraic notation, such as "Nf3". */
            san: string;
            /** @description The move's number, which White's move and Black's reply share. */
            number: number;
        } | {
            /** @constant */
            type: "draw-offered";
            seat: number;
        } | {
            /** @constant */
            type: "draw-accepted";
            seat: number;
        } | {
            /** @constant */
            type: "draw-declined";
            seat: number;
        } | {
            /** @constant */
            type: "draw-claimed";
            seat: number;
            /** @enum {string} */
            reason: "repetition" | "fifty-moves";
        } | {
            /** @constant */
            type: "resigned";
            seat: number;
        } | {
            /** @constant */
            type: "timed-out";
            seat: number;
        };
        ChessGame: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "chess";
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "abandoned";
            /** @description The number of the latest entry. */
            version: number;
            options: components["schemas"]["ChessOptions"];
            players: components["schemas"]["Seat"][];
            /** @description The seats that may move now. */
            toAct: number[];
            state: components["schemas"]["ChessState"];
            /** @description Null for a spectator. */
            you: {
                /** @description The seats that the caller's token controls. */
                seats: number[];
                /** @description The one of them that this view is for. */
                seat: number;
                /** @description That seat's moves now. Each can be sent back as it is, but Scrabble lists kinds. */
                legal: components["schemas"]["ChessMove"][];
                /** @description There, and true, while the caller can call the game off. */
                canCallOff?: boolean;
                /** @description There, and true, while the caller can ask for a takeback. */
                canTakeBack?: boolean;
            } | null;
            outcome: components["schemas"]["Outcome"] | null;
            /** @description One line for people, such as "Tom wins". */
            message: string;
            fairness: components["schemas"]["Fairness"];
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            /** @description Whether the caller chose the luck or the position, or a move was taken back. */
            practice: boolean;
            rated: boolean;
            /** @description Why a game that was asked for as rated is not: its options make no fair contest. */
            unratedReason?: string;
            /** @description Whether hints are allowed, where the type has any. */
            hints: boolean;
            takebacks: boolean;
            /** @description The seat whose request for a takeback is open. */
            takebackAskedBy?: number;
            clock?: components["schemas"]["Clock"];
            /** @description With a clock: when the next seat runs out of time. */
            deadline?: string | null;
            /** @description With a bank of time: each seat's, when its clock last started or stopped. */
            timeLeftMs?: number[];
            /** @description Once somebody has asked for a rematch. */
            rematchId?: string;
            /** @description The game before. Unless the rematch is public, only those seated are shown it. */
            rematchOf?: string;
            /** @description The tournament that the game belongs to. */
            tournamentId: string | null;
            /** @description Only the creator's token and account are shown it. */
            metadata?: {
                [key: string]: string;
            };
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        ChessMove: {
            /** @constant */
            type: "move";
            /** @description SAN or UCI. The server always writes UCI here. */
            notation: string;
            /** @description Written by the server, and ignored when sent. */
            san?: string;
        } | {
            /** @constant */
            type: "offer-draw";
        } | {
            /** @constant */
            type: "accept-draw";
        } | {
            /** @constant */
            type: "decline-draw";
        } | {
            /** @constant */
            type: "claim-draw";
        };
        ChessMoveInput: {
            /** @constant */
            type: "move";
            /** @description SAN or UCI. The server always writes UCI here. */
            notation: string;
            /** @description Written by the server, and ignored when sent. */
            san?: string;
        } | {
            /** @constant */
            type: "offer-draw";
        } | {
            /** @constant */
            type: "accept-draw";
        } | {
            /** @constant */
            type: "decline-draw";
        } | {
            /** @constant */
            type: "claim-draw";
        };
        ChessOptions: {
            /** @description A position to start from. It makes the game a practice game. */
            preset?: {
                /** @description The position, in Forsyth-Edwards Notation. */
                fen: string;
            };
            /** @description PGN tags, such as {"Event": "Club night"}. The PGN export carries them. */
            tags?: {
                [key: string]: string;
            };
        };
        ChessOptionsInput: {
            /** @description A position to start from. It makes the game a practice game. */
            preset?: {
                /** @description The position, in Forsyth-Edwards Notation. */
                fen: string;
            };
            /** @description PGN tags, such as {"Event": "Club night"}. The PGN export carries them. */
            tags?: {
                [key: string]: string;
            };
        };
        ChessState: {
            /** @description It has an en passant square only where that capture is legal. */
            fen: string;
            /** @description Eight rows from the eighth rank down, with the letters of FEN and "." for empty. */
            board: string[];
            /** @description The side to move: 0 is White and 1 is Black. */
            turn: number;
            /** @description Whether that side is in check. */
            check: boolean;
            lastMove: {
                /** @description UCI, such as "g1f3". */
                notation: string;
                /** @description Standard algebraic notation, such as "Nf3". */
                san: string;
            } | null;
            /** @description The seat whose offer of a draw stands. */
            drawOffer: number | null;
            /** @description The ground on which a draw can be claimed now. */
            drawClaim: ("repetition" | "fifty-moves") | null;
            /** @description How often this position has occurred, the present included. */
            repetitions: number;
            /** @description Every position that could occur again. */
            trail: {
                /** @description The position after the last capture or pawn move. */
                fen: string;
                /** @description The moves since, in UCI, with spaces between. */
                moves: string;
            };
        };
        Clock: {
            moveSeconds: number;
        } | {
            initialSeconds: number;
            /** @default 0 */
            incrementSeconds: number;
        };
        ClockInput: {
            moveSeconds: number;
        } | {
            initialSeconds: number;
            /** @default 0 */
            incrementSeconds?: number;
        };
        ConnectFourEvent: {
            /** @constant */
            type: "set-up";
            /** @description The preset's drops. */
            columns: number[];
        } | {
            /** @constant */
            type: "dropped";
            seat: number;
            /** @description From 0 at the top to 5. */
            row: number;
            /** @description From 0 at the left to 6. */
            column: number;
        } | {
            /** @constant */
            type: "resigned";
            seat: number;
        } | {
            /** @constant */
            type: "timed-out";
            seat: number;
        };
        ConnectFourGame: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "connect-four";
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "abandoned";
            /** @description The number of the latest entry. */
            version: number;
            options: components["schemas"]["ConnectFourOptions"];
            players: components["schemas"]["Seat"][];
            /** @description The seats that may move now. */
            toAct: number[];
            state: components["schemas"]["ConnectFourState"];
            /** @description Null for a spectator. */
            you: {
                /** @description The seats that the caller's token controls. */
                seats: number[];
                /** @description The one of them that this view is for. */
                seat: number;
                /** @description That seat's moves now. Each can be sent back as it is, but Scrabble lists kinds. */
                legal: components["schemas"]["ConnectFourMove"][];
                /** @description There, and true, while the caller can call the game off. */
                canCallOff?: boolean;
                /** @description There, and true, while the caller can ask for a takeback. */
                canTakeBack?: boolean;
            } | null;
            outcome: components["schemas"]["Outcome"] | null;
            /** @description One line for people, such as "Tom wins". */
            message: string;
            fairness: components["schemas"]["Fairness"];
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            /** @description Whether the caller chose the luck or the position, or a move was taken back. */
            practice: boolean;
            rated: boolean;
            /** @description Why a game that was asked for as rated is not: its options make no fair contest. */
            unratedReason?: string;
            /** @description Whether hints are allowed, where the type has any. */
            hints: boolean;
            takebacks: boolean;
            /** @description The seat whose request for a takeback is open. */
            takebackAskedBy?: number;
            clock?: components["schemas"]["Clock"];
            /** @description With a clock: when the next seat runs out of time. */
            deadline?: string | null;
            /** @description With a bank of time: each seat's, when its clock last started or stopped. */
            timeLeftMs?: number[];
            /** @description Once somebody has asked for a rematch. */
            rematchId?: string;
            /** @description The game before. Unless the rematch is public, only those seated are shown it. */
            rematchOf?: string;
            /** @description The tournament that the game belongs to. */
            tournamentId: string | null;
            /** @description Only the creator's token and account are shown it. */
            metadata?: {
                [key: string]: string;
            };
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        ConnectFourMove: {
            /** @constant */
            type: "drop";
            /** @description From 0 at the left to 6. */
            column: number;
        };
        ConnectFourMoveInput: {
            /** @constant */
            type: "drop";
            /** @description From 0 at the left to 6. */
            column: number;
        };
        ConnectFourOptions: {
            /** @description A position to start from. It makes the game a practice game. */
            preset?: {
                /** @description The drops already made, seat 0's first. */
                columns: number[];
            };
        };
        ConnectFourOptionsInput: {
            /** @description A position to start from. It makes the game a practice game. */
            preset?: {
                /** @description The drops already made, seat 0's first. */
                columns: number[];
            };
        };
        ConnectFourState: {
            /** @description 6 rows from the top, each of 7 cells: the seat whose disc is there, or null. */
            board: (number | null)[][];
            /** @description Four discs that won the game. */
            line: {
                /** @description From 0 at the top to 5. */
                row: number;
                /** @description From 0 at the left to 6. */
                column: number;
            }[] | null;
            /** @description Where the latest disc came to rest. */
            lastDrop: {
                /** @description From 0 at the top to 5. */
                row: number;
                /** @description From 0 at the left to 6. */
                column: number;
            } | null;
        };
        CreatedApiKey: {
            id: string;
            name: string;
            scopes: ("read" | "play" | "manage" | "admin")[];
            /** Format: date-time */
            createdAt: string;
            /** @description To within a minute. Null until the first use. */
            lastUsedAt: string | null;
            /** @description Send it as a bearer token. It is shown only now. */
            key: string;
        };
        CreatedInvitation: {
            id: string;
            uses: number;
            usesLeft: number;
            /** Format: date-time */
            createdAt: string;
            expiresAt: string | null;
            /** @description Sent as `invitation` to create an account. It is shown only now. */
            code: string;
        };
        CreatedTournament: {
            id: string;
            name: string;
            /** @description The game type. */
            type: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @enum {string} */
            status: "open" | "running" | "finished" | "cancelled";
            /** @description The current round, from 1. It is 0 until the start. */
            round: number;
            /** @description Null while it depends on who enters. */
            rounds: number | null;
            gamesPerPairing: number;
            /** @description As a game's spectator sees them. */
            options: {
                [key: string]: unknown;
            };
            clock: components["schemas"]["Clock"] | null;
            rated: boolean;
            hints: boolean;
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            overTheBoard: boolean;
            startsAt: string | null;
            noShowSeconds: number;
            /** @description The account that created it, if one did. */
            organiser: components["schemas"]["Player"] | null;
            entrantCount: number;
            /** @description Rises with every entry, withdrawal, round, new game and result. */
            version: number;
            /** @description How many of the current round's games have a result. */
            progress: {
                decided: number;
                games: number;
            };
            /** @description Empty until it is finished. */
            winners: components["schemas"]["Player"][];
            /** Format: date-time */
            createdAt: string;
            startedAt: string | null;
            endedAt: string | null;
            /** @description Left out for a spectator, and in a list once the tournament is over. */
            you?: {
                isOrganiser: boolean;
                /** @description The numbers of the entrants whom the caller plays. */
                entrants: number[];
                /** @description Their games that are not over, challenges included. */
                gameIds: string[];
            };
            /** @description The organiser's. It also plays the guests in `entrants`. No read shows it. */
            token: string;
            /** @description If it is private: what `join` takes. Keep it: no read shows it. */
            invitation?: string;
        };
        CreatedWebhook: {
            id: string;
            url: string;
            /** @description Null stands for all. */
            types: string[] | null;
            /** @enum {string} */
            status: "on" | "retrying" | "off";
            /** @description `gone` after a 410, and `failing` after a day of retries. */
            offReason: ("gone" | "failing") | null;
            /** @description The events up to this one are delivered, or were not wanted. */
            lastEventId: number;
            /** @description How many attempts at the next event have failed. */
            failures: number;
            retryAt: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description Verifies each request. It is shown only now. */
            secret: string;
        };
        DiceEvent: {
            /** @constant */
            type: "rolled";
            seat: number;
            round: number;
            dice: number[];
            /** @description The seat's total with this roll. */
            score: number;
        } | {
            /** @constant */
            type: "round-ended";
            /** @description From 1. */
            round: number;
            /** @description By seat; null for a seat that has resigned. */
            dice: (number[] | null)[];
            /** @description Running totals, by seat. */
            scores: number[];
        } | {
            /** @constant */
            type: "resigned";
            seat: number;
        };
        DiceGame: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dice";
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "abandoned";
            /** @description The number of the latest entry. */
            version: number;
            options: components["schemas"]["DiceOptions"];
            players: components["schemas"]["Seat"][];
            /** @description The seats that may move now. */
            toAct: number[];
            state: components["schemas"]["DiceState"];
            /** @description Null for a spectator. */
            you: {
                /** @description The seats that the caller's token controls. */
                seats: number[];
                /** @description The one of them that this view is for. */
                seat: number;
                /** @description That seat's moves now. Each can be sent back as it is, but Scrabble lists kinds. */
                legal: components["schemas"]["DiceMove"][];
                /** @description There, and true, while the caller can call the game off. */
                canCallOff?: boolean;
                /** @description There, and true, while the caller can ask for a takeback. */
                canTakeBack?: boolean;
            } | null;
            outcome: components["schemas"]["Outcome"] | null;
            /** @description One line for people, such as "Tom wins". */
            message: string;
            fairness: components["schemas"]["Fairness"];
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            /** @description Whether the caller chose the luck or the position, or a move was taken back. */
            practice: boolean;
            rated: boolean;
            /** @description Why a game that was asked for as rated is not: its options make no fair contest. */
            unratedReason?: string;
            /** @description Whether hints are allowed, where the type has any. */
            hints: boolean;
            takebacks: boolean;
            /** @description The seat whose request for a takeback is open. */
            takebackAskedBy?: number;
            clock?: components["schemas"]["Clock"];
            /** @description With a clock: when the next seat runs out of time. */
            deadline?: string | null;
            /** @description With a bank of time: each seat's, when its clock last started or stopped. */
            timeLeftMs?: number[];
            /** @description Once somebody has asked for a rematch. */
            rematchId?: string;
            /** @description The game before. Unless the rematch is public, only those seated are shown it. */
            rematchOf?: string;
            /** @description The tournament that the game belongs to. */
            tournamentId: string | null;
            /** @description Only the creator's token and account are shown it. */
            metadata?: {
                [key: string]: string;
            };
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        DiceMove: {
            /** @constant */
            type: "roll";
            /** @description In a manual game, and only there. */
            dice?: number[];
        };
        DiceMoveInput: {
            /** @constant */
            type: "roll";
            /** @description In a manual game, and only there. */
            dice?: number[];
        };
        DiceOptions: {
            /**
             * @description The score that ends the game.
             * @default 20
             */
            target: number;
            /**
             * @description Who rolls: the server, or the players, who type in their real dice.
             * @default server
             * @enum {string}
             */
            dice: "server" | "manual";
        };
        DiceOptionsInput: {
            /**
             * @description The score that ends the game.
             * @default 20
             */
            target?: number;
            /**
             * @description Who rolls: the server, or the players, who type in their real dice.
             * @default server
             * @enum {string}
             */
            dice?: "server" | "manual";
        };
        DiceState: {
            /** @description Rounds completed. */
            round: number;
            /** @description Totals after the completed rounds, by seat. */
            scores: number[];
            /** @description This round's pair, or null, by seat. */
            pending: (number[] | null)[];
            lastRound: {
                /** @description From 1. */
                round: number;
                /** @description By seat; null for a seat that has resigned. */
                dice: (number[] | null)[];
                /** @description Running totals, by seat. */
                scores: number[];
            } | null;
            /** @description The seats that have resigned. */
            resigned: number[];
        };
        DiceStats: {
            /** @description How many dice showed 1, 2, … 6. */
            faces: number[];
            /** @description How many pairs made 2, 3, … 12. */
            sums: number[];
            /** @description Pearson's, of `faces` against equal chances. Null without dice. */
            chiSquare: number | null;
            /** @description The chance that fair dice fall at least this unevenly. Null without dice. */
            pValue: number | null;
            /** @description How many games ended with each `result`, whoever's the win was. */
            results: {
                win: number;
                draw: number;
                none: number;
            };
        };
        Entrant: {
            /** @description From 1, in order of entry. It never changes. */
            number: number;
            player: components["schemas"]["Player"];
            /** @description What the entrant is seeded by. */
            rating: number | null;
            /**
             * @description The games of an `invited` account are challenges, until it joins.
             * @enum {string}
             */
            status: "entered" | "invited" | "withdrawn";
            /** @description A back end's id for its user. Only that account is shown it. */
            externalId?: string;
        };
        Entry: {
            /** @description From 0, without gaps. */
            number: number;
            /** @enum {string} */
            kind: "create" | "join" | "move" | "quit" | "timeout" | "takeback-asked" | "takeback-declined" | "takeback";
            seat: number | null;
            move: (components["schemas"]["DiceMove"] | components["schemas"]["TicTacToeMove"] | components["schemas"]["ConnectFourMove"] | components["schemas"]["ChessMove"] | components["schemas"]["TexasHoldemMove"] | components["schemas"]["OmahaMove"] | components["schemas"]["ThreeCardPokerMove"] | components["schemas"]["BlackjackMove"] | components["schemas"]["SlotsMove"] | components["schemas"]["ScrabbleShownMove"]) | null;
            events: (components["schemas"]["DiceEvent"] | components["schemas"]["TicTacToeEvent"] | components["schemas"]["ConnectFourEvent"] | components["schemas"]["ChessEvent"] | components["schemas"]["TexasHoldemEvent"] | components["schemas"]["OmahaEvent"] | components["schemas"]["ThreeCardPokerEvent"] | components["schemas"]["BlackjackEvent"] | components["schemas"]["SlotsEvent"] | components["schemas"]["ScrabbleEvent"])[];
            /** @description The events in words, as the transcript has them. */
            lines: string[];
            /** @description In a `takeback`: the entry whose state stands again. */
            backTo?: number;
            /** @description What the caller stirred into this entry's draws. */
            entropy: string | null;
            /** Format: date-time */
            at: string;
        };
        EvaluatedMove: {
            move: components["schemas"]["DiceMove"] | components["schemas"]["TicTacToeMove"] | components["schemas"]["ConnectFourMove"] | components["schemas"]["ChessMove"] | components["schemas"]["TexasHoldemMove"] | components["schemas"]["OmahaMove"] | components["schemas"]["ThreeCardPokerMove"] | components["schemas"]["BlackjackMove"] | components["schemas"]["SlotsMove"] | components["schemas"]["ScrabbleMove"];
            /** @description How the mover stands after it. In a board game, from −1 (lost) to 1 (won). */
            evaluation: number;
            /** @description The same in the game's own terms. */
            verdict: string;
        };
        Fairness: {
            /** @description The SHA-256 of the seed's bytes, in hex. */
            commitment: string;
            /** @description In hex, once the game is over. */
            seed: string | null;
        };
        FeedItem: {
            /** @description From 1 for each account, without gaps. */
            id: number;
            /** @description One of game.started, game.turn, game.ended, challenge.received, challenge.declined, challenge.cancelled, tournament.round-started, tournament.ended. Later releases add more. */
            type: string;
            /** Format: date-time */
            at: string;
            gameId: string | null;
            /** @description The game's, after what caused the event. */
            version: number | null;
            /** @description The account's seats. In `game.turn`, those that have come to act, and in `challenge.received` and `challenge.cancelled` those kept for it. */
            seats: number[];
            /** @description Of those seats that are the account's users. */
            externalIds: string[];
            /** @description The game's, if the account created it. */
            metadata: {
                [key: string]: string;
            } | null;
            /** @description In the events of a tournament and of its games. */
            tournamentId: string | null;
            /** @description In a tournament's own events: the round that has started, or was the last. */
            round: number | null;
        };
        Game: components["schemas"]["DiceGame"] | components["schemas"]["TicTacToeGame"] | components["schemas"]["ConnectFourGame"] | components["schemas"]["ChessGame"] | components["schemas"]["TexasHoldemGame"] | components["schemas"]["OmahaGame"] | components["schemas"]["ThreeCardPokerGame"] | components["schemas"]["BlackjackGame"] | components["schemas"]["SlotsGame"] | components["schemas"]["ScrabbleGame"];
        GameType: {
            type: string;
            title: string;
            seats: {
                min: number;
                max: number;
            };
            /** @description In plain words. */
            rules: string;
            /** @description False for a game of pure luck. */
            hasRatings: boolean;
            /** @description Whether a clock may have `initialSeconds`. */
            takesTimeBank: boolean;
            takesClock: boolean;
            /** @description Whether it is played for chips. */
            takesWallet: boolean;
            /** @description Whether it has no chance and no secrets. */
            takesTakebacks: boolean;
            /** @description Those that this server has. */
            botLevels: string[];
            /** @description There where the level `expert` takes an `elo`. */
            eloRange?: {
                min: number;
                max: number;
            };
            hasHints: boolean;
            hasReview: boolean;
            exportFormats: string[];
            /** @description JSON Schema of `options`. */
            optionsSchema: {
                [key: string]: unknown;
            };
            /** @description JSON Schema of a move. */
            moveSchema: {
                [key: string]: unknown;
            };
            /** @description For a game of the server's owner: whether a seat may see what another does not. */
            hasSecrets?: boolean;
            /** @description Likewise: whether only the moves in `you.legal` can be made. */
            listsEveryMove?: boolean;
            /** @description For a game with its author's board: the path of that ES module on this host. It needs no token. */
            boardUrl?: string;
        };
        GameWithToken: (components["schemas"]["DiceGame"] | components["schemas"]["TicTacToeGame"] | components["schemas"]["ConnectFourGame"] | components["schemas"]["ChessGame"] | components["schemas"]["TexasHoldemGame"] | components["schemas"]["OmahaGame"] | components["schemas"]["ThreeCardPokerGame"] | components["schemas"]["BlackjackGame"] | components["schemas"]["SlotsGame"] | components["schemas"]["ScrabbleGame"]) & {
            /** @description Controls the caller's guests. Keep it: no read shows it. */
            token: string;
            /** @description If it is private: what `join` takes. Keep it: no read shows it. */
            invitation?: string;
        };
        HeadToHead: {
            opponent: components["schemas"]["Player"];
            /** @description Finished games. Abandoned ones do not count. */
            played: number;
            won: number;
            drawn: number;
            lost: number;
        };
        Health: {
            /** @constant */
            status: "ok";
            /** @constant */
            name: "parlour";
            version: string;
        };
        Hint: {
            /** @description It can be sent as it is. */
            move: components["schemas"]["DiceMove"] | components["schemas"]["TicTacToeMove"] | components["schemas"]["ConnectFourMove"] | components["schemas"]["ChessMove"] | components["schemas"]["TexasHoldemMove"] | components["schemas"]["OmahaMove"] | components["schemas"]["ThreeCardPokerMove"] | components["schemas"]["BlackjackMove"] | components["schemas"]["SlotsMove"] | components["schemas"]["ScrabbleMove"];
            /** @description For a beginner. */
            reason: string;
            /** @description In poker: the chances against the seats still in, from 0 to 1. */
            odds?: {
                win: number;
                tie: number;
            };
        };
        Import: {
            /** @description The games that were kept, in the file's order. */
            items: components["schemas"]["Game"][];
            /** @description One for each game that was not kept. */
            errors: components["schemas"]["ImportRemark"][];
            /** @description About games that were kept, although the file contradicts itself or the rules, and at index 0 about its charset. */
            warnings: components["schemas"]["ImportRemark"][];
        };
        ImportRemark: {
            /** @description The game's place in the file, from 0. */
            index: number;
            /** @description With the line of the file, and the move if one is at fault. */
            detail: string;
        };
        Invitation: {
            id: string;
            uses: number;
            usesLeft: number;
            /** Format: date-time */
            createdAt: string;
            expiresAt: string | null;
        };
        JoinedTournament: {
            id: string;
            name: string;
            /** @description The game type. */
            type: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @enum {string} */
            status: "open" | "running" | "finished" | "cancelled";
            /** @description The current round, from 1. It is 0 until the start. */
            round: number;
            /** @description Null while it depends on who enters. */
            rounds: number | null;
            gamesPerPairing: number;
            /** @description As a game's spectator sees them. */
            options: {
                [key: string]: unknown;
            };
            clock: components["schemas"]["Clock"] | null;
            rated: boolean;
            hints: boolean;
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            overTheBoard: boolean;
            startsAt: string | null;
            noShowSeconds: number;
            /** @description The account that created it, if one did. */
            organiser: components["schemas"]["Player"] | null;
            entrantCount: number;
            /** @description Rises with every entry, withdrawal, round, new game and result. */
            version: number;
            /** @description How many of the current round's games have a result. */
            progress: {
                decided: number;
                games: number;
            };
            /** @description Empty until it is finished. */
            winners: components["schemas"]["Player"][];
            /** Format: date-time */
            createdAt: string;
            startedAt: string | null;
            endedAt: string | null;
            /** @description Left out for a spectator, and in a list once the tournament is over. */
            you?: {
                isOrganiser: boolean;
                /** @description The numbers of the entrants whom the caller plays. */
                entrants: number[];
                /** @description Their games that are not over, challenges included. */
                gameIds: string[];
            };
            /** @description The new entrant's number. */
            entrant: number;
            /** @description A guest's, for all their games. No read shows it. */
            token?: string;
        };
        LeaderboardRow: {
            /** @description From 1. Players who are level share one. */
            rank: number;
            playerId: string;
            name: string;
            /**
             * @description Anyone can play under a guest's name.
             * @enum {string}
             */
            kind: "guest" | "account" | "bot";
            /** @description There, and true, for an account that says it is a program. */
            program?: boolean;
            /** @description A back end's id for its user, where it asks for its own by `owner` or `externalId`. */
            externalId?: string;
            /** @description Where the player is ranked by one. */
            rating?: number;
            /** @description Finished games. Abandoned ones do not count. */
            played: number;
            won: number;
            drawn: number;
            lost: number;
        };
        LedgerLine: {
            /** @description From 1, without gaps. */
            number: number;
            /** @enum {string} */
            kind: "opening" | "buy-in" | "cash-out" | "top-up";
            /** @description Negative where chips left the wallet. */
            amount: number;
            /** @description The wallet's chips after this line. */
            balance: number;
            gameId: string | null;
            /** Format: date-time */
            at: string;
        };
        NewBlackjackGameInput: {
            /** @constant */
            type: "blackjack";
            players: components["schemas"]["NewPlayerInput"][];
            /**
             * @description An unlisted game is in no list of games. Only its seats, its creator and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /** @description By default true, unless the game is rated. */
            hints?: boolean;
            /**
             * @description For an unrated game of a type that has `takesTakebacks`.
             * @default false
             */
            takebacks?: boolean;
            /** @description Your own notes, which only the creator's token and account are shown: up to 20 keys of 40 characters and no colon, each with text of up to 200. */
            metadata?: {
                [key: string]: string;
            };
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["BlackjackOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewBlackjackMatchInput: {
            /** @constant */
            type: "blackjack";
            /** @description A guest's name. Without it, the calling account takes the seat. */
            name?: string;
            /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
            externalId?: string;
            /** @default 1 */
            seats?: number;
            /** @description A random secret of the caller. Asking again with it gives the same waiting game, which is offered only while the caller reports presence. */
            ticket?: string;
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["BlackjackOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewBlackjackTournamentInput: {
            /** @constant */
            type: "blackjack";
            /** @description 1 to 80 characters of any script. Spaces round it are dropped. */
            name: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @description Only for a Swiss. By default as many as a knockout of its entrants would have. */
            rounds?: number;
            /**
             * @description Seats alternate.
             * @default 1
             */
            gamesPerPairing?: number;
            /** @default false */
            hints?: boolean;
            /**
             * @description An unlisted tournament is in no public list, and nor are its games. Only its organiser, its entrants and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /**
             * @description No games are created, and the organiser enters each result.
             * @default false
             */
            overTheBoard?: boolean;
            /**
             * @description As the players of a game, but with no open seats. Others can join later.
             * @default []
             */
            entrants?: components["schemas"]["NewPlayerInput"][];
            /**
             * Format: date-time
             * @description When it starts by itself. Without it, the organiser starts it.
             */
            startsAt?: string;
            /**
             * @description How long a player has for their first move of a game, before they forfeit it.
             * @default 300
             */
            noShowSeconds?: number;
            /** @default {} */
            options?: components["schemas"]["BlackjackOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewChessGameInput: {
            /** @constant */
            type: "chess";
            players: components["schemas"]["NewPlayerInput"][];
            /**
             * @description An unlisted game is in no list of games. Only its seats, its creator and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /** @description By default true, unless the game is rated. */
            hints?: boolean;
            /**
             * @description For an unrated game of a type that has `takesTakebacks`.
             * @default false
             */
            takebacks?: boolean;
            /** @description Your own notes, which only the creator's token and account are shown: up to 20 keys of 40 characters and no colon, each with text of up to 200. */
            metadata?: {
                [key: string]: string;
            };
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["ChessOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewChessMatchInput: {
            /** @constant */
            type: "chess";
            /** @description A guest's name. Without it, the calling account takes the seat. */
            name?: string;
            /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
            externalId?: string;
            /** @default 2 */
            seats?: number;
            /** @description A random secret of the caller. Asking again with it gives the same waiting game, which is offered only while the caller reports presence. */
            ticket?: string;
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["ChessOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewChessTournamentInput: {
            /** @constant */
            type: "chess";
            /** @description 1 to 80 characters of any script. Spaces round it are dropped. */
            name: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @description Only for a Swiss. By default as many as a knockout of its entrants would have. */
            rounds?: number;
            /**
             * @description Seats alternate.
             * @default 1
             */
            gamesPerPairing?: number;
            /** @default false */
            hints?: boolean;
            /**
             * @description An unlisted tournament is in no public list, and nor are its games. Only its organiser, its entrants and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /**
             * @description No games are created, and the organiser enters each result.
             * @default false
             */
            overTheBoard?: boolean;
            /**
             * @description As the players of a game, but with no open seats. Others can join later.
             * @default []
             */
            entrants?: components["schemas"]["NewPlayerInput"][];
            /**
             * Format: date-time
             * @description When it starts by itself. Without it, the organiser starts it.
             */
            startsAt?: string;
            /**
             * @description How long a player has for their first move of a game, before they forfeit it.
             * @default 300
             */
            noShowSeconds?: number;
            /** @default {} */
            options?: components["schemas"]["ChessOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewConnectFourGameInput: {
            /** @constant */
            type: "connect-four";
            players: components["schemas"]["NewPlayerInput"][];
            /**
             * @description An unlisted game is in no list of games. Only its seats, its creator and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /** @description By default true, unless the game is rated. */
            hints?: boolean;
            /**
             * @description For an unrated game of a type that has `takesTakebacks`.
             * @default false
             */
            takebacks?: boolean;
            /** @description Your own notes, which only the creator's token and account are shown: up to 20 keys of 40 characters and no colon, each with text of up to 200. */
            metadata?: {
                [key: string]: string;
            };
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["ConnectFourOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewConnectFourMatchInput: {
            /** @constant */
            type: "connect-four";
            /** @description A guest's name. Without it, the calling account takes the seat. */
            name?: string;
            /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
            externalId?: string;
            /** @default 2 */
            seats?: number;
            /** @description A random secret of the caller. Asking again with it gives the same waiting game, which is offered only while the caller reports presence. */
            ticket?: string;
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["ConnectFourOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewConnectFourTournamentInput: {
            /** @constant */
            type: "connect-four";
            /** @description 1 to 80 characters of any script. Spaces round it are dropped. */
            name: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @description Only for a Swiss. By default as many as a knockout of its entrants would have. */
            rounds?: number;
            /**
             * @description Seats alternate.
             * @default 1
             */
            gamesPerPairing?: number;
            /** @default false */
            hints?: boolean;
            /**
             * @description An unlisted tournament is in no public list, and nor are its games. Only its organiser, its entrants and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /**
             * @description No games are created, and the organiser enters each result.
             * @default false
             */
            overTheBoard?: boolean;
            /**
             * @description As the players of a game, but with no open seats. Others can join later.
             * @default []
             */
            entrants?: components["schemas"]["NewPlayerInput"][];
            /**
             * Format: date-time
             * @description When it starts by itself. Without it, the organiser starts it.
             */
            startsAt?: string;
            /**
             * @description How long a player has for their first move of a game, before they forfeit it.
             * @default 300
             */
            noShowSeconds?: number;
            /** @default {} */
            options?: components["schemas"]["ConnectFourOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewDiceGameInput: {
            /** @constant */
            type?: "dice";
            players: components["schemas"]["NewPlayerInput"][];
            /**
             * @description An unlisted game is in no list of games. Only its seats, its creator and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /** @description By default true, unless the game is rated. */
            hints?: boolean;
            /**
             * @description For an unrated game of a type that has `takesTakebacks`.
             * @default false
             */
            takebacks?: boolean;
            /** @description Your own notes, which only the creator's token and account are shown: up to 20 keys of 40 characters and no colon, each with text of up to 200. */
            metadata?: {
                [key: string]: string;
            };
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["DiceOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewDiceMatchInput: {
            /** @constant */
            type?: "dice";
            /** @description A guest's name. Without it, the calling account takes the seat. */
            name?: string;
            /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
            externalId?: string;
            /** @default 2 */
            seats?: number;
            /** @description A random secret of the caller. Asking again with it gives the same waiting game, which is offered only while the caller reports presence. */
            ticket?: string;
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["DiceOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewDiceTournamentInput: {
            /** @constant */
            type?: "dice";
            /** @description 1 to 80 characters of any script. Spaces round it are dropped. */
            name: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @description Only for a Swiss. By default as many as a knockout of its entrants would have. */
            rounds?: number;
            /**
             * @description Seats alternate.
             * @default 1
             */
            gamesPerPairing?: number;
            /** @default false */
            hints?: boolean;
            /**
             * @description An unlisted tournament is in no public list, and nor are its games. Only its organiser, its entrants and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /**
             * @description No games are created, and the organiser enters each result.
             * @default false
             */
            overTheBoard?: boolean;
            /**
             * @description As the players of a game, but with no open seats. Others can join later.
             * @default []
             */
            entrants?: components["schemas"]["NewPlayerInput"][];
            /**
             * Format: date-time
             * @description When it starts by itself. Without it, the organiser starts it.
             */
            startsAt?: string;
            /**
             * @description How long a player has for their first move of a game, before they forfeit it.
             * @default 300
             */
            noShowSeconds?: number;
            /** @default {} */
            options?: components["schemas"]["DiceOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewGameInput: components["schemas"]["NewDiceGameInput"] | components["schemas"]["NewTicTacToeGameInput"] | components["schemas"]["NewConnectFourGameInput"] | components["schemas"]["NewChessGameInput"] | components["schemas"]["NewTexasHoldemGameInput"] | components["schemas"]["NewOmahaGameInput"] | components["schemas"]["NewThreeCardPokerGameInput"] | components["schemas"]["NewBlackjackGameInput"] | components["schemas"]["NewSlotsGameInput"] | components["schemas"]["NewScrabbleGameInput"];
        NewMatchInput: components["schemas"]["NewDiceMatchInput"] | components["schemas"]["NewTicTacToeMatchInput"] | components["schemas"]["NewConnectFourMatchInput"] | components["schemas"]["NewChessMatchInput"] | components["schemas"]["NewTexasHoldemMatchInput"] | components["schemas"]["NewOmahaMatchInput"] | components["schemas"]["NewThreeCardPokerMatchInput"] | components["schemas"]["NewBlackjackMatchInput"] | components["schemas"]["NewSlotsMatchInput"] | components["schemas"]["NewScrabbleMatchInput"];
        NewOmahaGameInput: {
            /** @constant */
            type: "omaha";
            players: components["schemas"]["NewPlayerInput"][];
            /**
             * @description An unlisted game is in no list of games. Only its seats, its creator and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /** @description By default true, unless the game is rated. */
            hints?: boolean;
            /**
             * @description For an unrated game of a type that has `takesTakebacks`.
             * @default false
             */
            takebacks?: boolean;
            /** @description Your own notes, which only the creator's token and account are shown: up to 20 keys of 40 characters and no colon, each with text of up to 200. */
            metadata?: {
                [key: string]: string;
            };
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["OmahaOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewOmahaMatchInput: {
            /** @constant */
            type: "omaha";
            /** @description A guest's name. Without it, the calling account takes the seat. */
            name?: string;
            /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
            externalId?: string;
            /** @default 2 */
            seats?: number;
            /** @description A random secret of the caller. Asking again with it gives the same waiting game, which is offered only while the caller reports presence. */
            ticket?: string;
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["OmahaOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewOmahaTournamentInput: {
            /** @constant */
            type: "omaha";
            /** @description 1 to 80 characters of any script. Spaces round it are dropped. */
            name: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @description Only for a Swiss. By default as many as a knockout of its entrants would have. */
            rounds?: number;
            /**
             * @description Seats alternate.
             * @default 1
             */
            gamesPerPairing?: number;
            /** @default false */
            hints?: boolean;
            /**
             * @description An unlisted tournament is in no public list, and nor are its games. Only its organiser, its entrants and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /**
             * @description No games are created, and the organiser enters each result.
             * @default false
             */
            overTheBoard?: boolean;
            /**
             * @description As the players of a game, but with no open seats. Others can join later.
             * @default []
             */
            entrants?: components["schemas"]["NewPlayerInput"][];
            /**
             * Format: date-time
             * @description When it starts by itself. Without it, the organiser starts it.
             */
            startsAt?: string;
            /**
             * @description How long a player has for their first move of a game, before they forfeit it.
             * @default 300
             */
            noShowSeconds?: number;
            /** @default {} */
            options?: components["schemas"]["OmahaOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewPlayerInput: string | {
            /** @description 1 to 40 characters of any script. Spaces round it are dropped. */
            name: string;
            /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
            externalId?: string;
        } | {
            /** @constant */
            open: true;
        } | {
            /** @constant */
            me: true;
        } | {
            /** @enum {string} */
            bot: "easy" | "medium" | "hard" | "expert";
            /** @description For `expert` in a type with an `eloRange`: the strength to hold it to. By default it plays its best. */
            elo?: number;
        } | {
            /** @description 1 to 40 characters of any script. Spaces round it are dropped. */
            account: string;
        };
        NewScrabbleGameInput: {
            /** @constant */
            type: "scrabble";
            players: components["schemas"]["NewPlayerInput"][];
            /**
             * @description An unlisted game is in no list of games. Only its seats, its creator and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /** @description By default true, unless the game is rated. */
            hints?: boolean;
            /**
             * @description For an unrated game of a type that has `takesTakebacks`.
             * @default false
             */
            takebacks?: boolean;
            /** @description Your own notes, which only the creator's token and account are shown: up to 20 keys of 40 characters and no colon, each with text of up to 200. */
            metadata?: {
                [key: string]: string;
            };
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["ScrabbleOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewScrabbleMatchInput: {
            /** @constant */
            type: "scrabble";
            /** @description A guest's name. Without it, the calling account takes the seat. */
            name?: string;
            /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
            externalId?: string;
            /** @default 2 */
            seats?: number;
            /** @description A random secret of the caller. Asking again with it gives the same waiting game, which is offered only while the caller reports presence. */
            ticket?: string;
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["ScrabbleOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewScrabbleTournamentInput: {
            /** @constant */
            type: "scrabble";
            /** @description 1 to 80 characters of any script. Spaces round it are dropped. */
            name: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @description Only for a Swiss. By default as many as a knockout of its entrants would have. */
            rounds?: number;
            /**
             * @description Seats alternate.
             * @default 1
             */
            gamesPerPairing?: number;
            /** @default false */
            hints?: boolean;
            /**
             * @description An unlisted tournament is in no public list, and nor are its games. Only its organiser, its entrants and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /**
             * @description No games are created, and the organiser enters each result.
             * @default false
             */
            overTheBoard?: boolean;
            /**
             * @description As the players of a game, but with no open seats. Others can join later.
             * @default []
             */
            entrants?: components["schemas"]["NewPlayerInput"][];
            /**
             * Format: date-time
             * @description When it starts by itself. Without it, the organiser starts it.
             */
            startsAt?: string;
            /**
             * @description How long a player has for their first move of a game, before they forfeit it.
             * @default 300
             */
            noShowSeconds?: number;
            /** @default {} */
            options?: components["schemas"]["ScrabbleOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewSlotsGameInput: {
            /** @constant */
            type: "slots";
            players: components["schemas"]["NewPlayerInput"][];
            /**
             * @description An unlisted game is in no list of games. Only its seats, its creator and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /** @description By default true, unless the game is rated. */
            hints?: boolean;
            /**
             * @description For an unrated game of a type that has `takesTakebacks`.
             * @default false
             */
            takebacks?: boolean;
            /** @description Your own notes, which only the creator's token and account are shown: up to 20 keys of 40 characters and no colon, each with text of up to 200. */
            metadata?: {
                [key: string]: string;
            };
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["SlotsOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewSlotsMatchInput: {
            /** @constant */
            type: "slots";
            /** @description A guest's name. Without it, the calling account takes the seat. */
            name?: string;
            /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
            externalId?: string;
            /** @default 1 */
            seats?: number;
            /** @description A random secret of the caller. Asking again with it gives the same waiting game, which is offered only while the caller reports presence. */
            ticket?: string;
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["SlotsOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewTexasHoldemGameInput: {
            /** @constant */
            type: "texas-holdem";
            players: components["schemas"]["NewPlayerInput"][];
            /**
             * @description An unlisted game is in no list of games. Only its seats, its creator and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /** @description By default true, unless the game is rated. */
            hints?: boolean;
            /**
             * @description For an unrated game of a type that has `takesTakebacks`.
             * @default false
             */
            takebacks?: boolean;
            /** @description Your own notes, which only the creator's token and account are shown: up to 20 keys of 40 characters and no colon, each with text of up to 200. */
            metadata?: {
                [key: string]: string;
            };
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["TexasHoldemOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewTexasHoldemMatchInput: {
            /** @constant */
            type: "texas-holdem";
            /** @description A guest's name. Without it, the calling account takes the seat. */
            name?: string;
            /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
            externalId?: string;
            /** @default 2 */
            seats?: number;
            /** @description A random secret of the caller. Asking again with it gives the same waiting game, which is offered only while the caller reports presence. */
            ticket?: string;
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["TexasHoldemOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewTexasHoldemTournamentInput: {
            /** @constant */
            type: "texas-holdem";
            /** @description 1 to 80 characters of any script. Spaces round it are dropped. */
            name: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @description Only for a Swiss. By default as many as a knockout of its entrants would have. */
            rounds?: number;
            /**
             * @description Seats alternate.
             * @default 1
             */
            gamesPerPairing?: number;
            /** @default false */
            hints?: boolean;
            /**
             * @description An unlisted tournament is in no public list, and nor are its games. Only its organiser, its entrants and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /**
             * @description No games are created, and the organiser enters each result.
             * @default false
             */
            overTheBoard?: boolean;
            /**
             * @description As the players of a game, but with no open seats. Others can join later.
             * @default []
             */
            entrants?: components["schemas"]["NewPlayerInput"][];
            /**
             * Format: date-time
             * @description When it starts by itself. Without it, the organiser starts it.
             */
            startsAt?: string;
            /**
             * @description How long a player has for their first move of a game, before they forfeit it.
             * @default 300
             */
            noShowSeconds?: number;
            /** @default {} */
            options?: components["schemas"]["TexasHoldemOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewThreeCardPokerGameInput: {
            /** @constant */
            type: "three-card-poker";
            players: components["schemas"]["NewPlayerInput"][];
            /**
             * @description An unlisted game is in no list of games. Only its seats, its creator and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /** @description By default true, unless the game is rated. */
            hints?: boolean;
            /**
             * @description For an unrated game of a type that has `takesTakebacks`.
             * @default false
             */
            takebacks?: boolean;
            /** @description Your own notes, which only the creator's token and account are shown: up to 20 keys of 40 characters and no colon, each with text of up to 200. */
            metadata?: {
                [key: string]: string;
            };
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["ThreeCardPokerOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewThreeCardPokerMatchInput: {
            /** @constant */
            type: "three-card-poker";
            /** @description A guest's name. Without it, the calling account takes the seat. */
            name?: string;
            /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
            externalId?: string;
            /** @default 1 */
            seats?: number;
            /** @description A random secret of the caller. Asking again with it gives the same waiting game, which is offered only while the caller reports presence. */
            ticket?: string;
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["ThreeCardPokerOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewThreeCardPokerTournamentInput: {
            /** @constant */
            type: "three-card-poker";
            /** @description 1 to 80 characters of any script. Spaces round it are dropped. */
            name: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @description Only for a Swiss. By default as many as a knockout of its entrants would have. */
            rounds?: number;
            /**
             * @description Seats alternate.
             * @default 1
             */
            gamesPerPairing?: number;
            /** @default false */
            hints?: boolean;
            /**
             * @description An unlisted tournament is in no public list, and nor are its games. Only its organiser, its entrants and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /**
             * @description No games are created, and the organiser enters each result.
             * @default false
             */
            overTheBoard?: boolean;
            /**
             * @description As the players of a game, but with no open seats. Others can join later.
             * @default []
             */
            entrants?: components["schemas"]["NewPlayerInput"][];
            /**
             * Format: date-time
             * @description When it starts by itself. Without it, the organiser starts it.
             */
            startsAt?: string;
            /**
             * @description How long a player has for their first move of a game, before they forfeit it.
             * @default 300
             */
            noShowSeconds?: number;
            /** @default {} */
            options?: components["schemas"]["ThreeCardPokerOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewTicTacToeGameInput: {
            /** @constant */
            type: "tic-tac-toe";
            players: components["schemas"]["NewPlayerInput"][];
            /**
             * @description An unlisted game is in no list of games. Only its seats, its creator and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /** @description By default true, unless the game is rated. */
            hints?: boolean;
            /**
             * @description For an unrated game of a type that has `takesTakebacks`.
             * @default false
             */
            takebacks?: boolean;
            /** @description Your own notes, which only the creator's token and account are shown: up to 20 keys of 40 characters and no colon, each with text of up to 200. */
            metadata?: {
                [key: string]: string;
            };
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["TicTacToeOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewTicTacToeMatchInput: {
            /** @constant */
            type: "tic-tac-toe";
            /** @description A guest's name. Without it, the calling account takes the seat. */
            name?: string;
            /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
            externalId?: string;
            /** @default 2 */
            seats?: number;
            /** @description A random secret of the caller. Asking again with it gives the same waiting game, which is offered only while the caller reports presence. */
            ticket?: string;
            /**
             * @description At a table: takes each account's buy-in from its wallet, and seats no guests.
             * @default false
             */
            wallet?: boolean;
            /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
            entropy?: string;
            /** @default {} */
            options?: components["schemas"]["TicTacToeOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewTicTacToeTournamentInput: {
            /** @constant */
            type: "tic-tac-toe";
            /** @description 1 to 80 characters of any script. Spaces round it are dropped. */
            name: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @description Only for a Swiss. By default as many as a knockout of its entrants would have. */
            rounds?: number;
            /**
             * @description Seats alternate.
             * @default 1
             */
            gamesPerPairing?: number;
            /** @default false */
            hints?: boolean;
            /**
             * @description An unlisted tournament is in no public list, and nor are its games. Only its organiser, its entrants and admins can read a private one.
             * @default public
             * @enum {string}
             */
            visibility?: "public" | "unlisted" | "private";
            /**
             * @description No games are created, and the organiser enters each result.
             * @default false
             */
            overTheBoard?: boolean;
            /**
             * @description As the players of a game, but with no open seats. Others can join later.
             * @default []
             */
            entrants?: components["schemas"]["NewPlayerInput"][];
            /**
             * Format: date-time
             * @description When it starts by itself. Without it, the organiser starts it.
             */
            startsAt?: string;
            /**
             * @description How long a player has for their first move of a game, before they forfeit it.
             * @default 300
             */
            noShowSeconds?: number;
            /** @default {} */
            options?: components["schemas"]["TicTacToeOptionsInput"];
            clock?: components["schemas"]["ClockInput"];
            /**
             * @description Needs a clock. Beside bots, it seats only accounts, or only one back end's users.
             * @default false
             */
            rated?: boolean;
        };
        NewTournamentInput: components["schemas"]["NewDiceTournamentInput"] | components["schemas"]["NewTicTacToeTournamentInput"] | components["schemas"]["NewConnectFourTournamentInput"] | components["schemas"]["NewChessTournamentInput"] | components["schemas"]["NewTexasHoldemTournamentInput"] | components["schemas"]["NewOmahaTournamentInput"] | components["schemas"]["NewThreeCardPokerTournamentInput"] | components["schemas"]["NewBlackjackTournamentInput"] | components["schemas"]["NewScrabbleTournamentInput"];
        OmahaEvent: {
            /** @constant */
            type: "hand-started";
            /** @description From 1. */
            hand: number;
            button: number;
            /** @description Who is dealt in, from the left of the button. */
            seats: number[];
            /** @description Before antes and blinds. */
            stacks: number[];
            /** @description By seat. Only your own are shown. */
            holeCards: (string[] | null)[];
        } | {
            /** @constant */
            type: "acted";
            seat: number;
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            /** @enum {string} */
            action: "ante" | "small-blind" | "big-blind" | "fold" | "check" | "call" | "bet" | "raise";
            /** @description The chips that this put in. */
            amount: number;
            /** @description The seat's total for the street after it, without the ante. */
            to: number;
            allIn: boolean;
            /**
             * @description Where the seat's time ran out, and this was done for it.
             * @constant
             */
            timedOut?: true;
        } | {
            /** @constant */
            type: "bet-returned";
            seat: number;
            /** @description What nobody called. */
            amount: number;
        } | {
            /** @constant */
            type: "board-dealt";
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            /** @description The new cards. */
            cards: string[];
            board: string[];
            pot: number;
        } | {
            /** @constant */
            type: "hand-ended";
            /** @description From 1. */
            hand: number;
            button: number;
            board: string[];
            /** @description Null: the dealer holds no cards in this game. */
            dealer: string[] | null;
            /** @description By seat: the hole cards that reached the showdown. */
            shown: (string[] | null)[];
            /** @description Each shown hand in words. */
            handNames: (string | null)[];
            /** @description The five cards that make each shown hand. */
            bestCards: (string[] | null)[];
            /** @description The main pot, then the side pots. */
            pots: {
                amount: number;
                /** @description Who can win it. */
                seats: number[];
                winners: number[];
                /** @description In the order of `winners`. */
                shares: number[];
            }[];
            /** @description What each seat has put in during the hand. */
            totals: number[];
            /** @description What each seat takes from the pots, its own chips included. */
            payouts: number[];
            stacks: number[];
        } | {
            /** @constant */
            type: "hand-called-off";
            /** @description From 1. */
            hand: number;
            /** @description What each seat takes from the pots, its own chips included. */
            payouts: number[];
            stacks: number[];
        } | {
            /** @constant */
            type: "left";
            seat: number;
            /** @description What the seat takes. */
            stack: number;
            /** @description What it leaves in the pot. */
            forfeited: number;
            /**
             * @description Where the seat's time ran out, and this was done for it.
             * @constant
             */
            timedOut?: true;
        } | {
            /** @constant */
            type: "readied";
            seat: number;
        };
        OmahaGame: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "omaha";
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "abandoned";
            /** @description The number of the latest entry. */
            version: number;
            options: components["schemas"]["OmahaOptions"];
            players: components["schemas"]["Seat"][];
            /** @description The seats that may move now. */
            toAct: number[];
            state: components["schemas"]["OmahaState"];
            /** @description Null for a spectator. */
            you: {
                /** @description The seats that the caller's token controls. */
                seats: number[];
                /** @description The one of them that this view is for. */
                seat: number;
                /** @description That seat's moves now. Each can be sent back as it is, but Scrabble lists kinds. */
                legal: components["schemas"]["OmahaMove"][];
                /** @description There, and true, while the caller can call the game off. */
                canCallOff?: boolean;
                /** @description There, and true, while the caller can ask for a takeback. */
                canTakeBack?: boolean;
            } | null;
            outcome: components["schemas"]["Outcome"] | null;
            /** @description One line for people, such as "Tom wins". */
            message: string;
            fairness: components["schemas"]["Fairness"];
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            /** @description Whether the caller chose the luck or the position, or a move was taken back. */
            practice: boolean;
            rated: boolean;
            /** @description Why a game that was asked for as rated is not: its options make no fair contest. */
            unratedReason?: string;
            /** @description Whether the chips are from accounts' wallets. */
            wallet: boolean;
            /** @description Whether hints are allowed, where the type has any. */
            hints: boolean;
            takebacks: boolean;
            /** @description The seat whose request for a takeback is open. */
            takebackAskedBy?: number;
            clock?: components["schemas"]["Clock"];
            /** @description With a clock: when the next seat runs out of time. */
            deadline?: string | null;
            /** @description With a bank of time: each seat's, when its clock last started or stopped. */
            timeLeftMs?: number[];
            /** @description Once somebody has asked for a rematch. */
            rematchId?: string;
            /** @description The game before. Unless the rematch is public, only those seated are shown it. */
            rematchOf?: string;
            /** @description The tournament that the game belongs to. */
            tournamentId: string | null;
            /** @description Only the creator's token and account are shown it. */
            metadata?: {
                [key: string]: string;
            };
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        OmahaMove: {
            /** @constant */
            type: "fold";
        } | {
            /** @constant */
            type: "check";
        } | {
            /** @constant */
            type: "call";
            /** @description In `you.legal`: what the call costs. Ignored when sent. */
            amount?: number;
        } | {
            /** @constant */
            type: "raise";
            /** @description The seat's total for the street. An opening bet is a raise too. */
            to: number;
            /** @description In `you.legal`: the least amount. Ignored when sent. */
            min?: number;
            /** @description In `you.legal`: the largest amount. Ignored when sent. */
            max?: number;
        } | {
            /** @constant */
            type: "ready";
        };
        OmahaMoveInput: {
            /** @constant */
            type: "fold";
        } | {
            /** @constant */
            type: "check";
        } | {
            /** @constant */
            type: "call";
            /** @description In `you.legal`: what the call costs. Ignored when sent. */
            amount?: number;
        } | {
            /** @constant */
            type: "raise";
            /** @description The seat's total for the street. An opening bet is a raise too. */
            to: number;
            /** @description In `you.legal`: the least amount. Ignored when sent. */
            min?: number;
            /** @description In `you.legal`: the largest amount. Ignored when sent. */
            max?: number;
        } | {
            /** @constant */
            type: "ready";
        };
        OmahaOptions: {
            /**
             * @description The small blind.
             * @default 5
             */
            smallBlind: number;
            /**
             * @description The big blind, and the smallest bet.
             * @default 10
             */
            bigBlind: number;
            /**
             * @description Paid before each hand. It does not count toward a call.
             * @default 0
             */
            ante: number;
            /**
             * @description Who pays the ante.
             * @default all
             * @enum {string}
             */
            anteBy: "all" | "big-blind";
            /**
             * @description The chips that each seat starts with.
             * @default 1000
             */
            buyIn: number;
            /** @description The game ends after so many hands. Without it there is no limit. */
            hands?: number;
            /**
             * @description With `when-ready`, a finished hand stays until each person has sent `ready` or their clock has run out.
             * @default at-once
             * @enum {string}
             */
            deal?: "at-once" | "when-ready";
            /** @description Fixes the first hand, which makes this a practice game. Its cards are never shown. */
            preset?: {
                /** @description By seat, in place of the buy-in. */
                stacks?: number[];
                /** @description By seat. Null deals at random. */
                holeCards?: (string[] | null)[];
                /** @description The first cards of the board. */
                board?: string[];
            };
        };
        OmahaOptionsInput: {
            /**
             * @description The small blind.
             * @default 5
             */
            smallBlind?: number;
            /**
             * @description The big blind, and the smallest bet.
             * @default 10
             */
            bigBlind?: number;
            /**
             * @description Paid before each hand. It does not count toward a call.
             * @default 0
             */
            ante?: number;
            /**
             * @description Who pays the ante.
             * @default all
             * @enum {string}
             */
            anteBy?: "all" | "big-blind";
            /**
             * @description The chips that each seat starts with.
             * @default 1000
             */
            buyIn?: number;
            /** @description The game ends after so many hands. Without it there is no limit. */
            hands?: number;
            /**
             * @description With `when-ready`, a finished hand stays until each person has sent `ready` or their clock has run out.
             * @default at-once
             * @enum {string}
             */
            deal?: "at-once" | "when-ready";
            /** @description Fixes the first hand, which makes this a practice game. Its cards are never shown. */
            preset?: {
                /** @description By seat, in place of the buy-in. */
                stacks?: number[];
                /** @description By seat. Null deals at random. */
                holeCards?: (string[] | null)[];
                /** @description The first cards of the board. */
                board?: string[];
            };
        };
        OmahaState: {
            /** @description From 1. */
            hand: number;
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            button: number;
            /** @description Chips not yet bet. For a seat that has left, what it took. */
            stacks: number[];
            /** @description Each seat's bet on this street. */
            bets: number[];
            /** @description What each seat has put in during the hand. */
            totals: number[];
            /** @description By seat. `out` has no chips and no cards. */
            statuses: ("playing" | "all-in" | "folded" | "out" | "left")[];
            /** @description The main pot, then the side pots, without `bets`. */
            pots: {
                amount: number;
                /** @description Who can win it. */
                seats: number[];
            }[];
            /** @description All of `pots` and `bets`. */
            pot: number;
            /** @description The total for the street that a seat must match. */
            currentBet: number;
            /** @description What a call would cost you. Null unless you are in the hand. */
            toCall: number | null;
            board: string[];
            /** @description By seat. Only your own are shown. */
            holeCards: (string[] | null)[];
            /** @description Your own hand so far, in words. */
            handName: string | null;
            /** @description The hand so far, with antes and blinds. */
            actions: {
                seat: number;
                /** @enum {string} */
                street: "preflop" | "flop" | "turn" | "river";
                /** @enum {string} */
                action: "ante" | "small-blind" | "big-blind" | "fold" | "check" | "call" | "bet" | "raise";
                /** @description The chips that this put in. */
                amount: number;
                /** @description The seat's total for the street after it, without the ante. */
                to: number;
                allIn: boolean;
            }[];
            lastHand: {
                /** @constant */
                type: "hand-ended";
                /** @description From 1. */
                hand: number;
                button: number;
                board: string[];
                /** @description Null: the dealer holds no cards in this game. */
                dealer: string[] | null;
                /** @description By seat: the hole cards that reached the showdown. */
                shown: (string[] | null)[];
                /** @description Each shown hand in words. */
                handNames: (string | null)[];
                /** @description The five cards that make each shown hand. */
                bestCards: (string[] | null)[];
                /** @description The main pot, then the side pots. */
                pots: {
                    amount: number;
                    /** @description Who can win it. */
                    seats: number[];
                    winners: number[];
                    /** @description In the order of `winners`. */
                    shares: number[];
                }[];
                /** @description What each seat has put in during the hand. */
                totals: number[];
                /** @description What each seat takes from the pots, its own chips included. */
                payouts: number[];
                stacks: number[];
            } | null;
            /**
             * @description While `lastHand` stays on the table, until the seats in `toAct` are ready.
             * @constant
             */
            paused?: true;
        };
        Outcome: {
            /** @enum {string} */
            result: "win" | "draw" | "none";
            /** @description Seats. Empty unless the result is `win`. */
            winners: number[];
            /** @description Each seat's rank from 1. Ties share; leavers come last. */
            places: number[];
            /** @description Why it ended, such as `target-reached`, `resigned` or `quit`. A tournament abandons a game as `no-show`, `forfeit`, `decided` or `cancelled`. */
            reason: string;
        };
        Pairing: {
            /** @description From 1. In a knockout it is the place in the bracket. */
            board: number;
            /** @description The numbers of `players`. */
            entrants: number[];
            /** @description Two, or one for a bye. */
            players: components["schemas"]["Player"][];
            gameIds: string[];
            /** @description So far, by `players`. */
            scores: number[];
            isDecided: boolean;
            /** @description In a knockout: the number of the entrant who goes on. */
            winner: number | null;
            games: {
                /** @description From 1, within the pairing. */
                number: number;
                /** @description Null unless a game was created for it. */
                gameId: string | null;
                /** @description The index in `players` of who has seat 0. */
                first: number;
                /** @description By `players`. Null until it has a result. */
                scores: number[] | null;
                /** @description A `decided` result is from the organiser. */
                how: ("played" | "forfeit" | "decided") | null;
                isPlayOff: boolean;
                /** @description Whether the organiser can still replace the result. */
                canBeCorrected: boolean;
            }[];
        };
        Player: {
            id: string;
            name: string;
            /** @enum {string} */
            kind: "guest" | "account" | "bot";
            /** @description A bot's, in a tournament. */
            level?: string;
            /** @description There, and true, for an account that says it is a program. */
            program?: boolean;
            /** @description A back end's id for its user, where it asks for its own by `owner` or `externalId`. */
            externalId?: string;
        };
        Presence: {
            /** @description Those whose holder is at the table. Never a bot. */
            seats: number[];
        };
        Preview: {
            /** @description Every word formed. */
            words: {
                word: string;
                score: number;
            }[];
            /** @description With the 50 for seven tiles. */
            score: number;
        };
        Problem: {
            type: string;
            /** @description The name of the HTTP status. */
            title: string;
            status: number;
            /** @description What went wrong, for programs. It never changes. */
            code: string;
            /** @description What to change, for people. Its wording may change. */
            detail: string;
            /** @description With `illegal-move`: the rule that the move breaks. */
            reason?: string;
            /** @description With `invalid-request`: each field at fault. */
            errors?: {
                path: string;
                message: string;
            }[];
        };
        Profile: {
            id: string;
            name: string;
            /** @description There, and true, for an account that says it is a program. */
            program?: boolean;
            /** @description There, and true, if this token can use `/v1/admin`. */
            admin?: boolean;
            /** @description In the wallet. */
            chips: number;
            /** @description Bought in at tables that are still open. */
            chipsAtTables: number;
            avatar: components["schemas"]["Avatar"];
            ratings: components["schemas"]["Rating"][];
        };
        Rating: {
            type: string;
            /** @description 1000 + 40 × (mu − 3 × sigma). */
            rating: number;
            mu: number;
            sigma: number;
            /** @description Rated games. */
            games: number;
        };
        RemovedGames: {
            /** @description How many games this request removed: at most 500. */
            removed: number;
            /** @description While it is true, send the request again. */
            more: boolean;
        };
        Report: {
            id: string;
            /** @description Whose name or line it is, where that is known. */
            playerId: string | null;
            /** @description That player's name today. */
            name: string | null;
            /** @description Null where the name is what was reported. */
            line: {
                gameId: string;
                number: number;
                /** @description Null if its game is gone. */
                text: string | null;
            } | null;
            /** @description How many reported it. One address's guests count as one. */
            count: number;
            /** @description How many gave each reason. */
            reasons: {
                [key: string]: number;
            };
            /**
             * Format: date-time
             * @description When it was first reported.
             */
            createdAt: string;
        };
        Reported: {
            id: string;
        };
        ReviewedMove: {
            /** @description The move's entry. */
            number: number;
            seat: number;
            played: components["schemas"]["EvaluatedMove"];
            best: components["schemas"]["EvaluatedMove"];
            mark: ("inaccuracy" | "mistake" | "blunder") | null;
            /** @description For a marked move: what went wrong. */
            comment: string | null;
            /** @description In poker, and for insurance: the chance from 0 to 1 at which paying breaks even. */
            price?: number;
            /** @description In poker and blackjack: the hand's chances, from 0 to 1. In poker only its own seat is told them, and its marks. */
            odds?: {
                win: number;
                tie: number;
            };
            /** @description In a board game for two: what players call the move, such as "4…b5". */
            label?: string;
            /** @description Likewise: the `options` of a new game that starts just before this move. */
            retryOptions?: {
                [key: string]: unknown;
            };
        };
        Round: {
            /** @description From 1. */
            round: number;
            /** @description By seat; null for a seat that has resigned. */
            dice: (number[] | null)[];
            /** @description Running totals, by seat. */
            scores: number[];
            /** Format: date-time */
            at: string;
        };
        RouteList: {
            /** @description The path of Swagger UI. */
            docs: string;
            /** @description The path of the OpenAPI document. */
            openapi: string;
            /** @description Each route's summary, by its method and path. */
            routes: {
                [key: string]: string;
            };
        };
        ScrabbleEvent: {
            /** @constant */
            type: "dealt";
            /** @description By seat. */
            racks: (string | null)[];
        } | {
            /** @constant */
            type: "played";
            seat: number;
            /** @description The rack before the turn. Null for all but the seat itself. */
            rack: string | null;
            /** @description Running totals, by seat. */
            scores: number[];
            /** @description In capitals: the main word, then the cross-words. */
            words: {
                word: string;
                score: number;
            }[];
            /** @description 50 for seven tiles, or 0. */
            bonus: number;
            /** @description The words and the bonus, before any adjustment at the end. */
            score: number;
            /** @description Of the new tiles. */
            squares: {
                row: number;
                column: number;
            }[];
            row: number;
            column: number;
            /** @enum {string} */
            direction: "across" | "down";
            /** @description The main word as it is on the board: lower case is a blank. */
            word: string;
            /** @description The new tiles, in the order drawn. Null for all but the seat itself. */
            drawn: string | null;
        } | {
            /** @constant */
            type: "exchanged";
            seat: number;
            /** @description The rack before the turn. Null for all but the seat itself. */
            rack: string | null;
            /** @description Running totals, by seat. */
            scores: number[];
            count: number;
            /** @description The tiles given back. Null for all but the seat itself. */
            tiles: string | null;
            /** @description The new tiles, in the order drawn. Null for all but the seat itself. */
            drawn: string | null;
        } | {
            /** @constant */
            type: "passed";
            seat: number;
            /** @description The rack before the turn. Null for all but the seat itself. */
            rack: string | null;
            /** @description Running totals, by seat. */
            scores: number[];
        } | {
            /** @constant */
            type: "resigned";
            seat: number;
        } | {
            /** @constant */
            type: "racks-counted";
            /** @description Null after six scoreless turns. */
            wentOut: number | null;
            /** @description The tiles left over, which the end shows to all. */
            racks: string[];
            /** @description What each seat gains or loses. */
            adjustments: number[];
            /** @description Running totals, by seat. */
            scores: number[];
        };
        ScrabbleGame: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "scrabble";
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "abandoned";
            /** @description The number of the latest entry. */
            version: number;
            options: components["schemas"]["ScrabbleOptions"];
            players: components["schemas"]["Seat"][];
            /** @description The seats that may move now. */
            toAct: number[];
            state: components["schemas"]["ScrabbleState"];
            /** @description Null for a spectator. */
            you: {
                /** @description The seats that the caller's token controls. */
                seats: number[];
                /** @description The one of them that this view is for. */
                seat: number;
                /** @description That seat's moves now. Each can be sent back as it is, but Scrabble lists kinds. */
                legal: components["schemas"]["ScrabbleShownMove"][];
                /** @description There, and true, while the caller can call the game off. */
                canCallOff?: boolean;
                /** @description There, and true, while the caller can ask for a takeback. */
                canTakeBack?: boolean;
            } | null;
            outcome: components["schemas"]["Outcome"] | null;
            /** @description One line for people, such as "Tom wins". */
            message: string;
            fairness: components["schemas"]["Fairness"];
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            /** @description Whether the caller chose the luck or the position, or a move was taken back. */
            practice: boolean;
            rated: boolean;
            /** @description Why a game that was asked for as rated is not: its options make no fair contest. */
            unratedReason?: string;
            /** @description Whether hints are allowed, where the type has any. */
            hints: boolean;
            takebacks: boolean;
            /** @description The seat whose request for a takeback is open. */
            takebackAskedBy?: number;
            clock?: components["schemas"]["Clock"];
            /** @description With a clock: when the next seat runs out of time. */
            deadline?: string | null;
            /** @description With a bank of time: each seat's, when its clock last started or stopped. */
            timeLeftMs?: number[];
            /** @description Once somebody has asked for a rematch. */
            rematchId?: string;
            /** @description The game before. Unless the rematch is public, only those seated are shown it. */
            rematchOf?: string;
            /** @description The tournament that the game belongs to. */
            tournamentId: string | null;
            /** @description Only the creator's token and account are shown it. */
            metadata?: {
                [key: string]: string;
            };
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        ScrabbleMove: {
            /** @constant */
            type: "play";
            /** @description 0 to 14. */
            row: number;
            /** @description 0 to 14. */
            column: number;
            /** @enum {string} */
            direction: "across" | "down";
            /** @description The whole main word in any case, with the tiles that are already on the board. */
            word: string;
            /** @description Indices into the word. Left out, blanks stand in for letters that the rack lacks. */
            blanks?: number[];
        } | {
            /** @constant */
            type: "exchange";
            /** @description The tiles to give back, such as "QV?". */
            tiles: string;
        } | {
            /** @constant */
            type: "pass";
        };
        ScrabbleMoveInput: {
            /** @constant */
            type: "play";
            /** @description 0 to 14. */
            row: number;
            /** @description 0 to 14. */
            column: number;
            /** @enum {string} */
            direction: "across" | "down";
            /** @description The whole main word in any case, with the tiles that are already on the board. */
            word: string;
            /** @description Indices into the word. Left out, blanks stand in for letters that the rack lacks. */
            blanks?: number[];
        } | {
            /** @constant */
            type: "exchange";
            /** @description The tiles to give back, such as "QV?". */
            tiles: string;
        } | {
            /** @constant */
            type: "pass";
        };
        ScrabbleOptions: {
            /**
             * @description "english", "none" to accept any word, or the name of a word list on this server.
             * @default english
             */
            dictionary: string;
            /** @description A position to start from; the bag is the rest. It makes this a practice game. */
            preset?: {
                /** @description As in the state. Its words are not checked. */
                board?: string[];
                /** @description By seat. A null one is drawn. Each is shown to its own seat only. */
                racks?: (string | null)[];
            };
        };
        ScrabbleOptionsInput: {
            /**
             * @description "english", "none" to accept any word, or the name of a word list on this server.
             * @default english
             */
            dictionary?: string;
            /** @description A position to start from; the bag is the rest. It makes this a practice game. */
            preset?: {
                /** @description As in the state. Its words are not checked. */
                board?: string[];
                /** @description By seat. A null one is drawn. Each is shown to its own seat only. */
                racks?: (string | null)[];
            };
        };
        /** @description In `you.legal`, a kind of move: only its `type`. */
        ScrabbleShownMove: {
            /** @constant */
            type: "play";
            /** @description 0 to 14. */
            row?: number;
            /** @description 0 to 14. */
            column?: number;
            /** @enum {string} */
            direction?: "across" | "down";
            /** @description The whole main word in any case, with the tiles that are already on the board. */
            word?: string;
            /** @description Indices into the word. Left out, blanks stand in for letters that the rack lacks. */
            blanks?: number[];
        } | {
            /** @constant */
            type: "exchange";
            /** @description The tiles to give back, such as "QV?". */
            tiles?: string;
            /** @description In place of `tiles`, for all but the seat itself. */
            count?: number;
        } | {
            /** @constant */
            type: "pass";
        };
        ScrabbleState: {
            /** @description 15 rows. "." is empty, and lower case is a blank. */
            board: string[];
            /** @description By seat; null where hidden. "?" is a blank. */
            racks: (string | null)[];
            /** @description By seat. */
            rackSizes: number[];
            /** @description By seat. */
            scores: number[];
            bagCount: number;
            /** @description The last placement of tiles. */
            lastPlay: {
                seat: number;
                /** @description In capitals: the main word, then the cross-words. */
                words: {
                    word: string;
                    score: number;
                }[];
                /** @description 50 for seven tiles, or 0. */
                bonus: number;
                /** @description The words and the bonus, before any adjustment at the end. */
                score: number;
                /** @description Of the new tiles. */
                squares: {
                    row: number;
                    column: number;
                }[];
            } | null;
            /** @description In a row. The sixth ends the game. */
            scorelessTurns: number;
            /** @description The seats that have left. */
            resigned: number[];
            /** @description As the board: "d" and "t" double and triple a letter, "D" and "T" a word. */
            premiums: string[];
            /** @description By tile. */
            letterValues: {
                [key: string]: number;
            };
        };
        Seat: {
            seat: number;
            /** @description The player's id. An open seat has none. */
            id?: string;
            name?: string;
            /**
             * @description A `reserved` seat waits for the account that `id` and `name` tell.
             * @enum {string}
             */
            kind: "guest" | "account" | "bot" | "open" | "reserved";
            /** @description There, and true, for an account that says it is a program. */
            program?: boolean;
            /** @description A back end's id for its user. Only that account is shown it. */
            externalId?: string;
            /**
             * @description A bot's.
             * @enum {string}
             */
            level?: "easy" | "medium" | "hard" | "expert";
            /** @description The strength that an `expert` is held to, if it is. */
            elo?: number;
            /** @description There, and true, for a seat that has left a game which goes on. */
            hasLeft?: boolean;
            /** @description An open seat of a rematch, kept for its holder. */
            reserved?: boolean;
        };
        SeatedGame: (components["schemas"]["DiceGame"] | components["schemas"]["TicTacToeGame"] | components["schemas"]["ConnectFourGame"] | components["schemas"]["ChessGame"] | components["schemas"]["TexasHoldemGame"] | components["schemas"]["OmahaGame"] | components["schemas"]["ThreeCardPokerGame"] | components["schemas"]["BlackjackGame"] | components["schemas"]["SlotsGame"] | components["schemas"]["ScrabbleGame"]) & {
            /** @description Controls the caller's guests. Keep it: no read shows it. */
            token?: string;
        };
        Session: {
            /** @description Plays the account's seats, in every game. */
            token: string;
            player: components["schemas"]["Player"];
            /** Format: date-time */
            expiresAt: string;
        };
        SlotsEvent: {
            /** @constant */
            type: "spun";
            seat: number;
            /** @description From 1. */
            spin: number;
            /** @description The stake. */
            amount: number;
            /** @description Each reel's place on the strip, from 0. */
            stops: number[];
            symbols: ("cherry" | "lemon" | "plum" | "bell" | "bar" | "seven")[];
            /** @description Such as "two cherries". */
            prize: string | null;
            /** @description What came back for the stake. 0 for a loss. */
            payout: number;
            stack: number;
        } | {
            /** @constant */
            type: "left";
            seat: number;
            stack: number;
        };
        SlotsGame: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "slots";
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "abandoned";
            /** @description The number of the latest entry. */
            version: number;
            options: components["schemas"]["SlotsOptions"];
            players: components["schemas"]["Seat"][];
            /** @description The seats that may move now. */
            toAct: number[];
            state: components["schemas"]["SlotsState"];
            /** @description Null for a spectator. */
            you: {
                /** @description The seats that the caller's token controls. */
                seats: number[];
                /** @description The one of them that this view is for. */
                seat: number;
                /** @description That seat's moves now. Each can be sent back as it is, but Scrabble lists kinds. */
                legal: components["schemas"]["SlotsMove"][];
                /** @description There, and true, while the caller can call the game off. */
                canCallOff?: boolean;
                /** @description There, and true, while the caller can ask for a takeback. */
                canTakeBack?: boolean;
            } | null;
            outcome: components["schemas"]["Outcome"] | null;
            /** @description One line for people, such as "Tom wins". */
            message: string;
            fairness: components["schemas"]["Fairness"];
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            /** @description Whether the caller chose the luck or the position, or a move was taken back. */
            practice: boolean;
            rated: boolean;
            /** @description Why a game that was asked for as rated is not: its options make no fair contest. */
            unratedReason?: string;
            /** @description Whether the chips are from accounts' wallets. */
            wallet: boolean;
            /** @description Whether hints are allowed, where the type has any. */
            hints: boolean;
            takebacks: boolean;
            /** @description The seat whose request for a takeback is open. */
            takebackAskedBy?: number;
            clock?: components["schemas"]["Clock"];
            /** @description With a clock: when the next seat runs out of time. */
            deadline?: string | null;
            /** @description With a bank of time: each seat's, when its clock last started or stopped. */
            timeLeftMs?: number[];
            /** @description Once somebody has asked for a rematch. */
            rematchId?: string;
            /** @description The game before. Unless the rematch is public, only those seated are shown it. */
            rematchOf?: string;
            /** @description The tournament that the game belongs to. */
            tournamentId: string | null;
            /** @description Only the creator's token and account are shown it. */
            metadata?: {
                [key: string]: string;
            };
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        SlotsMove: {
            /** @constant */
            type: "spin";
            amount: number;
            /** @description In `you.legal`: the least amount. Ignored when sent. */
            min?: number;
            /** @description In `you.legal`: the largest amount. Ignored when sent. */
            max?: number;
        };
        SlotsMoveInput: {
            /** @constant */
            type: "spin";
            amount: number;
            /** @description In `you.legal`: the least amount. Ignored when sent. */
            min?: number;
            /** @description In `you.legal`: the largest amount. Ignored when sent. */
            max?: number;
        };
        SlotsOptions: {
            /**
             * @description The smallest bet.
             * @default 1
             */
            minBet: number;
            /**
             * @description The largest bet.
             * @default 500
             */
            maxBet: number;
            /**
             * @description The chips that each seat starts with.
             * @default 1000
             */
            buyIn: number;
        };
        SlotsOptionsInput: {
            /**
             * @description The smallest bet.
             * @default 1
             */
            minBet?: number;
            /**
             * @description The largest bet.
             * @default 500
             */
            maxBet?: number;
            /**
             * @description The chips that each seat starts with.
             * @default 1000
             */
            buyIn?: number;
        };
        SlotsState: {
            spins: number;
            stacks: number[];
            lastSpin: {
                /** @description From 1. */
                spin: number;
                /** @description The stake. */
                amount: number;
                /** @description Each reel's place on the strip, from 0. */
                stops: number[];
                symbols: ("cherry" | "lemon" | "plum" | "bell" | "bar" | "seven")[];
                /** @description Such as "two cherries". */
                prize: string | null;
                /** @description What came back for the stake. 0 for a loss. */
                payout: number;
            } | null;
            /** @description The symbols round each reel. */
            strip: ("cherry" | "lemon" | "plum" | "bell" | "bar" | "seven")[];
            /** @description `count` of the symbol return `multiple` times the stake. */
            payTable: {
                name: string;
                /** @enum {string} */
                symbol: "cherry" | "lemon" | "plum" | "bell" | "bar" | "seven";
                count: number;
                multiple: number;
            }[];
        };
        Standing: {
            /** @description From 1. Entrants who are level share one. */
            rank: number;
            /** @description The entrant's number. */
            entrant: number;
            player: components["schemas"]["Player"];
            /**
             * @description The games of an `invited` account are challenges, until it joins.
             * @enum {string}
             */
            status: "entered" | "invited" | "withdrawn";
            /** @description 1 for each win, and 0.5 for each draw. */
            points: number;
            won: number;
            drawn: number;
            lost: number;
            buchholz: number;
            sonnebornBerger: number;
        };
        Standings: {
            items: components["schemas"]["Standing"][];
            /** @description Send it as `cursor` for the next page. Null on the last. */
            nextCursor: string | null;
            /** @description For exactly two entrants, once both have scored. */
            elo: {
                /** @description How much stronger the earlier entrant is. */
                difference: number;
                /** @description Half the 95% interval. Null while the games are too few or too alike. */
                margin: number | null;
            } | null;
        };
        Stats: {
            player: components["schemas"]["Player"];
            /** @description Finished games. Abandoned ones do not count. */
            played: number;
            won: number;
            drawn: number;
            lost: number;
            /** @description The same, by game type. */
            types: {
                type: string;
                /** @description Finished games. Abandoned ones do not count. */
                played: number;
                won: number;
                drawn: number;
                lost: number;
            }[];
            ratings: components["schemas"]["Rating"][];
            headToHead: {
                items: components["schemas"]["HeadToHead"][];
                /** @description Send it as `cursor` for the next page. Null on the last. */
                nextCursor: string | null;
            };
        };
        TexasHoldemEvent: {
            /** @constant */
            type: "hand-started";
            /** @description From 1. */
            hand: number;
            button: number;
            /** @description Who is dealt in, from the left of the button. */
            seats: number[];
            /** @description Before antes and blinds. */
            stacks: number[];
            /** @description By seat. Only your own are shown. */
            holeCards: (string[] | null)[];
        } | {
            /** @constant */
            type: "acted";
            seat: number;
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            /** @enum {string} */
            action: "ante" | "small-blind" | "big-blind" | "fold" | "check" | "call" | "bet" | "raise";
            /** @description The chips that this put in. */
            amount: number;
            /** @description The seat's total for the street after it, without the ante. */
            to: number;
            allIn: boolean;
            /**
             * @description Where the seat's time ran out, and this was done for it.
             * @constant
             */
            timedOut?: true;
        } | {
            /** @constant */
            type: "bet-returned";
            seat: number;
            /** @description What nobody called. */
            amount: number;
        } | {
            /** @constant */
            type: "board-dealt";
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            /** @description The new cards. */
            cards: string[];
            board: string[];
            pot: number;
        } | {
            /** @constant */
            type: "hand-ended";
            /** @description From 1. */
            hand: number;
            button: number;
            board: string[];
            /** @description Null: the dealer holds no cards in this game. */
            dealer: string[] | null;
            /** @description By seat: the hole cards that reached the showdown. */
            shown: (string[] | null)[];
            /** @description Each shown hand in words. */
            handNames: (string | null)[];
            /** @description The five cards that make each shown hand. */
            bestCards: (string[] | null)[];
            /** @description The main pot, then the side pots. */
            pots: {
                amount: number;
                /** @description Who can win it. */
                seats: number[];
                winners: number[];
                /** @description In the order of `winners`. */
                shares: number[];
            }[];
            /** @description What each seat has put in during the hand. */
            totals: number[];
            /** @description What each seat takes from the pots, its own chips included. */
            payouts: number[];
            stacks: number[];
        } | {
            /** @constant */
            type: "hand-called-off";
            /** @description From 1. */
            hand: number;
            /** @description What each seat takes from the pots, its own chips included. */
            payouts: number[];
            stacks: number[];
        } | {
            /** @constant */
            type: "left";
            seat: number;
            /** @description What the seat takes. */
            stack: number;
            /** @description What it leaves in the pot. */
            forfeited: number;
            /**
             * @description Where the seat's time ran out, and this was done for it.
             * @constant
             */
            timedOut?: true;
        } | {
            /** @constant */
            type: "readied";
            seat: number;
        };
        TexasHoldemGame: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "texas-holdem";
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "abandoned";
            /** @description The number of the latest entry. */
            version: number;
            options: components["schemas"]["TexasHoldemOptions"];
            players: components["schemas"]["Seat"][];
            /** @description The seats that may move now. */
            toAct: number[];
            state: components["schemas"]["TexasHoldemState"];
            /** @description Null for a spectator. */
            you: {
                /** @description The seats that the caller's token controls. */
                seats: number[];
                /** @description The one of them that this view is for. */
                seat: number;
                /** @description That seat's moves now. Each can be sent back as it is, but Scrabble lists kinds. */
                legal: components["schemas"]["TexasHoldemMove"][];
                /** @description There, and true, while the caller can call the game off. */
                canCallOff?: boolean;
                /** @description There, and true, while the caller can ask for a takeback. */
                canTakeBack?: boolean;
            } | null;
            outcome: components["schemas"]["Outcome"] | null;
            /** @description One line for people, such as "Tom wins". */
            message: string;
            fairness: components["schemas"]["Fairness"];
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            /** @description Whether the caller chose the luck or the position, or a move was taken back. */
            practice: boolean;
            rated: boolean;
            /** @description Why a game that was asked for as rated is not: its options make no fair contest. */
            unratedReason?: string;
            /** @description Whether the chips are from accounts' wallets. */
            wallet: boolean;
            /** @description Whether hints are allowed, where the type has any. */
            hints: boolean;
            takebacks: boolean;
            /** @description The seat whose request for a takeback is open. */
            takebackAskedBy?: number;
            clock?: components["schemas"]["Clock"];
            /** @description With a clock: when the next seat runs out of time. */
            deadline?: string | null;
            /** @description With a bank of time: each seat's, when its clock last started or stopped. */
            timeLeftMs?: number[];
            /** @description Once somebody has asked for a rematch. */
            rematchId?: string;
            /** @description The game before. Unless the rematch is public, only those seated are shown it. */
            rematchOf?: string;
            /** @description The tournament that the game belongs to. */
            tournamentId: string | null;
            /** @description Only the creator's token and account are shown it. */
            metadata?: {
                [key: string]: string;
            };
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        TexasHoldemMove: {
            /** @constant */
            type: "fold";
        } | {
            /** @constant */
            type: "check";
        } | {
            /** @constant */
            type: "call";
            /** @description In `you.legal`: what the call costs. Ignored when sent. */
            amount?: number;
        } | {
            /** @constant */
            type: "raise";
            /** @description The seat's total for the street. An opening bet is a raise too. */
            to: number;
            /** @description In `you.legal`: the least amount. Ignored when sent. */
            min?: number;
            /** @description In `you.legal`: the largest amount. Ignored when sent. */
            max?: number;
        } | {
            /** @constant */
            type: "ready";
        };
        TexasHoldemMoveInput: {
            /** @constant */
            type: "fold";
        } | {
            /** @constant */
            type: "check";
        } | {
            /** @constant */
            type: "call";
            /** @description In `you.legal`: what the call costs. Ignored when sent. */
            amount?: number;
        } | {
            /** @constant */
            type: "raise";
            /** @description The seat's total for the street. An opening bet is a raise too. */
            to: number;
            /** @description In `you.legal`: the least amount. Ignored when sent. */
            min?: number;
            /** @description In `you.legal`: the largest amount. Ignored when sent. */
            max?: number;
        } | {
            /** @constant */
            type: "ready";
        };
        TexasHoldemOptions: {
            /**
             * @description The small blind.
             * @default 5
             */
            smallBlind: number;
            /**
             * @description The big blind, and the smallest bet.
             * @default 10
             */
            bigBlind: number;
            /**
             * @description Paid before each hand. It does not count toward a call.
             * @default 0
             */
            ante: number;
            /**
             * @description Who pays the ante.
             * @default all
             * @enum {string}
             */
            anteBy: "all" | "big-blind";
            /**
             * @description The chips that each seat starts with.
             * @default 1000
             */
            buyIn: number;
            /** @description The game ends after so many hands. Without it there is no limit. */
            hands?: number;
            /**
             * @description With `when-ready`, a finished hand stays until each person has sent `ready` or their clock has run out.
             * @default at-once
             * @enum {string}
             */
            deal?: "at-once" | "when-ready";
            /** @description Fixes the first hand, which makes this a practice game. Its cards are never shown. */
            preset?: {
                /** @description By seat, in place of the buy-in. */
                stacks?: number[];
                /** @description By seat. Null deals at random. */
                holeCards?: (string[] | null)[];
                /** @description The first cards of the board. */
                board?: string[];
            };
        };
        TexasHoldemOptionsInput: {
            /**
             * @description The small blind.
             * @default 5
             */
            smallBlind?: number;
            /**
             * @description The big blind, and the smallest bet.
             * @default 10
             */
            bigBlind?: number;
            /**
             * @description Paid before each hand. It does not count toward a call.
             * @default 0
             */
            ante?: number;
            /**
             * @description Who pays the ante.
             * @default all
             * @enum {string}
             */
            anteBy?: "all" | "big-blind";
            /**
             * @description The chips that each seat starts with.
             * @default 1000
             */
            buyIn?: number;
            /** @description The game ends after so many hands. Without it there is no limit. */
            hands?: number;
            /**
             * @description With `when-ready`, a finished hand stays until each person has sent `ready` or their clock has run out.
             * @default at-once
             * @enum {string}
             */
            deal?: "at-once" | "when-ready";
            /** @description Fixes the first hand, which makes this a practice game. Its cards are never shown. */
            preset?: {
                /** @description By seat, in place of the buy-in. */
                stacks?: number[];
                /** @description By seat. Null deals at random. */
                holeCards?: (string[] | null)[];
                /** @description The first cards of the board. */
                board?: string[];
            };
        };
        TexasHoldemState: {
            /** @description From 1. */
            hand: number;
            /** @enum {string} */
            street: "preflop" | "flop" | "turn" | "river";
            button: number;
            /** @description Chips not yet bet. For a seat that has left, what it took. */
            stacks: number[];
            /** @description Each seat's bet on this street. */
            bets: number[];
            /** @description What each seat has put in during the hand. */
            totals: number[];
            /** @description By seat. `out` has no chips and no cards. */
            statuses: ("playing" | "all-in" | "folded" | "out" | "left")[];
            /** @description The main pot, then the side pots, without `bets`. */
            pots: {
                amount: number;
                /** @description Who can win it. */
                seats: number[];
            }[];
            /** @description All of `pots` and `bets`. */
            pot: number;
            /** @description The total for the street that a seat must match. */
            currentBet: number;
            /** @description What a call would cost you. Null unless you are in the hand. */
            toCall: number | null;
            board: string[];
            /** @description By seat. Only your own are shown. */
            holeCards: (string[] | null)[];
            /** @description Your own hand so far, in words. */
            handName: string | null;
            /** @description The hand so far, with antes and blinds. */
            actions: {
                seat: number;
                /** @enum {string} */
                street: "preflop" | "flop" | "turn" | "river";
                /** @enum {string} */
                action: "ante" | "small-blind" | "big-blind" | "fold" | "check" | "call" | "bet" | "raise";
                /** @description The chips that this put in. */
                amount: number;
                /** @description The seat's total for the street after it, without the ante. */
                to: number;
                allIn: boolean;
            }[];
            lastHand: {
                /** @constant */
                type: "hand-ended";
                /** @description From 1. */
                hand: number;
                button: number;
                board: string[];
                /** @description Null: the dealer holds no cards in this game. */
                dealer: string[] | null;
                /** @description By seat: the hole cards that reached the showdown. */
                shown: (string[] | null)[];
                /** @description Each shown hand in words. */
                handNames: (string | null)[];
                /** @description The five cards that make each shown hand. */
                bestCards: (string[] | null)[];
                /** @description The main pot, then the side pots. */
                pots: {
                    amount: number;
                    /** @description Who can win it. */
                    seats: number[];
                    winners: number[];
                    /** @description In the order of `winners`. */
                    shares: number[];
                }[];
                /** @description What each seat has put in during the hand. */
                totals: number[];
                /** @description What each seat takes from the pots, its own chips included. */
                payouts: number[];
                stacks: number[];
            } | null;
            /**
             * @description While `lastHand` stays on the table, until the seats in `toAct` are ready.
             * @constant
             */
            paused?: true;
        };
        ThreeCardPokerEvent: {
            /** @constant */
            type: "bet-placed";
            /** @description The hand's number, from 1. */
            hand: number;
            seat: number;
            ante: number;
            pairPlus: number;
        } | {
            /** @constant */
            type: "sat-out";
            /** @description The hand's number, from 1. */
            hand: number;
            seat: number;
            /**
             * @description Where the seat's time ran out, and this was done for it.
             * @constant
             */
            timedOut?: true;
        } | {
            /** @constant */
            type: "dealt";
            /** @description The hand's number, from 1. */
            hand: number;
            /** @description By seat; null if hidden or not dealt. */
            holeCards: (string[] | null)[];
        } | {
            /** @constant */
            type: "played";
            /** @description The hand's number, from 1. */
            hand: number;
            seat: number;
            amount: number;
        } | {
            /** @constant */
            type: "folded";
            /** @description The hand's number, from 1. */
            hand: number;
            seat: number;
            /**
             * @description Where the seat's time ran out, and this was done for it.
             * @constant
             */
            timedOut?: true;
        } | {
            /** @constant */
            type: "hand-ended";
            /** @description The hand's number, from 1. */
            hand: number;
            /** @description Always empty: this game has no shared cards. */
            board: string[];
            dealer: string[];
            dealerHandName: string;
            dealerQualifies: boolean;
            /** @description By seat: the hands that were played. */
            shown: (string[] | null)[];
            /** @description By seat; null if not in the hand. */
            results: ({
                /** @enum {string} */
                result: "win" | "dealer-not-qualified" | "push" | "loss" | "fold";
                /** @description Such as "a pair of nines"; null after a fold. */
                handName: string | null;
                bets: {
                    ante: number;
                    pairPlus: number;
                    play: number;
                };
                /** @description On each bet: negative for a loss, 0 where it is returned. */
                gains: {
                    ante: number;
                    pairPlus: number;
                    play: number;
                    anteBonus: number;
                };
                /** @description The sum of the gains. */
                net: number;
            } | null)[];
            /** @description By seat: all that came back, stakes included. */
            payouts: number[];
            stacks: number[];
        } | {
            /** @constant */
            type: "left";
            seat: number;
            /** @description The chips that the seat took with it. */
            stack: number;
            /**
             * @description Where the seat's time ran out, and this was done for it.
             * @constant
             */
            timedOut?: true;
        } | {
            /** @constant */
            type: "readied";
            seat: number;
        };
        ThreeCardPokerGame: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "three-card-poker";
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "abandoned";
            /** @description The number of the latest entry. */
            version: number;
            options: components["schemas"]["ThreeCardPokerOptions"];
            players: components["schemas"]["Seat"][];
            /** @description The seats that may move now. */
            toAct: number[];
            state: components["schemas"]["ThreeCardPokerState"];
            /** @description Null for a spectator. */
            you: {
                /** @description The seats that the caller's token controls. */
                seats: number[];
                /** @description The one of them that this view is for. */
                seat: number;
                /** @description That seat's moves now. Each can be sent back as it is, but Scrabble lists kinds. */
                legal: components["schemas"]["ThreeCardPokerMove"][];
                /** @description There, and true, while the caller can call the game off. */
                canCallOff?: boolean;
                /** @description There, and true, while the caller can ask for a takeback. */
                canTakeBack?: boolean;
            } | null;
            outcome: components["schemas"]["Outcome"] | null;
            /** @description One line for people, such as "Tom wins". */
            message: string;
            fairness: components["schemas"]["Fairness"];
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            /** @description Whether the caller chose the luck or the position, or a move was taken back. */
            practice: boolean;
            rated: boolean;
            /** @description Why a game that was asked for as rated is not: its options make no fair contest. */
            unratedReason?: string;
            /** @description Whether the chips are from accounts' wallets. */
            wallet: boolean;
            /** @description Whether hints are allowed, where the type has any. */
            hints: boolean;
            takebacks: boolean;
            /** @description The seat whose request for a takeback is open. */
            takebackAskedBy?: number;
            clock?: components["schemas"]["Clock"];
            /** @description With a clock: when the next seat runs out of time. */
            deadline?: string | null;
            /** @description With a bank of time: each seat's, when its clock last started or stopped. */
            timeLeftMs?: number[];
            /** @description Once somebody has asked for a rematch. */
            rematchId?: string;
            /** @description The game before. Unless the rematch is public, only those seated are shown it. */
            rematchOf?: string;
            /** @description The tournament that the game belongs to. */
            tournamentId: string | null;
            /** @description Only the creator's token and account are shown it. */
            metadata?: {
                [key: string]: string;
            };
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        ThreeCardPokerMove: {
            /** @constant */
            type: "bet";
            /** @description It must leave as much again, for the play bet. */
            ante: number;
            /** @description A side bet within the table's limits, or 0. */
            pairPlus?: number;
            /** @description In `you.legal`: the least amount. Ignored when sent. */
            min?: number;
            /** @description In `you.legal`: the largest amount. Ignored when sent. */
            max?: number;
        } | {
            /** @constant */
            type: "play";
        } | {
            /** @constant */
            type: "fold";
        } | {
            /** @constant */
            type: "ready";
        };
        ThreeCardPokerMoveInput: {
            /** @constant */
            type: "bet";
            /** @description It must leave as much again, for the play bet. */
            ante: number;
            /** @description A side bet within the table's limits, or 0. */
            pairPlus?: number;
            /** @description In `you.legal`: the least amount. Ignored when sent. */
            min?: number;
            /** @description In `you.legal`: the largest amount. Ignored when sent. */
            max?: number;
        } | {
            /** @constant */
            type: "play";
        } | {
            /** @constant */
            type: "fold";
        } | {
            /** @constant */
            type: "ready";
        };
        ThreeCardPokerOptions: {
            /**
             * @description The smallest bet.
             * @default 10
             */
            minBet: number;
            /**
             * @description The largest bet.
             * @default 500
             */
            maxBet: number;
            /**
             * @description The chips that each seat starts with.
             * @default 1000
             */
            buyIn: number;
            /** @description The game ends after so many hands. Without it there is no limit. */
            hands?: number;
            /**
             * @description With `when-ready`, a finished hand stays until each person has sent `ready` or their clock has run out.
             * @default at-once
             * @enum {string}
             */
            deal?: "at-once" | "when-ready";
            /** @description The first hand's cards. It makes a practice game. */
            preset?: {
                /** @description By seat. A hand that is null or left out is dealt. */
                holeCards?: (string[] | null)[];
                dealer?: string[];
            };
        };
        ThreeCardPokerOptionsInput: {
            /**
             * @description The smallest bet.
             * @default 10
             */
            minBet?: number;
            /**
             * @description The largest bet.
             * @default 500
             */
            maxBet?: number;
            /**
             * @description The chips that each seat starts with.
             * @default 1000
             */
            buyIn?: number;
            /** @description The game ends after so many hands. Without it there is no limit. */
            hands?: number;
            /**
             * @description With `when-ready`, a finished hand stays until each person has sent `ready` or their clock has run out.
             * @default at-once
             * @enum {string}
             */
            deal?: "at-once" | "when-ready";
            /** @description The first hand's cards. It makes a practice game. */
            preset?: {
                /** @description By seat. A hand that is null or left out is dealt. */
                holeCards?: (string[] | null)[];
                dealer?: string[];
            };
        };
        ThreeCardPokerState: {
            /** @description The hand's number, from 1. */
            hand: number;
            /** @enum {string} */
            phase: "betting" | "deciding" | "over";
            /** @description By seat, without what is bet in this hand. */
            stacks: number[];
            /** @description By seat. */
            statuses: ("betting" | "ready" | "sitting-out" | "deciding" | "playing" | "folded" | "out-of-chips" | "left")[];
            /** @description By seat; null for a seat with no bet. */
            bets: ({
                ante: number;
                pairPlus: number;
                play: number;
            } | null)[];
            /** @description By seat; null if hidden or not dealt. */
            holeCards: (string[] | null)[];
            /** @description By seat: `holeCards` in words. */
            handNames: (string | null)[];
            /** @description Null: the dealer's cards are face down until they are in `lastHand`. */
            dealer: string[] | null;
            lastHand: {
                /** @constant */
                type: "hand-ended";
                /** @description The hand's number, from 1. */
                hand: number;
                /** @description Always empty: this game has no shared cards. */
                board: string[];
                dealer: string[];
                dealerHandName: string;
                dealerQualifies: boolean;
                /** @description By seat: the hands that were played. */
                shown: (string[] | null)[];
                /** @description By seat; null if not in the hand. */
                results: ({
                    /** @enum {string} */
                    result: "win" | "dealer-not-qualified" | "push" | "loss" | "fold";
                    /** @description Such as "a pair of nines"; null after a fold. */
                    handName: string | null;
                    bets: {
                        ante: number;
                        pairPlus: number;
                        play: number;
                    };
                    /** @description On each bet: negative for a loss, 0 where it is returned. */
                    gains: {
                        ante: number;
                        pairPlus: number;
                        play: number;
                        anteBonus: number;
                    };
                    /** @description The sum of the gains. */
                    net: number;
                } | null)[];
                /** @description By seat: all that came back, stakes included. */
                payouts: number[];
                stacks: number[];
            } | null;
            /**
             * @description While `lastHand` stays on the table, until the seats in `toAct` are ready.
             * @constant
             */
            paused?: true;
        };
        TicTacToeEvent: {
            /** @constant */
            type: "set-up";
            /** @description The preset's marks. */
            cells: number[];
        } | {
            /** @constant */
            type: "marked";
            seat: number;
            /** @description From 0 at the top left to 8, by rows. */
            cell: number;
        } | {
            /** @constant */
            type: "resigned";
            seat: number;
        } | {
            /** @constant */
            type: "timed-out";
            seat: number;
        };
        TicTacToeGame: {
            id: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "tic-tac-toe";
            /** @enum {string} */
            status: "waiting" | "active" | "finished" | "abandoned";
            /** @description The number of the latest entry. */
            version: number;
            options: components["schemas"]["TicTacToeOptions"];
            players: components["schemas"]["Seat"][];
            /** @description The seats that may move now. */
            toAct: number[];
            state: components["schemas"]["TicTacToeState"];
            /** @description Null for a spectator. */
            you: {
                /** @description The seats that the caller's token controls. */
                seats: number[];
                /** @description The one of them that this view is for. */
                seat: number;
                /** @description That seat's moves now. Each can be sent back as it is, but Scrabble lists kinds. */
                legal: components["schemas"]["TicTacToeMove"][];
                /** @description There, and true, while the caller can call the game off. */
                canCallOff?: boolean;
                /** @description There, and true, while the caller can ask for a takeback. */
                canTakeBack?: boolean;
            } | null;
            outcome: components["schemas"]["Outcome"] | null;
            /** @description One line for people, such as "Tom wins". */
            message: string;
            fairness: components["schemas"]["Fairness"];
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            /** @description Whether the caller chose the luck or the position, or a move was taken back. */
            practice: boolean;
            rated: boolean;
            /** @description Why a game that was asked for as rated is not: its options make no fair contest. */
            unratedReason?: string;
            /** @description Whether hints are allowed, where the type has any. */
            hints: boolean;
            takebacks: boolean;
            /** @description The seat whose request for a takeback is open. */
            takebackAskedBy?: number;
            clock?: components["schemas"]["Clock"];
            /** @description With a clock: when the next seat runs out of time. */
            deadline?: string | null;
            /** @description With a bank of time: each seat's, when its clock last started or stopped. */
            timeLeftMs?: number[];
            /** @description Once somebody has asked for a rematch. */
            rematchId?: string;
            /** @description The game before. Unless the rematch is public, only those seated are shown it. */
            rematchOf?: string;
            /** @description The tournament that the game belongs to. */
            tournamentId: string | null;
            /** @description Only the creator's token and account are shown it. */
            metadata?: {
                [key: string]: string;
            };
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        TicTacToeMove: {
            /** @constant */
            type: "place";
            /** @description From 0 at the top left to 8, by rows. */
            cell: number;
        };
        TicTacToeMoveInput: {
            /** @constant */
            type: "place";
            /** @description From 0 at the top left to 8, by rows. */
            cell: number;
        };
        TicTacToeOptions: {
            /** @description A position to start from. It makes the game a practice game. */
            preset?: {
                /** @description The marks already made, X first. */
                cells: number[];
            };
        };
        TicTacToeOptionsInput: {
            /** @description A position to start from. It makes the game a practice game. */
            preset?: {
                /** @description The marks already made, X first. */
                cells: number[];
            };
        };
        TicTacToeState: {
            /** @description The 9 cells by rows. Seat 0 is X. */
            board: (("X" | "O") | null)[];
            /** @description The three cells that won the game. */
            line: number[] | null;
            /** @description The cell that was marked last. */
            lastCell: number | null;
        };
        Tournament: {
            id: string;
            name: string;
            /** @description The game type. */
            type: string;
            /** @enum {string} */
            format: "round-robin" | "swiss" | "knockout";
            /** @enum {string} */
            status: "open" | "running" | "finished" | "cancelled";
            /** @description The current round, from 1. It is 0 until the start. */
            round: number;
            /** @description Null while it depends on who enters. */
            rounds: number | null;
            gamesPerPairing: number;
            /** @description As a game's spectator sees them. */
            options: {
                [key: string]: unknown;
            };
            clock: components["schemas"]["Clock"] | null;
            rated: boolean;
            hints: boolean;
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            overTheBoard: boolean;
            startsAt: string | null;
            noShowSeconds: number;
            /** @description The account that created it, if one did. */
            organiser: components["schemas"]["Player"] | null;
            entrantCount: number;
            /** @description Rises with every entry, withdrawal, round, new game and result. */
            version: number;
            /** @description How many of the current round's games have a result. */
            progress: {
                decided: number;
                games: number;
            };
            /** @description Empty until it is finished. */
            winners: components["schemas"]["Player"][];
            /** Format: date-time */
            createdAt: string;
            startedAt: string | null;
            endedAt: string | null;
            /** @description Left out for a spectator, and in a list once the tournament is over. */
            you?: {
                isOrganiser: boolean;
                /** @description The numbers of the entrants whom the caller plays. */
                entrants: number[];
                /** @description Their games that are not over, challenges included. */
                gameIds: string[];
            };
        };
        TournamentRound: {
            round: number;
            pairings: components["schemas"]["Pairing"][];
        };
        TurningPoint: {
            /**
             * @description `losing-move`: another move would have held. `at-the-latest`: lost after this move, and perhaps before. `from-the-start`: lost before any move. `not-lost`: the game was given up, or lost on time, in a position that is not found to be lost.
             * @enum {string}
             */
            kind: "losing-move" | "at-the-latest" | "from-the-start" | "not-lost";
            /** @description The loser. */
            seat: number;
            /** @description The move's entry, where one is named. */
            number: number | null;
            /** @description The same for people. */
            text: string;
        };
        Update: {
            entry: components["schemas"]["Entry"];
            game: components["schemas"]["Game"];
        };
        Webhook: {
            id: string;
            url: string;
            /** @description Null stands for all. */
            types: string[] | null;
            /** @enum {string} */
            status: "on" | "retrying" | "off";
            /** @description `gone` after a 410, and `failing` after a day of retries. */
            offReason: ("gone" | "failing") | null;
            /** @description The events up to this one are delivered, or were not wanted. */
            lastEventId: number;
            /** @description How many attempts at the next event have failed. */
            failures: number;
            retryAt: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        WebhookDelivery: {
            id: string;
            /** @description 0 for a test. */
            eventId: number;
            /** @description The event's, or `webhook.test`. */
            type: string;
            /** @description From 1 for each event. */
            attempt: number;
            /** Format: date-time */
            at: string;
            durationMs: number;
            delivered: boolean;
            /** @description The receiver's HTTP status, if it gave one. */
            status: number | null;
            /** @description Null if delivered, and else one of bad-status, redirect, timeout, answer-too-long, address-refused, name-not-found, connection-failed, tls-failed. */
            error: string | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listGames: {
        parameters: {
            query?: {
                type?: "dice" | "tic-tac-toe" | "connect-four" | "chess" | "texas-holdem" | "omaha" | "three-card-poker" | "blackjack" | "slots" | "scrabble";
                status?: "waiting" | "active" | "finished" | "abandoned";
                /** @description Games of any guest or account of this name. */
                player?: string;
                playerId?: string;
                /** @description Games against anybody of this name: those of `player` or `playerId`, or your own. */
                opponent?: string;
                opponentId?: string;
                /** @description Games that anybody of this name won. */
                winner?: string;
                winnerId?: string;
                result?: "win" | "draw" | "none";
                /** @description Created on or after this ISO 8601 date or time. UTC by default. */
                from?: string;
                /** @description Created on or before this date or time. */
                to?: string;
                practice?: boolean;
                rated?: boolean;
                /** @description Games of this tournament, also if it is unlisted, or private and yours. */
                tournamentId?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Spectators' views, newest first. Only public games, except with `tournamentId`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *           "type": "dice",
                     *           "status": "finished",
                     *           "version": 6,
                     *           "options": {
                     *             "target": 20,
                     *             "dice": "server"
                     *           },
                     *           "players": [
                     *             {
                     *               "seat": 0,
                     *               "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *               "name": "John",
                     *               "kind": "guest"
                     *             },
                     *             {
                     *               "seat": 1,
                     *               "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *               "name": "Tom",
                     *               "kind": "guest"
                     *             }
                     *           ],
                     *           "toAct": [],
                     *           "state": {
                     *             "round": 3,
                     *             "scores": [
                     *               23,
                     *               21
                     *             ],
                     *             "pending": [
                     *               null,
                     *               null
                     *             ],
                     *             "lastRound": {
                     *               "round": 3,
                     *               "dice": [
                     *                 [
                     *                   2,
                     *                   4
                     *                 ],
                     *                 [
                     *                   6,
                     *                   3
                     *                 ]
                     *               ],
                     *               "scores": [
                     *                 23,
                     *                 21
                     *               ]
                     *             },
                     *             "resigned": []
                     *           },
                     *           "you": null,
                     *           "outcome": {
                     *             "result": "draw",
                     *             "winners": [],
                     *             "places": [
                     *               1,
                     *               1
                     *             ],
                     *             "reason": "target-reached"
                     *           },
                     *           "message": "DRAW",
                     *           "fairness": {
                     *             "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *             "seed": "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
                     *           },
                     *           "visibility": "public",
                     *           "practice": false,
                     *           "rated": false,
                     *           "hints": true,
                     *           "takebacks": false,
                     *           "tournamentId": null,
                     *           "createdAt": "2026-01-02T07:43:02.400Z",
                     *           "updatedAt": "2026-01-02T07:43:17.400Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["Game"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewGameInput"];
            };
        };
        responses: {
            /** @description The game, and the token that plays it. */
            201: {
                headers: {
                    /** @description The path of what was created. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "dice",
                     *       "status": "active",
                     *       "version": 0,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest"
                     *         }
                     *       ],
                     *       "toAct": [
                     *         0,
                     *         1
                     *       ],
                     *       "state": {
                     *         "round": 0,
                     *         "scores": [
                     *           0,
                     *           0
                     *         ],
                     *         "pending": [
                     *           null,
                     *           null
                     *         ],
                     *         "lastRound": null,
                     *         "resigned": []
                     *       },
                     *       "you": {
                     *         "seats": [
                     *           0,
                     *           1
                     *         ],
                     *         "seat": 0,
                     *         "legal": [
                     *           {
                     *             "type": "roll"
                     *           }
                     *         ],
                     *         "canCallOff": true
                     *       },
                     *       "outcome": null,
                     *       "message": "No winner yet",
                     *       "fairness": {
                     *         "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *         "seed": null
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": false,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:02.400Z",
                     *       "token": "game.019b7da8-d800-7000-8a3c-5e1f2b7c9d40.0.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
                     *     }
                     */
                    "application/json": components["schemas"]["GameWithToken"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-move`, `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rollDice: {
        parameters: {
            query?: {
                /** @description Which of the caller's seats the answer is shown from. By default, the first to act. */
                seat?: number;
            };
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Roll for this seat alone. */
                    seat?: number;
                    /** @description In place of `seat`: one of the calling account's users, by its own id for them. */
                    externalId?: string;
                    /** @description In a manual game: a pair for each seat that rolls. */
                    dice?: number[][];
                    /** @description Refuse the write unless the game is at this version. */
                    expectedVersion?: number;
                    /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
                    entropy?: string;
                };
            };
        };
        responses: {
            /** @description The game after the write, which is on disk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "dice",
                     *       "status": "active",
                     *       "version": 2,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest"
                     *         }
                     *       ],
                     *       "toAct": [
                     *         0,
                     *         1
                     *       ],
                     *       "state": {
                     *         "round": 1,
                     *         "scores": [
                     *           6,
                     *           5
                     *         ],
                     *         "pending": [
                     *           null,
                     *           null
                     *         ],
                     *         "lastRound": {
                     *           "round": 1,
                     *           "dice": [
                     *             [
                     *               5,
                     *               1
                     *             ],
                     *             [
                     *               2,
                     *               3
                     *             ]
                     *           ],
                     *           "scores": [
                     *             6,
                     *             5
                     *           ]
                     *         },
                     *         "resigned": []
                     *       },
                     *       "you": {
                     *         "seats": [
                     *           0,
                     *           1
                     *         ],
                     *         "seat": 0,
                     *         "legal": [
                     *           {
                     *             "type": "roll"
                     *           }
                     *         ]
                     *       },
                     *       "outcome": null,
                     *       "message": "No winner yet",
                     *       "fairness": {
                     *         "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *         "seed": null
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": false,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:07.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-your-turn`, `game-over`, `game-not-started`, `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-move`, `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRounds: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Completed rounds, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "round": 1,
                     *           "dice": [
                     *             [
                     *               5,
                     *               1
                     *             ],
                     *             [
                     *               2,
                     *               3
                     *             ]
                     *           ],
                     *           "scores": [
                     *             6,
                     *             5
                     *           ],
                     *           "at": "2026-01-02T07:43:07.400Z"
                     *         },
                     *         {
                     *           "round": 2,
                     *           "dice": [
                     *             [
                     *               6,
                     *               5
                     *             ],
                     *             [
                     *               2,
                     *               5
                     *             ]
                     *           ],
                     *           "scores": [
                     *             17,
                     *             12
                     *           ],
                     *           "at": "2026-01-02T07:43:12.400Z"
                     *         },
                     *         {
                     *           "round": 3,
                     *           "dice": [
                     *             [
                     *               2,
                     *               4
                     *             ],
                     *             [
                     *               6,
                     *               3
                     *             ]
                     *           ],
                     *           "scores": [
                     *             23,
                     *             21
                     *           ],
                     *           "at": "2026-01-02T07:43:17.400Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["Round"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    makeMove: {
        parameters: {
            query?: {
                /** @description Which of the caller's seats the answer is shown from. By default, the first to act. */
                seat?: number;
            };
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    move: components["schemas"]["DiceMoveInput"] | components["schemas"]["TicTacToeMoveInput"] | components["schemas"]["ConnectFourMoveInput"] | components["schemas"]["ChessMoveInput"] | components["schemas"]["TexasHoldemMoveInput"] | components["schemas"]["OmahaMoveInput"] | components["schemas"]["ThreeCardPokerMoveInput"] | components["schemas"]["BlackjackMoveInput"] | components["schemas"]["SlotsMoveInput"] | components["schemas"]["ScrabbleMoveInput"];
                    /** @description By default, the caller's first seat that is to act. */
                    seat?: number;
                    /** @description In place of `seat`: one of the calling account's users, by its own id for them. */
                    externalId?: string;
                    /** @description Refuse the write unless the game is at this version. */
                    expectedVersion?: number;
                    /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
                    entropy?: string;
                };
            };
        };
        responses: {
            /** @description The game after the write, which is on disk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "dice",
                     *       "status": "active",
                     *       "version": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest"
                     *         }
                     *       ],
                     *       "toAct": [
                     *         1
                     *       ],
                     *       "state": {
                     *         "round": 0,
                     *         "scores": [
                     *           0,
                     *           0
                     *         ],
                     *         "pending": [
                     *           [
                     *             5,
                     *             1
                     *           ],
                     *           null
                     *         ],
                     *         "lastRound": null,
                     *         "resigned": []
                     *       },
                     *       "you": {
                     *         "seats": [
                     *           0,
                     *           1
                     *         ],
                     *         "seat": 1,
                     *         "legal": [
                     *           {
                     *             "type": "roll"
                     *           }
                     *         ]
                     *       },
                     *       "outcome": null,
                     *       "message": "No winner yet",
                     *       "fairness": {
                     *         "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *         "seed": null
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": false,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:07.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-your-turn`, `game-over`, `game-not-started`, `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-move`, `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    quitGame: {
        parameters: {
            query?: {
                /** @description Which of the caller's seats the answer is shown from. By default, the first to act. */
                seat?: number;
            };
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description The seat that resigns. Without it, all the caller's seats. */
                    seat?: number;
                    /** @description In place of `seat`: one of the calling account's users, by its own id for them. */
                    externalId?: string;
                    /** @description Refuse the write unless the game is at this version. */
                    expectedVersion?: number;
                    /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
                    entropy?: string;
                };
            };
        };
        responses: {
            /** @description The game after the write, which is on disk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "dice",
                     *       "status": "abandoned",
                     *       "version": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest"
                     *         }
                     *       ],
                     *       "toAct": [],
                     *       "state": {
                     *         "round": 0,
                     *         "scores": [
                     *           0,
                     *           0
                     *         ],
                     *         "pending": [
                     *           null,
                     *           null
                     *         ],
                     *         "lastRound": null,
                     *         "resigned": []
                     *       },
                     *       "you": {
                     *         "seats": [
                     *           0,
                     *           1
                     *         ],
                     *         "seat": 0,
                     *         "legal": []
                     *       },
                     *       "outcome": {
                     *         "result": "none",
                     *         "winners": [],
                     *         "places": [
                     *           1,
                     *           1
                     *         ],
                     *         "reason": "quit"
                     *       },
                     *       "message": "Game ended without a result",
                     *       "fairness": {
                     *         "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *         "seed": "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": false,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:07.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`, `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-move`, `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    callOffGame: {
        parameters: {
            query?: {
                /** @description Which of the caller's seats the answer is shown from. By default, the first to act. */
                seat?: number;
            };
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Who acts. Without it, all the caller's seats. */
                    seat?: number;
                    /** @description In place of `seat`: one of the calling account's users, by its own id for them. */
                    externalId?: string;
                    /** @description Refuse the write unless the game is at this version. */
                    expectedVersion?: number;
                    /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
                    entropy?: string;
                };
            };
        };
        responses: {
            /** @description The game after the write, which is on disk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "chess",
                     *       "status": "abandoned",
                     *       "version": 1,
                     *       "options": {},
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "6f1c2a9e-3b7d-4c58-9a40-d2e85b71c3f6",
                     *           "name": "Ann",
                     *           "kind": "account"
                     *         }
                     *       ],
                     *       "toAct": [],
                     *       "state": {
                     *         "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                     *         "board": [
                     *           "rnbqkbnr",
                     *           "pppppppp",
                     *           "........",
                     *           "........",
                     *           "........",
                     *           "........",
                     *           "PPPPPPPP",
                     *           "RNBQKBNR"
                     *         ],
                     *         "turn": 0,
                     *         "check": false,
                     *         "lastMove": null,
                     *         "drawOffer": null,
                     *         "drawClaim": null,
                     *         "repetitions": 1,
                     *         "trail": {
                     *           "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                     *           "moves": ""
                     *         }
                     *       },
                     *       "you": {
                     *         "seats": [
                     *           0
                     *         ],
                     *         "seat": 0,
                     *         "legal": []
                     *       },
                     *       "outcome": {
                     *         "result": "none",
                     *         "winners": [],
                     *         "places": [
                     *           1,
                     *           1
                     *         ],
                     *         "reason": "called-off"
                     *       },
                     *       "message": "Game ended without a result",
                     *       "fairness": {
                     *         "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
                     *         "seed": "0000000000000000000000000000000000000000000000000000000000000000"
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": true,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:02.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`, `game-not-started`, `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-move`, `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeback: {
        parameters: {
            query?: {
                /** @description Which of the caller's seats the answer is shown from. By default, the first to act. */
                seat?: number;
            };
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * @description Without it, the caller asks.
                     * @enum {string}
                     */
                    answer?: "accept" | "decline";
                    /** @description Who acts. Without it, all the caller's seats. */
                    seat?: number;
                    /** @description In place of `seat`: one of the calling account's users, by its own id for them. */
                    externalId?: string;
                    /** @description Refuse the write unless the game is at this version. */
                    expectedVersion?: number;
                    /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
                    entropy?: string;
                };
            };
        };
        responses: {
            /** @description The game after the write, which is on disk. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "chess",
                     *       "status": "active",
                     *       "version": 2,
                     *       "options": {},
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "6f1c2a9e-3b7d-4c58-9a40-d2e85b71c3f6",
                     *           "name": "Ann",
                     *           "kind": "account"
                     *         }
                     *       ],
                     *       "toAct": [
                     *         1
                     *       ],
                     *       "state": {
                     *         "fen": "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1",
                     *         "board": [
                     *           "rnbqkbnr",
                     *           "pppppppp",
                     *           "........",
                     *           "........",
                     *           "........",
                     *           ".....P..",
                     *           "PPPPP.PP",
                     *           "RNBQKBNR"
                     *         ],
                     *         "turn": 1,
                     *         "check": false,
                     *         "lastMove": {
                     *           "notation": "f2f3",
                     *           "san": "f3"
                     *         },
                     *         "drawOffer": null,
                     *         "drawClaim": null,
                     *         "repetitions": 1,
                     *         "trail": {
                     *           "fen": "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1",
                     *           "moves": ""
                     *         }
                     *       },
                     *       "you": {
                     *         "seats": [
                     *           0
                     *         ],
                     *         "seat": 0,
                     *         "legal": []
                     *       },
                     *       "outcome": null,
                     *       "message": "No winner yet",
                     *       "fairness": {
                     *         "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
                     *         "seed": null
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": true,
                     *       "takebackAskedBy": 0,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:02.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`, `game-not-started`, `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-move`, `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description If it is private: the `invitation` that creating it gave, for one who has yet to join. */
                "Parlour-Invitation"?: string;
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description A guest's name. Without it, the calling account takes the seat. */
                    name?: string;
                    /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
                    externalId?: string;
                    /** @description By default the seat that is kept for the caller, else the first open one. */
                    seat?: number;
                    /** @description If it is private: the `invitation` that creating it gave. */
                    invitation?: string;
                    /** @description Refuse the write unless the game is at this version. */
                    expectedVersion?: number;
                    /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
                    entropy?: string;
                };
            };
        };
        responses: {
            /** @description The game, and for a guest the seat's token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "dice",
                     *       "status": "active",
                     *       "version": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest"
                     *         }
                     *       ],
                     *       "toAct": [
                     *         0,
                     *         1
                     *       ],
                     *       "state": {
                     *         "round": 0,
                     *         "scores": [
                     *           0,
                     *           0
                     *         ],
                     *         "pending": [
                     *           null,
                     *           null
                     *         ],
                     *         "lastRound": null,
                     *         "resigned": []
                     *       },
                     *       "you": {
                     *         "seats": [
                     *           1
                     *         ],
                     *         "seat": 1,
                     *         "legal": [
                     *           {
                     *             "type": "roll"
                     *           }
                     *         ],
                     *         "canCallOff": true
                     *       },
                     *       "outcome": null,
                     *       "message": "No winner yet",
                     *       "fairness": {
                     *         "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *         "seed": null
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": false,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:07.400Z",
                     *       "token": "game.019b7da8-d800-7000-8a3c-5e1f2b7c9d40.1.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
                     *     }
                     */
                    "application/json": components["schemas"]["SeatedGame"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `no-open-seat`, `game-over`, `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-move`, `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    declineGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Refuse the write unless the game is at this version. */
                    expectedVersion?: number;
                    /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
                    entropy?: string;
                };
            };
        };
        responses: {
            /** @description The game that was declined. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "chess",
                     *       "status": "abandoned",
                     *       "version": 1,
                     *       "options": {},
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "6f1c2a9e-3b7d-4c58-9a40-d2e85b71c3f6",
                     *           "name": "Ann",
                     *           "kind": "reserved"
                     *         }
                     *       ],
                     *       "toAct": [],
                     *       "state": {
                     *         "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                     *         "board": [
                     *           "rnbqkbnr",
                     *           "pppppppp",
                     *           "........",
                     *           "........",
                     *           "........",
                     *           "........",
                     *           "PPPPPPPP",
                     *           "RNBQKBNR"
                     *         ],
                     *         "turn": 0,
                     *         "check": false,
                     *         "lastMove": null,
                     *         "drawOffer": null,
                     *         "drawClaim": null,
                     *         "repetitions": 1,
                     *         "trail": {
                     *           "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                     *           "moves": ""
                     *         }
                     *       },
                     *       "you": null,
                     *       "outcome": {
                     *         "result": "none",
                     *         "winners": [],
                     *         "places": [
                     *           1,
                     *           1
                     *         ],
                     *         "reason": "declined"
                     *       },
                     *       "message": "Game ended without a result",
                     *       "fairness": {
                     *         "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
                     *         "seed": "0000000000000000000000000000000000000000000000000000000000000000"
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": true,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:02.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `no-open-seat`, `game-over`, `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rematch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Refuse the write unless the game is at this version. */
                    expectedVersion?: number;
                    /** @description Any text. It is stirred into the draws, so that the server cannot know them ahead. */
                    entropy?: string;
                };
            };
        };
        responses: {
            /** @description The rematch, with the caller's seats taken. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "dice",
                     *       "status": "active",
                     *       "version": 0,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest"
                     *         }
                     *       ],
                     *       "toAct": [
                     *         0,
                     *         1
                     *       ],
                     *       "state": {
                     *         "round": 0,
                     *         "scores": [
                     *           0,
                     *           0
                     *         ],
                     *         "pending": [
                     *           null,
                     *           null
                     *         ],
                     *         "lastRound": null,
                     *         "resigned": []
                     *       },
                     *       "you": {
                     *         "seats": [
                     *           0,
                     *           1
                     *         ],
                     *         "seat": 0,
                     *         "legal": [
                     *           {
                     *             "type": "roll"
                     *           }
                     *         ],
                     *         "canCallOff": true
                     *       },
                     *       "outcome": null,
                     *       "message": "No winner yet",
                     *       "fairness": {
                     *         "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *         "seed": null
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": false,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:02.400Z",
                     *       "token": "game.019b7da8-d800-7000-8a3c-5e1f2b7c9d40.0.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
                     *     }
                     */
                    "application/json": components["schemas"]["SeatedGame"];
                };
            };
            /** @description The new game. */
            201: {
                headers: {
                    /** @description The path of what was created. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "dice",
                     *       "status": "active",
                     *       "version": 0,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest"
                     *         }
                     *       ],
                     *       "toAct": [
                     *         0,
                     *         1
                     *       ],
                     *       "state": {
                     *         "round": 0,
                     *         "scores": [
                     *           0,
                     *           0
                     *         ],
                     *         "pending": [
                     *           null,
                     *           null
                     *         ],
                     *         "lastRound": null,
                     *         "resigned": []
                     *       },
                     *       "you": {
                     *         "seats": [
                     *           0,
                     *           1
                     *         ],
                     *         "seat": 0,
                     *         "legal": [
                     *           {
                     *             "type": "roll"
                     *           }
                     *         ],
                     *         "canCallOff": true
                     *       },
                     *       "outcome": null,
                     *       "message": "No winner yet",
                     *       "fairness": {
                     *         "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *         "seed": null
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": false,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:02.400Z",
                     *       "token": "game.019b7da8-d800-7000-8a3c-5e1f2b7c9d40.0.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
                     *     }
                     */
                    "application/json": components["schemas"]["SeatedGame"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-over`, `game-not-started`, `game-over`, `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-move`, `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    findMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewMatchInput"];
            };
        };
        responses: {
            /** @description The game that had a seat. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "dice",
                     *       "status": "active",
                     *       "version": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest"
                     *         }
                     *       ],
                     *       "toAct": [
                     *         0,
                     *         1
                     *       ],
                     *       "state": {
                     *         "round": 0,
                     *         "scores": [
                     *           0,
                     *           0
                     *         ],
                     *         "pending": [
                     *           null,
                     *           null
                     *         ],
                     *         "lastRound": null,
                     *         "resigned": []
                     *       },
                     *       "you": {
                     *         "seats": [
                     *           1
                     *         ],
                     *         "seat": 1,
                     *         "legal": [
                     *           {
                     *             "type": "roll"
                     *           }
                     *         ],
                     *         "canCallOff": true
                     *       },
                     *       "outcome": null,
                     *       "message": "No winner yet",
                     *       "fairness": {
                     *         "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *         "seed": null
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": false,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:07.400Z",
                     *       "token": "game.019b7da8-d800-7000-8a3c-5e1f2b7c9d40.1.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
                     *     }
                     */
                    "application/json": components["schemas"]["SeatedGame"];
                };
            };
            /** @description A new game, waiting for the next caller. */
            201: {
                headers: {
                    /** @description The path of what was created. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "dice",
                     *       "status": "active",
                     *       "version": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest"
                     *         }
                     *       ],
                     *       "toAct": [
                     *         0,
                     *         1
                     *       ],
                     *       "state": {
                     *         "round": 0,
                     *         "scores": [
                     *           0,
                     *           0
                     *         ],
                     *         "pending": [
                     *           null,
                     *           null
                     *         ],
                     *         "lastRound": null,
                     *         "resigned": []
                     *       },
                     *       "you": {
                     *         "seats": [
                     *           1
                     *         ],
                     *         "seat": 1,
                     *         "legal": [
                     *           {
                     *             "type": "roll"
                     *           }
                     *         ],
                     *         "canCallOff": true
                     *       },
                     *       "outcome": null,
                     *       "message": "No winner yet",
                     *       "fairness": {
                     *         "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *         "seed": null
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": false,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:07.400Z",
                     *       "token": "game.019b7da8-d800-7000-8a3c-5e1f2b7c9d40.1.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
                     *     }
                     */
                    "application/json": components["schemas"]["SeatedGame"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-move`, `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    followGame: {
        parameters: {
            query?: {
                /** @description The last entry that the caller has seen. */
                after?: number;
                /** @description Which of the caller's seats the answer is shown from. By default, the first to act. */
                seat?: number;
                /** @description True for a spectator's view whatever the token holds, as on a screen that players share. */
                spectate?: boolean;
            };
            header?: never;
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example id: 1
                     *     data: {"entry":{"number":1,"kind":"move","seat":0,"move":{"type":"roll"},"events":[{"type":"rolled","seat":0,"round":1,"dice":[5,1],"score":6}],"entropy":null,"at":"2026-01-02T07:43:07.400Z","lines":[]},"game":{"id":"019b7da8-d800-7000-8a3c-5e1f2b7c9d40","type":"dice","status":"active","version":1,"options":{"target":20,"dice":"server"},"players":[{"seat":0,"id":"2cd574ef-0d42-8a1f-8af3-111199b2512f","name":"John","kind":"guest"},{"seat":1,"id":"49c8a609-36d6-87f3-82e5-03929e1d833e","name":"Tom","kind":"guest"}],"toAct":[1],"state":{"round":0,"scores":[0,0],"pending":[[5,1],null],"lastRound":null,"resigned":[]},"you":null,"outcome":null,"message":"No winner yet","fairness":{"commitment":"630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd","seed":null},"visibility":"public","practice":false,"rated":false,"hints":true,"takebacks":false,"tournamentId":null,"createdAt":"2026-01-02T07:43:02.400Z","updatedAt":"2026-01-02T07:43:07.400Z"}}
                     */
                    "text/event-stream": string;
                };
            };
            /** @description The game is over, and its last entry has been seen. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listChat: {
        parameters: {
            query?: {
                /** @description Only lines with a higher number. */
                after?: number;
                /** @description How many seconds to wait for that, at most. By default none. */
                wait?: number;
                /** @description Also stop waiting when a line is removed. Send 0 at first. */
                removals?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lines, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "number": 1,
                     *           "seat": 0,
                     *           "playerId": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "text": "Good luck!",
                     *           "at": "2026-01-02T07:43:02.400Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["ChatLine"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                        /** @description If you sent `removals`: send this one next time. */
                        removals?: number;
                        /** @description With `removals`: if that has changed, the numbers of all removed lines. */
                        removed?: number[];
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    say: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description 1 to 500 characters of any script. Spaces round it are dropped. */
                    text: string;
                    /** @description Who speaks. By default, the caller's first seat. */
                    seat?: number;
                    /** @description In place of `seat`: one of the calling account's users, by its own id for them. */
                    externalId?: string;
                    /** @description Refuse the write unless the game is at this version. */
                    expectedVersion?: number;
                };
            };
        };
        responses: {
            /** @description The line, which is on disk. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "number": 1,
                     *       "seat": 0,
                     *       "playerId": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *       "text": "Good luck!",
                     *       "at": "2026-01-02T07:43:02.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["ChatLine"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `stale-version` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPresence: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Who is present now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "seats": [
                     *         0
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Presence"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reportPresence: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * @description False on leaving the table.
                     * @default true
                     */
                    present?: boolean;
                };
            };
        };
        responses: {
            /** @description Who is present now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "seats": [
                     *         0
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Presence"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournaments: {
        parameters: {
            query?: {
                status?: "open" | "running" | "finished" | "cancelled";
                type?: "dice" | "tic-tac-toe" | "connect-four" | "chess" | "texas-holdem" | "omaha" | "three-card-poker" | "blackjack" | "slots" | "scrabble";
                /** @description Those that the calling account organises or is in, of any visibility. */
                mine?: boolean;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Public tournaments, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "019b7da8-d7f0-7000-9b52-1c6e8a4d3f07",
                     *           "name": "Friday night",
                     *           "type": "dice",
                     *           "format": "round-robin",
                     *           "status": "running",
                     *           "round": 1,
                     *           "rounds": 1,
                     *           "gamesPerPairing": 1,
                     *           "options": {
                     *             "target": 20,
                     *             "dice": "server"
                     *           },
                     *           "clock": null,
                     *           "rated": false,
                     *           "hints": false,
                     *           "visibility": "public",
                     *           "overTheBoard": false,
                     *           "startsAt": null,
                     *           "noShowSeconds": 300,
                     *           "organiser": null,
                     *           "entrantCount": 2,
                     *           "version": 5,
                     *           "progress": {
                     *             "decided": 0,
                     *             "games": 1
                     *           },
                     *           "winners": [],
                     *           "createdAt": "2026-01-02T07:42:00.000Z",
                     *           "startedAt": "2026-01-02T07:43:00.000Z",
                     *           "endedAt": null,
                     *           "you": {
                     *             "isOrganiser": true,
                     *             "entrants": [
                     *               1
                     *             ],
                     *             "gameIds": [
                     *               "019b7da8-d800-7000-8a3c-5e1f2b7c9d40"
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["Tournament"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTournamentInput"];
            };
        };
        responses: {
            /** @description The tournament, and the organiser's token. */
            201: {
                headers: {
                    /** @description The path of what was created. */
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d7f0-7000-9b52-1c6e8a4d3f07",
                     *       "name": "Friday night",
                     *       "type": "dice",
                     *       "format": "round-robin",
                     *       "status": "open",
                     *       "round": 0,
                     *       "rounds": null,
                     *       "gamesPerPairing": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "clock": null,
                     *       "rated": false,
                     *       "hints": false,
                     *       "visibility": "public",
                     *       "overTheBoard": false,
                     *       "startsAt": null,
                     *       "noShowSeconds": 300,
                     *       "organiser": null,
                     *       "entrantCount": 1,
                     *       "version": 2,
                     *       "progress": {
                     *         "decided": 0,
                     *         "games": 0
                     *       },
                     *       "winners": [],
                     *       "createdAt": "2026-01-02T07:42:00.000Z",
                     *       "startedAt": null,
                     *       "endedAt": null,
                     *       "you": {
                     *         "isOrganiser": true,
                     *         "entrants": [
                     *           1
                     *         ],
                     *         "gameIds": []
                     *       },
                     *       "token": "tournament.019b7da8-d7f0-7000-9b52-1c6e8a4d3f07.0.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
                     *     }
                     */
                    "application/json": components["schemas"]["CreatedTournament"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description If it is private: the `invitation` that creating it gave, for one who has yet to join. */
                "Parlour-Invitation"?: string;
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The tournament's id. In Swagger UI, the example stands for the one last created there.
                 * @example 019b7da8-d7f0-7000-9b52-1c6e8a4d3f07
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description A guest's name. Without it, the calling account takes the seat. */
                    name?: string;
                    /** @description A back end's own id for its user. It needs an account's token, which then plays the seat. */
                    externalId?: string;
                    /** @description If it is private: the `invitation` that creating it gave. */
                    invitation?: string;
                    /** @description For the organiser: enters a bot of this level, one of the type's `botLevels`. */
                    bot?: string;
                    /** @description For `expert` in a type with an `eloRange`: the strength to hold it to. By default it plays its best. */
                    elo?: number;
                };
            };
        };
        responses: {
            /** @description The tournament, and for a guest their games' token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d7f0-7000-9b52-1c6e8a4d3f07",
                     *       "name": "Friday night",
                     *       "type": "dice",
                     *       "format": "round-robin",
                     *       "status": "open",
                     *       "round": 0,
                     *       "rounds": null,
                     *       "gamesPerPairing": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "clock": null,
                     *       "rated": false,
                     *       "hints": false,
                     *       "visibility": "public",
                     *       "overTheBoard": false,
                     *       "startsAt": null,
                     *       "noShowSeconds": 300,
                     *       "organiser": null,
                     *       "entrantCount": 2,
                     *       "version": 3,
                     *       "progress": {
                     *         "decided": 0,
                     *         "games": 0
                     *       },
                     *       "winners": [],
                     *       "createdAt": "2026-01-02T07:42:00.000Z",
                     *       "startedAt": null,
                     *       "endedAt": null,
                     *       "you": {
                     *         "isOrganiser": false,
                     *         "entrants": [
                     *           2
                     *         ],
                     *         "gameIds": []
                     *       },
                     *       "entrant": 2,
                     *       "token": "tournament.019b7da8-d7f0-7000-9b52-1c6e8a4d3f07.2.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
                     *     }
                     */
                    "application/json": components["schemas"]["JoinedTournament"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `already-entered`, `name-taken`, `tournament-started`, `tournament-over`, `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    withdrawFromTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The tournament's id. In Swagger UI, the example stands for the one last created there.
                 * @example 019b7da8-d7f0-7000-9b52-1c6e8a4d3f07
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description An entrant's number. By default the one whom the caller plays. */
                    entrant?: number;
                };
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d7f0-7000-9b52-1c6e8a4d3f07",
                     *       "name": "Friday night",
                     *       "type": "dice",
                     *       "format": "round-robin",
                     *       "status": "open",
                     *       "round": 0,
                     *       "rounds": null,
                     *       "gamesPerPairing": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "clock": null,
                     *       "rated": false,
                     *       "hints": false,
                     *       "visibility": "public",
                     *       "overTheBoard": false,
                     *       "startsAt": null,
                     *       "noShowSeconds": 300,
                     *       "organiser": null,
                     *       "entrantCount": 1,
                     *       "version": 2,
                     *       "progress": {
                     *         "decided": 0,
                     *         "games": 0
                     *       },
                     *       "winners": [],
                     *       "createdAt": "2026-01-02T07:42:00.000Z",
                     *       "startedAt": null,
                     *       "endedAt": null,
                     *       "you": {
                     *         "isOrganiser": true,
                     *         "entrants": [
                     *           1
                     *         ],
                     *         "gameIds": []
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    startTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The tournament's id. In Swagger UI, the example stands for the one last created there.
                 * @example 019b7da8-d7f0-7000-9b52-1c6e8a4d3f07
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Only for a Swiss: in place of the number that it was created with. */
                    rounds?: number;
                };
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d7f0-7000-9b52-1c6e8a4d3f07",
                     *       "name": "Friday night",
                     *       "type": "dice",
                     *       "format": "round-robin",
                     *       "status": "running",
                     *       "round": 1,
                     *       "rounds": 1,
                     *       "gamesPerPairing": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "clock": null,
                     *       "rated": false,
                     *       "hints": false,
                     *       "visibility": "public",
                     *       "overTheBoard": false,
                     *       "startsAt": null,
                     *       "noShowSeconds": 300,
                     *       "organiser": null,
                     *       "entrantCount": 2,
                     *       "version": 5,
                     *       "progress": {
                     *         "decided": 0,
                     *         "games": 1
                     *       },
                     *       "winners": [],
                     *       "createdAt": "2026-01-02T07:42:00.000Z",
                     *       "startedAt": "2026-01-02T07:43:00.000Z",
                     *       "endedAt": null,
                     *       "you": {
                     *         "isOrganiser": true,
                     *         "entrants": [
                     *           1
                     *         ],
                     *         "gameIds": [
                     *           "019b7da8-d800-7000-8a3c-5e1f2b7c9d40"
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-over`, `tournament-started`, `too-few-entrants`, `too-many-rounds`, `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    finishTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The tournament's id. In Swagger UI, the example stands for the one last created there.
                 * @example 019b7da8-d7f0-7000-9b52-1c6e8a4d3f07
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d7f0-7000-9b52-1c6e8a4d3f07",
                     *       "name": "Friday night",
                     *       "type": "dice",
                     *       "format": "round-robin",
                     *       "status": "finished",
                     *       "round": 1,
                     *       "rounds": 1,
                     *       "gamesPerPairing": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "clock": null,
                     *       "rated": false,
                     *       "hints": false,
                     *       "visibility": "public",
                     *       "overTheBoard": false,
                     *       "startsAt": null,
                     *       "noShowSeconds": 300,
                     *       "organiser": null,
                     *       "entrantCount": 2,
                     *       "version": 7,
                     *       "progress": {
                     *         "decided": 1,
                     *         "games": 1
                     *       },
                     *       "winners": [
                     *         {
                     *           "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest"
                     *         }
                     *       ],
                     *       "createdAt": "2026-01-02T07:42:00.000Z",
                     *       "startedAt": "2026-01-02T07:43:00.000Z",
                     *       "endedAt": "2026-01-02T07:44:00.000Z",
                     *       "you": {
                     *         "isOrganiser": true,
                     *         "entrants": [
                     *           1
                     *         ],
                     *         "gameIds": []
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-over`, `tournament-not-started` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancelTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The tournament's id. In Swagger UI, the example stands for the one last created there.
                 * @example 019b7da8-d7f0-7000-9b52-1c6e8a4d3f07
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d7f0-7000-9b52-1c6e8a4d3f07",
                     *       "name": "Friday night",
                     *       "type": "dice",
                     *       "format": "round-robin",
                     *       "status": "cancelled",
                     *       "round": 1,
                     *       "rounds": 1,
                     *       "gamesPerPairing": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "clock": null,
                     *       "rated": false,
                     *       "hints": false,
                     *       "visibility": "public",
                     *       "overTheBoard": false,
                     *       "startsAt": null,
                     *       "noShowSeconds": 300,
                     *       "organiser": null,
                     *       "entrantCount": 2,
                     *       "version": 7,
                     *       "progress": {
                     *         "decided": 0,
                     *         "games": 1
                     *       },
                     *       "winners": [],
                     *       "createdAt": "2026-01-02T07:42:00.000Z",
                     *       "startedAt": "2026-01-02T07:43:00.000Z",
                     *       "endedAt": "2026-01-02T07:44:00.000Z",
                     *       "you": {
                     *         "isOrganiser": true,
                     *         "entrants": [
                     *           1
                     *         ],
                     *         "gameIds": []
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    decidePairing: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The tournament's id. In Swagger UI, the example stands for the one last created there.
                 * @example 019b7da8-d7f0-7000-9b52-1c6e8a4d3f07
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description In place of `round`, `board` and `game`.
                     */
                    gameId?: string;
                    /** @description By default the current one. */
                    round?: number;
                    board?: number;
                    /** @description By default the pairing's first that has no result. */
                    game?: number;
                    /** @description By the pairing's `players`: [1, 0], [0.5, 0.5], [0, 1] or [0, 0]. */
                    scores: number[];
                    /** @description Whether the tie-breaks count the game as unplayed. */
                    forfeit?: boolean;
                };
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d7f0-7000-9b52-1c6e8a4d3f07",
                     *       "name": "Friday night",
                     *       "type": "dice",
                     *       "format": "round-robin",
                     *       "status": "running",
                     *       "round": 1,
                     *       "rounds": 1,
                     *       "gamesPerPairing": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "clock": null,
                     *       "rated": false,
                     *       "hints": false,
                     *       "visibility": "public",
                     *       "overTheBoard": false,
                     *       "startsAt": null,
                     *       "noShowSeconds": 300,
                     *       "organiser": null,
                     *       "entrantCount": 2,
                     *       "version": 5,
                     *       "progress": {
                     *         "decided": 0,
                     *         "games": 1
                     *       },
                     *       "winners": [],
                     *       "createdAt": "2026-01-02T07:42:00.000Z",
                     *       "startedAt": "2026-01-02T07:43:00.000Z",
                     *       "endedAt": null,
                     *       "you": {
                     *         "isOrganiser": true,
                     *         "entrants": [
                     *           1
                     *         ],
                     *         "gameIds": [
                     *           "019b7da8-d800-7000-8a3c-5e1f2b7c9d40"
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `tournament-not-started`, `tournament-over`, `already-decided`, `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTournament: {
        parameters: {
            query?: {
                /** @description For a long poll: answer once the version is above this. */
                after?: number;
                /** @description How many seconds to wait for that, at most. By default none. */
                wait?: number;
            };
            header?: {
                /** @description If it is private: the `invitation` that creating it gave, for one who has yet to join. */
                "Parlour-Invitation"?: string;
            };
            path: {
                /**
                 * @description The tournament's id. In Swagger UI, the example stands for the one last created there.
                 * @example 019b7da8-d7f0-7000-9b52-1c6e8a4d3f07
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament, and the caller's games in it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d7f0-7000-9b52-1c6e8a4d3f07",
                     *       "name": "Friday night",
                     *       "type": "dice",
                     *       "format": "round-robin",
                     *       "status": "running",
                     *       "round": 1,
                     *       "rounds": 1,
                     *       "gamesPerPairing": 1,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "clock": null,
                     *       "rated": false,
                     *       "hints": false,
                     *       "visibility": "public",
                     *       "overTheBoard": false,
                     *       "startsAt": null,
                     *       "noShowSeconds": 300,
                     *       "organiser": null,
                     *       "entrantCount": 2,
                     *       "version": 5,
                     *       "progress": {
                     *         "decided": 0,
                     *         "games": 1
                     *       },
                     *       "winners": [],
                     *       "createdAt": "2026-01-02T07:42:00.000Z",
                     *       "startedAt": "2026-01-02T07:43:00.000Z",
                     *       "endedAt": null,
                     *       "you": {
                     *         "isOrganiser": true,
                     *         "entrants": [
                     *           1
                     *         ],
                     *         "gameIds": [
                     *           "019b7da8-d800-7000-8a3c-5e1f2b7c9d40"
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listEntrants: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. By default all entrants fit on one. */
                limit?: number;
            };
            header?: never;
            path: {
                /**
                 * @description The tournament's id. In Swagger UI, the example stands for the one last created there.
                 * @example 019b7da8-d7f0-7000-9b52-1c6e8a4d3f07
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In order of entry. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "number": 1,
                     *           "player": {
                     *             "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *             "name": "John",
                     *             "kind": "guest"
                     *           },
                     *           "rating": null,
                     *           "status": "entered"
                     *         },
                     *         {
                     *           "number": 2,
                     *           "player": {
                     *             "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *             "name": "Tom",
                     *             "kind": "guest"
                     *           },
                     *           "rating": null,
                     *           "status": "entered"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["Entrant"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTournamentRounds: {
        parameters: {
            query?: {
                /** @description Only this round. */
                round?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /**
                 * @description The tournament's id. In Swagger UI, the example stands for the one last created there.
                 * @example 019b7da8-d7f0-7000-9b52-1c6e8a4d3f07
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The rounds paired so far, oldest first. A page of many games may end before `limit`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "round": 1,
                     *           "pairings": [
                     *             {
                     *               "board": 1,
                     *               "entrants": [
                     *                 1,
                     *                 2
                     *               ],
                     *               "players": [
                     *                 {
                     *                   "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *                   "name": "John",
                     *                   "kind": "guest"
                     *                 },
                     *                 {
                     *                   "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *                   "name": "Tom",
                     *                   "kind": "guest"
                     *                 }
                     *               ],
                     *               "gameIds": [
                     *                 "019b7da8-d800-7000-8a3c-5e1f2b7c9d40"
                     *               ],
                     *               "scores": [
                     *                 0,
                     *                 1
                     *               ],
                     *               "isDecided": true,
                     *               "winner": null,
                     *               "games": [
                     *                 {
                     *                   "number": 1,
                     *                   "gameId": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *                   "first": 0,
                     *                   "scores": [
                     *                     0,
                     *                     1
                     *                   ],
                     *                   "how": "played",
                     *                   "isPlayOff": false,
                     *                   "canBeCorrected": false
                     *                 }
                     *               ]
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["TournamentRound"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getStandings: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. By default all entrants fit on one. */
                limit?: number;
            };
            header?: never;
            path: {
                /**
                 * @description The tournament's id. In Swagger UI, the example stands for the one last created there.
                 * @example 019b7da8-d7f0-7000-9b52-1c6e8a4d3f07
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Best first, from every result so far. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "rank": 1,
                     *           "entrant": 2,
                     *           "points": 1,
                     *           "won": 1,
                     *           "drawn": 0,
                     *           "lost": 0,
                     *           "buchholz": 0,
                     *           "sonnebornBerger": 0,
                     *           "player": {
                     *             "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *             "name": "Tom",
                     *             "kind": "guest"
                     *           },
                     *           "status": "entered"
                     *         },
                     *         {
                     *           "rank": 2,
                     *           "entrant": 1,
                     *           "points": 0,
                     *           "won": 0,
                     *           "drawn": 0,
                     *           "lost": 1,
                     *           "buchholz": 1,
                     *           "sonnebornBerger": 0,
                     *           "player": {
                     *             "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *             "name": "John",
                     *             "kind": "guest"
                     *           },
                     *           "status": "entered"
                     *         }
                     *       ],
                     *       "nextCursor": null,
                     *       "elo": null
                     *     }
                     */
                    "application/json": components["schemas"]["Standings"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportTournament: {
        parameters: {
            query?: {
                /** @description `csv` is the cross-table. A type's own format has the finished games. */
                format?: "csv" | "pgn";
            };
            header?: never;
            path: {
                /**
                 * @description The tournament's id. In Swagger UI, the example stands for the one last created there.
                 * @example 019b7da8-d7f0-7000-9b52-1c6e8a4d3f07
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file. It is streamed, and a failure midway cuts the connection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example rank,entrant,name,status,points,won,drawn,lost,buchholz,sonnebornBerger,vs 2 Tom,vs 1 John
                     *     1,2,Tom,entered,1,1,0,0,0,0,,1
                     *     2,1,John,entered,0,0,0,1,1,0,0,
                     */
                    "text/csv": string;
                    /**
                     * @example [Event "Parlour game"]
                     *     [Site "?"]
                     *     [Date "2026.01.02"]
                     *     [Round "-"]
                     *     [White "John"]
                     *     [Black "Tom"]
                     *     [Result "*"]
                     *     [Termination "unterminated"]
                     *
                     *     *
                     */
                    "application/x-chess-pgn": string;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    report: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The player whose name is reported.
                     */
                    playerId?: string;
                    /**
                     * Format: uuid
                     * @description With `line`, in place of `playerId`.
                     */
                    gameId?: string;
                    line?: number;
                    /**
                     * @default other
                     * @enum {string}
                     */
                    reason?: "spam" | "abuse" | "privacy" | "other";
                };
            };
        };
        responses: {
            /** @description You have reported it already. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "131af755-3dfe-87a1-8eb6-84b5bd5e84b5"
                     *     }
                     */
                    "application/json": components["schemas"]["Reported"];
                };
            };
            /** @description It is on the admins' list. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "131af755-3dfe-87a1-8eb6-84b5bd5e84b5"
                     *     }
                     */
                    "application/json": components["schemas"]["Reported"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listReports: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One for each name or line, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "131af755-3dfe-87a1-8eb6-84b5bd5e84b5",
                     *           "playerId": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "line": {
                     *             "gameId": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *             "number": 1,
                     *             "text": "Visit spam.example"
                     *           },
                     *           "count": 2,
                     *           "reasons": {
                     *             "spam": 2,
                     *             "abuse": 0,
                     *             "privacy": 0,
                     *             "other": 0
                     *           },
                     *           "createdAt": "2026-01-02T07:43:02.400Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["Report"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    closeReport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The report's id.
                 * @example 131af755-3dfe-87a1-8eb6-84b5bd5e84b5
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is off the list, until somebody reports it again. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In the order of their ids. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "player": {
                     *             "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *             "name": "John",
                     *             "kind": "account"
                     *           },
                     *           "createdAt": "2026-01-02T07:43:02.400Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["Block"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    block: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The account's id.
                     */
                    playerId: string;
                };
            };
        };
        responses: {
            /** @description The block. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *         "name": "John",
                     *         "kind": "account"
                     *       },
                     *       "createdAt": "2026-01-02T07:43:02.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Block"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unblock: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The account's id.
                 * @example 2cd574ef-0d42-8a1f-8af3-111199b2512f
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You do not block it, whether or not you did. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeChatLine: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's id.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
                /** @description The line's number. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its text is kept nowhere. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    abandonGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The abandoned game. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "chess",
                     *       "status": "abandoned",
                     *       "version": 2,
                     *       "options": {},
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "6f1c2a9e-3b7d-4c58-9a40-d2e85b71c3f6",
                     *           "name": "Ann",
                     *           "kind": "account"
                     *         }
                     *       ],
                     *       "toAct": [],
                     *       "state": {
                     *         "fen": "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1",
                     *         "board": [
                     *           "rnbqkbnr",
                     *           "pppppppp",
                     *           "........",
                     *           "........",
                     *           "........",
                     *           ".....P..",
                     *           "PPPPP.PP",
                     *           "RNBQKBNR"
                     *         ],
                     *         "turn": 1,
                     *         "check": false,
                     *         "lastMove": {
                     *           "notation": "f2f3",
                     *           "san": "f3"
                     *         },
                     *         "drawOffer": null,
                     *         "drawClaim": null,
                     *         "repetitions": 1,
                     *         "trail": {
                     *           "fen": "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1",
                     *           "moves": ""
                     *         }
                     *       },
                     *       "you": null,
                     *       "outcome": {
                     *         "result": "none",
                     *         "winners": [],
                     *         "places": [
                     *           1,
                     *           1
                     *         ],
                     *         "reason": "moderated"
                     *       },
                     *       "message": "Game ended without a result",
                     *       "fairness": {
                     *         "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
                     *         "seed": "0000000000000000000000000000000000000000000000000000000000000000"
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": true,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:02.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeGame: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeGamesOfPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's id. The example is the guest John's.
                 * @example 2cd574ef-0d42-8a1f-8af3-111199b2512f
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How far the removal has come. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "removed": 100,
                     *       "more": false
                     *     }
                     */
                    "application/json": components["schemas"]["RemovedGames"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The tournament's id. In Swagger UI, the example stands for the one last created there.
                 * @example 019b7da8-d7f0-7000-9b52-1c6e8a4d3f07
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How far the removal has come. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "removed": 100,
                     *       "more": false
                     *     }
                     */
                    "application/json": components["schemas"]["RemovedGames"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAdminPlayers: {
        parameters: {
            query?: {
                /** @description How the name begins, in any letter case. */
                name?: string;
                banned?: boolean;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest",
                     *           "ownerId": null,
                     *           "admin": false,
                     *           "deleted": false,
                     *           "banned": true,
                     *           "bannedAt": "2026-01-03T18:20:41.000Z",
                     *           "banReason": "Advertising in the chat",
                     *           "createdAt": "2026-01-02T07:43:02.400Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["AdminPlayer"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAdminPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's id. The example is the guest John's.
                 * @example 2cd574ef-0d42-8a1f-8af3-111199b2512f
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *       "name": "John",
                     *       "kind": "guest",
                     *       "ownerId": null,
                     *       "admin": false,
                     *       "deleted": false,
                     *       "banned": true,
                     *       "bannedAt": "2026-01-03T18:20:41.000Z",
                     *       "banReason": "Advertising in the chat",
                     *       "createdAt": "2026-01-02T07:43:02.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["AdminPlayer"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updatePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's id. The example is the guest John's.
                 * @example 2cd574ef-0d42-8a1f-8af3-111199b2512f
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Replaces the name, in past games too. */
                    name?: string;
                    banned?: boolean;
                    /** @description With a new ban: what the account is told when it tries to sign in. */
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description The player, once their games have followed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *       "name": "John",
                     *       "kind": "guest",
                     *       "ownerId": null,
                     *       "admin": false,
                     *       "deleted": false,
                     *       "banned": true,
                     *       "bannedAt": "2026-01-03T18:20:41.000Z",
                     *       "banReason": "Advertising in the chat",
                     *       "createdAt": "2026-01-02T07:43:02.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["AdminPlayer"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `name-taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resetPassword: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's id. The example is the guest John's.
                 * @example 2cd574ef-0d42-8a1f-8af3-111199b2512f
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description It is shown only now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "password": "xxxxxxxxxxxxxxxx"
                     *     }
                     */
                    "application/json": {
                        password: string;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAdminGames: {
        parameters: {
            query?: {
                type?: "dice" | "tic-tac-toe" | "connect-four" | "chess" | "texas-holdem" | "omaha" | "three-card-poker" | "blackjack" | "slots" | "scrabble";
                status?: "waiting" | "active" | "finished" | "abandoned";
                /** @description Games of any guest or account of this name. */
                player?: string;
                playerId?: string;
                /** @description Games against anybody of this name: those of `player` or `playerId`, or your own. */
                opponent?: string;
                opponentId?: string;
                /** @description Games that anybody of this name won. */
                winner?: string;
                winnerId?: string;
                result?: "win" | "draw" | "none";
                /** @description Created on or after this ISO 8601 date or time. UTC by default. */
                from?: string;
                /** @description Created on or before this date or time. */
                to?: string;
                practice?: boolean;
                rated?: boolean;
                /** @description Games of this tournament, also if it is unlisted, or private and yours. */
                tournamentId?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. Other players' secrets stay hidden. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *           "type": "dice",
                     *           "status": "finished",
                     *           "version": 6,
                     *           "options": {
                     *             "target": 20,
                     *             "dice": "server"
                     *           },
                     *           "players": [
                     *             {
                     *               "seat": 0,
                     *               "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *               "name": "John",
                     *               "kind": "guest"
                     *             },
                     *             {
                     *               "seat": 1,
                     *               "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *               "name": "Tom",
                     *               "kind": "guest"
                     *             }
                     *           ],
                     *           "toAct": [],
                     *           "state": {
                     *             "round": 3,
                     *             "scores": [
                     *               23,
                     *               21
                     *             ],
                     *             "pending": [
                     *               null,
                     *               null
                     *             ],
                     *             "lastRound": {
                     *               "round": 3,
                     *               "dice": [
                     *                 [
                     *                   2,
                     *                   4
                     *                 ],
                     *                 [
                     *                   6,
                     *                   3
                     *                 ]
                     *               ],
                     *               "scores": [
                     *                 23,
                     *                 21
                     *               ]
                     *             },
                     *             "resigned": []
                     *           },
                     *           "you": null,
                     *           "outcome": {
                     *             "result": "draw",
                     *             "winners": [],
                     *             "places": [
                     *               1,
                     *               1
                     *             ],
                     *             "reason": "target-reached"
                     *           },
                     *           "message": "DRAW",
                     *           "fairness": {
                     *             "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *             "seed": "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
                     *           },
                     *           "visibility": "public",
                     *           "practice": false,
                     *           "rated": false,
                     *           "hints": true,
                     *           "takebacks": false,
                     *           "tournamentId": null,
                     *           "createdAt": "2026-01-02T07:43:02.400Z",
                     *           "updatedAt": "2026-01-02T07:43:17.400Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["Game"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAdminLog: {
        parameters: {
            query?: {
                /** @description What was done to this player. */
                playerId?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "019b8517-0428-7000-9d41-6b0e3c5a7f12",
                     *           "action": "ban",
                     *           "admin": {
                     *             "id": "6f1c2a9e-3b7d-4c58-9a40-d2e85b71c3f6",
                     *             "name": "Ann",
                     *             "kind": "account"
                     *           },
                     *           "playerId": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "player": {
                     *             "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *             "name": "John",
                     *             "kind": "guest"
                     *           },
                     *           "gameId": null,
                     *           "facts": {},
                     *           "at": "2026-01-03T18:20:41.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["AdminLogLine"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listInvitations: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first, without their codes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "019b7da9-3c20-7000-8a43-7d1c2b9e4a55",
                     *           "uses": 1,
                     *           "usesLeft": 1,
                     *           "createdAt": "2026-01-02T07:43:02.400Z",
                     *           "expiresAt": null
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["Invitation"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * @description How many accounts it can create.
                     * @default 1
                     */
                    uses?: number;
                    /** @description How long it lasts. By default, until it is used. */
                    days?: number;
                };
            };
        };
        responses: {
            /** @description The invitation, with its code. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da9-3c20-7000-8a43-7d1c2b9e4a55",
                     *       "uses": 1,
                     *       "usesLeft": 1,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "expiresAt": null,
                     *       "code": "7G2M-XK4D-9QPA-W3HT"
                     *     }
                     */
                    "application/json": components["schemas"]["CreatedInvitation"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The invitation's id.
                 * @example 019b7da9-3c20-7000-8a43-7d1c2b9e4a55
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its code no longer works. The accounts that it made stay. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMyGames: {
        parameters: {
            query?: {
                type?: "dice" | "tic-tac-toe" | "connect-four" | "chess" | "texas-holdem" | "omaha" | "three-card-poker" | "blackjack" | "slots" | "scrabble";
                status?: "waiting" | "active" | "finished" | "abandoned";
                /** @description Games of any guest or account of this name. */
                player?: string;
                playerId?: string;
                /** @description Games against anybody of this name: those of `player` or `playerId`, or your own. */
                opponent?: string;
                opponentId?: string;
                /** @description Games that anybody of this name won. */
                winner?: string;
                winnerId?: string;
                result?: "win" | "draw" | "none";
                /** @description Created on or after this ISO 8601 date or time. UTC by default. */
                from?: string;
                /** @description Created on or before this date or time. */
                to?: string;
                practice?: boolean;
                rated?: boolean;
                /** @description Games of this tournament, also if it is unlisted, or private and yours. */
                tournamentId?: string;
                /** @description Games in which you or one of your users is to act. With `externalId`, that user. */
                turn?: "mine";
                /** @description Games of this user of yours. */
                externalId?: string;
                /** @description `KEY:VALUE`: games that you created with this pair in their `metadata`. */
                metadata?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The games as you may see them, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *           "type": "dice",
                     *           "status": "finished",
                     *           "version": 6,
                     *           "options": {
                     *             "target": 20,
                     *             "dice": "server"
                     *           },
                     *           "players": [
                     *             {
                     *               "seat": 0,
                     *               "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *               "name": "John",
                     *               "kind": "guest"
                     *             },
                     *             {
                     *               "seat": 1,
                     *               "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *               "name": "Tom",
                     *               "kind": "guest"
                     *             }
                     *           ],
                     *           "toAct": [],
                     *           "state": {
                     *             "round": 3,
                     *             "scores": [
                     *               23,
                     *               21
                     *             ],
                     *             "pending": [
                     *               null,
                     *               null
                     *             ],
                     *             "lastRound": {
                     *               "round": 3,
                     *               "dice": [
                     *                 [
                     *                   2,
                     *                   4
                     *                 ],
                     *                 [
                     *                   6,
                     *                   3
                     *                 ]
                     *               ],
                     *               "scores": [
                     *                 23,
                     *                 21
                     *               ]
                     *             },
                     *             "resigned": []
                     *           },
                     *           "you": null,
                     *           "outcome": {
                     *             "result": "draw",
                     *             "winners": [],
                     *             "places": [
                     *               1,
                     *               1
                     *             ],
                     *             "reason": "target-reached"
                     *           },
                     *           "message": "DRAW",
                     *           "fairness": {
                     *             "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *             "seed": "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
                     *           },
                     *           "visibility": "public",
                     *           "practice": false,
                     *           "rated": false,
                     *           "hints": true,
                     *           "takebacks": false,
                     *           "tournamentId": null,
                     *           "createdAt": "2026-01-02T07:43:02.400Z",
                     *           "updatedAt": "2026-01-02T07:43:17.400Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["Game"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description Show the game as it was after this entry. */
                version?: number;
                /** @description For a long poll: answer once the version is above this. */
                after?: number;
                /** @description How many seconds to wait for that, at most. By default none. */
                wait?: number;
                /** @description Which of the caller's seats the answer is shown from. By default, the first to act. */
                seat?: number;
                /** @description In place of `seat`: one of the calling account's users, by its own id for them. */
                externalId?: string;
                /** @description True for a spectator's view whatever the token holds, as on a screen that players share. */
                spectate?: boolean;
            };
            header?: {
                /** @description If it is private: the `invitation` that creating it gave, for one who has yet to join. */
                "Parlour-Invitation"?: string;
            };
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game, as the caller may see it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *       "type": "dice",
                     *       "status": "finished",
                     *       "version": 6,
                     *       "options": {
                     *         "target": 20,
                     *         "dice": "server"
                     *       },
                     *       "players": [
                     *         {
                     *           "seat": 0,
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest"
                     *         }
                     *       ],
                     *       "toAct": [],
                     *       "state": {
                     *         "round": 3,
                     *         "scores": [
                     *           23,
                     *           21
                     *         ],
                     *         "pending": [
                     *           null,
                     *           null
                     *         ],
                     *         "lastRound": {
                     *           "round": 3,
                     *           "dice": [
                     *             [
                     *               2,
                     *               4
                     *             ],
                     *             [
                     *               6,
                     *               3
                     *             ]
                     *           ],
                     *           "scores": [
                     *             23,
                     *             21
                     *           ]
                     *         },
                     *         "resigned": []
                     *       },
                     *       "you": null,
                     *       "outcome": {
                     *         "result": "draw",
                     *         "winners": [],
                     *         "places": [
                     *           1,
                     *           1
                     *         ],
                     *         "reason": "target-reached"
                     *       },
                     *       "message": "DRAW",
                     *       "fairness": {
                     *         "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
                     *         "seed": "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
                     *       },
                     *       "visibility": "public",
                     *       "practice": false,
                     *       "rated": false,
                     *       "hints": true,
                     *       "takebacks": false,
                     *       "tournamentId": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "updatedAt": "2026-01-02T07:43:17.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listEntries: {
        parameters: {
            query?: {
                /** @description Which of the caller's seats the answer is shown from. By default, the first to act. */
                seat?: number;
                /** @description True for a spectator's view whatever the token holds, as on a screen that players share. */
                spectate?: boolean;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Entries, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "number": 0,
                     *           "kind": "create",
                     *           "seat": null,
                     *           "move": null,
                     *           "events": [],
                     *           "entropy": null,
                     *           "at": "2026-01-02T07:43:02.400Z",
                     *           "lines": []
                     *         },
                     *         {
                     *           "number": 1,
                     *           "kind": "move",
                     *           "seat": 0,
                     *           "move": {
                     *             "type": "roll"
                     *           },
                     *           "events": [
                     *             {
                     *               "type": "rolled",
                     *               "seat": 0,
                     *               "round": 1,
                     *               "dice": [
                     *                 5,
                     *                 1
                     *               ],
                     *               "score": 6
                     *             }
                     *           ],
                     *           "entropy": null,
                     *           "at": "2026-01-02T07:43:07.400Z",
                     *           "lines": []
                     *         },
                     *         {
                     *           "number": 2,
                     *           "kind": "move",
                     *           "seat": 1,
                     *           "move": {
                     *             "type": "roll"
                     *           },
                     *           "events": [
                     *             {
                     *               "type": "rolled",
                     *               "seat": 1,
                     *               "round": 1,
                     *               "dice": [
                     *                 2,
                     *                 3
                     *               ],
                     *               "score": 5
                     *             },
                     *             {
                     *               "type": "round-ended",
                     *               "round": 1,
                     *               "dice": [
                     *                 [
                     *                   5,
                     *                   1
                     *                 ],
                     *                 [
                     *                   2,
                     *                   3
                     *                 ]
                     *               ],
                     *               "scores": [
                     *                 6,
                     *                 5
                     *               ]
                     *             }
                     *           ],
                     *           "entropy": null,
                     *           "at": "2026-01-02T07:43:07.400Z",
                     *           "lines": [
                     *             "Round 1:",
                     *             "Rolling dice for player one",
                     *             "Die 1 is 5",
                     *             "Die 2 is 1",
                     *             "Rolling dice for player two",
                     *             "Die 1 is 2",
                     *             "Die 2 is 3",
                     *             "Current score for John is 6",
                     *             "Current score for Tom is 5",
                     *             "No winner yet"
                     *           ]
                     *         },
                     *         {
                     *           "number": 3,
                     *           "kind": "move",
                     *           "seat": 0,
                     *           "move": {
                     *             "type": "roll"
                     *           },
                     *           "events": [
                     *             {
                     *               "type": "rolled",
                     *               "seat": 0,
                     *               "round": 2,
                     *               "dice": [
                     *                 6,
                     *                 5
                     *               ],
                     *               "score": 17
                     *             }
                     *           ],
                     *           "entropy": null,
                     *           "at": "2026-01-02T07:43:12.400Z",
                     *           "lines": []
                     *         },
                     *         {
                     *           "number": 4,
                     *           "kind": "move",
                     *           "seat": 1,
                     *           "move": {
                     *             "type": "roll"
                     *           },
                     *           "events": [
                     *             {
                     *               "type": "rolled",
                     *               "seat": 1,
                     *               "round": 2,
                     *               "dice": [
                     *                 2,
                     *                 5
                     *               ],
                     *               "score": 12
                     *             },
                     *             {
                     *               "type": "round-ended",
                     *               "round": 2,
                     *               "dice": [
                     *                 [
                     *                   6,
                     *                   5
                     *                 ],
                     *                 [
                     *                   2,
                     *                   5
                     *                 ]
                     *               ],
                     *               "scores": [
                     *                 17,
                     *                 12
                     *               ]
                     *             }
                     *           ],
                     *           "entropy": null,
                     *           "at": "2026-01-02T07:43:12.400Z",
                     *           "lines": [
                     *             "Round 2:",
                     *             "Rolling dice for player one",
                     *             "Die 1 is 6",
                     *             "Die 2 is 5",
                     *             "Rolling dice for player two",
                     *             "Die 1 is 2",
                     *             "Die 2 is 5",
                     *             "Current score for John is 17",
                     *             "Current score for Tom is 12",
                     *             "No winner yet"
                     *           ]
                     *         },
                     *         {
                     *           "number": 5,
                     *           "kind": "move",
                     *           "seat": 0,
                     *           "move": {
                     *             "type": "roll"
                     *           },
                     *           "events": [
                     *             {
                     *               "type": "rolled",
                     *               "seat": 0,
                     *               "round": 3,
                     *               "dice": [
                     *                 2,
                     *                 4
                     *               ],
                     *               "score": 23
                     *             }
                     *           ],
                     *           "entropy": null,
                     *           "at": "2026-01-02T07:43:17.400Z",
                     *           "lines": []
                     *         },
                     *         {
                     *           "number": 6,
                     *           "kind": "move",
                     *           "seat": 1,
                     *           "move": {
                     *             "type": "roll"
                     *           },
                     *           "events": [
                     *             {
                     *               "type": "rolled",
                     *               "seat": 1,
                     *               "round": 3,
                     *               "dice": [
                     *                 6,
                     *                 3
                     *               ],
                     *               "score": 21
                     *             },
                     *             {
                     *               "type": "round-ended",
                     *               "round": 3,
                     *               "dice": [
                     *                 [
                     *                   2,
                     *                   4
                     *                 ],
                     *                 [
                     *                   6,
                     *                   3
                     *                 ]
                     *               ],
                     *               "scores": [
                     *                 23,
                     *                 21
                     *               ]
                     *             }
                     *           ],
                     *           "entropy": null,
                     *           "at": "2026-01-02T07:43:17.400Z",
                     *           "lines": [
                     *             "Round 3:",
                     *             "Rolling dice for player one",
                     *             "Die 1 is 2",
                     *             "Die 2 is 4",
                     *             "Rolling dice for player two",
                     *             "Die 1 is 6",
                     *             "Die 2 is 3",
                     *             "Current score for John is 23",
                     *             "Current score for Tom is 21"
                     *           ]
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["Entry"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportGame: {
        parameters: {
            query?: {
                /** @description One of the type's `exportFormats`. */
                format?: "text" | "csv" | "pgn" | "phh" | "gcg";
                /** @description Which of the caller's seats the answer is shown from. By default, the first to act. */
                seat?: number;
                /** @description True for a spectator's view whatever the token holds, as on a screen that players share. */
                spectate?: boolean;
            };
            header?: never;
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A transcript, a table with a row for each entry, or the game's own format. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example Round 1:
                     *     Rolling dice for player one
                     *     Die 1 is 5
                     *     Die 2 is 1
                     *     Rolling dice for player two
                     *     Die 1 is 2
                     *     Die 2 is 3
                     *     Current score for John is 6
                     *     Current score for Tom is 5
                     *     No winner yet
                     *     Round 2:
                     *     Rolling dice for player one
                     *     Die 1 is 6
                     *     Die 2 is 5
                     *     Rolling dice for player two
                     *     Die 1 is 2
                     *     Die 2 is 5
                     *     Current score for John is 17
                     *     Current score for Tom is 12
                     *     No winner yet
                     *     Round 3:
                     *     Rolling dice for player one
                     *     Die 1 is 2
                     *     Die 2 is 4
                     *     Rolling dice for player two
                     *     Die 1 is 6
                     *     Die 2 is 3
                     *     Current score for John is 23
                     *     Current score for Tom is 21
                     *     DRAW
                     */
                    "text/plain": string;
                    /**
                     * @example number,kind,seat,player,round,die1,die2,score,at
                     *     1,move,0,John,1,5,1,6,2026-01-02T07:43:07.400Z
                     *     2,move,1,Tom,1,2,3,5,2026-01-02T07:43:07.400Z
                     *     3,move,0,John,2,6,5,17,2026-01-02T07:43:12.400Z
                     *     4,move,1,Tom,2,2,5,12,2026-01-02T07:43:12.400Z
                     *     5,move,0,John,3,2,4,23,2026-01-02T07:43:17.400Z
                     *     6,move,1,Tom,3,6,3,21,2026-01-02T07:43:17.400Z
                     */
                    "text/csv": string;
                    /**
                     * @example [Event "Parlour game"]
                     *     [Site "?"]
                     *     [Date "2026.01.02"]
                     *     [Round "-"]
                     *     [White "John"]
                     *     [Black "Tom"]
                     *     [Result "*"]
                     *     [Termination "unterminated"]
                     *
                     *     *
                     */
                    "application/x-chess-pgn": string;
                    /** @example # The finished hands of game 019b7da8-d800-7000-8a3c-5e1f2b7c9d40 */
                    "application/toml": string;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportGames: {
        parameters: {
            query?: {
                /** @description A type's own format, such as `pgn`, keeps the games of that type. */
                format?: "csv" | "ndjson" | "pgn";
                type?: "dice" | "tic-tac-toe" | "connect-four" | "chess" | "texas-holdem" | "omaha" | "three-card-poker" | "blackjack" | "slots" | "scrabble";
                status?: "waiting" | "active" | "finished" | "abandoned";
                /** @description Games of any guest or account of this name. */
                player?: string;
                playerId?: string;
                /** @description Games against anybody of this name: those of `player` or `playerId`, or your own. */
                opponent?: string;
                opponentId?: string;
                /** @description Games that anybody of this name won. */
                winner?: string;
                winnerId?: string;
                result?: "win" | "draw" | "none";
                /** @description Created on or after this ISO 8601 date or time. UTC by default. */
                from?: string;
                /** @description Created on or before this date or time. */
                to?: string;
                practice?: boolean;
                rated?: boolean;
                /** @description Games of this tournament, also if it is unlisted, or private and yours. */
                tournamentId?: string;
                /** @description Export the games of `/v1/me/games`. `turn`, `externalId` and `metadata` need it. */
                mine?: boolean;
                /** @description Games in which you or one of your users is to act. With `externalId`, that user. */
                turn?: "mine";
                /** @description Games of this user of yours. */
                externalId?: string;
                /** @description `KEY:VALUE`: games that you created with this pair in their `metadata`. */
                metadata?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file of the games, newest first. It is streamed, and a failure midway cuts the connection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example id,type,status,result,reason,winner,rated,practice,visibility,version,createdAt,updatedAt,seats,player0,playerId0,place0,player1,playerId1,place1
                     *     019b7da8-d800-7000-8a3c-5e1f2b7c9d40,dice,finished,draw,target-reached,,false,false,public,6,2026-01-02T07:43:02.400Z,2026-01-02T07:43:17.400Z,2,John,2cd574ef-0d42-8a1f-8af3-111199b2512f,1,Tom,49c8a609-36d6-87f3-82e5-03929e1d833e,1
                     */
                    "text/csv": string;
                    /** @example {"id":"019b7da8-d800-7000-8a3c-5e1f2b7c9d40","type":"dice","status":"finished","version":6,"options":{"target":20,"dice":"server"},"players":[{"seat":0,"id":"2cd574ef-0d42-8a1f-8af3-111199b2512f","name":"John","kind":"guest"},{"seat":1,"id":"49c8a609-36d6-87f3-82e5-03929e1d833e","name":"Tom","kind":"guest"}],"toAct":[],"state":{"round":3,"scores":[23,21],"pending":[null,null],"lastRound":{"round":3,"dice":[[2,4],[6,3]],"scores":[23,21]},"resigned":[]},"you":null,"outcome":{"result":"draw","winners":[],"places":[1,1],"reason":"target-reached"},"message":"DRAW","fairness":{"commitment":"630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd","seed":"000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"},"visibility":"public","practice":false,"rated":false,"hints":true,"takebacks":false,"tournamentId":null,"createdAt":"2026-01-02T07:43:02.400Z","updatedAt":"2026-01-02T07:43:17.400Z"} */
                    "application/x-ndjson": string;
                    /**
                     * @example [Event "Parlour game"]
                     *     [Site "?"]
                     *     [Date "2026.01.02"]
                     *     [Round "-"]
                     *     [White "John"]
                     *     [Black "Tom"]
                     *     [Result "*"]
                     *     [Termination "unterminated"]
                     *
                     *     *
                     */
                    "application/x-chess-pgn": string;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportRolls: {
        parameters: {
            query?: {
                format?: "csv" | "ndjson";
                type?: "dice" | "tic-tac-toe" | "connect-four" | "chess" | "texas-holdem" | "omaha" | "three-card-poker" | "blackjack" | "slots" | "scrabble";
                status?: "waiting" | "active" | "finished" | "abandoned";
                /** @description Games of any guest or account of this name. */
                player?: string;
                playerId?: string;
                /** @description Games against anybody of this name: those of `player` or `playerId`, or your own. */
                opponent?: string;
                opponentId?: string;
                /** @description Games that anybody of this name won. */
                winner?: string;
                winnerId?: string;
                result?: "win" | "draw" | "none";
                /** @description Created on or after this ISO 8601 date or time. UTC by default. */
                from?: string;
                /** @description Created on or before this date or time. */
                to?: string;
                practice?: boolean;
                rated?: boolean;
                /** @description Games of this tournament, also if it is unlisted, or private and yours. */
                tournamentId?: string;
                /** @description Export the games of `/v1/me/games`. `turn`, `externalId` and `metadata` need it. */
                mine?: boolean;
                /** @description Games in which you or one of your users is to act. With `externalId`, that user. */
                turn?: "mine";
                /** @description Games of this user of yours. */
                externalId?: string;
                /** @description `KEY:VALUE`: games that you created with this pair in their `metadata`. */
                metadata?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file with a row for each pair of dice in a completed round, newest game first. It is streamed, and a failure midway cuts the connection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example gameId,round,seat,player,die1,die2,score,at
                     *     019b7da8-d800-7000-8a3c-5e1f2b7c9d40,1,0,John,6,1,7,2026-01-02T07:43:02.400Z
                     */
                    "text/csv": string;
                    /** @example {"gameId":"019b7da8-d800-7000-8a3c-5e1f2b7c9d40","round":1,"seat":0,"player":"John","die1":6,"die2":1,"score":7,"at":"2026-01-02T07:43:02.400Z"} */
                    "application/x-ndjson": string;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDiceStats: {
        parameters: {
            query?: {
                /** @description Only this player's own dice, and their games. */
                playerId?: string;
                /** @description Only games created on or after this ISO 8601 date or time. UTC by default. */
                from?: string;
                /** @description Only games created on or before this date or time. */
                to?: string;
                /** @description Only the games that `/v1/games` lists. By default unlisted ones count too. Private ones never do. */
                visibility?: "public";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts, and a test of their evenness. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "faces": [
                     *         13,
                     *         9,
                     *         14,
                     *         10,
                     *         15,
                     *         11
                     *       ],
                     *       "sums": [
                     *         1,
                     *         2,
                     *         3,
                     *         4,
                     *         5,
                     *         6,
                     *         4,
                     *         5,
                     *         3,
                     *         2,
                     *         1
                     *       ],
                     *       "chiSquare": 2.3333333333333335,
                     *       "pValue": 0.801358922207691,
                     *       "results": {
                     *         "win": 3,
                     *         "draw": 3,
                     *         "none": 0
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["DiceStats"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHint: {
        parameters: {
            query?: {
                /** @description Which of the caller's seats the answer is shown from. By default, the first to act. */
                seat?: number;
                /** @description In place of `seat`: one of the calling account's users, by its own id for them. */
                externalId?: string;
            };
            header?: never;
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The hint. Nothing is played. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "move": {
                     *         "type": "place",
                     *         "cell": 2
                     *       },
                     *       "reason": "The top right cell makes three in a row and wins."
                     *     }
                     */
                    "application/json": components["schemas"]["Hint"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-your-turn`, `game-over`, `game-not-started` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    previewMove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    move: components["schemas"]["DiceMoveInput"] | components["schemas"]["TicTacToeMoveInput"] | components["schemas"]["ConnectFourMoveInput"] | components["schemas"]["ChessMoveInput"] | components["schemas"]["TexasHoldemMoveInput"] | components["schemas"]["OmahaMoveInput"] | components["schemas"]["ThreeCardPokerMoveInput"] | components["schemas"]["BlackjackMoveInput"] | components["schemas"]["SlotsMoveInput"] | components["schemas"]["ScrabbleMoveInput"];
                    /** @description Whose rack it is from. It need not be their turn. */
                    seat?: number;
                    /** @description In place of `seat`: one of the calling account's users, by its own id for them. */
                    externalId?: string;
                };
            };
        };
        responses: {
            /** @description What the move would score. No tile is drawn. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "words": [
                     *         {
                     *           "word": "ZEBRA",
                     *           "score": 52
                     *         }
                     *       ],
                     *       "score": 52
                     *     }
                     */
                    "application/json": components["schemas"]["Preview"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-over`, `game-not-started` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-move` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReview: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
                /** @description Which of the caller's seats the answer is shown from. By default, the first to act. */
                seat?: number;
                /** @description In place of `seat`: one of the calling account's users, by its own id for them. */
                externalId?: string;
                /** @description True for a spectator's view whatever the token holds, as on a screen that players share. */
                spectate?: boolean;
            };
            header?: never;
            path: {
                /**
                 * @description The game's id. In Swagger UI, the example stands for the game last created there.
                 * @example 019b7da8-d800-7000-8a3c-5e1f2b7c9d40
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The turning point, and each move beside the best one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "turningPoint": {
                     *         "kind": "losing-move",
                     *         "seat": 1,
                     *         "number": 2,
                     *         "text": "Tom lost the game with move 2 (the top middle cell)."
                     *       },
                     *       "accuracy": [
                     *         100,
                     *         21.4
                     *       ],
                     *       "items": [
                     *         {
                     *           "number": 2,
                     *           "seat": 1,
                     *           "played": {
                     *             "move": {
                     *               "type": "place",
                     *               "cell": 1
                     *             },
                     *             "evaluation": -0.73,
                     *             "verdict": "loses in 3"
                     *           },
                     *           "best": {
                     *             "move": {
                     *               "type": "place",
                     *               "cell": 4
                     *             },
                     *             "evaluation": 0,
                     *             "verdict": "draws"
                     *           },
                     *           "mark": "blunder",
                     *           "comment": "Now your opponent can win in 3 moves. The centre cell was better.",
                     *           "label": "move 2 (the top middle cell)",
                     *           "retryOptions": {
                     *             "preset": {
                     *               "cells": [
                     *                 0
                     *               ]
                     *             }
                     *           }
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        /** @description Where a board game for two was lost, on every page. Null if nobody lost one. */
                        turningPoint: components["schemas"]["TurningPoint"] | null;
                        /** @description By seat in a board game, from 0 to 100. A seat that made no move has null. */
                        accuracy: (number | null)[] | null;
                        items: components["schemas"]["ReviewedMove"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-not-over` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    importGames: {
        parameters: {
            query?: {
                /** @description A game of the server's owner may add its own. */
                format?: "pgn";
                /** @description `unlisted` keeps the games out of every list. `private` needs an account. */
                visibility?: "public" | "unlisted" | "private";
            };
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        /** @description One game or several. Any content type will do, and a form upload too. */
        requestBody: {
            content: {
                "application/x-chess-pgn": string;
            };
        };
        responses: {
            /** @description The games that were kept, and why others were not. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [],
                     *       "errors": [
                     *         {
                     *           "index": 0,
                     *           "detail": "Game 1, line 5: A comment opens with \"{\" and is never closed."
                     *         }
                     *       ],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Import"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayers: {
        parameters: {
            query?: {
                /** @description Only names that begin with this, in any case. */
                name?: string;
                /** @description With an account's token: its own guest of this id. */
                externalId?: string;
                /** @description With an account's token: only its own users. */
                owner?: "me";
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Players, in the order of their names. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest"
                     *         },
                     *         {
                     *           "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["Player"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's id. The example is the guest John's.
                 * @example 2cd574ef-0d42-8a1f-8af3-111199b2512f
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *       "name": "John",
                     *       "kind": "guest"
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlayerStats: {
        parameters: {
            query?: {
                type?: "dice" | "tic-tac-toe" | "connect-four" | "chess" | "texas-holdem" | "omaha" | "three-card-poker" | "blackjack" | "slots" | "scrabble";
                /** @description `false` leaves practice games out. */
                practice?: boolean;
                opponentId?: string;
                /** @description Only games created on or after this ISO 8601 date or time. UTC by default. */
                from?: string;
                /** @description Only games created on or before this date or time. */
                to?: string;
                /** @description Only the games that `/v1/games` lists. By default unlisted ones count too. Private ones never do. */
                visibility?: "public";
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /**
                 * @description The player's id. The example is the guest John's.
                 * @example 2cd574ef-0d42-8a1f-8af3-111199b2512f
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Totals, by game type, and against each opponent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *         "name": "John",
                     *         "kind": "guest"
                     *       },
                     *       "played": 1,
                     *       "won": 0,
                     *       "drawn": 1,
                     *       "lost": 0,
                     *       "types": [
                     *         {
                     *           "type": "dice",
                     *           "played": 1,
                     *           "won": 0,
                     *           "drawn": 1,
                     *           "lost": 0
                     *         }
                     *       ],
                     *       "ratings": [],
                     *       "headToHead": {
                     *         "items": [
                     *           {
                     *             "opponent": {
                     *               "id": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *               "name": "Tom",
                     *               "kind": "guest"
                     *             },
                     *             "played": 1,
                     *             "won": 0,
                     *             "drawn": 1,
                     *             "lost": 0
                     *           }
                     *         ],
                     *         "nextCursor": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Stats"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeaderboard: {
        parameters: {
            query?: {
                kind?: "guest" | "account" | "bot";
                /** @description With an account's token: only its own users. */
                owner?: "me";
                /** @description Only games created on or after this ISO 8601 date or time. UTC by default. */
                from?: string;
                /** @description Only games created on or before this date or time. */
                to?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /**
                 * @description A game type.
                 * @example dice
                 */
                type: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Players by rating, with their record in rated games. In a game of pure luck, and over a span, by wins outside practice. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "playerId": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *           "name": "John",
                     *           "kind": "guest",
                     *           "rank": 1,
                     *           "played": 1,
                     *           "won": 0,
                     *           "drawn": 1,
                     *           "lost": 0
                     *         },
                     *         {
                     *           "playerId": "49c8a609-36d6-87f3-82e5-03929e1d833e",
                     *           "name": "Tom",
                     *           "kind": "guest",
                     *           "rank": 1,
                     *           "played": 1,
                     *           "won": 0,
                     *           "drawn": 1,
                     *           "lost": 0
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["LeaderboardRow"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signUp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description 1 to 40 characters of any script. Spaces round it are dropped. */
                    name: string;
                    password: string;
                    /** @description Whether a program plays this account. It is shown as one, and nothing else changes. */
                    program?: boolean;
                    /** @description A code from an admin, where `GET /access.json` asks for one. Otherwise it is ignored. */
                    invitation?: string;
                };
            };
        };
        responses: {
            /** @description The account, signed in. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "token": "session.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
                     *       "player": {
                     *         "id": "6f1c2a9e-3b7d-4c58-9a40-d2e85b71c3f6",
                     *         "name": "Ann",
                     *         "kind": "account"
                     *       },
                     *       "expiresAt": "2026-02-01T07:43:02.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `name-taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description 1 to 40 characters of any script. Spaces round it are dropped. */
                    name: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description A new session. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "token": "session.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
                     *       "player": {
                     *         "id": "6f1c2a9e-3b7d-4c58-9a40-d2e85b71c3f6",
                     *         "name": "Ann",
                     *         "kind": "account"
                     *       },
                     *       "expiresAt": "2026-02-01T07:43:02.400Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session has ended. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "6f1c2a9e-3b7d-4c58-9a40-d2e85b71c3f6",
                     *       "name": "Ann",
                     *       "chips": 10000,
                     *       "chipsAtTables": 0,
                     *       "avatar": {
                     *         "style": "pixel-art",
                     *         "colors": {},
                     *         "features": {}
                     *       },
                     *       "ratings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account is gone, and its name is free. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Replaces the avatar. Null is the default one. */
                    avatar?: components["schemas"]["AvatarInput"] | null;
                    /** @description Whether a program plays this account. It is shown as one, and nothing else changes. */
                    program?: boolean;
                    /** @description A new password. It ends every other session. */
                    password?: string;
                    /** @description Needed with a new password. */
                    currentPassword?: string;
                };
            };
        };
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "6f1c2a9e-3b7d-4c58-9a40-d2e85b71c3f6",
                     *       "name": "Ann",
                     *       "chips": 10000,
                     *       "chipsAtTables": 0,
                     *       "avatar": {
                     *         "style": "pixel-art",
                     *         "colors": {},
                     *         "features": {}
                     *       },
                     *       "ratings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file. It is streamed, and a failure midway cuts the connection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "exportedAt": "2026-01-02T07:43:02.400Z",
                     *       "profile": {
                     *         "id": "2cd574ef-0d42-8a1f-8af3-111199b2512f",
                     *         "name": "John"
                     *       },
                     *       "sessions": [
                     *         {
                     *           "expiresAt": "2026-02-01T07:43:02.400Z"
                     *         }
                     *       ],
                     *       "keys": [],
                     *       "webhooks": [],
                     *       "records": [],
                     *       "unrankedRecords": [],
                     *       "headToHead": [],
                     *       "ledger": [],
                     *       "games": [],
                     *       "seatsLeft": [],
                     *       "chat": [],
                     *       "tournaments": [],
                     *       "events": [],
                     *       "users": [],
                     *       "blocks": [],
                     *       "reports": [],
                     *       "adminActs": []
                     *     }
                     */
                    "application/json": components["schemas"]["AccountExport"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listKeys: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "0c6f6f0e-5d0b-4f6b-8a43-7d1c2b9e4a55",
                     *           "name": "Chat bot",
                     *           "scopes": [
                     *             "read",
                     *             "play"
                     *           ],
                     *           "createdAt": "2026-01-02T07:43:02.400Z",
                     *           "lastUsedAt": null
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["ApiKey"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description 1 to 60 characters of any script. Spaces round it are dropped. */
                    name: string;
                    /**
                     * @default [
                     *       "read",
                     *       "play",
                     *       "manage"
                     *     ]
                     */
                    scopes?: ("read" | "play" | "manage" | "admin")[];
                };
            };
        };
        responses: {
            /** @description The key. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "0c6f6f0e-5d0b-4f6b-8a43-7d1c2b9e4a55",
                     *       "name": "Chat bot",
                     *       "scopes": [
                     *         "read",
                     *         "play"
                     *       ],
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "lastUsedAt": null,
                     *       "key": "key.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
                     *     }
                     */
                    "application/json": components["schemas"]["CreatedApiKey"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The key's id.
                 * @example 0c6f6f0e-5d0b-4f6b-8a43-7d1c2b9e4a55
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key has ended, and so have its open streams. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    eraseUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description Your own id for the user.
                 * @example 7
                 */
                externalId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The user is erased, or already was. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description The `id` of the last event that the caller has seen. */
                after?: number;
                /** @description How many seconds to wait for that, at most. By default none. */
                wait?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Events, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": 12,
                     *           "type": "game.turn",
                     *           "at": "2026-01-02T07:43:02.400Z",
                     *           "gameId": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                     *           "version": 1,
                     *           "seats": [
                     *             1
                     *           ],
                     *           "externalIds": [
                     *             "7"
                     *           ],
                     *           "metadata": {
                     *             "channel": "general"
                     *           },
                     *           "tournamentId": null,
                     *           "round": null
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["FeedItem"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                    /**
                     * @example id: 12
                     *     data: {"id":12,"type":"game.turn","at":"2026-01-02T07:43:02.400Z","gameId":"019b7da8-d800-7000-8a3c-5e1f2b7c9d40","version":1,"seats":[1],"externalIds":["7"],"metadata":{"channel":"general"},"tournamentId":null,"round":null}
                     */
                    "text/event-stream": string;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `cursor-expired` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "019b7da8-d7f0-7000-9b1e-3c5a7d2f8e41",
                     *           "url": "https://your-bot.invalid/parlour",
                     *           "types": [
                     *             "game.turn",
                     *             "game.ended"
                     *           ],
                     *           "status": "on",
                     *           "offReason": null,
                     *           "lastEventId": 11,
                     *           "failures": 0,
                     *           "retryAt": null,
                     *           "createdAt": "2026-01-02T07:43:02.400Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["Webhook"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Where events are posted. Its address must be public, or in `WEBHOOK_ALLOW`. */
                    url: string;
                    /** @description By default all, those of later releases too. */
                    types?: ("game.started" | "game.turn" | "game.ended" | "challenge.received" | "challenge.declined" | "challenge.cancelled" | "tournament.round-started" | "tournament.ended")[] | null;
                };
            };
        };
        responses: {
            /** @description The webhook, with its secret. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d7f0-7000-9b1e-3c5a7d2f8e41",
                     *       "url": "https://your-bot.invalid/parlour",
                     *       "types": [
                     *         "game.turn",
                     *         "game.ended"
                     *       ],
                     *       "status": "on",
                     *       "offReason": null,
                     *       "lastEventId": 11,
                     *       "failures": 0,
                     *       "retryAt": null,
                     *       "createdAt": "2026-01-02T07:43:02.400Z",
                     *       "secret": "whsec_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx="
                     *     }
                     */
                    "application/json": components["schemas"]["CreatedWebhook"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The webhook's id.
                 * @example 019b7da8-d7f0-7000-9b1e-3c5a7d2f8e41
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The webhook and its log are gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhookDeliveries: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path: {
                /**
                 * @description The webhook's id.
                 * @example 019b7da8-d7f0-7000-9b1e-3c5a7d2f8e41
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "019b7da8-d810-7000-a4c2-6e0b9f1d3a77",
                     *           "eventId": 12,
                     *           "type": "game.turn",
                     *           "attempt": 1,
                     *           "at": "2026-01-02T07:43:02.416Z",
                     *           "durationMs": 38,
                     *           "delivered": true,
                     *           "status": 204,
                     *           "error": null
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["WebhookDelivery"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The webhook's id.
                 * @example 019b7da8-d7f0-7000-9b1e-3c5a7d2f8e41
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The attempt, whether it failed or not. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "019b7da8-d810-7000-a4c2-6e0b9f1d3a77",
                     *       "eventId": 0,
                     *       "type": "webhook.test",
                     *       "attempt": 1,
                     *       "at": "2026-01-02T07:43:02.416Z",
                     *       "durationMs": 38,
                     *       "delivered": true,
                     *       "status": 204,
                     *       "error": null
                     *     }
                     */
                    "application/json": components["schemas"]["WebhookDelivery"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLedger: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "number": 1,
                     *           "kind": "opening",
                     *           "amount": 10000,
                     *           "balance": 10000,
                     *           "gameId": null,
                     *           "at": "2026-01-02T07:43:02.400Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["LedgerLine"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    topUp: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes a retry safe: for 24 hours the same key and body get the first answer again. With no token it must be a random UUID. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "6f1c2a9e-3b7d-4c58-9a40-d2e85b71c3f6",
                     *       "name": "Ann",
                     *       "chips": 1000,
                     *       "chipsAtTables": 0,
                     *       "avatar": {
                     *         "style": "pixel-art",
                     *         "colors": {},
                     *         "features": {}
                     *       },
                     *       "ratings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Profile"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-slow` */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too-large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported-encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `illegal-move`, `idempotency-mismatch` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAvatar: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The player's id. The example is the guest John's.
                 * @example 2cd574ef-0d42-8a1f-8af3-111199b2512f
                 */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">…</svg> */
                    "image/svg+xml": string;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAvatarStyles: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The styles, with their colours and features. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "style": "thumbs",
                     *           "colors": [
                     *             "background",
                     *             "eyes"
                     *           ],
                     *           "features": {
                     *             "mouth": [
                     *               "variant1",
                     *               "variant2"
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["AvatarStyle"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGameTypes: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The games that can be played here. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "type": "dice",
                     *           "title": "Dice",
                     *           "seats": {
                     *             "min": 2,
                     *             "max": 8
                     *           },
                     *           "rules": "Each round every player rolls two dice and adds them to their score. When all have rolled, a player who has reached the target (20 unless set) wins. If two or more reach it in the same round, the game is a draw, whatever their scores.",
                     *           "hasRatings": false,
                     *           "takesTimeBank": false,
                     *           "takesClock": true,
                     *           "takesWallet": false,
                     *           "takesTakebacks": false,
                     *           "botLevels": [
                     *             "easy",
                     *             "medium",
                     *             "hard"
                     *           ],
                     *           "hasHints": false,
                     *           "hasReview": false,
                     *           "exportFormats": [
                     *             "text",
                     *             "csv"
                     *           ],
                     *           "optionsSchema": {
                     *             "$schema": "https://json-schema.org/draft/2020-12/schema",
                     *             "type": "object",
                     *             "properties": {
                     *               "target": {
                     *                 "default": 20,
                     *                 "description": "The score that ends the game.",
                     *                 "type": "integer",
                     *                 "minimum": 2,
                     *                 "maximum": 10000
                     *               },
                     *               "dice": {
                     *                 "default": "server",
                     *                 "description": "Who rolls: the server, or the players, who type in their real dice.",
                     *                 "type": "string",
                     *                 "enum": [
                     *                   "server",
                     *                   "manual"
                     *                 ]
                     *               }
                     *             },
                     *             "additionalProperties": false
                     *           },
                     *           "moveSchema": {
                     *             "$schema": "https://json-schema.org/draft/2020-12/schema",
                     *             "type": "object",
                     *             "properties": {
                     *               "type": {
                     *                 "type": "string",
                     *                 "const": "roll"
                     *               },
                     *               "dice": {
                     *                 "description": "In a manual game, and only there.",
                     *                 "minItems": 2,
                     *                 "maxItems": 2,
                     *                 "type": "array",
                     *                 "items": {
                     *                   "type": "integer",
                     *                   "minimum": 1,
                     *                   "maximum": 6
                     *                 }
                     *               }
                     *             },
                     *             "required": [
                     *               "type"
                     *             ],
                     *             "additionalProperties": false
                     *           }
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: components["schemas"]["GameType"][];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGameType: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game type.
                 * @example dice
                 */
                type: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its seats, rules, options and moves. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "dice",
                     *       "title": "Dice",
                     *       "seats": {
                     *         "min": 2,
                     *         "max": 8
                     *       },
                     *       "rules": "Each round every player rolls two dice and adds them to their score. When all have rolled, a player who has reached the target (20 unless set) wins. If two or more reach it in the same round, the game is a draw, whatever their scores.",
                     *       "hasRatings": false,
                     *       "takesTimeBank": false,
                     *       "takesClock": true,
                     *       "takesWallet": false,
                     *       "takesTakebacks": false,
                     *       "botLevels": [
                     *         "easy",
                     *         "medium",
                     *         "hard"
                     *       ],
                     *       "hasHints": false,
                     *       "hasReview": false,
                     *       "exportFormats": [
                     *         "text",
                     *         "csv"
                     *       ],
                     *       "optionsSchema": {
                     *         "$schema": "https://json-schema.org/draft/2020-12/schema",
                     *         "type": "object",
                     *         "properties": {
                     *           "target": {
                     *             "default": 20,
                     *             "description": "The score that ends the game.",
                     *             "type": "integer",
                     *             "minimum": 2,
                     *             "maximum": 10000
                     *           },
                     *           "dice": {
                     *             "default": "server",
                     *             "description": "Who rolls: the server, or the players, who type in their real dice.",
                     *             "type": "string",
                     *             "enum": [
                     *               "server",
                     *               "manual"
                     *             ]
                     *           }
                     *         },
                     *         "additionalProperties": false
                     *       },
                     *       "moveSchema": {
                     *         "$schema": "https://json-schema.org/draft/2020-12/schema",
                     *         "type": "object",
                     *         "properties": {
                     *           "type": {
                     *             "type": "string",
                     *             "const": "roll"
                     *           },
                     *           "dice": {
                     *             "description": "In a manual game, and only there.",
                     *             "minItems": 2,
                     *             "maxItems": 2,
                     *             "type": "array",
                     *             "items": {
                     *               "type": "integer",
                     *               "minimum": 1,
                     *               "maximum": 6
                     *             }
                     *           }
                     *         },
                     *         "required": [
                     *           "type"
                     *         ],
                     *         "additionalProperties": false
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["GameType"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDictionaries: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The most items on a page. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bundled dictionary, then this server's own. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "name": "english"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": {
                        items: {
                            /** @description What to give as a game's `dictionary` option. */
                            name: string;
                        }[];
                        /** @description Send it as `cursor` for the next page. Null on the last. */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    lookUpWord: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A dictionary.
                 * @example english
                 */
                name: string;
                /**
                 * @description In any letter case.
                 * @example quixotic
                 */
                word: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whether the word may be played. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "word": "QUIXOTIC",
                     *       "valid": true
                     *     }
                     */
                    "application/json": {
                        /** @description As tiles spell it: in upper case, with no accents. */
                        word: string;
                        /** @description Whether a game with this dictionary accepts it. */
                        valid: boolean;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRoutes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every route, and where to read more. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "docs": "/docs",
                     *       "openapi": "/openapi.json",
                     *       "routes": {
                     *         "POST /v1/games": "Create a game"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["RouteList"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTime: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The time, to the millisecond. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "now": "2026-01-01T12:00:00.000Z"
                     *     }
                     */
                    "application/json": {
                        /** Format: date-time */
                        now: string;
                    };
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getAccess: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The operator's settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "signUps": "open",
                     *       "guests": "on",
                     *       "reads": "public"
                     *     }
                     */
                    "application/json": components["schemas"]["Access"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The server and its database answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok",
                     *       "name": "parlour",
                     *       "version": "0.1.0"
                     *     }
                     */
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Requests, latency, commits, games and the process. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example # HELP parlour_games Stored games.
                     *     # TYPE parlour_games gauge
                     *     parlour_games{type="dice",status="finished"} 1
                     */
                    "text/plain": string;
                };
            };
            /** @description `invalid-request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate-limited` */
            429: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal-error` */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait before trying again. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    receiveEvent: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on each retry. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description `v1,` and the base64 HMAC-SHA256 of `ID.TIMESTAMP.BODY` under the webhook's secret, as in Standard Webhooks. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "id": 12,
                 *       "type": "game.turn",
                 *       "at": "2026-01-02T07:43:02.400Z",
                 *       "gameId": "019b7da8-d800-7000-8a3c-5e1f2b7c9d40",
                 *       "version": 1,
                 *       "seats": [
                 *         1
                 *       ],
                 *       "externalIds": [
                 *         "7"
                 *       ],
                 *       "metadata": {
                 *         "channel": "general"
                 *       },
                 *       "tournamentId": null,
                 *       "round": null
                 *     }
                 */
                "application/json": components["schemas"]["FeedItem"];
            };
        };
        responses: {
            /** @description Turns the webhook off. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Retried for a day. A redirect is not followed. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
