#include "wasm/darwin/evolve/breed_view.hpp"

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "core/games/darwin.hpp"
#include "wasm/darwin/evolve/world_panels.hpp"
#include "wasm/ui/chart.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/rows.hpp"
#include "wasm/ui/stored.hpp"

namespace palestra::page::darwin_page {
namespace {

games::Entrant entrant_of_bot(const LibraryBot& bot) {
  return {.name = bot.name, .dna = darwin::load_dna(bot.text, bot.name).text};
}

std::string describe_check(const league::Measurement& check) {
  if (games::rivals_are_too_strong(check)) return ui::tr("evolve.gain-no-wins");
  const auto signed_elo = [](double elo) { return fmt::format("{:+.0f}", elo); };
  const auto [low, high] = check.interval();
  return ui::tr("evolve.check", {{"games", check.games()},
                                 {"elo", signed_elo(check.elo())},
                                 {"low", signed_elo(low)},
                                 {"high", signed_elo(high)}}) +
         " " +
         ui::tr(check.finding() == league::Finding::stronger ? "evolve.gain-real"
                : check.finding() == league::Finding::weaker ? "evolve.gain-negative"
                                                             : "evolve.gain-unsure");
}

void draw_bred_text(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    // The parent's comments would push the changes out of view.
    const std::string_view line = take_line(text);
    if (!trim(line).empty() && (!trim(line).starts_with('\'') || trim(line).starts_with("' bred")))
      lines.push_back(line);
  }
  const float height = ui::font::small.line_height() + 2;
  ui::draw_rows(lines.size(), height, [&](int index) {
    const std::string_view line = lines[index];
    const ui::Color color = trim(line).starts_with("' bred: was") ? ui::color::danger
                            : line.ends_with("' bred: new")       ? ui::color::accent
                                                                  : ui::color::text;
    ui::draw_text_in(ui::take_row(height), line, ui::font::small, color);
  });
}

}  // namespace

void BreedView::load() {
  browser::call_later("breeding:read", {}, [this](const browser::Message& stored) {
    loaded_ = true;
    if (stored.bytes.empty()) return;
    try {
      const Json json = Json::parse(stored.bytes, "palestra-page-breeding");
      take(Breeding::from_json(json.view()));
    } catch (const InputError& error) {
      locked_ = true;
      ui::report_unreadable(error.message());
    }
  }).keep();
}

void BreedView::take(std::unique_ptr<Breeding> breeding) {
  breeding_ = std::move(breeding);
  const games::BreedingPlan& plan = breeding_->breeder().plan();
  if (const LibraryBot* const parent = library().find(plan.parent.name)) parent_ = parent->key;
  rivals_.clear();
  for (const games::Entrant& rival : plan.rivals) rivals_.insert(rival.name);
  matches_ = plan.matches;
  champion_ = breeding_->breeder().champion_text();
  breeding_->on_progress = [this] {
    champion_ = breeding_->breeder().champion_text();
    store();
    if (const auto& check = breeding_->breeder().check(); check && !breeding_->running())
      browser::announce(describe_check(*check));
  };
}

void BreedView::store() {
  if (locked_) return;
  ++writes_;
  const auto done = [this](const browser::Message& written) {
    --writes_;
    const bool refused = !written.error().empty();
    if (!std::exchange(warned_, refused) && refused) ui::notify(ui::Tone::warning, ui::tr("storage.refused"));
    if (!written.bytes.empty()) offer_other_tabs(written.bytes);
  };
  browser::call_later("breeding:write", {}, done, breeding_->to_json().dump()).keep();
}

void BreedView::offer_back(Json old) {
  const std::string name = old.view()["parent"]["name"].text();
  ui::offer_undo(ui::tr("evolve.breeding-replaced", {{"name", name}}), [this, old = std::move(old)] {
    take(Breeding::from_json(old.view()));
    store();
  });
}

void BreedView::offer_other_tabs(const std::string& stored) {
  const auto plan_of = [](Json breeding) { return breeding.set("results", Json()).dump(); };
  Json old = Json::parse(stored, "palestra-page-breeding");
  // Two tabs that both breed replace each other's after every heat, and once is enough to say so.
  const std::string plan = plan_of(old);
  if (plan != plan_of(breeding_->to_json()) && std::exchange(offered_plan_, plan) != plan)
    offer_back(std::move(old));
}

void BreedView::start(const LibraryBot& parent) {
  std::unique_ptr<Breeding> next;
  try {
    games::BreedingPlan plan{entrant_of_bot(parent),
                             {},
                             games::darwin_game().rules({}),
                             seed_ ? static_cast<Seed>(*seed_) : browser::draw_seed(),
                             matches_};
    for (const LibraryBot& bot : library().bots()) {
      if (rivals_.contains(bot.name) && &bot != &parent) plan.rivals.push_back(entrant_of_bot(bot));
    }
    next = std::make_unique<Breeding>(std::move(plan));
  } catch (const InputError& error) {
    return ui::notify(ui::Tone::error, ui::tr(error));
  }
  if (breeding_) offer_back(breeding_->to_json());
  take(std::move(next));
  store();
  breeding_->set_running(true);
  ui::scroll_to_arena();
}

std::array<std::string, 2> BreedView::headline() const {
  if (!breeding_) return {ui::tr("evolve.breed-welcome"), ui::tr("evolve.breed-hint")};
  const games::Breeder& breeder = breeding_->breeder();
  const int played = breeding_->played_in_heat();
  return {ui::tr("evolve.breeding", {{"name", breeder.plan().parent.name}}),
          breeder.over() ? ui::tr("evolve.bred",
                                  {{"count", breeder.generations().size()}, {"matches", breeder.matches()}})
          : breeder.checking()
              ? ui::tr("evolve.checking", {{"played", played}, {"matches", breeder.check_matches()}})
              : ui::tr("evolve.searching", {{"generation", breeder.generations().size() + 1},
                                            {"played", breeder.matches() + played},
                                            {"matches", breeder.plan().matches}})};
}

void BreedView::draw_progress(ui::Rect area) {
  const ui::Pane pane("breeding", area, {ui::padding, 4});
  ui::Curve wins;
  const auto draw_chart = [&] {
    ui::line_chart(ui::take_row(210), {&wins, 1},
                   {ui::tr("evolve.wins-chart"), std::nullopt, ui::tr("evolve.no-generations")});
  };
  if (!breeding_) {
    ui::paragraph(ui::tr("evolve.breed-about"), ui::font::body, ui::color::muted);
    return draw_chart();
  }
  const games::Breeder& breeder = breeding_->breeder();
  if (const std::optional<league::Measurement>& check = breeder.check()) {
    const ui::Card card;
    ui::paragraph(describe_check(*check), ui::font::bold,
                  check->finding() == league::Finding::stronger ? ui::color::accent : ui::color::text);
  } else {
    const bool running = breeding_->running();
    if (ui::button("evolve.breed-pause", {running ? ui::Icon::pause : ui::Icon::play, ui::Emphasis::primary,
                                          116, ui::tr(running ? "control.pause" : "control.resume")}))
      breeding_->set_running(!running);
    ImGui::SameLine();
    const int planned =
        (breeder.checking() ? breeder.matches() : breeder.plan().matches) + breeder.check_matches();
    const ui::Rect row = ui::take_row(ui::control_height);
    ui::draw_progress_bar({{row.min.x, row.center().y - 3}, {row.max.x, row.center().y + 3}},
                          1.0 * (breeder.matches() + breeding_->played_in_heat()) / planned);
  }
  // A generation measures the champion that it started with.
  int before = 0;
  for (const games::Breeder::Generation& generation : breeder.generations())
    wins.points.emplace_back(std::exchange(before, generation.matches), 100 * generation.champion_wins);
  draw_chart();
  ui::section(ui::tr(breeder.over() ? "evolve.bred-bot" : "evolve.best-so-far"));
  draw_send_buttons(ui::tr("evolve.bred-name", {{"name", breeder.plan().parent.name}}), champion_);
  draw_bred_text(champion_);
}

void BreedView::draw_form(ui::Rect area) {
  const ui::Pane pane("breed-form", area);
  ui::setting(ui::tr("evolve.parent"));
  const LibraryBot& parent = choose_library_bot("evolve.parent", parent_, "hunter");
  ui::setting(ui::tr("evolve.matches"));
  ui::integer_field("evolve.matches", matches_, games::min_breeding_matches, max_page_breeding_matches);
  ui::setting(ui::tr("darwin.seed-field"));
  ui::integer_field("darwin.seed-field", seed_, 0, max_seed, {ui::tr("darwin.any-seed")});
  {
    const ui::Disabled waiting(!loaded_ || !library().ready());
    const bool is_main_act = !breeding_ || breeding_->breeder().over();
    if (ui::button("evolve.breed",
                   {ui::Icon::play, is_main_act ? ui::Emphasis::primary : ui::Emphasis::normal, ui::room()}))
      start(parent);
  }
  draw_rivals(parent);
}

void BreedView::draw_rivals(const LibraryBot& parent) {
  ui::section(ui::tr("evolve.rivals"));
  const std::vector<LibraryBot>& bots = library().bots();
  ui::draw_rows(bots.size(), ui::control_height, [&](int index) {
    const std::string& name = bots[index].name;
    const ui::Scope scope(name);
    const bool is_parent = &bots[index] == &parent;
    const ui::Disabled itself(is_parent);
    if (bool ticked = rivals_.contains(name) && !is_parent; ui::bare_checkbox("rival", name, ticked))
      ticked ? void(rivals_.insert(name)) : void(rivals_.erase(name));
    ImGui::SameLine(0, ui::gap);
    ui::draw_text_in(ui::take_row(ui::control_height), name, ui::font::body,
                     is_parent ? ui::color::muted : ui::color::text);
  });
}

Json BreedView::inspected_state() const {
  if (!breeding_) return {};
  const games::Breeder& breeder = breeding_->breeder();
  return Json::object({{"running", breeding_->running()},
                       {"stored", writes_ == 0},
                       {"matches", breeder.matches() + breeding_->played_in_heat()},
                       {"generations", breeder.generations().size()},
                       {"check", breeder.check() ? breeder.check()->to_json() : Json()}});
}

}  // namespace palestra::page::darwin_page
