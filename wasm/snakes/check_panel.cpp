#include "wasm/snakes/check_panel.hpp"

#include "wasm/browser/page.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {

void CheckPanel::draw(const nibbles::Url* url, int timeout_ms) {
  {
    const ui::Disabled unavailable(url == nullptr || in_play_ || UrlInPlay::holds(*url));
    if (ui::button("check.run", {ui::Icon::check, ui::Emphasis::normal, ui::room()}) && url != nullptr) {
      url_ = *url;
      timeout_ms_ = timeout_ms;
      checkup_.emplace(timeout_ms);
      first_.reset();
      in_play_.emplace(url_);
      ask_next();
    }
  }
  if (!checkup_ || url == nullptr || url->text() != url_.text()) return;

  const ui::Card card;
  ui::paragraph(verdict(), ui::font::bold);
  for (const nibbles::Check& check : checks()) {
    const ui::Color color = check.ok            ? ui::color::accent
                            : check.is_advice() ? ui::color::warning
                                                : ui::color::danger;
    ui::Rect row = ui::take_row(16);
    ui::draw_icon(check.ok            ? ui::Icon::check
                  : check.is_advice() ? ui::Icon::help
                                      : ui::Icon::close,
                  row.cut_left(14).center(), color, 13);
    row.cut_left(ui::gap);
    ui::draw_text_in(row, ui::tr("check.topic.", check.name()), ui::font::small_bold,
                     check.ok ? ui::color::text : color);
    if (check.ok) {
      ui::draw_text_in(row, check.evidence, ui::font::small, ui::color::muted, ui::Align::right);
    } else {
      // The first three checks fail as a probe does, and have its remedies.
      const bool at_first_turn = check.topic <= nibbles::Topic::first_turn;
      ui::paragraph(at_first_turn
                        ? first_->remedy(url_)
                        : ui::tr("check.mend.", check.name()) + " (" + ui::translated(check.evidence) + ")",
                    ui::font::small, ui::color::muted);
    }
  }
}

void CheckPanel::ask_next() {
  caller_.call(url_, checkup_->request(), timeout_ms_, [this](const BotState& state) { take(state); });
}

void CheckPanel::take(const BotState& state) {
  if (!first_) first_ = state;
  checkup_->take(state.reply);
  if (!checkup_->done()) return ask_next();
  in_play_.reset();
  browser::announce(verdict());
}

std::vector<nibbles::Check> CheckPanel::checks() const {
  using nibbles::Topic;
  if (first_ && first_->readiness == Readiness::no_cors) return {{Topic::reachable}, {Topic::cors, false}};
  std::vector<nibbles::Check> all = checkup_->checks();
  // The browser showed us an answer, so it was content.
  if (first_ && first_->reply.status != 0) all.insert(all.begin() + 1, {Topic::cors});
  return all;
}

std::string CheckPanel::verdict() const {
  return ui::tr(!checkup_->done() ? "readiness.checking" : can_play(checks()) ? "check.can" : "check.cannot");
}

}  // namespace palestra::page
