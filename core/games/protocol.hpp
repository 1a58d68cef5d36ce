#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/message.hpp"
#include "core/games/game.hpp"

// What a game whose bots are HTTP servers adds to the interface.
namespace palestra::games {

constexpr int max_games_a_match = 1000;

/// The settings that every such game has.
struct MatchRules {
  int timeout_ms = 0;
  /// It is rounded up, so that each entrant has each seat equally often.
  int games = 4;
};
std::span<const Field<MatchRules>> match_rule_fields();

/// One line of `bot check`.
struct Finding {
  std::string name;
  bool ok = true;
  /// Failing it does not stop a bot from playing.
  bool advice = false;
  /// What was seen, with the remedy if it failed.
  std::string detail;
  /// For the page, which has its own words for the rest.
  Message evidence;
};

class Checkup : public net::Task {
 public:
  virtual std::vector<Finding> findings() const = 0;
};

/// A request to a built-in that is served as a bot.
struct BotRequest {
  /// An index into About::builtins.
  int builtin = 0;
  std::string_view method;
  /// Without the query.
  std::string_view path;
  std::string_view body;
  Seed seed = 0;
  /// If set, a built-in that searches goes on until this says so.
  std::function<bool()> out_of_time;
};

struct Starter {
  std::string_view language;
  /// Under docker/bots.
  std::string_view folder;
  /// Starts it on port 9093.
  std::string_view command;
  /// The same in both of Windows' shells.
  std::string_view windows_command;
};

class Protocol {
 public:
  virtual ~Protocol() = default;

  /// The path at which its bots usually listen.
  virtual std::string_view usual_path() const = 0;
  /// What a request calls the turn that is played from the starting position.
  virtual int first_turn() const { return 0; }

  /// Every URL that is called of a bot that was entered with this one.
  virtual std::vector<net::Url> urls_called(const net::Url& url) const { return {url}; }

  /// One harmless call, as like a real one under these rules as may be.
  virtual net::Call probe(JsonView rules, const net::Url& url) const = 0;
  /// What is wrong with the reply to it, in words; empty if nothing is.
  virtual std::string probe_fault(const net::Reply& reply) const = 0;

  /// `origin` is where the page will be. It is empty in the page itself, whose browser sees to CORS.
  virtual std::unique_ptr<Checkup> start_checkup(JsonView rules, net::Url url, std::string origin) const = 0;

  /// The JSON that a built-in answers, or nothing if bots take no such method. Throws InputError if the
  /// request is malformed. It may be called from several threads.
  virtual std::optional<std::string> serve(const BotRequest& request) const = 0;

  /// The body that the player with this id was sent on a turn of a replay. Throws InputError.
  virtual std::string recorded_request(JsonView replay, int turn, int player_id) const = 0;

  virtual std::span<const Starter> starters() const = 0;
};

enum class Health {
  ready,
  /// It answered rightly, but later than the rules allow.
  slow,
  wrong_answer,
  /// Nothing answers, or what does is no bot: a 404, a redirect, a proxy's 502. It cannot play.
  down
};

/// The one verdict on a bot, for leagues, comparisons and the page's list of players.
struct Verdict {
  Health health = Health::ready;
  /// In words; empty if it is ready.
  std::string problem;
};

/// Asks one HTTP bot whether it can play under these rules.
class Probe : public net::Task {
 public:
  /// The rules' "timeout_ms" may be 0 here, for no limit.
  Probe(const Protocol& protocol, JsonView rules, net::Url url, int pause_ms = 0);

  net::Step step() override;
  void answer(std::span<const net::Reply> replies) override;
  bool over() const override { return over_; }

  const Verdict& verdict() const { return verdict_; }
  const net::Reply& reply() const { return reply_; }

 private:
  const Protocol& protocol_;
  Json rules_;
  net::Url url_;
  int timeout_ms_;
  int pause_ms_;
  bool over_ = false;
  net::Reply reply_;
  Verdict verdict_;
};

}  // namespace palestra::games
