#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/darwin/match.hpp"
#include "wasm/darwin/library.hpp"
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
  /// The ticked bots, the bot in the editor and its rival. The last two are never missing: if one has been
  /// deleted, another stands in.
  std::vector<const LibraryBot*> ticked() const;
  const LibraryBot& edited() const;
  const LibraryBot& rival() const;

  void toggle(const LibraryBot& bot);
  void edit(const LibraryBot& bot);
  /// Deletes it from the library, and offers to bring it back with its tick.
  void remove(const LibraryBot& bot);

  void draw_rules();
  void draw_pace();
  void draw_rival();

  darwin::MatchSettings settings;
  std::optional<std::int64_t> seed;
  /// Cycles a second; 0 is unlimited.
  int pace = 60;

 private:
  void read(JsonView stored);
  void follow_rename(const std::string& from, const std::string& to);

  /// Bots go by their names here, as they are stored.
  std::vector<std::string> lineup_{"hunter", "searcher"};
  std::string edited_ = "searcher";
  std::string rival_ = "hunter";
  /// The bot that is open here, which another tab may rename.
  BotKey edited_key_ = BotKey::none;
  bool loaded_ = false;
  ui::Stored stored_{"palestra-darwin-settings", 1};
};

/// The rules' name, which says so if single values have been changed.
std::string describe_rules(const darwin::MatchSettings& settings);
/// A card with the rules of the match in view. Returns whether the person wants them for the next match.
bool draw_rules_in_view(const darwin::MatchSettings& settings);

/// The controls for the price list, and for the rounds. Each returns whether anything changed.
bool draw_preset(darwin::Rules& rules);
bool draw_match_settings(darwin::MatchSettings& settings);

}  // namespace palestra::page::darwin_page
