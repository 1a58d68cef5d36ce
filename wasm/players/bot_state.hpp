#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/games/protocol.hpp"
#include "wasm/ui/theme.hpp"

namespace palestra::page {

/// The core's verdict on a bot, with what a browser can tell of one that is down.
enum class Readiness {
  ready,
  slow,
  wrong_answer,
  no_bot,
  not_listening,
  silent,
  no_cors,
  crashed,
  blocked_port,
  blocked_mixed,
  blocked_local,
  command
};
/// With "readiness." or "remedy." before them, these are keys of strings.
constexpr std::array<std::string_view, 12> readiness_names{
    "ready",   "slow",    "wrong-answer", "no-bot",        "not-listening", "silent",
    "no-cors", "crashed", "blocked-port", "blocked-mixed", "blocked-local", "command"};

struct BotState {
  Readiness readiness = Readiness::ready;
  /// As the core words it.
  std::string problem;

  /// `diagnosis` is that of the loop that ran the probe.
  static BotState of(const games::Verdict& verdict, std::string_view diagnosis);
  /// "slow: it took 3000 ms", as it crosses from a Worker and as a league keeps it.
  std::string text() const;
  static BotState from_text(std::string_view text);

  bool ready() const { return readiness == Readiness::ready; }
  /// Whether a bot answered, however badly.
  bool is_up() const { return readiness <= Readiness::wrong_answer; }
  std::string summary() const;
  ui::Color color() const { return ready() ? ui::color::accent : ui::color::warning; }
  /// What to do about it; empty if the bot is ready.
  std::string remedy(const games::Game& game, const league::Entrant& bot) const;
};

/// Nothing unless the player is a bot. A replay may hold anything as its URL.
std::optional<net::Url> bot_url(const league::Entrant& player);

/// A fault as the core has stored it, in the page's language.
std::string fault_in_words(std::string_view detail);

/// While it lives, the bots among these players that keep state are in a game of this page, and must be
/// neither probed nor put in another.
class BotsInPlay {
 public:
  explicit BotsInPlay(std::span<const league::Entrant> players);
  BotsInPlay(const BotsInPlay&) = delete;
  BotsInPlay& operator=(const BotsInPlay&) = delete;
  ~BotsInPlay();

  static bool holds(const league::Entrant& player);
  /// If one of them is in a game, it tells the host so.
  static bool are_free(std::span<const league::Entrant> players);

 private:
  std::vector<std::string> identities_;
};

}  // namespace palestra::page
