#include "wasm/league/saved_leagues.hpp"

#include "wasm/browser/page.hpp"
#include "wasm/league/stored_league.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/inspection.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

constexpr double longest_listing_ms = 1000;

std::string progress_of(const SavedLeagues::Item& item) {
  if (item.in_show) return ui::tr("league.show-under-way");
  return ui::tr(item.finished ? "league.finished" : "league.progress",
                {{"played", item.played}, {"count", item.expected}});
}

}  // namespace

void SavedLeagues::refresh() {
  listing_until_ms_ = browser::now_ms() + longest_listing_ms;
  listing_ = browser::call_later("league:list", {}, [this](const browser::Message& reply) {
    listing_until_ms_ = 0;
    items_.clear();
    error_ = ui::tr(reply.error());
    if (!error_.empty()) return browser::announce(ui::tr("league.storage-denied", {{"why", error_}}));
    for (const JsonView item : reply.data()["leagues"].items()) {
      const browser::Message date = browser::call("league:date", Json(item["updated"]));
      items_.push_back({item["id"].text(),
                        {.title = item["title"].text(),
                         .format = static_cast<league::Format>(item["format"].choice(league::format_names)),
                         .game = item["game"].text()},
                        date.data().text(),
                        item["entrants"].integer(),
                        item["played"].integer(),
                        item["expected"].integer(),
                        item["finished"].boolean(),
                        shown_line_of(item["id"].text()).has_value()});
    }
  });
}

bool SavedLeagues::is_listing() const {
  const double left_ms = listing_until_ms_ - browser::now_ms();
  if (left_ms > 0) browser::request_frame(left_ms);
  return left_ms > 0;
}

void SavedLeagues::remove(const Item& item) {
  removal_ =
      browser::call_later("league:delete", item.id, [this, id = item.id](const browser::Message& reply) {
        if (!reply.error().empty()) {
          ui::notify(ui::Tone::error, ui::tr("league.storage-denied", {{"why", ui::tr(reply.error())}}));
        } else if (!reply.data()["deleted"].boolean()) {
          ui::notify(ui::Tone::warning, ui::tr("league.not-deleted"));
        } else {
          set_shown_line_of(id, std::nullopt);
        }
        refresh();
      });
}

std::optional<SavedLeagues::Item> SavedLeagues::draw_offer(ui::Rect& area) {
  const bool denied = !error_.empty();
  if (offer_declined_ ||
      (!denied && (items_.empty() || (items_.front().finished && !items_.front().in_show))))
    return std::nullopt;
  const ui::Rect strip = area.cut_top(ui::control_height + 24);
  ui::fill(strip, ui::mix(ui::color::background, denied ? ui::color::warning : ui::color::accent, 0.14F));
  ui::Rect line{strip.min + ImVec2(ui::padding, 12), strip.max - ImVec2(ui::gap, 12)};
  const ui::Scope scope("offer");
  ui::place_at(line.cut_right(ui::control_height).min);
  offer_declined_ = ui::icon_button("control.close", ui::Icon::close);
  if (denied) {
    const ui::Pane pane("denied", {line.min - ImVec2(0, 2), line.max + ImVec2(0, 8)}, {0, 0});
    ui::paragraph(ui::tr("league.storage-denied", {{"why", error_}}), ui::font::small);
    return std::nullopt;
  }
  const ui::ButtonStyle style{ui::Icon::play, ui::Emphasis::primary};
  ui::place_at(line.cut_right(ui::button_width("league.resume", style) + 4).min);
  const bool resume = ui::button("league.resume", style);
  line = {line.min - ImVec2(0, area.is_narrow() ? 8 : 0), line.max + ImVec2(0, area.is_narrow() ? 8 : 0)};
  ui::draw_text_in(line.cut_top(18), league_title(items_.front().settings), ui::font::bold);
  ui::draw_text_in(line, progress_of(items_.front()) + " · " + items_.front().date, ui::font::small,
                   ui::color::muted);
  return resume ? std::optional(items_.front()) : std::nullopt;
}

void warn_of_eviction() {
  if (browser::call("league:evictable").data().boolean())
    ui::paragraph(ui::tr("league.evictable"), ui::font::small, ui::color::muted);
}

std::optional<SavedLeagues::Item> SavedLeagues::draw_list() {
  std::optional<Item> wanted;
  if (items_.empty()) ui::paragraph(ui::tr("league.none-saved"), ui::font::body, ui::color::muted);
  for (int index = 0; index < count(); ++index) {
    const Item& item = items_[index];
    const ui::Scope scope(index, item.id);
    const ui::Card card;
    ui::Rect text = ui::take_row(56);
    ui::draw_text_in(text.cut_top(22), league_title(item.settings), ui::font::bold);
    ui::draw_text_in(text.cut_top(17),
                     (item.settings.title.empty() ? "" : league_kind(item.settings) + " · ") +
                         ui::tr("league.entrant-count", {{"count", item.entrants}}),
                     ui::font::small, ui::color::muted);
    ui::draw_text_in(text, progress_of(item) + " · " + item.date, ui::font::small, ui::color::muted);
    if (deleting_ == item.id) {
      if (ui::button("control.cancel")) deleting_.clear();
      ui::beside(ui::button_width("league.delete-confirm", {ui::Icon::trash}));
      if (ui::button("league.delete-confirm", {ui::Icon::trash})) remove(item);
      continue;
    }
    if (ui::button("league.open")) wanted = item;
    ImGui::SameLine();
    if (ui::icon_button("league.delete", ui::Icon::trash)) deleting_ = item.id;
  }
  if (!items_.empty()) warn_of_eviction();
  return wanted;
}

}  // namespace palestra::page
