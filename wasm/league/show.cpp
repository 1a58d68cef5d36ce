#include "wasm/league/show.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "wasm/league/pace.hpp"
#include "wasm/league/show_cards.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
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
    case league::Format::round_robin: return static_cast<int>(league.entrants().size() / 2);
    case league::Format::ladder:
    case league::Format::hill: break;
  }
  return 3;
}

}  // namespace

Show::Show(Scene& scene) : scene_(scene) {
  Contest& contest = scene.contest;
  contest.on_result = [this](const league::Match& match) { take_result(match); };
  contest.may_start_match = [this, &contest] {
    if (clock_.paused) return false;
    if (hurry_ && is_early(contest.league().draw().played_count() + contest.matches_out() + 1)) return true;
    return contest.matches_out() == 0 && episodes_.size() < 2;
  };
  browser::set_fullscreen(true);
  browser::keep_awake("show", true);
  contest.play();
}

Show::~Show() {
  scene_.contest.on_result = nullptr;
  scene_.contest.may_start_match = nullptr;
  scene_.contest.pause();
  browser::set_fullscreen(false);
  browser::keep_awake("show", false);
}

bool Show::is_early(int ordinal) const {
  return ordinal <= scene_.league().expected_matches() - finale_size(scene_.league());
}

bool Show::is_hurrying() const {
  return hurry_ && episodes_.empty() && is_early(scene_.league().draw().played_count() + 1);
}

void Show::take_result(const league::Match& match) {
  const league::League& league = scene_.league();
  Episode episode{match, stage_in_words(league, match), league.draw().played_count()};
  if (hurry_ && is_early(episode.ordinal)) return;
  if (match.stage == league::Stage::group) {
    episode.table = cup_groups(league).at(match.group).rows;
    episode.table_title = episode.stage;
  } else if (match.stage == league::Stage::round || match.stage == league::Stage::challenge) {
    episode.table = standings(league, std::vector<league::Rating>(league.entrants().size()));
    episode.table_title = ui::tr("league.view.standings");
  }
  episodes_.push_back(std::move(episode));
}

void Show::enter(Phase phase) {
  phase_ = phase;
  phase_seconds_ = 0;
  playback_.reset();
  const league::League& league = scene_.league();
  if (phase == Phase::match) {
    looks_ = players_looks(scene_.contest, episodes_.front().match);
    playback_ = make_playback(scene_.contest, episodes_.front().match);
    if (!playback_) enter(Phase::result);
  } else if (phase == Phase::result) {
    browser::announce(match_in_words(league, episodes_.front().match));
  } else if (phase == Phase::podium) {
    browser::announce(ui::tr("league.won-by", {{"name", league.entrants()[league.rank().order.at(0)].name}}));
  }
}

void Show::end_episode() {
  episodes_.pop_front();
  enter(Phase::next);
  scene_.contest.dispatch();
}

void Show::move_on(double seconds) {
  phase_seconds_ += seconds;
  switch (phase_) {
    case Phase::next:
      if (episodes_.empty() && scene_.league().finished()) return enter(Phase::podium);
      if (!episodes_.empty() && phase_seconds_ > pace::next_card_seconds) enter(Phase::match);
      break;
    case Phase::match:
      playback_->advance(seconds);
      if (playback_->over()) enter(Phase::result);
      break;
    case Phase::result:
      if (phase_seconds_ <= pace::result_card_seconds) break;
      if (episodes_.front().table.empty()) return end_episode();
      enter(Phase::table);
      break;
    case Phase::table:
      if (phase_seconds_ > pace::table_card_seconds) end_episode();
      break;
    case Phase::podium: break;
  }
}

/// A match that is skipped still shows its result.
void Show::skip() {
  if (episodes_.empty()) return;
  if (phase_ == Phase::next || phase_ == Phase::match) return enter(Phase::result);
  end_episode();
}

void Show::toggle_pause() {
  clock_.paused = !clock_.paused;
  scene_.contest.dispatch();
}

void Show::set_hurry(bool hurry) {
  hurry_ = hurry;
  if (hurry && !episodes_.empty() && is_early(episodes_.front().ordinal)) {
    while (!episodes_.empty() && is_early(episodes_.front().ordinal)) episodes_.pop_front();
    enter(Phase::next);
  }
  scene_.contest.dispatch();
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
  Contest& contest = scene_.contest;
  scene_.tables.refresh(scene_.league());
  if (phase_ != Phase::podium) move_on(clock_.tick(phase_ == Phase::match) * clock_.speed());
  draw_controls(area.cut_bottom(50));

  // Bots that are down take the host's attention only when they hold the show up.
  const bool held_up = episodes_.empty() && contest.matches_out() == 0 && !scene_.league().finished();
  if (held_up && OutagePanel::has_news(contest)) {
    const ui::Pane pane("outages", ui::cut_side_panel(area));
    outages_.draw(contest);
    if (!contest.running() && ui::button("control.resume", {ui::Icon::play, ui::Emphasis::primary}))
      contest.play();
  }
  ui::Rect head = area.cut_top(44);
  head = {head.min + ImVec2(1.5F * ui::padding, 8), head.max - ImVec2(1.5F * ui::padding, 0)};
  const int ordinal =
      episodes_.empty() ? scene_.league().draw().played_count() + 1 : episodes_.front().ordinal;
  if (phase_ != Phase::podium) {
    const std::string count =
        ui::tr("league.match-of", {{"number", ordinal}, {"count", scene_.league().expected_matches()}});
    ui::draw_text_in(head.cut_right(260), count, ui::font::heading, ui::color::muted, ui::Align::right);
    ui::draw_text_in(head, league_title(scene_.league().settings()), ui::font::heading, ui::color::muted);
  }
  draw_stage({area.min + ImVec2(1.5F * ui::padding, 0), area.max - ImVec2(1.5F * ui::padding, ui::gap)});
  ui::note_state("show", [&] {
    return Json::object({{"phase", show_phase_names[static_cast<int>(phase_)]},
                         {"match", episodes_.empty() ? 0 : episodes_.front().match.number},
                         {"paused", clock_.paused}});
  });
}

void Show::draw_stage(ui::Rect area) {
  switch (phase_) {
    case Phase::next: return draw_next(area);
    case Phase::match: return draw_playback(*playback_, looks_, area, true);
    case Phase::result:
      return draw_result_card(scene_.contest, episodes_.front().match, episodes_.front().stage, area);
    case Phase::table:
      return draw_table_card(scene_.contest, episodes_.front().table, episodes_.front().table_title,
                             &episodes_.front().match, area);
    case Phase::podium: return draw_podium_card(scene_, area);
  }
}

void Show::draw_next(ui::Rect area) const {
  const league::League& league = scene_.league();
  if (!episodes_.empty())
    return draw_next_card(scene_.contest, episodes_.front().match, episodes_.front().stage, area);
  const std::vector<int> playing = scene_.contest.playing();
  const league::Match* const match = playing.empty() ? nullptr : league.draw().find(playing.front());
  if (match != nullptr && !is_hurrying())
    return draw_next_card(scene_.contest, *match, stage_in_words(league, *match), area);
  if (is_hurrying()) {
    draw_progress_bar(area.cut_bottom(8),
                      static_cast<double>(league.draw().played_count()) / league.expected_matches());
  }
  draw_table_card(scene_.contest, scene_.tables.rows(),
                  ui::tr(is_hurrying() ? "league.hurrying" : "league.view.standings"), nullptr, area);
}

void Show::draw_controls(ui::Rect bar) {
  const ui::Pane pane("show-controls", bar, {ui::padding, 8});
  if (phase_ != Phase::podium) {
    const std::string label = ui::tr(clock_.paused ? "control.resume" : "control.pause");
    const ui::Emphasis emphasis = clock_.paused ? ui::Emphasis::primary : ui::Emphasis::quiet;
    if (ui::button("control.pause", {clock_.paused ? ui::Icon::play : ui::Icon::pause, emphasis, 120, label}))
      toggle_pause();
    ImGui::SameLine();
    if (ui::button("league.skip", {ui::Icon::step, ui::Emphasis::quiet})) skip();
    ImGui::SameLine(0, ui::padding);
    clock_.draw_speed(170);
    ImGui::SameLine();
    ui::place_at(ImGui::GetCursorScreenPos() + ImVec2(0, 4));
    if (bool hurry = hurry_; ui::checkbox("league.hurry", hurry)) set_hurry(hurry);
  }
  const ui::ButtonStyle leave{ui::Icon::close, ui::Emphasis::quiet};
  ui::place_at({bar.max.x - ui::padding - ui::button_width("league.leave-show", leave), bar.min.y + 8});
  if (ui::button("league.leave-show", leave)) closed_ = true;
}

}  // namespace palestra::page
