#include "core/league/settings.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/league/schedule.hpp"

namespace palestra::league {
namespace {

/// It follows the name of a format whose draw or ratings the first release does not know. That release then
/// refuses the journal, rather than giving it other pairings.
constexpr std::string_view second_version = " v2";

bool needs_second_version(const Settings& settings) {
  const bool wide =
      settings.match_size > 2 && (settings.format == Format::round_robin || settings.format == Format::swiss);
  return wide || settings.rate_by != RateBy::matches || settings.looks_ahead || settings.deciders > 0 ||
         settings.comparison;
}

Format read_format(JsonView name) {
  for (std::size_t format = 0; format < format_names.size(); ++format) {
    if (name.text() == std::string(format_names[format]).append(second_version))
      return static_cast<Format>(format);
  }
  return static_cast<Format>(name.choice(format_names));
}

}  // namespace

int default_swiss_rounds(int entrants) {
  int rounds = 2;
  for (int left = 1; left < entrants; left *= 2) ++rounds;
  return std::clamp(circle_rounds(entrants), 1, rounds);
}

std::vector<Field<Settings>> schedule_fields(Format format) {
  using F = Field<Settings>;
  constexpr F meetings{"meetings", "How often a pair meets.", 1,       max_meetings,
                       nullptr,    &Settings::meetings,       nullptr, "--meetings"};
  constexpr F rounds{"rounds", "How many rounds; 0 is two more than a knockout needs.",
                     0,        max_rounds,
                     nullptr,  &Settings::rounds,
                     nullptr,  "--rounds"};
  constexpr F seats{"seats", "The most in one match, by default as many as the game takes.",
                    2,       max_seats,
                    nullptr, &Settings::seats,
                    nullptr, "--seats"};
  constexpr F match_size{"seats", "How many play in each match.", 2,       max_seats,
                         nullptr, &Settings::match_size,          nullptr, "--seats"};
  constexpr F group_size{"group_size", "The most in a group.", min_group_size, max_group_size,
                         nullptr,      &Settings::group_size,  nullptr,        "--group-size"};
  switch (format) {
    case Format::single: return {seats};
    case Format::round_robin: return {meetings, match_size};
    case Format::swiss: return {rounds, match_size};
    case Format::cup: return {meetings, group_size};
    default: return {};
  }
}

Json to_json(const Settings& settings) {
  Json schedule = Json::object(
      {{"format",
        std::string(name_of(settings.format)).append(needs_second_version(settings) ? second_version : "")}});
  std::vector<Field<Settings>> fields = schedule_fields(settings.format);
  // What is new is written only where it is used, so that the first release still opens other journals.
  std::erase_if(fields, [&](const auto& field) {
    return field.whole == &Settings::match_size && settings.match_size == 2;
  });
  write_fields<Settings>(schedule, settings, fields);
  if (settings.rate_by != RateBy::matches)
    schedule.set("rate_by", rate_by_names[static_cast<int>(settings.rate_by)]);
  if (settings.deciders > 0) schedule.set("deciders", settings.deciders);
  if (settings.looks_ahead) schedule.set("looks_ahead", true);
  if (const std::optional<ComparisonPlan>& plan = settings.comparison) {
    Json json = Json::object({{"contenders", plan->contenders}, {"rounds", plan->rounds}});
    if (plan->sprt) json.set("elo0", plan->sprt->elo0).set("elo1", plan->sprt->elo1);
    schedule.set("comparison", std::move(json));
  }
  return Json::object({{"title", settings.title},
                       {"seed", settings.seed},
                       {"schedule", std::move(schedule)},
                       {"game", settings.game},
                       {"rules", settings.rules}});
}

Settings read_settings(JsonView json) {
  Settings settings;
  settings.title = printable(json["title"].text(), max_name_characters);
  settings.seed = json["seed"].integer64(0, max_seed);
  const JsonView schedule = json["schedule"];
  settings.format = read_format(schedule["format"]);
  read_fields<Settings>(schedule, settings, schedule_fields(settings.format));
  if (const auto unit = schedule.find("rate_by"))
    settings.rate_by = static_cast<RateBy>(unit->choice(rate_by_names));
  if (const auto pairs = schedule.find("deciders")) settings.deciders = pairs->integer(0, 100);
  if (const auto flag = schedule.find("looks_ahead")) settings.looks_ahead = flag->boolean();
  if (const auto plan = schedule.find("comparison")) {
    ComparisonPlan& read = settings.comparison.emplace();
    read.contenders = (*plan)["contenders"].integer(1, plan->find("elo0") ? 2 : max_entrants - 1);
    read.rounds = (*plan)["rounds"].integer(1, max_matches);
    if (const auto low = plan->find("elo0")) {
      const double elo0 = low->number(-max_elo_difference, max_elo_difference);
      read.sprt = {elo0, (*plan)["elo1"].number(elo0, max_elo_difference)};
    }
  }
  settings.game = json["game"].text();
  settings.rules = Json(json["rules"]);
  return settings;
}

}  // namespace palestra::league
