#include "wasm/league/match_display.hpp"

#include <algorithm>
#include <cmath>

#include "wasm/browser/page.hpp"
#include "wasm/league/league_view.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/mirror.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

void draw_duel_score(const std::vector<Look>& looks, const std::vector<double>& scores, ui::Rect strip) {
  const ui::Font font = strip.is_narrow() ? ui::font::bold : ui::font::heading;
  const float side = (strip.width() - (strip.is_narrow() ? 84 : 110)) / 2;
  ui::Rect left = strip.cut_left(side);
  left.cut_left(std::max(0.0F, side - ui::text_width(looks[0].caption(), font) - font.size * 2.3F));
  draw_entrant(left, looks[0], font);
  draw_entrant(strip.cut_right(side), looks[1], font);
  ui::draw_text_in(strip, points_text(scores[0]) + " – " + points_text(scores[1]), {22, true},
                   ui::color::accent, ui::Align::center);
}

void draw_corner(const Look& look, double score, ui::Rect column) {
  constexpr ui::Font name_font{24, true};
  column.cut_top(column.height() / 2 - 150);
  draw_badge(look, column.cut_top(96).center(), 48);
  ui::draw_text_in(column.cut_top(110), points_text(score), {72, true}, ui::color::text, ui::Align::center);
  for (const std::string& line : ui::wrap_text(look.caption(), name_font, column.width())) {
    ui::draw_text_in(column.cut_top(name_font.line_height()), line, name_font, look.color, ui::Align::center);
  }
}

void draw_score_list(const std::vector<Look>& looks, const std::vector<double>& scores, ui::Rect column,
                     float scale) {
  const std::size_t columns = column.height() < 18.0F * looks.size() ? 2 : 1;
  const std::size_t lines = (looks.size() + columns - 1) / columns;
  const ImVec2 size(column.width() / columns, std::min(32 * scale, column.height() / lines));
  const ui::Font font{std::max(ui::legible_size, std::round(std::min(size.y * 0.48F, size.x / 10))), true};
  for (std::size_t player = 0; player < looks.size(); ++player) {
    const std::size_t across = player / lines;
    const ImVec2 corner = column.min + ImVec2(across, player % lines) * size;
    ui::Rect line{corner, corner + size - ImVec2(columns > 1 ? ui::gap : 0, 0)};
    ui::draw_text_in(line.cut_right(3 * font.size), points_text(scores[player]), font, ui::color::accent,
                     ui::Align::right);
    draw_entrant(line, looks[player], font);
  }
}

/// By player, over the parts that have been seen to their end.
std::vector<double> scores_so_far(const Playback& playback) {
  std::vector<double> scores(playback.parts().at(0).scores.size());
  for (int seen = 0; seen < playback.part() + (playback.part_is_over() ? 1 : 0); ++seen) {
    for (std::size_t player = 0; player < scores.size(); ++player)
      scores[player] += playback.parts()[seen].scores[player];
  }
  return scores;
}

std::string caption_of(const Playback& playback) {
  const Playback::Part& part = playback.parts()[playback.part()];
  return part.name + " · " + (playback.part_is_over() ? part.ending : playback.moment());
}

}  // namespace

std::vector<Look> players_looks(const LeagueRunner& runner, const league::Match& match) {
  std::vector<Look> looks;
  for (const league::Seat& seat : match.seats) {
    if (seat.forfeit) continue;
    Look look = runner.look(seat.entrant);
    // A large league has more entrants than there are colours.
    for (int spare = 0; std::any_of(looks.begin(), looks.end(),
                                    [&](const Look& other) { return other.color == look.color; });) {
      look.color = ui::player_color(spare++);
    }
    looks.push_back(std::move(look));
  }
  return looks;
}

std::unique_ptr<Playback> make_playback(const LeagueRunner& runner, const league::Match& match) {
  std::vector<Look> looks = players_looks(runner, match);
  if (looks.size() < 2) return nullptr;
  return runner.stored().game().make_playback(games::setup_of(runner.league(), match),
                                              runner.stored().record_of(match), std::move(looks));
}

void draw_playback(Playback& playback, const std::vector<Look>& looks, ui::Rect area, bool on_projector) {
  const std::vector<double> scores = scores_so_far(playback);
  on_projector = on_projector && !area.is_narrow() && area.height() >= 360;
  if (looks.size() > 2 && area.is_narrow()) {
    draw_score_list(looks, scores, area.cut_top(13.0F * (looks.size() + looks.size() % 2)), 1);
  } else if (looks.size() > 2) {
    draw_score_list(looks, scores, area.cut_left(area.width() * 0.24F), on_projector ? 1.5F : 1);
    area.cut_left(ui::padding);
  } else if (on_projector) {
    const float side = area.width() * 0.18F;
    draw_corner(looks[0], scores[0], area.cut_left(side).inset(ui::gap));
    draw_corner(looks[1], scores[1], area.cut_right(side).inset(ui::gap));
  } else {
    draw_duel_score(looks, scores, area.cut_top(38));
  }
  ui::draw_text_in(area.cut_top(area.is_narrow() ? 40 : 28), caption_of(playback),
                   on_projector ? ui::font::heading : ui::font::body,
                   playback.part_is_over() ? ui::color::text : ui::color::muted, ui::Align::center);
  area.cut_top(4);
  playback.draw(area);
}

double PlaybackClock::tick(bool animated) {
  const double now_ms = browser::now_ms();
  // After a pause or a hidden tab, go on from where it was.
  const double seconds = std::min(now_ms - last_ms_, 250.0) / 1000;
  last_ms_ = now_ms;
  if (paused) return 0;
  browser::request_frame(animated ? 15 : 100);
  return seconds;
}

void PlaybackClock::change_speed(int steps) {
  speed_index_ = std::clamp<int>(speed_index_ + steps, 0, speeds.size() - 1);
}

void PlaybackClock::draw_speed(float width) {
  constexpr float label_width = 48;
  const std::string shown = ui::decimal(speed(), speed() >= 1 ? 0 : speed() == 0.5 ? 1 : 2) + "×";
  ui::slider("league.speed", speed_index_, 0, speeds.size() - 1, shown, width - label_width);
  ImGui::SameLine(0, 4);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(label_width - 4, ui::control_height);
  const ui::Group unheard(ui::Role::hidden);
  ui::draw_text_in({corner, corner + size}, shown, ui::font::body, ui::color::muted);
  ImGui::Dummy(size);
}

}  // namespace palestra::page
