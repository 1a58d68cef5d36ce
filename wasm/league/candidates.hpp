#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "wasm/browser/page.hpp"
#include "wasm/games/game_view.hpp"
#include "wasm/players/probes.hpp"

namespace palestra::page {

/// Who may enter a new league, in order of seeding: those whom the game offers, and those added on this form.
class Candidates {
 public:
  explicit Candidates(GameView& game) : game_(game), probes_(game.game()), rules_(game.game().rules({})) {}

  /// Takes up changes in the game's own screen, and asks the bots whether they are ready under those rules.
  void refresh(const Json& rules);
  /// The host's choices, to be kept between visits. Those added on the form are stored apart, under a stamp
  /// that is here.
  Json to_json() const;
  void restore(JsonView json);
  std::vector<league::Entrant> chosen() const;
  int chosen_count() const;
  /// A guess at the mean time that those chosen take for a move.
  double move_ms() const;

  /// DNA files, or an endpoints.json.
  void add_files(const std::vector<browser::File>& files);
  /// Forgets all choices and additions, and gives what brings them back.
  std::function<void()> clear();
  void tick(const std::string& id) { ticks_[id] = true; }
  /// Chooses just these, in this order.
  void seed_from(const std::vector<league::Entrant>& entrants);

  /// Returns whether the host wants to pick files, or a folder.
  enum class Pick { none, files, folder };
  Pick draw(ui::Rect area);

 private:
  void add(league::Entrant entrant);
  /// Rebuilds the list too.
  void store_added();
  /// Makes the list anew from the offers, the additions and the host's order.
  void rebuild();
  /// Takes the order of the list as the host's.
  void keep_order();
  void count_real();
  bool is_chosen(const Offer& candidate) const;
  void draw_candidate(int index);
  Pick draw_adders();

  GameView& game_;
  std::vector<Offer> added_;
  std::string added_stamp_;
  browser::Subscription storing_;
  /// By id. Until the host chooses, the page does.
  std::map<std::string, bool> ticks_;
  std::vector<std::string> order_;

  std::vector<Offer> candidates_;
  int revision_ = -1;
  Probes probes_;
  RelayedBots relayed_;
  browser::Subscription relay_changes_ = follow_relay([this] { refresh(Json(rules_)); });
  Json rules_;
  Looks looks_;
  bool any_bot_answers_ = false;
  int real_count_ = 0;

  std::string new_player_;
  /// Why each file of the last lot was left out.
  std::vector<std::string> refusals_;
};

}  // namespace palestra::page
