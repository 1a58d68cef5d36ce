#include "wasm/darwin/trials_panel.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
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

/// One seed for every trial of a visit, so that a change in the figures comes from a change in the bot.
Seed trial_seed(const MatchForm& form) {
  static const Seed usual = browser::draw_seed();
  return form.seed ? static_cast<Seed>(*form.seed) : usual;
}

}  // namespace

void TrialsPanel::draw() {
  form_.draw_rival();
  if (worker_) {
    if (ui::button("darwin.stop-trials", {ui::Icon::stop, ui::Emphasis::normal, ui::room()})) stop();
  } else if (ui::button("darwin.run-all", {ui::Icon::play, ui::Emphasis::primary, ui::room()})) {
    run_all();
  }
  for (int index = 0; index < std::ssize(darwin::trial_names); ++index) draw_trial(index);
}

TrialsPanel::Inputs TrialsPanel::present_inputs() const {
  return {form_.edited().text, form_.settings, trial_seed(form_), form_.rival()};
}

std::string_view TrialsPanel::what_changed(const Inputs& then, darwin::Trial trial) const {
  if (then.text != form_.edited().text) return "darwin.stale";
  if (then.settings != form_.settings) return "darwin.stale-rules";
  if (trial == darwin::Trial::rival && then.rival.text != form_.rival().text) return "darwin.stale-rival";
  return then.seed != trial_seed(form_) ? "darwin.stale-seed" : "";
}

void TrialsPanel::draw_trial(int index) {
  const std::string_view name = darwin::trial_names[index];
  const Outcome& outcome = outcomes_[form_.edited().key][index];
  const ui::Scope scope(name);
  const ui::Card card(ui::tr("darwin.trial.", name));
  const float side = ui::target(28);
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
  const std::string_view change = what_changed(outcome.inputs, static_cast<darwin::Trial>(index));
  const bool stale = !change.empty();
  ui::paragraph(describe_report(static_cast<darwin::Trial>(index), outcome.report->view()), ui::font::body,
                stale ? ui::color::muted : ui::color::text);
  if (!outcome.caveat.empty()) {
    ui::paragraph(ui::tr(outcome.caveat) + " " + ui::tr("darwin.try-another"), ui::font::small,
                  stale ? ui::color::muted : ui::color::warning);
  }
  const std::string note = stale ? ui::tr(change) : ui::tr("darwin.seed", {{"seed", outcome.inputs.seed}});
  const ui::Color ink = stale ? ui::color::warning : ui::color::muted;
  if (ui::display().touch_sized) return ui::paragraph(note, ui::font::small, ink);
  ui::draw_text_in(head.inset(ui::gap), note, ui::font::small, ink, ui::Align::right);
}

void TrialsPanel::draw_comparison() {
  form_.draw_rival();
  const std::vector<league::Entrant> pair{{.name = form_.edited().name, .dna = form_.edited().text},
                                          {.name = form_.rival().name, .dna = form_.rival().text}};
  std::vector<league::Entrant> field;
  for (const LibraryBot& bot : library().bots()) {
    if (bot.built_in && bot.text != pair[0].dna && bot.text != pair[1].dna)
      field.push_back({.name = bot.name, .dna = bot.text});
  }
  compare_.draw({settings_to_json(form_.settings), pair, field, form_.seed});
}

std::vector<darwin::Dna> TrialsPanel::load_bots(bool with_rival) const {
  std::vector<darwin::Dna> bots;
  try {
    bots.push_back(darwin::load_dna(form_.edited().text, form_.edited().name));
    if (with_rival) bots.push_back(darwin::load_dna(form_.rival().text, form_.rival().name));
  } catch (const InputError& error) {
    ui::notify(ui::Tone::error, ui::tr(error));
    return {};
  }
  return bots;
}

void TrialsPanel::run(std::span<const std::string_view> trials) {
  const std::vector<darwin::Dna> loaded = load_bots(trials.back() == darwin::trial_names.back());
  if (loaded.empty()) return;
  Json bots = Json::array();
  for (const darwin::Dna& dna : loaded) bots.push(Json::object({{"name", dna.name}, {"text", dna.text}}));
  auto& outcomes = outcomes_[form_.edited().key];
  for (const std::string_view trial : trials)
    outcomes[choose_name(trial, darwin::trial_names)] = {true, std::nullopt, present_inputs()};
  worker_.emplace(
      "trials",
      [this, &outcomes](JsonView data, const std::string& /*bytes*/) {
        Outcome& outcome = outcomes[data["trial"].integer()];
        outcome.running = false;
        outcome.report = Json(data["report"]);
        if (const auto caveat = data.find("caveat")) outcome.caveat = Message::from_json(*caveat);
        browser::announce(
            describe_report(static_cast<darwin::Trial>(data["trial"].integer()), data["report"]));
        if (std::none_of(outcomes.begin(), outcomes.end(),
                         [](const Outcome& other) { return other.running; }))
          stop();
      },
      [this](const Message& why) {
        ui::notify(ui::Tone::error, ui::tr("darwin.failed", {{"why", why}}));
        stop();
      });
  worker_->post(Json::object({{"trials", Json::array_of(trials)},
                              {"dna", std::move(bots)},
                              {"settings", settings_to_json(form_.settings)},
                              {"seed", trial_seed(form_)}}));
}

void TrialsPanel::stop() {
  for (auto& bot : outcomes_) {
    for (Outcome& outcome : bot.second) outcome.running = false;
  }
  worker_.reset();
}

Json TrialsPanel::inspected_state() const {
  Json reports = Json::object();
  const auto outcomes = outcomes_.find(form_.edited().key);
  for (std::size_t index = 0; outcomes != outcomes_.end() && index < darwin::trial_names.size(); ++index) {
    if (const std::optional<Json>& report = outcomes->second[index].report)
      reports.set(darwin::trial_names[index], *report);
  }
  return reports;
}

}  // namespace palestra::page::darwin_page
