#include "wasm/darwin/trials_panel.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "wasm/darwin/library.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::darwin_page {
namespace {

std::string describe_report(darwin::Trial trial, JsonView report) {
  const auto figure = [&](std::string_view key, int decimals = 0) {
    return ui::decimal(report[key].number(), decimals);
  };
  const ui::Filler runs("runs", std::ssize(report["runs"].items()));
  if (trial == darwin::Trial::alone) {
    return ui::tr(report["survived"].integer() > 0 ? "darwin.report-outlasts" : "darwin.report-alone",
                  {{"cost", figure("cost", 3)},
                   {"cycles", figure("cycles")},
                   {"survived", figure("survived")},
                   {"limit", figure("limit")},
                   runs});
  }
  if (trial == darwin::Trial::alga) {
    if (!report.find("cycles"))
      return ui::tr("darwin.report-no-kill", {{"limit", figure("limit")}, {"food", figure("food")}});
    return ui::tr("darwin.report-alga", {{"kills", figure("kills")},
                                         {"cycles", figure("cycles")},
                                         {"food", figure("food")},
                                         {"gain", figure("gain")},
                                         runs});
  }
  if (trial == darwin::Trial::family) {
    return ui::tr("darwin.report-family", {{"limit", figure("limit")},
                                           {"energy", figure("energy")},
                                           {"body", figure("body")},
                                           {"kills", figure("kills", 1)}});
  }
  return ui::tr("darwin.report-rival",
                {{"won", figure("won")}, {"lost", figure("lost")}, {"name", report["name"].text()}, runs});
}

void draw_rival_choice(MatchForm& form) {
  if (!library().ready()) return;
  std::vector<ui::Option> options;
  int chosen = 0;
  for (const LibraryBot& bot : library().bots()) {
    if (bot.name == form.rival) chosen = static_cast<int>(options.size());
    options.push_back({bot.name, bot.name});
  }
  ui::setting(ui::tr("darwin.rival"), 0.7F);
  const bool changed = ui::dropdown("darwin.rival", chosen, options);
  form.rival = options[chosen].id;
  if (changed) form.save();
}

}  // namespace

void TrialsPanel::draw() {
  draw_rival_choice(form_);
  if (worker_) {
    if (ui::button("darwin.stop-trials", {ui::Icon::stop, ui::Emphasis::normal, ui::room()})) stop();
  } else if (ui::button("darwin.run-all", {ui::Icon::play, ui::Emphasis::primary, ui::room()})) {
    run(darwin::trial_names);
  }
  for (int index = 0; index < std::ssize(outcomes_); ++index) draw_trial(index);
}

void TrialsPanel::draw_trial(int index) {
  const std::string_view name = darwin::trial_names[index];
  const Outcome& outcome = outcomes_[index];
  const ui::Scope scope(name);
  const ui::Card card;
  constexpr float side = 28;
  ui::Rect head = ui::take_row(side);
  ui::place_at(head.cut_right(side).min);
  {
    const ui::Disabled busy(worker_.has_value());
    if (ui::icon_button("darwin.run-trial", ui::Icon::play, ui::Emphasis::normal, side)) run({&name, 1});
  }
  ui::draw_text_in(head, ui::tr("darwin.trial.", name), ui::font::bold);
  if (outcome.running || !outcome.report) {
    return ui::paragraph(outcome.running ? ui::tr("darwin.running") : ui::tr("darwin.asks.", name),
                         ui::font::body, ui::color::muted);
  }
  const LibraryBot* const bot = library().find(form_.edited);
  const bool stale = bot == nullptr || bot->text != outcome.text;
  ui::paragraph(describe_report(static_cast<darwin::Trial>(index), outcome.report->view()), ui::font::body,
                stale ? ui::color::muted : ui::color::text);
  ui::draw_text_in(
      head.inset(ui::gap),
      stale ? ui::tr("darwin.stale") : ui::tr("darwin.seed", {{"seed", std::to_string(outcome.seed)}}),
      ui::font::small, stale ? ui::color::warning : ui::color::muted, ui::Align::right);
}

void TrialsPanel::draw_comparison() {
  draw_rival_choice(form_);
  if (!compare_.draw()) return;
  const std::vector<darwin::Dna> pair = load_bots(true);
  if (pair.empty()) return;
  compare_.start(Json::object({{"dna", Json::array().push(pair[0].text).push(pair[1].text)},
                               {"rules", settings_to_json(form_.settings)}}),
                 {pair[0].name, pair[1].name}, form_.seed_or_any());
}

std::vector<darwin::Dna> TrialsPanel::load_bots(bool with_rival) const {
  std::vector<std::string> names{form_.edited};
  if (with_rival) names.push_back(form_.rival);
  std::vector<darwin::Dna> bots;
  try {
    for (const std::string& name : names) {
      const LibraryBot* const bot = library().find(name);
      if (bot == nullptr) return {};
      bots.push_back(darwin::load_dna(bot->text, name));
    }
  } catch (const InputError& error) {
    ui::notify(ui::Tone::error, ui::translated(error.what()));
    return {};
  }
  return bots;
}

void TrialsPanel::run(std::span<const std::string_view> trials) {
  const std::vector<darwin::Dna> loaded = load_bots(trials.back() == darwin::trial_names.back());
  if (loaded.empty()) return;
  Json bots = Json::array();
  for (const darwin::Dna& dna : loaded) bots.push(Json::object({{"name", dna.name}, {"text", dna.text}}));
  // One seed for every trial of a visit, so that a change in the figures comes from a change in the bot.
  static const Seed usual_seed = browser::draw_seed();
  const Seed seed = form_.seed ? static_cast<Seed>(*form_.seed) : usual_seed;
  for (const std::string_view trial : trials)
    outcomes_[choose_name(trial, darwin::trial_names)] = {true, std::nullopt,
                                                          library().find(form_.edited)->text, seed};
  worker_.emplace(
      "trials",
      [this](JsonView data, const std::string& /*bytes*/) {
        Outcome& outcome = outcomes_[data["trial"].integer()];
        outcome.running = false;
        outcome.report = Json(data["report"]);
        browser::announce(
            describe_report(static_cast<darwin::Trial>(data["trial"].integer()), data["report"]));
        if (std::none_of(outcomes_.begin(), outcomes_.end(),
                         [](const Outcome& other) { return other.running; }))
          stop();
      },
      [this](const std::string& why) {
        ui::notify(ui::Tone::error, ui::tr("darwin.failed", {{"why", why}}));
        stop();
      });
  worker_->post(Json::object({{"trials", Json::array_of(trials)},
                              {"dna", std::move(bots)},
                              {"settings", settings_to_json(form_.settings)},
                              {"seed", seed}}));
}

void TrialsPanel::stop() {
  for (Outcome& outcome : outcomes_) outcome.running = false;
  worker_.reset();
}

Json TrialsPanel::inspected_state() const {
  Json reports = Json::object();
  for (std::size_t index = 0; index < outcomes_.size(); ++index) {
    if (outcomes_[index].report) reports.set(darwin::trial_names[index], *outcomes_[index].report);
  }
  return reports;
}

}  // namespace palestra::page::darwin_page
