#pragma once

#include <memory>
#include <optional>

#include "wasm/league/host_panel.hpp"
#include "wasm/league/show.hpp"
#include "wasm/league/views.hpp"
#include "wasm/league/watch.hpp"

namespace palestra::page {

/// An open league on the screen: its tables and the host's panel, or in their place a match or the show.
class Hall {
 public:
  explicit Hall(std::unique_ptr<StoredLeague> stored) : scene_(std::move(stored)) {}

  Contest& contest() { return scene_.contest; }
  void start_show() { show_.emplace(scene_); }
  bool in_show() const { return show_.has_value(); }

  /// Gives what the host wants that is beyond this league.
  HostPanel::Wish draw(ui::Rect area);
  void on_key(const browser::Key& key);

 private:
  void draw_heading(ui::Rect area) const;
  void draw_views(ui::Rect area);
  void watch(int number);
  Json inspected_state() const;

  Scene scene_;
  HostPanel panel_;
  std::string_view view_ = "standings";
  CrossTable cross_table_;
  MatchList match_list_;
  std::optional<Watch> watch_;
  std::optional<Show> show_;
};

}  // namespace palestra::page
