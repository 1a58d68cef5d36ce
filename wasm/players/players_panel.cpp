#include "wasm/players/players_panel.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

/// What describes a built-in or a person: the string "driver.builtin-flood".
std::string driver_label(std::string player) {
  player[player.find(':')] = '-';
  return ui::tr("driver.", player);
}

}  // namespace

void draw_remedies(const Roster& roster, const Probes& probes, std::span<const Roster::Player> players) {
  // Bots that need the same share one paragraph.
  std::vector<std::pair<std::string, std::string>> remedies;
  for (const auto& [id, player] : players) {
    const BotState* const state = probes.state(player);
    if (state == nullptr || state->ready() || BotsInPlay::holds(player)) continue;
    const std::string remedy = state->remedy(roster.game(), player);
    if (remedies.empty() || remedies.back().second != remedy) {
      remedies.emplace_back(player.name, remedy);
    } else {
      remedies.back().first += ", " + player.name;
    }
  }
  for (const auto& [names, remedy] : remedies) {
    ui::paragraph(names, ui::font::small_bold, ui::color::warning);
    ui::paragraph(remedy, ui::font::small, ui::color::muted);
  }
}

bool PlayersPanel::draw() {
  if (roster_.entries().empty()) ui::paragraph(ui::tr("players.none"), ui::font::body, ui::color::muted);
  for (std::size_t index = 0; index < roster_.entries().size(); ++index) {
    const std::string id = roster_.entries()[index].id;
    const ui::Scope scope(static_cast<int>(index), id);
    const ui::Card card;
    drafts_.contains(id) ? draw_editor(id, drafts_[id]) : draw_entry(index);
  }
  draw_adders();

  ui::space();
  const bool two_lines = ui::display().touch_sized && ui::room() < 340;
  const float share = ui::share_of_room(two_lines ? 2 : 3);
  const bool probe_again = ui::button("players.check", {.width = two_lines ? ui::room() : share});
  if (!two_lines) ImGui::SameLine();
  if (ui::button("players.import", {ui::Icon::upload, ui::Emphasis::normal, share})) {
    browser::pick_files(
        ".json", false, net::max_endpoints_bytes,
        [this](const std::vector<browser::File>& files) { roster_.import_file(files.front()); });
  }
  ImGui::SameLine();
  if (ui::button("players.export", {ui::Icon::download, ui::Emphasis::normal, share})) roster_.export_file();
  if (const int hidden = roster_.hidden_count(); hidden > 0) {
    const std::string label = ui::tr("players.restore", {{"count", hidden}});
    if (ui::button("players.restore", {.width = ui::room(), .label = label})) roster_.restore_hidden();
  }
  // What comes by itself goes under the last control, so that it moves none.
  const auto is_bot = [](const Roster::Player& player) { return games::url_of(player.entrant).has_value(); };
  if (std::any_of(roster_.players().begin(), roster_.players().end(), is_bot)) draw_relay_status();
  if (const std::string trouble = roster_.file_trouble(); !trouble.empty())
    ui::callout(ui::Tone::warning, trouble);
  draw_remedies(roster_, probes_, roster_.playing());
  return probe_again;
}

void PlayersPanel::draw_entry(std::size_t index) {
  const float button_side = ui::target(28);
  // Copies, since a click may change the list.
  const Roster::Entry entry = roster_.entries()[index];
  const Look look = roster_.looks()[index];
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ui::Rect row{corner, corner + ImVec2(ui::room(), ui::control_height)};

  row.cut_left(ui::target(28));
  draw_badge(look, row.cut_left(30).center(), 15);
  row.cut_left(10);
  const ui::Rect buttons = row.cut_right(2 * button_side);
  // Beside buttons of a finger's size, the status would have no room.
  const bool own_line = ui::display().touch_sized;
  ui::draw_text_in(own_line ? row : row.cut_top(18), look.caption(), ui::font::bold,
                   entry.playing ? ui::color::text : ui::color::muted);
  if (own_line) {
    ui::place_at({corner.x, row.max.y});
    row = ui::take_row(ui::font::small.line_height());
    row.cut_left(ui::gap);
  }
  draw_status(roster_.players()[index].entrant, row);

  ui::place_at(corner);
  if (bool playing = entry.playing; ui::bare_checkbox("playing", look.name, playing))
    roster_.set_playing(entry.id, playing);
  ui::place_at(buttons.min + ImVec2(0, (ui::control_height - button_side) / 2));
  if (ui::icon_button("players.edit", ui::Icon::edit, ui::Emphasis::quiet, button_side))
    drafts_[entry.id] = {entry.endpoint};
  ImGui::SameLine(0, 0);
  if (ui::icon_button("players.remove", ui::Icon::trash, ui::Emphasis::quiet, button_side))
    roster_.remove(entry.id);
  ui::place_at({corner.x, row.max.y});
  ImGui::Dummy({0, 0});
}

void PlayersPanel::draw_status(const league::Entrant& player, ui::Rect line) const {
  const std::optional<net::Url> url = games::url_of(player);
  if (!url && !net::is_command(player.url))
    return ui::draw_text_in(line, driver_label(player.url), ui::font::small, ui::color::muted);

  std::string status;
  std::string tip = player.url;
  ui::Color color = ui::color::muted;
  if (BotsInPlay::holds(player)) {
    status = ui::tr("readiness.playing");
  } else if (probes_.checking(player)) {
    status = ui::tr("readiness.checking");
  } else if (const BotState* const state = probes_.state(player)) {
    status = state->summary();
    color = state->color();
    if (!state->ready()) tip += "\n" + state->remedy(roster_.game(), player);
  }
  const ui::Rect whole = line;
  if (!status.empty())
    ui::draw_text_in(line.cut_left(ui::text_width(status, ui::font::small_bold) + 6), status,
                     ui::font::small_bold, color);
  ui::draw_text_in(line, url ? url->authority() : player.url, ui::font::small, ui::color::muted);
  ui::tip_over(whole, tip);
}

void PlayersPanel::draw_editor(const std::string& id, Draft& draft) {
  net::Endpoint& endpoint = draft.endpoint;
  bool entered = false;
  const auto field = [&entered](std::string_view key, std::string& text, std::size_t max_bytes) {
    ui::setting(ui::tr(key), 0.7F);
    // A UTF-16 unit of the DOM takes up to three bytes.
    entered |= ui::text_field(key, text, {.max_characters = static_cast<int>(max_bytes / 3)}).entered;
  };
  field("players.name", endpoint.name, net::max_name_bytes);
  field("players.description", endpoint.description, net::max_description_bytes);
  field("players.color", endpoint.color, net::max_color_bytes);
  field("players.url", endpoint.url, 3 * net::max_url_bytes);
  ui::checkbox("players.stateless", endpoint.stateless);

  const float half = ui::share_of_room(2);
  const bool saved = ui::button("control.save", {.emphasis = ui::Emphasis::primary, .width = half});
  ImGui::SameLine();
  if (ui::button("control.cancel", {.width = half})) return void(drafts_.erase(id));
  if (!draft.error.empty()) ui::paragraph(draft.error, ui::font::small, ui::color::danger);
  if (!saved && !entered) return;
  try {
    endpoint.url = roster_.spell(endpoint.url);
    endpoint.color = std::string(trim(endpoint.color));
    if (!endpoint.color.empty() && !ui::css_color(endpoint.color))
      throw InputError(ui::tr("players.bad-color", {{"color", endpoint.color}}));
    // Through the file's own reader, so that what is stored can always be read back.
    const Json json = to_json(endpoint);
    roster_.replace(id,
                    net::read_endpoint(json.view(), [](std::string_view url) { return std::string(url); }));
    drafts_.erase(id);
  } catch (const InputError& error) {
    browser::announce(draft.error = ui::tr(error));
  }
}

void PlayersPanel::draw_adders() {
  ui::section(ui::tr("players.add-heading"));
  const float field_width = ui::room() - ui::button_width("players.add") - ui::gap;
  const std::string example =
      std::string("http://10.0.0.7:9091").append(roster_.game().about().protocol->usual_path());
  const ui::FieldEvent typing = ui::text_field("players.new-url", new_url_, {example, field_width});
  ImGui::SameLine();
  if (typing.changed) new_url_error_.clear();
  if (ui::button("players.add") || typing.entered) {
    try {
      if (trim(new_url_).empty()) throw InputError(ui::tr("players.no-url"));
      roster_.add({roster_.spell(new_url_)});
      new_url_.clear();
    } catch (const InputError& error) {
      browser::announce(new_url_error_ = ui::tr(error));
    }
  }
  if (!new_url_error_.empty()) ui::paragraph(new_url_error_, ui::font::small, ui::color::danger);

  std::vector<ui::Option> options;
  for (const std::string& player : roster_.local_players()) options.push_back({player, driver_label(player)});
  if (int chosen = -1; ui::dropdown("players.add-other", chosen, options)) {
    const std::string& player = options[chosen].id;
    roster_.add({player, player.starts_with(net::person_prefix)
                             ? ui::tr("person.", player.substr(net::person_prefix.size()))
                             : ""});
  }
}

}  // namespace palestra::page
