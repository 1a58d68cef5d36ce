#include "wasm/nibbles/looks.hpp"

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

std::string describe_loss(const nibbles::Loss& loss, std::span<const Look> looks) {
  const std::string text = ui::tr("cause.", name_of(loss.cause),
                                  {{"name", looks[loss.seat].name},
                                   {"rival", loss.rival ? looks[*loss.rival].name : ""},
                                   {"turn", loss.turn}});
  return loss.detail.empty() ? text : text + ": " + ui::translated(loss.detail);
}

std::string describe_result(const nibbles::Game& game, std::span<const Look> looks) {
  std::vector<int> winners;
  for (int seat = 0; seat < game.board().snake_count(); ++seat) {
    if (game.loss_of(seat) == nullptr) winners.push_back(seat);
  }
  if (winners.empty()) return ui::tr("result.draw");
  if (winners.size() == 1) return ui::tr("result.winner", {{"name", looks[winners[0]].name}});
  std::string losers;
  for (const nibbles::Loss& loss : game.losses())
    losers += (losers.empty() ? "" : ", ") + looks[loss.seat].name;
  return ui::tr(game.losses().size() == 1 ? "result.loser" : "result.losers", {{"name", losers}});
}

}  // namespace palestra::page
