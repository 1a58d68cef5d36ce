#pragma once

#include <functional>
#include <vector>

#include "wasm/players/probes.hpp"
#include "wasm/players/roster.hpp"

namespace palestra::page {

/// Gets from a press of Start to the players of a game: it probes the bots, and lets the host decide about
/// any that are not ready.
class StartCheck {
 public:
  using Players = std::vector<Roster::Player>;

  StartCheck(const Roster& roster, Probes& probes) : roster_(roster), probes_(probes) {}

  void begin(const Json& rules, std::function<void(const Players&)> ready);
  void cancel() { stage_ = Stage::idle; }
  /// Call it when a probe has ended.
  void reconsider();

  bool active() const { return stage_ != Stage::idle; }
  bool asking_host() const { return stage_ == Stage::asking_host; }
  void draw_question();

 private:
  enum class Stage { idle, probing, asking_host };

  bool can_start(const Players& players) const;
  /// The chosen players, but for the bots whose state fails the test.
  Players those(bool (*passes)(const BotState&)) const;
  std::string question() const;
  void hand_over(Players players);

  const Roster& roster_;
  Probes& probes_;
  Stage stage_ = Stage::idle;
  Players chosen_;
  int seats_ = 0;
  std::function<void(const Players&)> ready_;
};

std::vector<league::Entrant> entrants_of(const StartCheck::Players& players);

}  // namespace palestra::page
