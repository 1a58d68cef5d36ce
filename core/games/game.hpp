#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/random.hpp"
#include "core/common/settings.hpp"
#include "core/league/entrant.hpp"
#include "core/league/tuner.hpp"
#include "core/net/call.hpp"
#include "core/net/endpoints.hpp"

// The one interface through which leagues, comparisons, replays and the page reach a bot game.
// docs/architecture.md shows how to add one.
namespace palestra::games {

using league::Entrant;
class Protocol;

constexpr std::size_t max_replay_bytes = 32 << 20;

/// All that decides a game or a match.
struct Setup {
  /// As Game::rules gives them.
  Json rules;
  /// By seat.
  std::vector<Entrant> players;
  Seed seed = 0;
};

/// How a game or a match ended. Its lists go by seat.
struct Result {
  /// In one game: a point for each rival that it did better than, and a half for each that did as well.
  std::vector<double> scores;
  /// Empty if the scores decide.
  std::vector<int> places;
  /// The seats whose bots were late, unreachable or wrong at least once.
  std::vector<int> faulted;
};

/// One game, or a league's match of several.
class Match : public net::Task {
 public:
  /// Both are for when it is over.
  virtual Result result() const = 0;
  /// What a journal keeps, to tell it again. A game lists its bots' faults as "faults", each with the "id" of
  /// its seat (from 1) and its "cause"; leagues count them from there.
  virtual Json record() const = 0;
};

/// One game of a record, told again.
struct Story {
  /// For a terminal, in English; one line for each thing that happened.
  std::vector<std::string> lines;
  /// In turns or cycles.
  int length = 0;
  /// By seat: why it lost, such as "wall" or "cap". Empty for one that did not.
  std::vector<std::string> causes;
  /// A replay document. It may be null if the options did not ask for it.
  Json replay;
  /// What the options' `ledger` asked for.
  std::string ledger;
  Json ledger_json;
  /// As Film::to_json gives it, if the options asked for one and the game has one.
  Json film;
  /// By seat. retell_match fills them in.
  std::vector<std::string> names;
};

struct StoryOptions {
  bool replay = false;
  bool ledger = false;
  bool film = false;
};

struct Summary {
  int turns = 0;
  /// What became of each player that lost, with the turn on which it was shut in.
  std::vector<std::string> lines;
};

struct Verification {
  /// The result as recomputed, with "ok".
  Json report;
  /// The same for a terminal.
  std::string text;
  /// Empty if the recorded result follows.
  std::string problem;
};

/// What a piece of work leaves to be done in order. It returns whether to go on.
using Finish = std::function<bool()>;
/// Calls work(0) to work(count - 1), perhaps on several threads, and what they return one by one, in order.
using RunInOrder = std::function<void(std::int64_t count, const std::function<Finish(std::int64_t)>& work)>;

/// The facts about a game that need no code.
struct About {
  /// As in --game and in journals.
  std::string_view name;
  std::string_view title;
  std::string_view replay_format;
  /// What Story::length counts, in the singular.
  std::string_view length_unit = "turn";
  /// The players called "builtin:NAME". A game without any takes all its entrants from files.
  std::span<const std::string_view> builtins;
  /// The files that hold entrants, as messages name them.
  std::string_view entrant_files = "endpoints.json";
  std::size_t max_entrant_file_bytes = net::max_endpoints_bytes;
  /// Null unless its bots are HTTP servers.
  const Protocol* protocol = nullptr;
  /// For a game that is played again from its seed: goes up with any change that gives a match another
  /// course. Its records hold it as "engine".
  int engine = 0;
};

/// Every function throws InputError if what it is given is at fault.
class Game {
 public:
  virtual ~Game() = default;

  virtual const About& about() const = 0;

  /// Each is one member of the rules.
  virtual std::vector<Setting> settings() const = 0;
  /// Whole rules: the defaults, with each of these objects' settings applied in turn.
  virtual Json rules(std::span<const Json> changes) const = 0;
  /// The rules in a few sentences, for contestants.
  virtual Message describe(JsonView /*rules*/) const { return {}; }
  /// Refuses rules that an old file may hold, but that nobody should choose.
  virtual void check_new_rules(JsonView /*rules*/) const {}
  /// The most players in one game.
  virtual int seats(JsonView rules) const = 0;

  /// A player as it is typed. By default a URL, a built-in or a command.
  virtual Entrant read_entrant(std::string_view text) const;
  /// What is probably amiss in a bot that is a file: [{"line", "message": {"en", "es"}}].
  virtual Json lint(const Entrant& /*bot*/, JsonView /*rules*/) const { return Json::array(); }
  /// Whether a file in a folder of bots is one to enter. By default an endpoints.json.
  virtual bool is_entrant_file(std::string_view path) const;
  virtual std::vector<Entrant> read_entrants(std::string_view bytes, std::string_view path) const;

  virtual std::unique_ptr<Match> start_game(Setup setup) const = 0;
  virtual Story retell_game(const Setup& setup, JsonView record, StoryOptions options) const = 0;

  /// A league's match. Null stands for the usual one: a Series of as many games as the rules' "games".
  virtual std::unique_ptr<Match> start_own_match(const Setup& /*setup*/) const { return nullptr; }
  /// Tells a match that start_own_match played.
  virtual Story retell_own_match(const Setup& setup, JsonView record, StoryOptions options) const;

  /// Why games between these two alone say little about which is better; empty if they say enough. It may
  /// play a few to find out.
  virtual Message caveat(const Setup& /*setup*/) const { return {}; }

  /// For tuning: checks that the bot takes such a parameter, and gives it the bot's own start and kind. By
  /// default only a command takes any, as variables of its environment.
  virtual league::Parameter fit_parameter(const Entrant& bot, league::Parameter parameter) const;
  virtual Entrant with_value(Entrant bot, std::string_view name, double value) const;

  /// Turns another program's file into a replay. Nothing if the text is no such file.
  virtual std::optional<Json> import_replay(std::string_view /*text*/, std::string_view /*source*/) const {
    return std::nullopt;
  }
  virtual Verification verify(JsonView replay, std::string_view source, const RunInOrder& run) const = 0;
  /// Gives `print` the board as text after each of the turns from `first` to `last`, where 0 is the start,
  /// and a turn past the end stands for the end. By default it is refused.
  virtual Summary draw_replay(JsonView replay, int first, int last,
                              const std::function<void(const std::string&)>& print) const;
};

/// The list of games. The first is the one that a command takes when nothing names another.
std::span<const Game* const> all_games();
std::vector<std::string_view> game_names();
/// As a journal names it.
const Game& game_named(std::string_view name);

struct OpenedReplay {
  const Game* game = nullptr;
  Json document;
};
/// Finds the game of a replay file, given as UTF-8. `source` starts every message.
OpenedReplay open_replay(std::string_view text, std::string_view source);

}  // namespace palestra::games
