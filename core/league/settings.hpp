#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/json.hpp"
#include "core/common/random.hpp"
#include "core/common/settings.hpp"
#include "core/league/comparison.hpp"

namespace palestra::league {

constexpr int max_entrants = 2000;
constexpr int max_matches = 5'000'000;
constexpr int max_rounds = 1000;
constexpr int max_meetings = 1000;
constexpr int max_seats = 64;
constexpr int min_group_size = 3;
constexpr int max_group_size = 32;
constexpr int usual_deciders = 5;
constexpr int max_name_characters = 100;

enum class Format { single, round_robin, swiss, ladder, hill, cup };
constexpr std::array<std::string_view, 6> format_names = {"single", "round-robin", "swiss",
                                                          "ladder", "hill",        "cup"};

constexpr std::string_view name_of(Format format) {
  return format_names[static_cast<int>(format)];
}

/// Whether a league of this format takes newcomers after it has begun.
constexpr bool is_open_ended(Format format) {
  return format == Format::round_robin || format == Format::ladder || format == Format::hill;
}

enum class RateBy { matches, games };
constexpr std::array<std::string_view, 2> rate_by_names = {"matches", "games"};

/// Makes a league a comparison or a gauntlet (measurement.hpp).
struct ComparisonPlan {
  /// 1 or 2.
  int contenders = 1;
  /// The most that are played.
  int rounds = 1;
  std::optional<Sprt> sprt;
};

/// What is fixed when a league is made.
struct Settings {
  std::string title;
  Seed seed = 0;
  Format format = Format::round_robin;
  /// Round-robin, and a cup's groups: how often each pair meets.
  int meetings = 1;
  /// Swiss. 0 stands for default_swiss_rounds.
  int rounds = 0;
  /// Single: the most entrants in one match.
  int seats = 2;
  /// Cup: the most entrants in one group.
  int group_size = 4;
  /// The league only keeps these two, for whoever plays its matches.
  std::string game;
  Json rules = Json::object();

  /// Round-robin and Swiss: how many play in each match.
  int match_size = 2;
  RateBy rate_by = RateBy::matches;
  /// Swiss: whether a round is paired so that later ones need no rematch. founding_lines sets it where it
  /// matters.
  bool looks_ahead = false;
  /// Cup: the most pairs of games that a drawn knockout match adds. founding_lines sets it for a new cup.
  int deciders = 0;
  /// Its format is then round-robin.
  std::optional<ComparisonPlan> comparison;
};

/// The numbers in a schedule of that format.
std::vector<Field<Settings>> schedule_fields(Format format);

/// Two more than a knockout would need, but no more than it takes for everybody to meet.
int default_swiss_rounds(int entrants);

Json to_json(const Settings& settings);
Settings read_settings(JsonView json);

}  // namespace palestra::league
