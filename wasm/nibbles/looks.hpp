#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/nibbles/replay.hpp"
#include "wasm/ui/theme.hpp"

namespace palestra::page {

/// How a player is shown.
struct Look {
  std::string name;
  /// What is drawn on its head.
  std::string mark;
  ui::Color color = ui::color::muted;
  std::string description;

  /// What goes beside its badge. A name that is just an emoji is on the badge already.
  const std::string& caption() const { return name == mark && !description.empty() ? description : name; }
};

/// Those with no colour get one that the others lack, and namesakes get a number.
std::vector<Look> looks_of(std::span<const nibbles::Identity> players);

/// A disc with the player's mark.
void draw_badge(const Look& look, ImVec2 center, float radius);

/// "flood ran into 👾 on turn 57", with what a faulting bot sent.
std::string describe_loss(const nibbles::Loss& loss, std::span<const Look> looks);
/// "flood wins", for a game that is over.
std::string describe_result(const nibbles::Game& game, std::span<const Look> looks);

}  // namespace palestra::page
