"""Plays on a Parlour server. It accepts challenges, and enters the tournament that you name.

    PARLOUR_URL=http://127.0.0.1:3000 PARLOUR_KEY=... python3 bot.py [LINK OR ID]
"""
import http.client, itertools, json, logging, os, random, sys, time, urllib.parse, urllib.request

URL = os.environ.get("PARLOUR_URL", "http://127.0.0.1:3000").rstrip("/")
KEY = os.environ.get("PARLOUR_KEY", "").strip()


def choose(game):
    """Your part: return a move. game["state"] is what your seat, game["you"]["seat"], can see."""
    if game["type"] == "scrabble":  # It lists only kinds of move, and a pass needs no word.
        return {"type": "pass"}
    return random.choice([move for move in game["you"]["legal"] if move["type"] != "offer-draw"])


def api(path, body=None):
    """A GET, or a POST of `body`, until it is answered. A refused POST returns the refusal."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"{URL}/v1{path}", data, {"Authorization": f"Bearer {KEY}"})
    for tries in itertools.count():
        try:
            return json.load(urllib.request.urlopen(request, timeout=60))
        except urllib.error.HTTPError as error:
            if error.code == 401:
                sys.exit(f"PARLOUR_KEY must hold a key of {URL}. Make one at {URL}/account.")
            if error.code not in (429, 502, 503, 504):
                return json.load(error) if data else sys.exit(json.load(error)["detail"])
            time.sleep(int(error.headers.get("Retry-After", 1)))
        except (OSError, http.client.HTTPException) as error:
            if tries == 0:
                logging.info(f"No answer from {URL} ({error}). Trying until there is one.")
            time.sleep(1)


def play(game):
    path = f"/games/{game['id']}"
    while game["you"]["legal"]:
        move = choose(game)
        # With the version, a move that is sent twice is made once.
        game = api(f"{path}/moves", {"move": move, "expectedVersion": game["version"]})
        if game["status"] == 409:  # The game has moved on.
            game = api(path)
        elif "code" in game:
            return logging.info(f"Your move {move} was refused in {path}: {game['detail']}")


def accept(path):
    answer = api(f"{path}/join", {})
    if "code" in answer and answer["status"] != 409:  # 409: already answered, or taken back.
        logging.info(f"Could not join {path}: {answer['detail']}")


def main(link=""):
    logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message)s")
    logging.info(f"Playing as {api('/me')['name']}.")
    link, _, invitation = link.partition("#invitation=")
    tournament = "/tournaments/" + urllib.parse.quote(link.split("/tournaments/")[-1].split("/")[0])
    entry = api(f"{tournament}/join", {"invitation": invitation}) if link else {}
    if entry.get("code") not in (None, "already-entered"):
        sys.exit(entry["detail"])
    after = ""
    while True:
        for game in api("/me/games?turn=mine&limit=500")["items"]:
            try:
                play(game)
            except Exception:  # A bug in choose() must not stop your other games.
                logging.exception(f"No move was made in /games/{game['id']}:")
        events = api(f"/me/events?wait=30&limit=500{after}")["items"]  # This waits for news.
        for event in events:
            after = f"&after={event['id']}"
            if event["type"] == "challenge.received":
                accept(f"/games/{event['gameId']}")
        if link and (not events or any(event["type"] == "tournament.ended" for event in events)):
            if (now := api(tournament))["endedAt"]:
                return logging.info(f"{now['name']} is {now['status']}.")


if __name__ == "__main__":
    main(*sys.argv[1:2])
