#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "wasm/ui/theme.hpp"

// What is drawn is mirrored by unseen elements of the DOM (see wasm/js/mirror.js), for screen readers and for
// tests. The kit's controls and texts note themselves, so a screen adds only its tables and its pictures.
namespace palestra::ui {

/// ARIA's roles, but for three: `text` has none, `head_row` is a row of column headers, and what is in a
/// `hidden` group is left out.
enum class Role {
  text,
  heading,
  img,
  button,
  checkbox,
  radio,
  tab,
  combobox,
  option,
  slider,
  textbox,
  group,
  radiogroup,
  tablist,
  listbox,
  table,
  row,
  head_row,
  cell,
  columnheader,
  hidden,
};

struct Traits {
  Role role = Role::button;
  /// Checked, selected, expanded or pressed, as suits the role.
  std::optional<bool> on;
  /// A slider's place and range. For a textbox, `max` is the most characters.
  int now = 0;
  int min = 0;
  int max = 0;
  std::string_view placeholder;
};

/// What was done to a control's element.
struct MirrorAct {
  bool pressed = false;
  std::optional<int> value;
};

/// Call it just after a control's ImGui item. `id` names the control to tests.
MirrorAct note_control(std::string_view id, std::string_view label, std::string_view value,
                       const Traits& traits);
/// A text that lies on the last control or picture joins its description. In a row, it is a cell.
void note_text_at(Rect box, std::string_view text, Role role = Role::text);
/// Adds to the description of the last control or picture.
void note_description(std::string_view text);
/// A board or a chart, as a sentence. `describe` is called only for a frame that is mirrored.
void note_picture(Rect box, const std::function<std::string()>& describe);
/// Puts the caret in the textbox that was noted last.
void start_typing();

/// Holds what is noted while it lives. A table holds rows, whose cells may be drawn in any order. A plain
/// group with no name takes that of the first thing in it.
class Group {
 public:
  explicit Group(Role role, std::string_view name = {});
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;
  ~Group();  // NOLINT(bugprone-exception-escape): only a lack of memory throws there.
};

/// Whether this frame is mirrored. Those that follow an act are, and a few others each second.
bool is_mirrored();

/// Has the next few frames drawn and mirrored.
void mirror_soon();
/// Whether something that was done to an element is yet to be carried out.
bool mirror_has_acts();

void start_mirror();
void begin_mirrored_frame(bool at_once);
void end_mirrored_frame();

}  // namespace palestra::ui
