#include "wasm/snakes/check_panel.hpp"

#include <algorithm>
#include <utility>

#include "core/games/entrants.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

std::string verdict_of(const BotCaller::Outcome& outcome) {
  const auto bars = [](const games::Finding& finding) { return !finding.ok && !finding.advice; };
  const bool can_play =
      outcome.state.ready() && std::none_of(outcome.findings.begin(), outcome.findings.end(), bars);
  return ui::tr(can_play ? "check.can" : "check.cannot");
}

void draw_finding(const std::string& game, const games::Finding& finding) {
  const ui::Color color = finding.ok       ? ui::color::accent
                          : finding.advice ? ui::color::warning
                                           : ui::color::danger;
  ui::Rect row = ui::take_row(16);
  ui::draw_icon(finding.ok       ? ui::Icon::check
                : finding.advice ? ui::Icon::help
                                 : ui::Icon::close,
                row.cut_left(14).center(), color, 13);
  row.cut_left(ui::gap);
  const std::string topic = ui::tr("check.topic.", finding.name);
  const std::string evidence = ui::tr(finding.evidence);
  ui::draw_text_in(row.cut_left(std::min(row.width(), ui::text_width(topic, ui::font::small_bold) + ui::gap)),
                   topic, ui::font::small_bold, finding.ok ? ui::color::text : color);
  if (finding.ok) return ui::draw_text_in(row, evidence, ui::font::small, ui::color::muted, ui::Align::right);
  const std::string mend = "check.mend." + game + "." + finding.name;
  ui::paragraph(ui::has_string(mend) ? ui::tr(mend) + " (" + evidence + ")" : evidence, ui::font::small,
                ui::color::muted);
}

}  // namespace

void CheckPanel::draw(const league::Entrant& player, const Json& rules) {
  const bool checking = call_ != 0;
  {
    const ui::Disabled unavailable(!checking && (!games::url_of(player) || BotsInPlay::holds(player)));
    const std::string label = ui::tr(checking ? "check.stop" : "check.run");
    if (ui::button("check.run",
                   {checking ? ui::Icon::stop : ui::Icon::check, ui::Emphasis::primary, ui::room(), label}))
      checking ? stop() : start(player, rules);
  }
  if (checking)
    return ui::paragraph(ui::tr("check.checking", {{"name", bot_.name}}), ui::font::body, ui::color::muted);
  if (!outcome_ || player.url != bot_.url || rules != rules_) return;
  const ui::Card card;
  ui::paragraph(verdict_of(*outcome_), ui::font::bold);
  if (const BotState& state = outcome_->state; !state.ready()) {
    ui::paragraph(state.summary(), ui::font::small_bold, ui::color::danger);
    ui::paragraph(state.remedy(caller_.game(), bot_), ui::font::small, ui::color::muted);
  }
  for (const games::Finding& finding : outcome_->findings)
    draw_finding(std::string(caller_.game().about().name), finding);
}

void CheckPanel::start(const league::Entrant& player, const Json& rules) {
  bot_ = player;
  rules_ = rules;
  outcome_.reset();
  in_play_.emplace(std::span(&bot_, 1));
  call_ = caller_.check(bot_.url, rules_, [this](const BotCaller::Outcome& outcome) {
    stop();
    outcome_ = outcome;
    browser::announce(verdict_of(outcome));
  });
}

void CheckPanel::stop() {
  caller_.cancel(std::exchange(call_, 0));
  in_play_.reset();
}

}  // namespace palestra::page
