#include "wasm/players/players_panel.hpp"

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

/// The key of the string that describes a built-in or a person: "driver.builtin-flood".
std::string driver_label(const nibbles::Driver& driver) {
  std::string text = to_text(driver);
  text[text.find(':')] = '-';
  return ui::tr("driver.", text);
}

std::vector<nibbles::Driver> drivers_without_url() {
  std::vector<nibbles::Driver> drivers;
  for (std::size_t i = 0; i < nibbles::builtin_names.size(); ++i)
    drivers.emplace_back(static_cast<nibbles::Builtin>(i));
  for (std::size_t i = 0; i < nibbles::person_names.size(); ++i)
    drivers.emplace_back(static_cast<nibbles::Person>(i));
  return drivers;
}

}  // namespace

bool PlayersPanel::draw() {
  const std::vector<Roster::Entry>& entries = roster().entries();
  if (draft_ && draft_->list_size != entries.size()) draft_.reset();
  if (const std::string trouble = roster().file_trouble(); !trouble.empty())
    ui::callout(ui::Tone::warning, trouble);
  if (entries.empty()) ui::paragraph(ui::tr("players.none"), ui::font::body, ui::color::muted);
  for (int index = 0; index < static_cast<int>(entries.size()); ++index) {
    const ui::Scope scope(index);
    const ui::Card card;
    draft_ && draft_->index == index ? draw_editor() : draw_entry(index);
  }
  draw_adders();

  ui::section(ui::tr("players.list"));
  const float third = ui::share_of_room(3);
  const bool probe_again = ui::button("players.check", {.width = third});
  ImGui::SameLine();
  if (ui::button("players.import", {ui::Icon::upload, ui::Emphasis::normal, third})) {
    browser::pick_files(".json", false, nibbles::max_endpoints_bytes,
                        [](const std::vector<browser::File>& files) { roster().import_file(files.front()); });
  }
  ImGui::SameLine();
  if (ui::button("players.export", {ui::Icon::download, ui::Emphasis::normal, third})) roster().export_file();
  if (const int hidden = roster().hidden_count(); hidden > 0) {
    const std::string label = ui::tr("players.restore", {{"count", hidden}});
    if (ui::button("players.restore", {.width = ui::room(), .label = label})) roster().restore_hidden();
  }
  return probe_again;
}

void PlayersPanel::draw_entry(int index) {
  constexpr float button_side = 28;
  const Roster::Entry& entry = roster().entries()[index];
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ui::Rect row{corner, corner + ImVec2(ui::room(), ui::control_height)};

  if (bool playing = entry.playing; ui::bare_checkbox("playing", entry.look.name, playing)) {
    roster().set_playing(index, playing);
  }
  row.cut_left(28);
  draw_badge(entry.look, row.cut_left(30).center(), 15);
  row.cut_left(10);
  const ui::Rect buttons = row.cut_right(2 * button_side);
  ui::draw_text_in(row.cut_top(18), entry.look.caption(), ui::font::bold,
                   entry.playing ? ui::color::text : ui::color::muted);
  draw_status(entry, row);

  ui::place_at(buttons.min + ImVec2(0, 3));
  if (ui::icon_button("players.edit", ui::Icon::edit, ui::Emphasis::quiet, button_side)) {
    draft_ = Draft{index, roster().entries().size(), entry.endpoint, to_text(entry.endpoint.driver)};
  }
  ImGui::SameLine(0, 0);
  const bool removed = ui::icon_button("players.remove", ui::Icon::trash, ui::Emphasis::quiet, button_side);

  const nibbles::Url* const url = entry.endpoint.url();
  const BotState* const state = url != nullptr && entry.playing ? probes_.state(*url) : nullptr;
  if (state != nullptr && state->readiness != Readiness::ready && !UrlInPlay::holds(*url)) {
    ui::place_at(corner + ImVec2(0, ui::control_height + ui::gap));
    ui::paragraph(state->remedy(*url), ui::font::small, ui::color::muted);
  }
  if (removed) roster().remove(index);
}

void PlayersPanel::draw_status(const Roster::Entry& entry, ui::Rect line) const {
  const nibbles::Url* const url = entry.endpoint.url();
  if (url == nullptr)
    return ui::draw_text_in(line, driver_label(entry.endpoint.driver), ui::font::small, ui::color::muted);

  std::string status;
  ui::Color color = ui::color::muted;
  if (UrlInPlay::holds(*url)) {
    status = ui::tr("readiness.playing");
  } else if (probes_.checking(*url)) {
    status = ui::tr("readiness.checking");
  } else if (const BotState* const state = probes_.state(*url)) {
    status = state->summary();
    color = state->readiness == Readiness::ready ? ui::color::accent : ui::color::warning;
  }
  if (!status.empty()) {
    ui::draw_text_in(line.cut_left(ui::text_width(status, ui::font::small_bold) + 6), status,
                     ui::font::small_bold, color);
  }
  ui::draw_text_in(line, url->authority(), ui::font::small, ui::color::muted);
}

void PlayersPanel::draw_editor() {
  bool entered = false;
  const auto field = [&entered](std::string_view key, std::string& text, std::size_t max_bytes) {
    ui::setting(ui::tr(key), 0.7F);
    // A UTF-16 unit of the DOM takes up to three bytes.
    entered |= ui::text_field(key, text, {.max_characters = static_cast<int>(max_bytes / 3)}).entered;
  };
  field("players.name", draft_->endpoint.name, nibbles::max_name_bytes);
  field("players.description", draft_->endpoint.description, nibbles::max_description_bytes);
  field("players.color", draft_->endpoint.color, nibbles::max_color_bytes);
  field("players.url", draft_->url, 3 * nibbles::max_url_bytes);
  ui::checkbox("players.stateless", draft_->endpoint.stateless);
  if (!draft_->error.empty()) ui::paragraph(draft_->error, ui::font::small, ui::color::danger);

  const float half = ui::share_of_room(2);
  const bool saved = ui::button("control.save", {.emphasis = ui::Emphasis::primary, .width = half});
  ImGui::SameLine();
  if (ui::button("control.cancel", {.width = half})) return draft_.reset();
  if (saved || entered) commit_draft();
}

void PlayersPanel::commit_draft() {
  nibbles::Endpoint& endpoint = draft_->endpoint;
  try {
    endpoint.driver = nibbles::parse_driver(draft_->url);
    endpoint.color = std::string(trim(endpoint.color));
    if (!endpoint.color.empty() && !ui::css_color(endpoint.color)) {
      throw InputError(ui::tr("players.bad-color", {{"color", endpoint.color}}));
    }
    // Through the file's own reader, so that what is stored can always be read back.
    const Json json = to_json(endpoint);
    roster().replace(draft_->index, nibbles::read_endpoint(json.view()));
    draft_.reset();
  } catch (const InputError& error) {
    browser::announce(draft_->error = ui::translated(error.what()));
  }
}

void PlayersPanel::draw_adders() {
  ui::section(ui::tr("players.add-heading"));
  const float field_width = ui::room() - ui::button_width("players.add") - ui::gap;
  const ui::FieldEvent typing =
      ui::text_field("players.new-url", new_url_, {"http://10.0.0.7:9091/nextMove", field_width});
  ImGui::SameLine();
  if (typing.changed) new_url_error_.clear();
  if (ui::button("players.add") || typing.entered) {
    try {
      if (trim(new_url_).empty()) throw InputError(ui::tr("players.no-url"));
      roster().add({nibbles::parse_driver(new_url_)});
      new_url_.clear();
    } catch (const InputError& error) {
      browser::announce(new_url_error_ = ui::translated(error.what()));
    }
  }
  if (!new_url_error_.empty()) ui::paragraph(new_url_error_, ui::font::small, ui::color::danger);

  const std::vector<nibbles::Driver> drivers = drivers_without_url();
  std::vector<ui::Option> options;
  options.reserve(drivers.size());
  for (const nibbles::Driver& driver : drivers) options.push_back({to_text(driver), driver_label(driver)});
  if (int chosen = -1; ui::dropdown("players.add-other", chosen, options)) {
    const auto* const person = std::get_if<nibbles::Person>(&drivers[chosen]);
    roster().add(
        {drivers[chosen], person ? ui::tr("person.", nibbles::person_names[static_cast<int>(*person)]) : ""});
  }
}

}  // namespace palestra::page
