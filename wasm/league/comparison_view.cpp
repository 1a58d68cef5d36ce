#include <algorithm>

#include "core/common/error.hpp"
#include "wasm/compare/figures.hpp"
#include "wasm/league/views.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr double counting_ms_a_frame = 8;

std::string cause_in_words(const std::string& cause) {
  return ui::has_string("ending." + cause) ? ui::tr("ending.", cause) : cause;
}

void draw_causes(std::string_view key, const std::map<std::string, int>& causes) {
  std::vector<std::pair<std::string, int>> sorted(causes.begin(), causes.end());
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  std::string list;
  for (const auto& [cause, count] : sorted)
    list += (list.empty() ? "" : ", ") + cause_in_words(cause) + " " + std::to_string(count);
  if (!list.empty()) ui::paragraph(ui::tr(key, {{"causes", list}}));
}

}  // namespace

void ComparisonView::follow(const LeagueView& view) {
  const league::League& league = view.league();
  // A void takes a match out, so the count starts again.
  if (acts_ != league.acts().size()) *this = {};
  acts_ = league.acts().size();
  if (std::exchange(version_, view.tables.version()) != view.tables.version()) {
    measurement_ = measure(league);
    counted_all_ = false;
  }
  if (counted_all_ || !measurement_) return;
  // A sequential test that has stopped does not count the matches that ran ahead.
  const bool sequential = league.settings().comparison.value_or(league::ComparisonPlan()).sprt.has_value();
  const double deadline_ms = browser::now_ms() + counting_ms_a_frame;
  for (const league::Match* const match : league.draw().played()) {
    if ((sequential && 2 * match->number > measurement_->games()) ||
        !counted_lines_.insert(match->line).second)
      continue;
    try {
      const Json record = view.runner.stored().record_of(*match);
      endings_.add(league, *match, record.view());
    } catch (const InputError&) {
      // Watching that match says what is wrong with it.
      continue;
    }
    if (browser::now_ms() > deadline_ms) return browser::request_frame();
  }
  counted_all_ = true;
}

void ComparisonView::draw(LeagueView& view, ui::Rect area) {
  follow(view);
  if (!measurement_) return;
  const ui::Pane pane("comparison", area);
  {
    const ui::Card card;
    ui::paragraph(finding_in_words(view.league(), *measurement_), ui::font::heading);
    draw_figures(view.league(), *measurement_);
  }
  if (!counted_all_ && !view.runner.running()) return;
  ui::section(ui::tr("league.endings", {{"name", view.runner.look(0).name}}));
  draw_causes("league.endings-lost", endings_.lost);
  draw_causes("league.endings-drawn", endings_.drawn);
  draw_causes("league.endings-won", endings_.won);
  const std::vector<games::Endings::Loss> losses = endings_.telling_losses();
  if (!losses.empty()) ui::section(ui::tr("league.telling-losses"));
  for (std::size_t index = 0; index < losses.size(); ++index) {
    const games::Endings::Loss& loss = losses[index];
    const std::string text = ui::tr("league.telling-loss", {{"number", loss.match},
                                                            {"game", loss.game},
                                                            {"cause", cause_in_words(loss.cause)},
                                                            {"name", view.runner.look(loss.rival).name}});
    ui::Hit hit = ui::clickable_row("loss-" + std::to_string(index), text, league_row_height(), true);
    hit.box.cut_left(ui::gap);
    ui::draw_icon(ui::Icon::play, hit.box.cut_right(26).center(),
                  hit.hovered ? ui::color::accent : ui::color::line, 11);
    ui::draw_text_in(hit.box, text);
    if (!hit.pressed) continue;
    view.match_to_watch = loss.match;
    view.part_to_watch = loss.game - 1;
  }
}

}  // namespace palestra::page
