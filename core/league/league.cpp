#include "core/league/league.hpp"

#include <algorithm>
#include <utility>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/league/measurement.hpp"

namespace palestra::league {
namespace {

std::unique_ptr<Schedule> make_schedule(const Settings& settings) {
  if (settings.comparison) return make_comparison(*settings.comparison);
  const bool wide = settings.match_size > 2;
  switch (settings.format) {
    case Format::single: return make_single(settings.seats);
    case Format::round_robin:
      return wide ? make_wide_round_robin(settings.meetings, settings.match_size)
                  : make_round_robin(settings.meetings);
    case Format::swiss:
      if (wide) return make_wide_swiss(settings.rounds, settings.match_size);
      return settings.looks_ahead ? make_swiss_that_looks_ahead(settings.rounds)
                                  : make_swiss(settings.rounds);
    case Format::ladder: return make_ladder();
    case Format::hill: return make_hill();
    case Format::cup: break;
  }
  return make_cup(settings.group_size, settings.meetings);
}

}  // namespace

League::League(Settings settings, int founders) : settings_(std::move(settings)), founders_(founders) {
  if (founders < 2) {
    throw InputError(Message("league.too-few", {{"count", founders}}));
  }
  check_size(founders);
  if (settings_.rounds == 0) settings_.rounds = default_swiss_rounds(founders);
  schedule_ = make_schedule(settings_);
}

int League::expected_matches() const {
  return draw_.played_count() + static_cast<int>(draw_.open().size()) + schedule_->undrawn(draw_);
}

Seed League::match_seed(int number) const {
  if (!settings_.comparison) return derive_seed(settings_.seed, number);
  // The matches of a round share a seed, and the first round has the comparison's own.
  const int contenders = settings_.comparison->contenders;
  const int round = (number - 1) / (contenders * (founders_ - contenders));
  return round <= 0 ? settings_.seed : derive_seed(settings_.seed, round);
}

int League::entrant_named(std::string_view name) const {
  std::vector<std::string_view> names;
  for (const Entrant& entrant : entrants_) names.push_back(entrant.name);
  // A revision may have the name of the entrant that it replaced, so the search runs from the newest. An
  // older league may hold two names that fold alike, so the name as it is written comes first.
  auto found = std::find(names.rbegin(), names.rend(), name);
  if (found == names.rend()) {
    const std::string wanted = folded_name(name);
    found =
        std::find_if(names.rbegin(), names.rend(), [&](auto each) { return folded_name(each) == wanted; });
  }
  if (found != names.rend()) return static_cast<int>(names.rend() - found) - 1;
  const auto likely = likely_spelling(name, names);
  throw InputError(
      likely ? Message("league.misspelt-entrant", {{"name", printable(name)}, {"guess", printable(*likely)}})
             : Message("league.no-entrant", {{"name", printable(name)}}));
}

const Match& League::played_match(int number) const {
  const Match* const match = draw_.find(number);
  if (match == nullptr || !match->is_played()) {
    throw InputError(Message("league.no-result", {{"number", number}}));
  }
  return *match;
}

bool League::awaits(const Result& result) const {
  const Match* const match = draw_.find(result.number);
  return match != nullptr && match->is_open() && match->voided == result.voided &&
         same_entrants(match->seats, result.seats);
}

void League::check_size(int entrant_count) const {
  if (entrant_count > max_entrants) {
    throw InputError(
        Message("league.too-many-entrants", {{"count", entrant_count}, {"limit", max_entrants}}));
  }
  const std::int64_t opponents = settings_.format == Format::round_robin ? entrant_count - 1
                                 : settings_.format == Format::cup       ? settings_.group_size - 1
                                                                         : 0;
  std::int64_t matches = opponents * entrant_count / 2 * settings_.meetings;
  if (const std::optional<ComparisonPlan>& plan = settings_.comparison) {
    if (founders_ <= plan->contenders) throw InputError(Message("league.no-rivals"));
    matches = std::int64_t{plan->rounds} * plan->contenders * (founders_ - plan->contenders);
  }
  if (matches > max_matches) {
    throw InputError(Message("league.too-many-matches", {{"count", matches}, {"limit", max_matches}}));
  }
}

void League::check_entry(int newcomers) const {
  if (founded() && settings_.comparison) throw InputError(Message("league.comparison-closed"));
  if (founded() && !is_open_ended(settings_.format)) {
    throw InputError(Message("league.closed", {{"format", name_of(settings_.format)}}));
  }
  check_size(draw_.entrant_count() + newcomers);
}

void League::check_present(int entrant) const {
  if (draw_.is_withdrawn(entrant)) {
    throw InputError(Message("league.retired-already", {{"name", printable(entrants_[entrant].name)}}));
  }
}

void League::enter(Entrant entrant, int line) {
  check_entry(1);
  if (founded()) acts_.push_back({Act::Kind::enter, draw_.entrant_count(), "", line});
  entrants_.push_back(std::move(entrant));
  draw_.enter();
  if (founded()) schedule_->extend(draw_);
}

void League::retire(int entrant, std::string reason, int line) {
  check_present(entrant);
  acts_.push_back({Act::Kind::retire, entrant, std::move(reason), line});
  draw_.withdraw(entrant);
  schedule_->reconsider(draw_);
  schedule_->extend(draw_);
}

void League::change_url(int entrant, std::string url, int line) {
  check_present(entrant);
  entrants_[entrant].url = url;
  acts_.push_back({Act::Kind::change_url, entrant, std::move(url), line});
}

void League::rename(int entrant, std::string name, int line) {
  acts_.push_back(
      {Act::Kind::rename, entrant, std::exchange(entrants_[entrant].name, std::move(name)), line});
}

void League::record(Result result, int line) {
  if (!awaits(result)) {
    throw InputError(Message("league.match-not-open", {{"number", result.number}}));
  }
  draw_.record(result.number, std::move(result.seats), line);
  schedule_->extend(draw_);
}

void League::make_void(int number, std::string reason, int line) {
  played_match(number);
  acts_.push_back({Act::Kind::make_void, number, std::move(reason), line});
  draw_.make_void(number);
  schedule_->reconsider(draw_);
  schedule_->extend(draw_);
}

}  // namespace palestra::league
