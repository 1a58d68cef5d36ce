#pragma once

#include <functional>
#include <string_view>

#include "core/common/json.hpp"
#include "wasm/ui/theme.hpp"

// What a frame shows, for `window.palestra.inspect()`.
namespace palestra::ui {

/// An id after the scopes that it is in, as tests know it.
std::string scoped_id(std::string_view id);
/// Tells a script where its click landed.
void note_press(std::string_view id);
/// `size` is that of its font, unless it is a mere sign.
void note_text(std::string_view text, float size = FLT_MAX);
/// A text that did not fit, and was cut with an ellipsis.
void note_clipped(std::string_view text);
/// Adds to the inspection's `state`. `describe` is called only when somebody is asking.
void note_state(std::string_view name, const std::function<Json()>& describe);

/// Keeps apart the controls of repeated rows: within it, the id "edit" is "row/edit".
class Scope {
 public:
  explicit Scope(std::string_view name);
  /// A row that is known by its place. With a `lasting_id`, one that takes its place is not taken for it.
  explicit Scope(int index, std::string_view lasting_id = {});
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope();

 private:
  std::size_t outer_length_;
};

void start_inspection();
/// Returns whether somebody is asking about this frame.
bool begin_inspected_frame();
/// `cpu_ms` is the time that the frame took in our code.
void end_inspected_frame(double cpu_ms);

}  // namespace palestra::ui
