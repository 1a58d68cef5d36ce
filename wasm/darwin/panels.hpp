#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "wasm/darwin/field_view.hpp"
#include "wasm/darwin/live_match.hpp"

// The side panels that look into a match. Each needs a match that has a frame.
namespace palestra::page::darwin_page {

/// The score, the charts and the rounds.
void draw_match_panel(LiveMatch& match);

/// Selects the next living bot that is not an alga.
void select_next_bot(LiveMatch& match);

class Inspector {
 public:
  void draw(LiveMatch& match, FieldView& view);
  /// The parts that need no match.
  void draw_alone(const InspectedBot& bot, ui::Color color);

 private:
  void draw_watches(const InspectedBot& bot);
  void draw_memory(const InspectedBot& bot);
  void toggle_watch(int address);

  std::vector<int> watched_;
  bool pause_on_change_ = false;
  std::string search_;
};

class LedgerPanel {
 public:
  /// Opens that gene of that species in the editor.
  using ShowGene = std::function<void(int species, int gene)>;
  void draw(LiveMatch& match, const ShowGene& show_gene);
  /// Whether it shows the whole match, and not only the round.
  bool whole() const { return span_ == 1; }

 private:
  void choose_species(const LiveMatch& match);

  /// The species in view and its rival, with the names by which they are found again in the next match.
  std::array<int, 2> species_{0, 1};
  std::array<std::string, 2> names_;
  int span_ = 0;
};

struct AccountColumn {
  const darwin::Account* account;
  ui::Color color;
  /// For screen readers, where there are several.
  std::string name;
};
/// Income and spending by cause, as bars on one scale, with the accounts side by side.
void draw_accounts(std::span<const AccountColumn> columns);

/// "12.3k", for figures that must fit a narrow column.
std::string compact(double value);
/// ".eye5", or the address of a cell that has no name.
std::string cell_name(int address);

}  // namespace palestra::page::darwin_page
