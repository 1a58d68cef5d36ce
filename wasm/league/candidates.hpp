#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fixtures/task.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/nibbles/looks.hpp"
#include "wasm/nibbles/probes.hpp"

namespace palestra::page {

/// Who may enter a new league, in order of seeding: for Nibbles the page's players and the built-ins, for
/// Darwin the page's own bots and the host's files.
class Candidates {
 public:
  explicit Candidates(fixtures::Game game);

  /// Takes up changes in the game's own screen, and asks new bots whether they are ready.
  void refresh();
  std::vector<league::Entrant> chosen() const;
  int chosen_count() const;
  /// Nibbles: a guess at the mean time that those chosen take for a move.
  double move_ms() const;

  /// DNA files, or an endpoints.json.
  void add_files(const std::vector<browser::File>& files);
  /// Chooses just these, in this order.
  void seed_from(const std::vector<league::Entrant>& entrants);

  /// Returns whether the host wants to pick files, or a folder.
  enum class Pick { none, files, folder };
  Pick draw(ui::Rect area);

 private:
  struct Candidate {
    league::Entrant entrant;
    Look look;
    /// Until the host chooses, the page does.
    std::optional<bool> ticked;
    /// One of the page's own, which makes up the numbers until there are enough others.
    bool stand_in = false;
    /// What tells it in the Nibbles screen's list or the Darwin screen's library, if it is from there.
    std::string roster_key;
    std::optional<nibbles::Url> url;
  };

  Candidate& add(league::Entrant entrant, bool stand_in);
  /// Lists each built-in snake as a stand-in, unless the host has entered it under its own name.
  void offer_builtins();
  void follow_roster();
  void follow_library();
  void count_real();
  /// Gives each the colour that it would have in the league.
  void color_by_seeding();
  bool is_chosen(const Candidate& candidate) const;
  void draw_candidate(int index);
  Pick draw_adders();

  fixtures::Game game_;
  std::vector<Candidate> candidates_;
  Probes probes_;
  bool any_bot_answers_ = false;
  int real_count_ = 0;
  std::size_t roster_size_ = 0;
  std::string new_player_;
  /// Why each file of the last lot was left out.
  std::vector<std::string> refusals_;
};

}  // namespace palestra::page
