#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/battlesnake/board.hpp"
#include "core/common/message.hpp"
#include "core/common/random.hpp"
#include "core/net/fault.hpp"

namespace palestra::battlesnake {

constexpr std::string_view replay_format = "palestra-battlesnake-replay";
constexpr int replay_version = 1;
constexpr int max_player_id = 1'000'000;
constexpr std::size_t max_shout_characters = 256;
/// For ids, colours and the names of heads and tails.
constexpr std::size_t max_word_bytes = 256;
/// Hazards stack, so a list of them can be longer than the board is large.
constexpr std::size_t max_listed_cells = 200'000;

/// How a bot asks to be drawn. Any of these may be empty.
struct Looks {
  std::string color;
  std::string head;
  std::string tail;
};

struct Player {
  int id = 0;
  std::string name;
  Cell start;
  /// Its id in requests.
  std::string snake_id;
  std::string url;
  Looks looks;
};

/// A bot gave no move, so its last one was repeated.
struct Fault {
  int seat = 0;
  net::FaultKind kind = net::FaultKind::timeout;
  std::string detail;
};

struct Shout {
  int seat = 0;
  std::string text;
};

struct Turn {
  /// By seat; nothing for a snake that is out.
  std::array<std::optional<Move>, max_snakes> moves{};
  /// What fell after it.
  std::vector<Cell> food;
  /// The whole list, if it changed.
  std::optional<std::vector<Cell>> hazards;
  /// By seat; 0 where nobody was called.
  std::array<float, max_snakes> latency_ms{};
  std::vector<Fault> faults;
  std::vector<Shout> shouts;

  std::string_view shout_of(int seat) const;
  const Fault* fault_of(int seat) const;
};

/// The runner's log does not settle a snake's last move. The replay holds the likeliest.
struct Doubt {
  int seat = 0;
  /// All that fit the log, the likeliest first.
  std::vector<Move> moves;
  std::vector<Cause> causes;
};

/// The record of a game, finished or not. It lists all that chance did, so it needs no generator and no map.
struct Replay {
  Rules rules;
  std::optional<Seed> seed;
  std::string game_id;
  std::vector<Player> players;
  std::vector<Cell> food;
  std::vector<Cell> hazards;
  std::vector<Turn> turns;
  /// The "result" of the file that it was read from; `verify` checks it.
  std::optional<Json> result;

  // These come from a log.
  std::vector<Doubt> doubts;
  /// Why the turns stop short of the log's end, or do not give its winner.
  Message contradiction;

  int seat_count() const { return static_cast<int>(players.size()); }
  const Doubt* doubt_of(int seat) const;
};

/// Fills in the ids that requests carry, where they are missing. They are UUIDs that follow from `seed`
/// alone.
void deal_ids(Replay& replay, Seed seed);

Json to_json(const Replay& replay);
/// Throws InputError if the file is malformed. Whether its result follows is for `verify` to say.
Replay read_replay(JsonView json);

/// One entry of "turns", for passing on a game while it is played.
Json to_json(const Turn& turn, const Replay& replay);
Turn read_turn(JsonView json, const Replay& replay);
/// One entry of a turn's "faults".
Json to_json(const Fault& fault, const Replay& replay);
Fault read_fault(JsonView json, const Replay& replay);

/// [[x, y], ...]
Json cells_json(std::span<const Cell> cells);

}  // namespace palestra::battlesnake
