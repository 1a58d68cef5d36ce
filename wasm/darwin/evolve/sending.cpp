#include "wasm/darwin/evolve/world_panels.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"

namespace palestra::page::darwin_page {

void draw_send_buttons(const std::string& name, const std::string& text) {
  const float width = std::floor((ui::room() - ui::control_height - 3 * ui::gap) / 3);
  {
    const ui::Disabled waiting(!library().ready());
    for (const std::string_view place : {"editor", "trials", "league"}) {
      const bool pressed = ui::button("evolve.send." + std::string(place), {.width = width});
      ui::tip(ui::tr("evolve.send-tip.", place));
      ImGui::SameLine();
      if (!pressed) continue;
      const std::string given = library().find_or_add(name, text).name;
      ui::notify(ui::Tone::info, ui::tr("evolve.in-library", {{"name", given}}));
      browser::publish(place == "league" ? "league:offer" : "darwin:edit",
                       {Json::object({{"game", "darwin"}, {"name", given}, {"trials", place == "trials"}})});
    }
  }
  if (ui::icon_button("darwin.download", ui::Icon::download, ui::Emphasis::normal))
    browser::save_file(name + ".txt", "text/plain", text);
}

void draw_send_buttons(const WorldFrame& frame, const Specimen& specimen) {
  draw_send_buttons(frame.lines[specimen.line].name + " g" + std::to_string(specimen.heredity.generation),
                    specimen.text);
}

const LibraryBot& choose_library_bot(std::string_view key, BotKey& chosen, std::string_view usual) {
  const std::vector<LibraryBot>& bots = library().bots();
  const LibraryBot* bot = library().find(chosen);
  if (bot == nullptr) bot = library().find(usual);
  int index = bot == nullptr ? 0 : static_cast<int>(bot - bots.data());
  std::vector<ui::Option> options;
  options.reserve(bots.size());
  for (const LibraryBot& each : bots) options.push_back({each.name, each.name});
  if (ui::dropdown(key, index, options)) chosen = bots[index].key;
  return bots[index];
}

}  // namespace palestra::page::darwin_page
