#include "wasm/darwin/match_form.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/transport.hpp"

namespace palestra::page::darwin_page {
namespace {

constexpr std::array<int, 13> paces{1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000, 2500, 0};
constexpr float field_share = 0.36F;

const LibraryBot& named_or_first(std::string_view name) {
  const LibraryBot* const bot = library().find(name);
  return bot != nullptr ? *bot : library().bots().front();
}

template <typename Owner>
bool draw_field(const Field<Owner>& field, Owner& owner) {
  const std::string key = "darwin.field." + std::string(field.key);
  if (field.flag != nullptr) return ui::checkbox(key, owner.*field.flag);
  ui::setting(ui::tr(key), field_share);
  if (field.real != nullptr) return ui::number_field(key, owner.*field.real, field.min, field.max);
  return ui::integer_field(key, owner.*field.whole, static_cast<int>(field.min), static_cast<int>(field.max));
}

void draw_figure(const std::string& name, double value) {
  std::string figure = ui::decimal(value, 8);
  figure.erase(figure.find_last_not_of('0') + 1);
  if (figure.back() == '.' || figure.back() == ',') figure.pop_back();
  ui::Rect row = ui::take_row(14);
  ui::draw_text_in(row.cut_right(70), figure, ui::font::bold, ui::color::text, ui::Align::right);
  ui::draw_text_in(row, name);
}

/// A line for each value that is not the usual one.
template <typename Owner>
void draw_changes(std::span<const Field<Owner>> fields, const Owner& owner, const Owner& usual) {
  for (const Field<Owner>& field : fields) {
    const auto value_in = [&](const Owner& one) -> double {
      return field.real != nullptr    ? one.*field.real
             : field.whole != nullptr ? one.*field.whole
                                      : one.*field.flag;
    };
    if (value_in(owner) == value_in(usual)) continue;
    const std::span prices = darwin::price_fields();
    const bool is_price =
        std::any_of(prices.begin(), prices.end(), [&](const auto& price) { return price.key == field.key; });
    draw_figure(ui::tr(is_price ? "darwin.price." : "darwin.field.", field.key), value_in(owner));
  }
}

void draw_prices(const darwin::Rules& rules) {
  const ui::Card card;
  for (const Field<darwin::Rules>& field : darwin::price_fields()) {
    const double price = rules.*field.real * rules.cost_multiplier;
    if (price != 0) draw_figure(ui::tr("darwin.price.", field.key), price);
  }
  ui::paragraph(ui::tr("darwin.rest-free"), ui::font::small, ui::color::muted);
}

}  // namespace

std::string describe_rules(const darwin::MatchSettings& settings) {
  const darwin::Preset preset = settings.rules.preset;
  const std::string name = ui::tr("darwin.preset.", darwin::preset_names[static_cast<int>(preset)]);
  return settings == darwin::MatchSettings{darwin::rules_of(preset)}
             ? name
             : ui::tr("darwin.changed-rules", {{"rules", name}});
}

bool draw_rules_in_view(const darwin::MatchSettings& settings) {
  ui::section(ui::tr("darwin.rules-in-view"));
  const ui::Card card;
  ui::label(describe_rules(settings), ui::font::bold);
  draw_changes(darwin::rule_fields(), settings.rules, darwin::rules_of(settings.rules.preset));
  draw_changes(darwin::match_fields(), settings, {});
  return ui::button("darwin.use-rules");
}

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
  for (const Field<darwin::MatchSettings>& field : darwin::match_fields())
    changed |= draw_field(field, settings);
  return changed;
}

MatchForm::MatchForm() {
  stored_.follow([this](JsonView stored, int /*version*/) { read(stored); });
  loaded_ = true;
  library().on_renamed = [this](const std::string& from, const std::string& to) { follow_rename(from, to); };
}

void MatchForm::read(JsonView stored) {
  settings = darwin::settings_from_json(stored["settings"]);
  lineup_.clear();
  for (const JsonView& name : stored["lineup"].items(darwin::max_entrants)) lineup_.push_back(name.text());
  rival_ = stored["rival"].text();
  const auto fixed = stored.find("seed");
  seed = fixed ? std::optional(fixed->integer64(0, max_seed)) : std::nullopt;
  // Each tab keeps its own bot open, and its own speed.
  if (loaded_) return;
  edited_ = stored["edited"].text();
  pace = stored["pace"].integer(0);
}

void MatchForm::follow_rename(const std::string& from, const std::string& to) {
  std::erase(lineup_, to);
  std::replace(lineup_.begin(), lineup_.end(), from, to);
  if (edited_ == from) edited_ = to;
  // A built-in stays the rival of its copy.
  if (rival_ == from && library().find(from) == nullptr) rival_ = to;
  save();
}

void MatchForm::save() {
  stored_.save(Json::object({{"settings", settings_to_json(settings)},
                             {"lineup", Json::array_of(lineup_)},
                             {"edited", edited_},
                             {"rival", rival_},
                             {"pace", pace},
                             {"seed", seed ? Json(*seed) : Json()}}));
}

darwin::MatchSetup MatchForm::setup() const {
  darwin::MatchSetup setup{settings, {}, seed_or_any()};
  for (const LibraryBot* const bot : ticked())
    setup.entrants.push_back(darwin::load_dna(bot->text, bot->name));
  if (setup.entrants.size() < darwin::min_entrants) throw InputError(ui::tr("darwin.too-few"));
  return setup;
}

Seed MatchForm::seed_or_any() const {
  return seed ? static_cast<Seed>(*seed) : browser::draw_seed();
}

std::vector<const LibraryBot*> MatchForm::ticked() const {
  std::vector<const LibraryBot*> bots;
  for (const std::string& name : lineup_) {
    if (const LibraryBot* const bot = library().find(name)) bots.push_back(bot);
  }
  return bots;
}

const LibraryBot& MatchForm::edited() const {
  const LibraryBot* const open = library().find(edited_key_);
  return open != nullptr ? *open : named_or_first(edited_);
}

const LibraryBot& MatchForm::rival() const {
  return named_or_first(rival_);
}

void MatchForm::toggle(const LibraryBot& bot) {
  std::erase_if(lineup_, [](const std::string& name) { return library().find(name) == nullptr; });
  if (std::erase(lineup_, bot.name) == 0) {
    if (lineup_.size() == darwin::max_entrants)
      return ui::notify(ui::Tone::warning, ui::tr("darwin.too-many", {{"count", darwin::max_entrants}}));
    lineup_.push_back(bot.name);
  }
  save();
}

void MatchForm::edit(const LibraryBot& bot) {
  edited_key_ = bot.key;
  if (std::exchange(edited_, bot.name) != bot.name) save();
}

void MatchForm::remove(const LibraryBot& bot) {
  const std::size_t seat = std::find(lineup_.begin(), lineup_.end(), bot.name) - lineup_.begin();
  const bool was_ticked = std::erase(lineup_, bot.name) > 0;
  const bool was_rival = rival_ == bot.name;
  ui::offer_undo(ui::tr("darwin.deleted", {{"name", bot.name}}), [this, bot, seat, was_ticked, was_rival] {
    const std::string name = library().add(bot.name, bot.text, bot.key).name;
    if (was_ticked && lineup_.size() < darwin::max_entrants &&
        std::count(lineup_.begin(), lineup_.end(), name) == 0)
      lineup_.insert(lineup_.begin() + std::min(seat, lineup_.size()), name);
    if (was_rival) rival_ = name;
    save();
  });
  library().remove(bot.key);
  save();
}

void MatchForm::draw_rival() {
  std::vector<ui::Option> options;
  options.reserve(library().bots().size());
  for (const LibraryBot& bot : library().bots()) options.push_back({bot.name, bot.name});
  int chosen = static_cast<int>(&rival() - library().bots().data());
  ui::setting(ui::tr("darwin.rival"), 0.7F);
  if (!ui::dropdown("darwin.rival", chosen, options)) return;
  rival_ = options[chosen].id;
  save();
}

void MatchForm::draw_rules() {
  ui::section(ui::tr("darwin.next-match"));
  bool changed = draw_preset(settings.rules);
  ui::setting(ui::tr("darwin.seed-field"), field_share);
  changed |= ui::integer_field("darwin.seed-field", seed, 0, max_seed, {ui::tr("darwin.any-seed")});
  for (const Field<darwin::Rules>& field : darwin::rule_fields()) {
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
