#pragma once

#include <functional>
#include <vector>

#include "core/nibbles/endpoints.hpp"
#include "wasm/players/probes.hpp"
#include "wasm/players/settings.hpp"

namespace palestra::page {

/// Gets from a press of Start to the players of a game: it probes the bots, and lets the host decide about
/// any that are not ready.
class StartCheck {
 public:
  using Ready = std::function<void(std::vector<nibbles::Endpoint>)>;

  StartCheck(Probes& probes, const NibblesSettings& settings) : probes_(probes), settings_(settings) {}

  void gather(Ready ready);
  void cancel() { stage_ = Stage::idle; }
  /// Call it when a probe has ended.
  void reconsider();

  bool probing() const { return stage_ == Stage::probing; }
  bool asking_host() const { return stage_ == Stage::asking_host; }
  void draw_question();

 private:
  enum class Stage { idle, probing, asking_host };

  bool is_ready(const nibbles::Endpoint& player) const;
  std::vector<nibbles::Endpoint> ready_players() const;
  std::string question() const;
  void hand_over(std::vector<nibbles::Endpoint> players);

  Probes& probes_;
  const NibblesSettings& settings_;
  Stage stage_ = Stage::idle;
  std::vector<nibbles::Endpoint> chosen_;
  Ready ready_;
};

/// Whether they can start under those rules. If not, the host is told why.
bool can_start(const std::vector<nibbles::Endpoint>& players, const nibbles::Rules& rules);

}  // namespace palestra::page
