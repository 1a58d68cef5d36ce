#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/league/league.hpp"
#include "core/nibbles/replay.hpp"
#include "wasm/ui/text.hpp"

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

/// Without a colour of its own, an entrant has that of its place in the seeding.
Look look_of(const league::Entrant& entrant, int seed);

/// A disc with the player's mark.
void draw_badge(const Look& look, ImVec2 center, float radius);

/// A badge and a name. `font` sets the size of both.
void draw_entrant(ui::Rect box, const Look& look, ui::Font font = ui::font::body,
                  ui::Color color = ui::color::text);

}  // namespace palestra::page
