#include "wasm/players/look.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "core/net/endpoints.hpp"

namespace palestra::page {
namespace {

constexpr int most_colors_skipped = 16;

bool colors_alike(ui::Color a, ui::Color b) {
  int distance = 0;
  for (const int shift : {0, 8, 16})
    distance += std::abs(static_cast<int>(a >> shift & 0xFF) - static_cast<int>(b >> shift & 0xFF));
  return distance < 110;
}

/// The descriptions in the page's own endpoints.json have their Spanish.
std::string shown_description(const std::string& description) {
  for (const auto& [english, shown] : ui::glossary("starter.")) {
    if (english == description) return std::string(shown);
  }
  return printable(description);
}

/// Names that begin alike keep their first letter, and take the second from where they differ.
void make_marks_distinct(std::vector<Look>& looks) {
  std::map<std::string, int> uses;
  for (const Look& look : looks) ++uses[look.mark];
  std::set<std::string> taken;
  for (const Look& look : looks) {
    if (uses[look.mark] == 1 || look.name == look.mark) taken.insert(look.mark);
  }
  for (Look& look : looks) {
    if (uses[look.mark] == 1 || look.name == look.mark || static_cast<unsigned char>(look.mark[0]) >= 0x80)
      continue;
    const std::string& name = look.name;
    const std::size_t last_word = name.find_last_of(" -_:") + 1;
    const bool numbered = std::isdigit(static_cast<unsigned char>(name.back())) != 0;
    const std::string seconds = (numbered ? "" : name.substr(last_word == 0 ? 1 : last_word, 1)) +
                                std::string(name.rbegin(), name.rend() - 1);
    for (const char second : seconds) {
      if (std::isalnum(static_cast<unsigned char>(second)) == 0 || !taken.insert({name[0], second}).second)
        continue;
      look.mark = {name[0], second};
      break;
    }
  }
}

}  // namespace

Looks::Looks(std::span<const league::Entrant> players) {
  players_.reserve(players.size());
  for (const league::Entrant& player : players) {
    players_.push_back({.name = printable(player.name, net::max_name_bytes),
                        .url = player.url,
                        .description = player.description,
                        .color = player.color});
  }
  number_namesakes(players_);
}

const std::vector<Look>& Looks::all() const {
  if (looks_.size() == players_.size() && language_ == ui::language()) return looks_;
  language_ = ui::language();
  std::vector<std::optional<ui::Color>> own_colors;
  own_colors.reserve(players_.size());
  for (const league::Entrant& player : players_)
    own_colors.push_back(player.color.empty() ? std::nullopt : ui::css_color(player.color));
  int palette_index = 0;
  const auto unused_color = [&] {
    const auto taken = [&](const auto& own) {
      return own && colors_alike(*own, ui::player_color(palette_index));
    };
    while (palette_index < most_colors_skipped && std::any_of(own_colors.begin(), own_colors.end(), taken))
      ++palette_index;
    return ui::player_color(palette_index++);
  };
  looks_.clear();
  for (const league::Entrant& player : players_) {
    const std::string name = shown_name(player);
    const std::optional<ui::Color> own = own_colors[looks_.size()];
    looks_.push_back(
        {name, ui::mark_of(name), own ? *own : unused_color(), shown_description(player.description)});
  }
  make_marks_distinct(looks_);
  return looks_;
}

void number_namesakes(std::span<league::Entrant> players) {
  std::map<std::string, int> namesakes;
  for (const league::Entrant& player : players) ++namesakes[player.name];
  std::map<std::string, int> seen;
  for (std::size_t index = 0; index < players.size(); ++index) {
    std::string& name = players[index].name;
    if (name.empty()) {
      name = std::to_string(index + 1);
    } else if (namesakes[name] > 1) {
      name += " " + std::to_string(++seen[name]);
    }
  }
}

std::string shown_name(const league::Entrant& player) {
  const std::string word = player.name.substr(0, player.name.find(' '));
  if (player.url != std::string(net::builtin_prefix) + word || !ui::has_string("builtin." + word))
    return player.name;
  return ui::tr("builtin.", word) + player.name.substr(word.size());
}

std::string css_text(ui::Color color) {
  return fmt::format("#{:02x}{:02x}{:02x}", color & 0xFF, color >> 8 & 0xFF, color >> 16 & 0xFF);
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
