#include "wasm/darwin/match_form.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "wasm/darwin/library.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/transport.hpp"

namespace palestra::page::darwin_page {
namespace {

constexpr std::array<int, 13> paces{1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000, 2500, 0};
constexpr float field_share = 0.36F;

template <typename Owner>
bool draw_field(const darwin::Field<Owner>& field, Owner& owner) {
  const std::string key = "darwin.field." + std::string(field.key);
  if (field.flag != nullptr) return ui::checkbox(key, owner.*field.flag);
  ui::setting(ui::tr(key), field_share);
  if (field.real != nullptr) return ui::number_field(key, owner.*field.real, field.min, field.max);
  return ui::integer_field(key, owner.*field.whole, static_cast<int>(field.min), static_cast<int>(field.max));
}

void draw_prices(const darwin::Rules& rules) {
  const ui::Card card;
  for (const darwin::Field<darwin::Rules>& field : darwin::price_fields()) {
    const double price = rules.*field.real * rules.cost_multiplier;
    if (price == 0) continue;
    std::string figure = ui::decimal(price, 8);
    figure.erase(figure.find_last_not_of('0') + 1);
    if (figure.back() == '.' || figure.back() == ',') figure.pop_back();
    ui::Rect row = ui::take_row(14);
    ui::draw_text_in(row.cut_right(90), figure, ui::font::bold, ui::color::text, ui::Align::right);
    ui::draw_text_in(row, ui::tr("darwin.price.", field.key));
  }
  ui::paragraph(ui::tr("darwin.rest-free"), ui::font::small, ui::color::muted);
}

}  // namespace

bool draw_preset(darwin::Rules& rules) {
  darwin::Preset preset = rules.preset;
  ui::setting(ui::tr("darwin.preset"), field_share);
  // The test bench comes last, and only a journal from the CLI can bring it.
  const std::size_t offered = darwin::preset_names.size() - (preset == darwin::Preset::plain ? 0 : 1);
  const bool changed =
      ui::dropdown_of("darwin.preset", preset, std::span(darwin::preset_names).first(offered));
  if (changed) {
    const double multiplier = rules.cost_multiplier;
    rules = darwin::rules_of(preset);
    rules.cost_multiplier = multiplier;
  }
  ui::paragraph(ui::tr("darwin.explain.", darwin::preset_names[static_cast<int>(preset)]), ui::font::small,
                ui::color::muted);
  return changed;
}

bool draw_match_settings(darwin::MatchSettings& settings) {
  bool changed = false;
  for (const darwin::Field<darwin::MatchSettings>& field : darwin::match_fields())
    changed |= draw_field(field, settings);
  return changed;
}

MatchForm::MatchForm() : lineup{"hunter", "searcher"}, edited("searcher"), rival("hunter") {
  stored_.load([this](JsonView stored, int /*version*/) {
    settings = darwin::settings_from_json(stored["settings"]);
    lineup.clear();
    for (const JsonView& name : stored["lineup"].items(darwin::max_entrants)) lineup.push_back(name.text());
    edited = stored["edited"].text();
    rival = stored["rival"].text();
    pace = stored["pace"].integer(0);
    if (const auto fixed = stored.find("seed")) seed = fixed->integer64(0, max_seed);
  });
}

void MatchForm::save() {
  stored_.save(Json::object({{"settings", settings_to_json(settings)},
                             {"lineup", Json::array_of(lineup)},
                             {"edited", edited},
                             {"rival", rival},
                             {"pace", pace},
                             {"seed", seed ? Json(*seed) : Json()}}));
}

darwin::MatchSetup MatchForm::setup() const {
  darwin::MatchSetup setup{settings, {}, seed_or_any()};
  for (const std::string& name : lineup) {
    if (const LibraryBot* const bot = library().find(name))
      setup.entrants.push_back(darwin::load_dna(bot->text, name));
  }
  if (setup.entrants.size() < darwin::min_entrants) throw InputError(ui::tr("darwin.too-few"));
  return setup;
}

Seed MatchForm::seed_or_any() const {
  return seed ? static_cast<Seed>(*seed) : browser::draw_seed();
}

void MatchForm::prune() {
  if (library().ready())
    std::erase_if(lineup, [](const std::string& name) { return library().find(name) == nullptr; });
}

void MatchForm::draw_rules() {
  ui::section(ui::tr("darwin.next-match"));
  bool changed = draw_preset(settings.rules);
  ui::setting(ui::tr("darwin.seed-field"), field_share);
  changed |= ui::integer_field("darwin.seed-field", seed, 0, max_seed, {ui::tr("darwin.any-seed")});
  for (const darwin::Field<darwin::Rules>& field : darwin::rule_fields()) {
    if (field.real == &darwin::Rules::cost_multiplier) changed |= draw_field(field, settings.rules);
  }
  ui::section(ui::tr("darwin.prices"));
  draw_prices(settings.rules);
  ui::section(ui::tr("darwin.rounds"));
  changed |= draw_match_settings(settings);
  if (ui::button("darwin.defaults")) {
    settings = {};
    seed.reset();
    changed = true;
  }
  if (changed) save();
}

void MatchForm::draw_pace() {
  const std::string shown =
      pace == 0 ? ui::tr("darwin.unlimited") : ui::tr("darwin.per-second", {{"count", pace}});
  if (ui::speed_slider("darwin.pace", pace, paces, shown)) save();
}

}  // namespace palestra::page::darwin_page
