#include "core/league/settings.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/league/schedule.hpp"

namespace palestra::league {

int default_swiss_rounds(int entrants) {
  int rounds = 2;
  for (int left = 1; left < entrants; left *= 2) ++rounds;
  return std::clamp(circle_rounds(entrants), 1, rounds);
}

Json to_json(const Settings& settings) {
  Json schedule = Json::object({{"format", name_of(settings.format)}});
  const Format format = settings.format;
  if (format == Format::round_robin || format == Format::cup) schedule.set("meetings", settings.meetings);
  if (format == Format::swiss) schedule.set("rounds", settings.rounds);
  if (format == Format::single) schedule.set("seats", settings.seats);
  if (format == Format::cup) schedule.set("group_size", settings.group_size);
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
  settings.format = static_cast<Format>(schedule["format"].choice(format_names));
  if (const auto value = schedule.find("meetings")) settings.meetings = value->integer(1, max_meetings);
  if (const auto value = schedule.find("rounds")) settings.rounds = value->integer(0, max_rounds);
  if (const auto value = schedule.find("seats")) settings.seats = value->integer(2, max_seats);
  if (const auto value = schedule.find("group_size"))
    settings.group_size = value->integer(min_group_size, max_group_size);
  settings.game = json["game"].text();
  settings.rules = Json(json["rules"]);
  return settings;
}

}  // namespace palestra::league
