#include "wasm/league/match_viewer.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "wasm/league/league_view.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/transport.hpp"

namespace palestra::page {
namespace {

std::string voiding_in_words(const league::League& league, const league::Match& match) {
  std::vector<std::string> present;
  std::string gone;
  for (const league::Seat& seat : match.seats) {
    const std::string name = shown_name(league.entrants()[seat.entrant]);
    league.draw().is_withdrawn(seat.entrant) ? void(gone += (gone.empty() ? "" : ", ") + name)
                                             : present.push_back(name);
  }
  if (present.empty()) return ui::tr("league.void-nobody");
  if (present.size() == 1) return ui::tr("league.void-walkover", {{"gone", gone}, {"name", present.front()}});
  const league::Format format = league.settings().format;
  return ui::tr(format == league::Format::round_robin ? "league.void-alone"
                : format == league::Format::swiss     ? "league.void-swiss"
                                                      : "league.void-later") +
         (gone.empty() ? "" : " " + ui::tr("league.void-without", {{"gone", gone}}));
}

}  // namespace

MatchViewer::MatchViewer(LeagueRunner& runner, const league::Match& match, int part)
    : runner_(runner),
      match_(match),
      stage_(stage_in_words(runner.league(), match)),
      looks_(players_looks(runner, match)),
      playback_(make_playback(runner, match)) {
  if (playback_) step_part(part);
}

void MatchViewer::on_key(const browser::Key& key) {
  if (key.key == "Escape") closed_ = true;
  if (!playback_) return;
  if (lower_case(key.key) == "p") play_or_pause();
  if (key.key == "," || key.key == ".") step_part(key.key == "," ? -1 : 1);
  if (key.key == "-" || key.key == "+") clock_.change_speed(key.key == "-" ? -1 : 1);
}

void MatchViewer::play_or_pause() {
  if (playback_->over()) playback_->go_to(0);
  clock_.paused = !clock_.paused;
}

void MatchViewer::step_part(int by) {
  playback_->go_to(std::clamp(playback_->part() + by, 0, static_cast<int>(playback_->parts().size()) - 1));
}

void MatchViewer::draw(ui::Rect area) {
  const ui::Rect panel = ui::cut_side_panel(area);
  if (playback_) {
    playback_->advance(clock_.tick() * clock_.speed());
    clock_.paused |= playback_->over();
    draw_transport(area);
    draw_playback(*playback_, looks_,
                  {area.min + ImVec2(ui::padding, ui::gap), area.max - ImVec2(ui::padding, 0)}, false);
  } else {
    ui::draw_text_in(area, ui::tr("league.nothing-to-watch"), ui::font::heading, ui::color::muted,
                     ui::Align::center);
  }

  const ui::Pane pane("watch", panel);
  if (ui::button("league.back", {.icon = ui::Icon::step_back})) closed_ = true;
  ui::section(ui::tr("league.match-number", {{"number", match_.number}}) + " · " + stage_);
  ui::paragraph(verdict_in_words(runner_.league(), match_), ui::font::heading);
  if (const std::string faults = faults_of_match(runner_.league(), match_); !faults.empty())
    ui::paragraph(faults, ui::font::small, ui::color::warning);
  if (playback_) draw_parts();
  if (!runner_.read_only()) draw_voiding();
}

void MatchViewer::draw_transport(ui::Rect& arena) {
  const ui::Pane pane = ui::transport_pane(arena);
  if (ui::play_button("league.watch", clock_.paused ? "league.watch" : "control.pause", !clock_.paused))
    play_or_pause();
  if (ui::transport_button("league.previous-part", ui::Icon::step_back)) step_part(-1);
  if (ui::transport_button("league.next-part", ui::Icon::step)) step_part(1);
  if (!ui::transport_has_two_lines()) ImGui::SameLine(0, ui::padding);
  clock_.draw_speed(ui::display().touch_sized ? 160 : 190);
  ImGui::SameLine();
  ui::place_at(ImGui::GetCursorScreenPos() +
               ImVec2(ui::room() - ui::button_width("league.look-closer", {ui::Icon::search}), 0));
  if (ui::button("league.look-closer", {ui::Icon::search})) {
    clock_.paused = true;
    playback_->open_in_viewer();
  }
}

void MatchViewer::draw_parts() {
  const std::vector<Playback::Part>& parts = playback_->parts();
  ui::draw_rows(static_cast<int>(parts.size()), 46, [&](int index) {
    const Playback::Part& part = parts[index];
    const ui::Hit hit = ui::clickable_row("part-" + std::to_string(index + 1), part.name + ". " + part.ending,
                                          46, false, index == playback_->part());
    if (hit.pressed) {
      playback_->go_to(index);
      clock_.paused = false;
    }
    ui::Rect box{hit.box.min + ImVec2(ui::gap, 4), hit.box.max - ImVec2(ui::gap, 4)};
    ui::draw_text_in(box.cut_top(20), part.name, ui::font::bold);
    ui::draw_text_in(box, part.ending, ui::font::small, ui::color::muted);
  });
  ui::space(ui::padding);
}

void MatchViewer::draw_voiding() {
  if (!voiding_) {
    voiding_ = ui::button("league.void", {ui::Icon::restart});
    return;
  }
  const ui::Card card;
  ui::paragraph(voiding_in_words(runner_.league(), match_), ui::font::small, ui::color::warning);
  ui::text_field("league.reason", reason_, {ui::tr("league.reason"), 0, league::max_reason_characters});
  if (ui::button("league.void-confirm", {.emphasis = ui::Emphasis::primary})) {
    runner_.act([number = match_.number, reason = reason_](const league::League& league) {
      return league::void_line(league, number, reason);
    });
    closed_ = true;
  }
  ImGui::SameLine();
  if (ui::button("control.cancel")) voiding_ = false;
}

}  // namespace palestra::page
