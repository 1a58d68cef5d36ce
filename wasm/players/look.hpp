#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/league/entrant.hpp"
#include "wasm/ui/strings.hpp"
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

/// The looks of players who are seen together, in the page's language. No two share a name or a mark, and
/// those with no colour get one that the others lack.
class Looks {
 public:
  Looks() = default;
  explicit Looks(std::span<const league::Entrant> players);

  const std::vector<Look>& all() const;
  const Look& operator[](std::size_t index) const { return all()[index]; }

 private:
  std::vector<league::Entrant> players_;
  mutable std::vector<Look> looks_;
  mutable ui::Language language_ = ui::Language::english;
};

/// Gives a number to each of those who share a name, and to those who have none.
void number_namesakes(std::span<league::Entrant> players);
/// A built-in that has no name of its own goes by one in the page's language.
std::string shown_name(const league::Entrant& player);
/// "#ff9f43"
std::string css_text(ui::Color color);

/// A disc with the player's mark.
void draw_badge(const Look& look, ImVec2 center, float radius);
/// A badge and a name. `font` sets the size of both.
void draw_entrant(ui::Rect box, const Look& look, ui::Font font = ui::font::body,
                  ui::Color color = ui::color::text);

}  // namespace palestra::page
