#include "wasm/players/look.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/common/text.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/text.hpp"

namespace palestra::page {
namespace {

bool colors_alike(ui::Color a, ui::Color b) {
  int distance = 0;
  for (const int shift : {0, 8, 16})
    distance += std::abs(static_cast<int>(a >> shift & 0xFF) - static_cast<int>(b >> shift & 0xFF));
  return distance < 110;
}

}  // namespace

std::vector<Look> looks_of(std::span<const nibbles::Identity> players) {
  std::vector<std::optional<ui::Color>> own_colors;
  std::map<std::string, int> namesakes;
  for (const nibbles::Identity& player : players) {
    own_colors.push_back(player.color.empty() ? std::nullopt : ui::css_color(player.color));
    ++namesakes[player.name];
  }
  int palette_index = 0;
  const auto unused_color = [&] {
    const auto taken = [&](const auto& own) {
      return own && colors_alike(*own, ui::player_color(palette_index));
    };
    while (palette_index < nibbles::max_snakes && std::any_of(own_colors.begin(), own_colors.end(), taken))
      ++palette_index;
    return ui::player_color(palette_index++);
  };

  std::vector<Look> looks;
  std::map<std::string, int> seen;
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const std::string name = printable(players[seat].name, 100);
    Look look{name, ui::mark_of(name), own_colors[seat] ? *own_colors[seat] : unused_color()};
    if (name.empty()) {
      look.name = look.mark = std::to_string(seat + 1);
    } else if (namesakes[players[seat].name] > 1) {
      look.name += " " + std::to_string(++seen[name]);
    }
    looks.push_back(std::move(look));
  }
  return looks;
}

Look look_of(const league::Entrant& entrant, int seed) {
  return {entrant.name, ui::mark_of(entrant.name),
          ui::css_color(entrant.color).value_or(ui::player_color(seed)), printable(entrant.description)};
}

void draw_badge(const Look& look, ImVec2 center, float radius) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(center, radius, ImGui::GetColorU32(look.color));
  // An emoji has colours of its own, so it gets a dark ground inside a ring.
  const bool emoji = !look.mark.empty() && static_cast<unsigned char>(look.mark.front()) >= 0xE2;
  if (emoji) list.AddCircleFilled(center, radius * 0.84F, ui::color::background);
  const bool two_letters = !emoji && count_characters(look.mark) > 1;
  const ui::Font font{std::round(radius * (two_letters ? 0.92F : 1.1F)), true};
  const ImVec2 size(ui::text_width(look.mark, font), font.line_height());
  ui::draw_text(center - size / 2, look.mark, font, emoji ? ui::color::text : ui::ink_on(look.color));
}

void draw_entrant(ui::Rect box, const Look& look, ui::Font font, ui::Color color) {
  const float radius = std::round(font.size * 0.78F);
  draw_badge(look, box.cut_left(2 * radius).center(), radius);
  box.cut_left(radius * 0.75F);
  ui::draw_text_in(box, look.caption(), font, color);
}

}  // namespace palestra::page
