#include "wasm/league/show.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "wasm/games/show_pace.hpp"
#include "wasm/league/show_cards.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr std::array<std::string_view, 5> show_phase_names{"next", "match", "result", "table", "podium"};

/// The closing matches, which are shown even when the early rounds are played fast.
int finale_size(const league::League& league) {
  switch (league.settings().format) {
    case league::Format::single: return 1;
    case league::Format::cup: return league.entrants().size() >= 4 ? 4 : 2;
    case league::Format::swiss:
    case league::Format::round_robin:
      return static_cast<int>(league.entrants().size()) / league.settings().match_size;
    case league::Format::ladder:
    case league::Format::hill: break;
  }
  return 3;
}

}  // namespace

Show::Show(LeagueView& view) : view_(view) {
  LeagueRunner& runner = view.runner;
  runner.on_result = [this](const league::Match& match) { take_result(view_.league(), match); };
  runner.may_start_match = [this, &runner] {
    if (clock_.paused) return false;
    if (hurry_ && is_early(runner.league().draw().played_count() + runner.matches_out() + 1)) return true;
    return runner.matches_out() == 0 && results_.size() < 2;
  };
  queue_unshown_results();
  if (!browser::facts().secure) ui::notify(ui::Tone::warning, ui::tr("league.no-wake-lock"));
  browser::set_fullscreen(true);
  browser::keep_awake("show", true);
  runner.play();
}

Show::~Show() {
  view_.runner.on_result = nullptr;
  view_.runner.may_start_match = nullptr;
  view_.runner.pause();
  browser::set_fullscreen(false);
  browser::keep_awake("show", false);
}

bool Show::is_early(int ordinal) const {
  return ordinal <= view_.league().expected_matches() - finale_size(view_.league());
}

bool Show::is_hurrying() const {
  return hurry_ && results_.empty() && is_early(view_.league().draw().played_count() + 1);
}

/// Play runs ahead of the screen, so a show that was cut short has results left over.
void Show::queue_unshown_results() {
  const StoredLeague& stored = view_.runner.stored();
  const int shown_line = shown_line_of(stored.id()).value_or(stored.line_count());
  set_shown_line_of(stored.id(), shown_line);
  std::vector<const league::Match*> unshown = view_.league().draw().played();
  std::erase_if(unshown, [&](const league::Match* match) { return match->line <= shown_line; });
  std::sort(unshown.begin(), unshown.end(), [](const auto* a, const auto* b) { return a->line < b->line; });
  for (const league::Match* const match : unshown) take_result(stored.as_of(match->line).league(), *match);
}

void Show::note_shown(const league::Match& match) const {
  set_shown_line_of(view_.runner.stored().id(), match.line);
}

void Show::take_result(const league::League& league, const league::Match& match) {
  QueuedResult result{match, stage_in_words(league, match), league.draw().played_count()};
  if (hurry_ && is_early(result.ordinal)) return results_.empty() ? note_shown(match) : void();
  if (match.stage == league::Stage::group) {
    result.table = cup_groups(league).at(match.group).rows;
    result.table_title = result.stage;
  } else if (match.stage == league::Stage::round || match.stage == league::Stage::challenge) {
    result.table = standings(league, std::vector<league::Rating>(league.entrants().size()));
    result.table_title = ui::tr("league.view.standings");
  }
  results_.push_back(std::move(result));
}

void Show::enter(Phase phase) {
  phase_ = phase;
  phase_seconds_ = 0;
  playback_.reset();
  const league::League& league = view_.league();
  if (phase == Phase::match) {
    looks_ = players_looks(view_.runner, results_.front().match);
    playback_ = make_playback(view_.runner, results_.front().match);
    if (!playback_) enter(Phase::result);
  } else if (phase == Phase::result) {
    browser::announce(match_in_words(league, results_.front().match));
  } else if (phase == Phase::podium) {
    set_shown_line_of(view_.runner.stored().id(), std::nullopt);
    browser::announce(ending_in_words(league));
  }
}

void Show::end_result() {
  note_shown(results_.front().match);
  results_.pop_front();
  enter(Phase::next);
  view_.runner.dispatch();
}

void Show::move_on(double seconds) {
  phase_seconds_ += seconds;
  switch (phase_) {
    case Phase::next:
      if (results_.empty() && view_.league().finished()) return enter(Phase::podium);
      if (!results_.empty() && phase_seconds_ > pace::next_card_seconds) enter(Phase::match);
      break;
    case Phase::match:
      playback_->advance(seconds);
      if (playback_->over()) enter(Phase::result);
      break;
    case Phase::result:
      if (phase_seconds_ <= pace::result_card_seconds) break;
      if (results_.front().table.empty()) return end_result();
      enter(Phase::table);
      break;
    case Phase::table:
      if (phase_seconds_ > pace::table_card_seconds) end_result();
      break;
    case Phase::podium: break;
  }
}

/// A match that is skipped still shows its result.
void Show::skip() {
  if (results_.empty()) return;
  if (phase_ == Phase::next || phase_ == Phase::match) return enter(Phase::result);
  end_result();
}

void Show::toggle_pause() {
  clock_.paused = !clock_.paused;
  view_.runner.dispatch();
}

void Show::set_hurry(bool hurry) {
  hurry_ = hurry;
  if (hurry && !results_.empty() && is_early(results_.front().ordinal)) {
    while (!results_.empty() && is_early(results_.front().ordinal)) {
      note_shown(results_.front().match);
      results_.pop_front();
    }
    enter(Phase::next);
  }
  view_.runner.dispatch();
}

void Show::on_key(const browser::Key& key) {
  const std::string letter = lower_case(key.key);
  if (letter == "escape") closed_ = true;
  if (letter == "p") toggle_pause();
  // Page Down is the forward button of a presenter's remote.
  if (letter == "n" || letter == "pagedown") skip();
  if (letter == "f") set_hurry(!hurry_);
  if (letter == "-" || letter == "+") clock_.change_speed(letter == "-" ? -1 : 1);
}

void Show::draw(ui::Rect area) {
  LeagueRunner& runner = view_.runner;
  view_.tables.refresh(view_.league());
  if (phase_ != Phase::podium) move_on(clock_.tick(phase_ == Phase::match) * clock_.speed());
  draw_controls(area.cut_bottom((ui::control_height + ui::gap) * (area.is_narrow() ? 2 : 1) + ui::gap));

  // Bots that are down take the host's attention only when they hold the show up.
  const bool held_up = results_.empty() && runner.matches_out() == 0 && !view_.league().finished();
  if (held_up && OutagePanel::has_news(runner)) {
    const ui::Pane pane("outages", ui::cut_side_panel(area));
    outages_.draw(runner);
    if (!runner.running() && ui::button("control.resume", {ui::Icon::play, ui::Emphasis::primary}))
      runner.play();
  }
  ui::Rect head = area.cut_top(area.is_narrow() ? 48 : 44);
  head = {head.min + ImVec2(1.5F * ui::padding, 8), head.max - ImVec2(1.5F * ui::padding, 0)};
  const int ordinal = results_.empty() ? view_.league().draw().played_count() + 1 : results_.front().ordinal;
  if (phase_ != Phase::podium) {
    // Byes have numbers too, so a match's number is no count of those before it.
    std::string count = ui::tr(
        "league.to-come",
        {{"count", std::max(0, view_.league().expected_matches() - ordinal + (results_.empty() ? 1 : 0))}});
    if (!results_.empty())
      count = ui::tr("league.match-number", {{"number", results_.front().match.number}}) + " · " + count;
    const ui::Font font = head.is_narrow() ? ui::font::bold : ui::font::heading;
    ui::draw_text_in(head.cut_right(ui::text_width(count, font) + ui::padding), count, font, ui::color::muted,
                     ui::Align::right);
    ui::draw_text_in(head, league_title(view_.league().settings()), font, ui::color::muted);
  }
  area.max.y = std::clamp(ui::notices_top(), area.center().y, area.max.y);
  draw_stage({area.min + ImVec2(1.5F * ui::padding, 0), area.max - ImVec2(1.5F * ui::padding, ui::gap)});
  ui::note_state("show", [&] {
    return Json::object({{"phase", show_phase_names[static_cast<int>(phase_)]},
                         {"match", results_.empty() ? 0 : results_.front().match.number},
                         {"paused", clock_.paused}});
  });
}

void Show::draw_stage(ui::Rect area) {
  switch (phase_) {
    case Phase::next: return draw_next(area);
    case Phase::match: return draw_playback(*playback_, looks_, area, true);
    case Phase::result:
      return draw_result_card(view_.runner, results_.front().match, results_.front().stage, area);
    case Phase::table:
      return draw_table_card(view_.runner, results_.front().table, results_.front().table_title,
                             &results_.front().match, area);
    case Phase::podium: return draw_podium_card(view_, area);
  }
}

void Show::draw_next(ui::Rect area) const {
  const league::League& league = view_.league();
  if (!results_.empty())
    return draw_next_card(view_.runner, results_.front().match, results_.front().stage, area);
  const std::vector<int> playing = view_.runner.playing();
  const league::Match* const match = playing.empty() ? nullptr : league.draw().find(playing.front());
  if (match != nullptr && !is_hurrying())
    return draw_next_card(view_.runner, *match, stage_in_words(league, *match), area);
  if (is_hurrying()) {
    ui::draw_progress_bar(area.cut_bottom(8),
                          static_cast<double>(league.draw().played_count()) / league.expected_matches());
  }
  draw_table_card(view_.runner, view_.tables.rows(),
                  ui::tr(is_hurrying() ? "league.hurrying" : "league.view.standings"), nullptr, area);
}

void Show::draw_controls(ui::Rect bar) {
  const ui::Pane pane("show-controls", bar, {bar.is_narrow() ? ui::gap : ui::padding, 8});
  const ui::ButtonStyle leave{ui::Icon::close, ui::Emphasis::quiet};
  const float leave_width = ui::button_width("league.leave-show", leave);
  const ImVec2 leave_corner = ImGui::GetCursorScreenPos() + ImVec2(ui::room() - leave_width, 0);
  if (phase_ != Phase::podium) {
    const std::string label = ui::tr(clock_.paused ? "control.resume" : "control.pause");
    const ui::Emphasis emphasis = clock_.paused ? ui::Emphasis::primary : ui::Emphasis::quiet;
    if (ui::button("control.pause", {clock_.paused ? ui::Icon::play : ui::Icon::pause, emphasis, 120, label}))
      toggle_pause();
    ImGui::SameLine();
    if (ui::button("league.skip", {ui::Icon::step, ui::Emphasis::quiet})) skip();
    if (!bar.is_narrow()) ImGui::SameLine(0, ui::padding);
    clock_.draw_speed(bar.width() < 760 ? 120 : 170);
    ImGui::SameLine();
    ui::place_at(ImGui::GetCursorScreenPos() + ImVec2(0, (ui::control_height - ui::target(26)) / 2));
    const float width = ui::room() - (bar.is_narrow() ? 0 : leave_width);
    if (bool hurry = hurry_; ui::checkbox("league.hurry", hurry, width)) set_hurry(hurry);
  }
  ui::place_at(leave_corner);
  if (ui::button("league.leave-show", leave)) closed_ = true;
}

}  // namespace palestra::page
