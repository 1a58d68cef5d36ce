#include "wasm/darwin/library_panel.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "wasm/darwin/field_view.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/rows.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::darwin_page {

void LibraryPanel::draw(ui::Rect area, BotKey highlighted) {
  // A search would hide what has just been brought in.
  if (std::exchange(arrivals_, library().arrivals()) != library().arrivals()) search_.clear();
  draw_head(area.cut_top(2 * ui::control_height + (ui::display().touch_sized ? 76 : 58)));
  const std::string wanted = folded_name(search_);
  std::vector<const LibraryBot*> shown;
  for (const LibraryBot& bot : library().bots()) {
    if (wanted.empty() || folded_name(bot.name).find(wanted) != std::string::npos) shown.push_back(&bot);
  }
  {
    const ui::Pane pane("library", area, {ui::padding, 4});
    if (shown.empty()) ui::paragraph(ui::tr("darwin.none-found"), ui::font::body, ui::color::muted);
    ui::draw_rows(static_cast<int>(shown.size()), ui::control_height + ui::gap,
                  [&](int row) { draw_row(*shown[row], shown[row]->key == highlighted); });
  }
  if (deferred_) std::exchange(deferred_, nullptr)();
}

void LibraryPanel::draw_head(ui::Rect area) {
  const ui::Pane pane("library-head", area, {ui::padding, 10});
  const ui::Disabled waiting(!library().ready());
  if (ui::button("darwin.add-files", {ui::Icon::upload, ui::Emphasis::normal, ui::share_of_room(2)})) {
    browser::pick_files(".txt,.dna", true, darwin::max_dna_bytes,
                        [](const std::vector<browser::File>& files) { library().add_files(files); });
  }
  ImGui::SameLine();
  if (ui::button("darwin.new", {ui::Icon::plus, ui::Emphasis::normal, ui::room()})) open_blank_bot();
  ui::text_field("darwin.search", search_,
                 {ui::tr("darwin.search-hint", {{"count", std::ssize(library().bots())}})});
  std::string names;
  const std::vector<const LibraryBot*> ticked = form_.ticked();
  for (const LibraryBot* const bot : ticked) names += (names.empty() ? "" : ", ") + bot->name;
  ui::label(ticked.size() < darwin::min_entrants ? ui::tr("darwin.too-few")
                                                 : ui::tr("darwin.lineup", {{"names", names}}),
            ui::font::small, ui::color::muted);
}

void LibraryPanel::draw_row(const LibraryBot& bot, bool highlighted) {
  const float button_side = ui::target(30);
  const std::string& name = bot.name;
  const ui::Scope scope(name);
  const ui::Group group(ui::Role::group, name);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ui::Rect row{corner, corner + ImVec2(ui::room(), ui::control_height)};
  ui::fill(row.inset(-2), highlighted ? ui::color::control : ui::color::card, ui::corner_radius);

  const std::vector<const LibraryBot*> ticked = form_.ticked();
  const auto seat = std::find(ticked.begin(), ticked.end(), &bot);
  bool playing = seat != ticked.end();
  const ui::Color color = playing ? species_color(seat - ticked.begin()) : ui::color::text;
  if (!ui::display().touch_sized) row.cut_left(6);
  ui::place_at(row.cut_left(ui::target(32)).min);
  if (ui::bare_checkbox("darwin.plays", name, playing)) form_.toggle(bot);
  const ui::Rect label =
      row.cut_left(row.width() - (bot.built_in && ui::display().touch_sized ? 3 : 4) * button_side - 2);
  ui::draw_text_in(label, name, ui::font::bold, color);

  const auto action = [&](std::string_view key, ui::Icon icon) {
    ui::place_at(row.cut_left(button_side).min + ImVec2(0, (ui::control_height - button_side) / 2));
    return ui::icon_button(key, icon, ui::Emphasis::quiet, button_side);
  };
  if (action("darwin.edit", ui::Icon::edit)) edit_(bot);
  if (action("darwin.copy", ui::Icon::copy)) deferred_ = [bot] { library().add(bot.name, bot.text); };
  if (action("darwin.download", ui::Icon::download))
    browser::save_file(name + ".txt", "text/plain", bot.text);
  if (!bot.built_in && action("darwin.delete", ui::Icon::trash))
    deferred_ = [this, bot] { form_.remove(bot); };
  ui::place_at(corner);
  ui::take_row(ui::control_height + ui::gap);
}

void LibraryPanel::open_blank_bot() {
  search_.clear();
  const std::vector<LibraryBot>& bots = library().bots();
  const auto blank =
      std::find_if(bots.begin(), bots.end(), [](const LibraryBot& bot) { return trim(bot.text).empty(); });
  edit_(blank != bots.end() ? *blank : library().add(ui::tr("darwin.new-name"), ""));
}

}  // namespace palestra::page::darwin_page
