#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/darwin/match.hpp"
#include "wasm/ui/stored.hpp"

namespace palestra::page::darwin_page {

/// What the person has chosen, which the browser keeps between visits.
class MatchForm {
 public:
  MatchForm();
  void save();

  /// The next match. Throws InputError if the line-up is short or a bot does not load.
  darwin::MatchSetup setup() const;
  Seed seed_or_any() const;
  /// Drops the names that the library no longer has.
  void prune();

  void draw_rules();
  void draw_pace();

  /// Bots go by their names in the library.
  std::vector<std::string> lineup;
  std::string edited;
  std::string rival;
  darwin::MatchSettings settings;
  std::optional<std::int64_t> seed;
  /// Cycles a second; 0 is unlimited.
  int pace = 60;

 private:
  ui::Stored stored_{"palestra-darwin-settings", 1};
};

/// The controls for the price list, and for the rounds. Each returns whether anything changed.
bool draw_preset(darwin::Rules& rules);
bool draw_match_settings(darwin::MatchSettings& settings);

}  // namespace palestra::page::darwin_page
