#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/league/settings.hpp"
#include "wasm/browser/channel.hpp"
#include "wasm/ui/theme.hpp"

namespace palestra::page {

/// The leagues that this browser keeps.
class SavedLeagues {
 public:
  struct Item {
    std::string id;
    /// Only its title, game and format.
    league::Settings settings;
    std::string date;
    int entrants = 0;
    int played = 0;
    int expected = 0;
    bool finished = false;
    bool in_show = false;
  };

  /// Reads the list again.
  void refresh();
  /// It is true for a second at most.
  bool is_listing() const;
  int count() const { return static_cast<int>(items_.size()); }

  /// Offers to resume the latest league, if it is unfinished, in a strip cut from the top of `area`.
  std::optional<Item> draw_offer(ui::Rect& area);
  /// In the flow of a pane. Gives the one that the host wants opened.
  std::optional<Item> draw_list();

 private:
  void remove(const Item& item);

  std::vector<Item> items_;
  std::string error_;
  std::string deleting_;
  double listing_until_ms_ = 0;
  bool offer_declined_ = false;
  browser::Subscription listing_;
  browser::Subscription removal_;
};

/// Says so, if the browser has not promised to keep the leagues.
void warn_of_eviction();

}  // namespace palestra::page
