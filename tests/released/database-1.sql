-- The game server's SQLite database as release 1.0 wrote it. The player's token is "released-sample".
BEGIN TRANSACTION;
CREATE TABLE answers (
	player_id INTEGER NOT NULL, 
	idempotency_key VARCHAR(128) NOT NULL, 
	request JSON NOT NULL, 
	answer JSON NOT NULL, 
	PRIMARY KEY (player_id, idempotency_key), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "answers" VALUES(1,'start','{"start": {"reels": [[3, 1], [1, 1]], "settings": {"coin_symbol": 3, "symbol_weights": [1.0, 1.0, 0.0]}, "value_grid": [[500, 0], [0, 0]]}}','{"grid": [[3, 0], [0, 0]], "value_grid": [[500, 0], [0, 0]], "locked_cells": [[0, 0]], "locked_count": 1, "new_coins": 1, "respins_left": 3, "is_complete": false, "active": true, "total_value": 500, "is_full": false, "error": null}');
CREATE TABLE games (
	game_hash VARCHAR(128) NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_hash)
);
INSERT INTO "games" VALUES('11e1e648e90d61dd','{
  "format": 1,
  "name": "Dragon''s Hoard",
  "rows": 3,
  "symbols": {
    "Wild": {"wild": true},
    "Picture1": {},
    "Picture2": {},
    "Picture3": {},
    "Ace": {},
    "King": {},
    "Queen": {},
    "Jack": {},
    "Ten": {},
    "Nine": {},
    "Coin": {"wild_replace": false}
  },
  "paylines": [
    [1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0],
    [2, 2, 2, 2, 2],
    [0, 1, 2, 1, 0],
    [2, 1, 0, 1, 2],
    [1, 0, 0, 0, 1],
    [1, 2, 2, 2, 1],
    [0, 0, 1, 2, 2],
    [2, 2, 1, 0, 0],
    [1, 0, 1, 2, 1],
    [1, 2, 1, 0, 1],
    [0, 1, 1, 1, 0],
    [2, 1, 1, 1, 2],
    [0, 1, 0, 1, 0],
    [2, 1, 2, 1, 2],
    [1, 1, 0, 1, 1],
    [1, 1, 2, 1, 1],
    [0, 0, 2, 0, 0],
    [2, 2, 0, 2, 2],
    [0, 2, 2, 2, 0]
  ],
  "pays": [
    {"symbol": "Wild", "mode": "line", "pay": {"2": 5, "3": 50, "4": 500, "5": 5000}},
    {"symbol": "Picture1", "mode": "line", "pay": {"2": 3, "3": 40, "4": 200, "5": 1000}},
    {"symbol": "Picture2", "mode": "line", "pay": {"2": 2, "3": 30, "4": 150, "5": 500}},
    {"symbol": "Picture3", "mode": "line", "pay": {"2": 2, "3": 25, "4": 100, "5": 300}},
    {"symbol": "Ace", "mode": "line", "pay": {"3": 20, "4": 75, "5": 200}},
    {"symbol": "King", "mode": "line", "pay": {"3": 20, "4": 75, "5": 200}},
    {"symbol": "Queen", "mode": "line", "pay": {"3": 15, "4": 50, "5": 100}},
    {"symbol": "Jack", "mode": "line", "pay": {"3": 15, "4": 50, "5": 100}},
    {"symbol": "Ten", "mode": "line", "pay": {"3": 10, "4": 25, "5": 50}},
    {"symbol": "Nine", "mode": "line", "pay": {"3": 10, "4": 25, "5": 50}}
  ],
  "bonuses": {
    "hold": {
      "kind": "hold_and_win",
      "trigger": {"symbol": "Coin", "count": 6},
      "symbol_weights": {"Coin": 5, "Ace": 16, "King": 16, "Queen": 16, "Jack": 16, "Ten": 16, "Nine": 15},
      "respins": 3,
      "coin_values": [1, 2, 3, 5, 10, 25, 100],
      "coin_value_weights": [600, 230, 90, 50, 22, 7, 1],
      "full_grid_prize": 1000,
      "jackpots": {"Mini": 10, "Minor": 25, "Major": 100}
    }
  },
  "target": {"rtp": 0.96, "bonuses": {"hold": {"probability_min": 0.018, "probability_max": 0.024}}},
  "reels": [
    ["King", "Ten", "Ace", "Picture1", "Coin", "Coin", "Coin", "Nine", "King", "Ace", "Nine", "Ten", "Queen", "Jack", "Nine", "Wild", "Queen", "Picture3", "Picture2", "Queen", "Coin", "Ace", "Queen", "King", "Picture3", "Queen", "Nine", "Jack", "King", "Ten", "Picture1", "Picture3", "Jack", "Picture2"],
    ["Picture2", "Wild", "Queen", "Nine", "Ten", "Picture2", "Coin", "Coin", "Coin", "Ace", "Ten", "Jack", "King", "Picture3", "Jack", "Ten", "Picture1", "Nine", "Picture1", "Picture3", "King", "Coin", "Picture3", "Ace", "Picture3", "Nine", "Jack", "Picture3", "Nine", "Jack", "Picture1", "Ten", "Nine", "Queen"],
    ["Queen", "Jack", "Ten", "Wild", "Nine", "Queen", "Nine", "Picture1", "Coin", "Coin", "Coin", "Ace", "King", "Ten", "Ace", "Picture1", "Jack", "Nine", "Picture2", "Picture3", "Queen", "Ace", "Jack", "Coin", "Ten", "Picture3", "Ace", "Jack", "Ten", "King", "Picture3", "Nine", "Queen", "King", "Queen", "Nine", "King"],
    ["Wild", "Nine", "Ten", "Jack", "Queen", "Coin", "Coin", "Coin", "King", "Nine", "Queen", "Jack", "King", "Nine", "Picture2", "Ten", "Picture2", "Picture3", "King", "Ace", "Ten", "Coin", "Queen", "Jack", "Ten", "Picture2", "Ace", "Ten", "Picture2", "Ace", "Nine", "Picture1", "Ten", "Ace", "Jack", "Picture1", "Picture3"],
    ["Picture3", "Ace", "Jack", "Ten", "King", "Coin", "Coin", "Coin", "Ace", "Picture2", "Wild", "King", "Queen", "Jack", "Picture2", "Picture3", "King", "Queen", "Picture1", "Ten", "Picture3", "Coin", "Nine", "Ten", "King", "Nine", "Picture1", "Jack", "Queen", "Ace", "Picture1", "Picture2", "Ace", "Nine", "Ten", "Picture2"]
  ],
  "theme": {
    "scene": "temple",
    "tagline": "Six coins start the hold and win",
    "symbols": {
      "Wild": {"label": "Dragon", "icon": "dragon-face"},
      "Picture1": {"label": "Tiger", "icon": "tiger-face"},
      "Picture2": {"label": "Lantern", "icon": "red-paper-lantern"},
      "Picture3": {"label": "Lotus", "icon": "lotus"}
    }
  }
}
');
CREATE TABLE nodes (
	player_id INTEGER NOT NULL, 
	settings JSON NOT NULL, 
	state JSON NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "nodes" VALUES(1,'{"coin_symbol": 3, "symbol_weights": [1.0, 1.0, 0.0]}','{"format": 1, "values": [[500, null], [null, null]], "respins_left": 3}');
CREATE TABLE players (
	id INTEGER NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	opening_balance BIGINT NOT NULL, 
	balance BIGINT NOT NULL, 
	refilled BIGINT NOT NULL, 
	staked BIGINT NOT NULL, 
	won BIGINT NOT NULL, 
	rounds BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT balanced CHECK (balance >= 0 AND balance = opening_balance + refilled - staked + won), 
	UNIQUE (token_hash)
);
INSERT INTO "players" VALUES(1,'9e3634db23e13594ea4032ad9e71bd3a6aece26edfab6515f394e245655a0f89',100000,99800,0,300,100,3);
CREATE TABLE rounds (
	player_id INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	idempotency_key VARCHAR(128), 
	request JSON NOT NULL, 
	game_hash VARCHAR(128) NOT NULL, 
	played_at VARCHAR(32) NOT NULL, 
	stake BIGINT NOT NULL, 
	win BIGINT NOT NULL, 
	balance BIGINT NOT NULL, 
	record JSON NOT NULL, 
	PRIMARY KEY (player_id, number), 
	UNIQUE (player_id, idempotency_key), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(game_hash) REFERENCES games (game_hash)
);
INSERT INTO "rounds" VALUES(1,1,'1','{"game": "hold-and-win"}','11e1e648e90d61dd','2026-12-25T10:15:53.482+00:00',100,0,99900,'{"format": 1, "game": "Dragon''s Hoard", "game_hash": "11e1e648e90d61dd", "bet": 100, "lines": 20, "seed": "241259843446249353803050987276388947048", "scenario": null, "draws": [1, 5, 14, 8, 0, 1, 0], "win": 0, "events": [{"type": "spin", "grid": [["Ten", "Ace", "Picture1"], ["Picture2", "Coin", "Coin"], ["Ace", "Picture1", "Jack"], ["King", "Nine", "Queen"], ["Picture3", "Ace", "Jack"]], "coins": [{"col": 1, "row": 1, "value": 200}, {"col": 1, "row": 2, "value": 100}], "bonus": null, "stops": [1, 5, 14, 8, 0], "stuck_reels": [], "walkers": [], "suspense": [], "jackpots": [{"name": "Mini", "value": 1000}, {"name": "Minor", "value": 2500}, {"name": "Major", "value": 10000}]}, {"type": "round_end", "win": 0, "tier": "none", "thresholds": []}]}');
INSERT INTO "rounds" VALUES(1,2,'2','{"game": "hold-and-win"}','11e1e648e90d61dd','2026-12-25T10:15:53.501+00:00',100,100,99900,'{"format": 1, "game": "Dragon''s Hoard", "game_hash": "11e1e648e90d61dd", "bet": 100, "lines": 20, "seed": "92697414393283186417302792652940363666", "scenario": null, "draws": [28, 11, 31, 19, 29, 0], "win": 100, "events": [{"type": "spin", "grid": [["King", "Ten", "Picture1"], ["Jack", "King", "Picture3"], ["Nine", "Queen", "King"], ["Ace", "Ten", "Coin"], ["Ace", "Picture1", "Picture2"]], "coins": [{"col": 3, "row": 2, "value": 100}], "bonus": null, "stops": [28, 11, 31, 19, 29], "stuck_reels": [], "walkers": [], "suspense": [], "jackpots": [{"name": "Mini", "value": 1000}, {"name": "Minor", "value": 2500}, {"name": "Major", "value": 10000}]}, {"type": "wins", "wins": [{"mode": "line", "symbol": "King", "count": 3, "cells": [{"col": 0, "row": 0}, {"col": 1, "row": 1}, {"col": 2, "row": 2}], "line": 3, "path": [0, 1, 2, 1, 0], "ways": 1, "factors": [], "splits": [], "plain_amount": 100, "amount": 100}], "multiplier": 1, "celebrate": false, "amount": 100, "round_win": 100}, {"type": "round_end", "win": 100, "tier": "return", "thresholds": []}]}');
INSERT INTO "rounds" VALUES(1,3,'3','{"game": "hold-and-win"}','11e1e648e90d61dd','2026-12-25T10:15:53.515+00:00',100,0,99800,'{"format": 1, "game": "Dragon''s Hoard", "game_hash": "11e1e648e90d61dd", "bet": 100, "lines": 20, "seed": "205475505769559991756355973722625343211", "scenario": null, "draws": [8, 20, 6, 4, 0, 2, 1, 1, 2], "win": 0, "events": [{"type": "spin", "grid": [["King", "Ace", "Nine"], ["King", "Coin", "Picture3"], ["Nine", "Picture1", "Coin"], ["Queen", "Coin", "Coin"], ["Picture3", "Ace", "Jack"]], "coins": [{"col": 1, "row": 1, "value": 300}, {"col": 2, "row": 2, "value": 200}, {"col": 3, "row": 1, "value": 200}, {"col": 3, "row": 2, "value": 300}], "bonus": null, "stops": [8, 20, 6, 4, 0], "stuck_reels": [], "walkers": [], "suspense": [4], "jackpots": [{"name": "Mini", "value": 1000}, {"name": "Minor", "value": 2500}, {"name": "Major", "value": 10000}]}, {"type": "round_end", "win": 0, "tier": "none", "thresholds": []}]}');
CREATE TABLE schema_version (
	version INTEGER NOT NULL, 
	PRIMARY KEY (version)
);
INSERT INTO "schema_version" VALUES(1);
COMMIT;
