#pragma once

#include <optional>
#include <string>

#include "wasm/darwin/evolve/live_world.hpp"
#include "wasm/darwin/library.hpp"
#include "wasm/darwin/panels.hpp"

// The parts of the Evolve screen that show a world. All but WorldsPanel need a world that has a frame.
namespace palestra::page::darwin_page {

/// The ready worlds, and those that the browser keeps.
class WorldsPanel {
 public:
  void draw(LiveWorld& world);
  void start(LiveWorld& world, std::string_view name) const;

 private:
  void draw_stored(LiveWorld& world);

  std::optional<std::int64_t> seed_;
  /// It keeps its order while the pointer is on it.
  std::vector<StoredWorld> listed_;
};

/// The first file that is not DNA is the world, and the others may be its bots.
void open_world_files(LiveWorld& world, const std::vector<browser::File>& files);

/// The species as they stand, the files to save, and the events.
void draw_story_panel(LiveWorld& world);

/// The settings that can be changed while it runs, and the log of changes.
class ChangePanel {
 public:
  void draw(LiveWorld& world);

 private:
  void draw_newcomers(LiveWorld& world);

  BotKey newcomer_ = BotKey::none;
  int count_ = 10;
  bool vegetable_ = false;
};

void draw_world_charts(const WorldFrame& frame, ui::Rect area);
/// Each line's colour and name, in one row.
void draw_line_legend(const WorldFrame& frame, ui::Rect area);
/// Returns whether another was chosen.
bool choose_line(LiveWorld& world, float width);

class GenesView {
 public:
  void draw(LiveWorld& world, ui::Rect area);
  /// Brings this view up, with a fresh specimen.
  void examine(LiveWorld& world, int line, Subject subject, std::int64_t subspecies = 0);
  /// The same for the present choice, or else for the commonest.
  void examine_again(LiveWorld& world);

 private:
  Subject subject_ = Subject::commonest;
  std::int64_t subspecies_ = 0;
};

class TreeView {
 public:
  void draw(LiveWorld& world, GenesView& genes, ui::Rect area);

 private:
  /// As last drawn. It stays so while the pointer is on it.
  darwin::FamilyTree tree_;
  int line_ = -1;
  int cycle_ = 0;
};

void draw_world_bot(LiveWorld& world, Inspector& inspector, FieldView& view, GenesView& genes);
/// Selects the next living animal, or else the next alga.
void select_next_bot(LiveWorld& world);

/// Buttons that send DNA to the editor, the trials, a league or a file. It joins the library under that name.
void draw_send_buttons(const std::string& name, const std::string& text);
/// For a specimen, named after its line and its generation.
void draw_send_buttons(const WorldFrame& frame, const Specimen& specimen);
/// The library as a drop-down. A bot that has gone gives way to the one called `usual`.
const LibraryBot& choose_library_bot(std::string_view key, BotKey& chosen, std::string_view usual);

}  // namespace palestra::page::darwin_page
