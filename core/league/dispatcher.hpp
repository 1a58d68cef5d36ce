#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/league/league.hpp"

namespace palestra::league {

/// What the host wants done about an entrant that is down.
enum class OnDown { wait, drop, forfeit };
constexpr std::array<std::string_view, 3> on_down_names = {"wait", "drop", "forfeit"};

/// After breaking a match off this often, a bot loses the games in which it goes down.
constexpr int max_times_broken_off = 2;

/// Decides what may be played next. It keeps track of which servers are up and which are in a game, and does
/// no I/O: the host carries out each Job, and reports back.
class Dispatcher {
 public:
  struct Job {
    enum class Kind {
      /// Find out whether `entrant`'s server answers, and call `probed`.
      probe,
      /// Play `match` among the seats that do not forfeit, and call `finished` once its result is recorded or
      /// given up.
      play,
      /// Retire `entrant`, and call `finished`.
      drop
    };
    Kind kind = Kind::play;
    int entrant = 0;
    Result match;
    /// The servers that it holds until it is reported.
    std::vector<std::string> servers;
    /// The entrants that have broken this match off so often that their faults now stand.
    std::vector<int> repeat_offenders;
  };

  /// Gives one spelling for each server that a URL may name, and "" for an entrant that needs none.
  using ServerOf = std::function<std::string(const Entrant&)>;

  Dispatcher(const League& league, ServerOf server_of);

  /// Plays only these matches.
  void restrict_to(std::set<int> numbers) { only_ = std::move(numbers); }
  void set_policy(OnDown policy) { default_policy_ = policy; }
  void set_policy(int entrant, OnDown policy) { policies_[entrant] = policy; }
  OnDown policy(int entrant) const;

  /// Nothing, if all that is left must wait for a running job or for a server. No match starts until every
  /// server has been probed once.
  std::optional<Job> next();
  /// The same, but never a match.
  std::optional<Job> next_chore();
  /// `problem` is empty if the server answered.
  void probed(const Job& job, std::string problem);
  void finished(const Job& job);
  /// An entrant's server stopped answering in a match. All others are then probed again, to tell one bot's
  /// failure from the network's.
  void went_down(int entrant, std::string problem);
  /// The same, counting it against the entrant: a bot that dies on the same turn each time, and restarts,
  /// would otherwise hold the league up for ever.
  void broke_off(const Job& job, int entrant, std::string problem);
  /// Has the servers that are down probed again. Call it every few seconds.
  void retry();

  /// No job is out.
  bool idle() const { return jobs_out_ == 0; }
  /// Nothing is left to play, now or later.
  bool done() const;
  /// The entrants that are down and still in the league.
  std::vector<int> down();
  const std::string& problem(int entrant) const { return servers_.at(server_of_entrant_[entrant]).problem; }
  /// Every server is down, so the fault is likely the host's own. Nothing is played, forfeited or dropped.
  bool cut_off();

 private:
  struct Server {
    /// Why it is down; empty if it is up.
    std::string problem;
    bool known = false;
    bool needs_probe = true;
    bool probing = false;
    bool stateless = true;
    int users = 0;
    /// One of the entrants on it that are still in the league, or -1.
    int entrant = -1;

    bool is_settled() const { return !needs_probe && !probing; }
  };
  enum class Network { fine, in_doubt, cut_off };

  void follow_roster();
  Network network() const;
  Server* server_of(int entrant);
  std::optional<Job> try_match(const Match& match, bool may_forfeit);
  Job hand_out(Job job);
  void mark_down(Server& server, std::string problem);

  const League& league_;
  ServerOf server_of_;
  std::size_t acts_seen_ = SIZE_MAX;
  std::vector<std::string> server_of_entrant_;
  std::map<std::string, Server> servers_;
  bool has_local_entrants_ = false;
  std::optional<std::set<int>> only_;
  OnDown default_policy_ = OnDown::wait;
  std::map<int, OnDown> policies_;
  std::set<int> playing_;
  std::set<int> dropping_;
  /// By match and entrant.
  std::map<std::pair<int, int>, int> times_broken_off_;
  int jobs_out_ = 0;
  bool surveyed_ = false;
};

}  // namespace palestra::league
